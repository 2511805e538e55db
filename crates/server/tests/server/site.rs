use std::fs;
use std::io::Read;

use fliperama_server::{Settings, Site};

use crate::rig::Server;

const ANY: &str = "Accept: */*";

fn script() -> String {
    "export const greeting = 'olá';\n".repeat(50)
}

fn server() -> Server {
    let outside = tempfile::tempdir().unwrap();
    let site = outside.path().join("site");
    ["module", "release-1", ".git"].iter().for_each(|folder| fs::create_dir_all(site.join(folder)).unwrap());
    for name in ["index.html", "main.js", "page.css", "icon.svg", "module/hall.wasm", "release-1/a.pack"] {
        fs::write(site.join(name), script()).unwrap();
    }
    ["../secret", ".env", ".git/config"]
        .iter()
        .for_each(|name| fs::write(site.join(name), "secret").unwrap());
    #[cfg(unix)]
    for (target, link) in [("../secret", "link"), ("..", "up")] {
        std::os::unix::fs::symlink(target, site.join(link)).unwrap();
    }
    Server::with(Settings { site: Site::read(&site).unwrap(), ..Settings::default() })
}

#[test]
fn each_file_has_its_type() {
    let server = server();
    for (path, kind) in [
        ("/?game=will", "text/html; charset=utf-8"),
        ("/main.js", "text/javascript; charset=utf-8"),
        ("/page.css", "text/css; charset=utf-8"),
        ("/icon.svg", "image/svg+xml"),
        ("/module/hall.wasm", "application/wasm"),
    ] {
        let (head, body) = server.get(path, ANY);
        assert!(
            head.contains(&format!("content-type: {kind}")) && head.contains("nosniff"),
            "{path}: {head}"
        );
        assert_eq!(body, script().as_bytes());
    }
}

#[test]
fn a_file_is_compressed_for_those_who_accept_it() {
    let server = server();
    let (head, body) = server.get("/main.js", "Accept-Encoding: br, gzip;q=0.8");
    let mut plain = String::new();
    flate2::read::GzDecoder::new(&body[..]).read_to_string(&mut plain).unwrap();
    assert!(head.contains("content-encoding: gzip") && head.contains("vary: accept-encoding"), "{head}");
    assert_eq!(plain, script());
    assert_eq!(server.get("/main.js", "Accept-Encoding: gzip; q=0").1, script().as_bytes());
}

#[test]
fn a_browser_keeps_a_release_and_asks_again_for_the_rest() {
    let server = server();
    assert!(server.get("/release-1/a.pack", ANY).0.contains("immutable"));
    let (head, _) = server.get("/main.js", ANY);
    assert!(head.contains("cache-control: no-cache"));
    let tag = head.lines().find_map(|line| line.strip_prefix("etag: w")).unwrap();
    assert!(server.get("/main.js", &format!("If-None-Match: W{tag}")).0.starts_with("http/1.1 304"));
    assert!(server.get("/main.js", "If-None-Match: W/\"old\"").0.starts_with("http/1.1 200"));
}

#[test]
fn only_the_sites_own_files_are_served() {
    let server = server();
    for path in [
        "/../secret",
        "/%2e%2e/secret",
        "/..%5csecret",
        "/link",
        "/up/secret",
        "/.env",
        "/.git/config",
        "/module/",
    ] {
        assert!(server.get(path, ANY).0.starts_with("http/1.1 404"), "{path}");
    }
}

#[test]
fn a_code_after_the_servers_name_leads_to_the_page() {
    assert!(server().get("/bcdf-3467", ANY).0.contains("location: ./#bcdf3467"));
}

#[test]
fn the_health_check_counts_rooms_and_players() {
    let server = Server::start();
    let host = server.host();
    let _guest = server.join(&host);
    assert_eq!(server.get("/health", ANY).1, b"{\"rooms\":1,\"players\":2}\n");
}
