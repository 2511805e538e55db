//! The window among the other parts of a desktop: a window manager, a screen saver and a compositor.

use std::fs::{self, File};
use std::process::{Command, Stdio};

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, Blanking, ChangeWindowAttributesAux, ConnectionExt, EventMask, Exposures, PropMode, ScreenSaver,
};
use x11rb::wrapper::ConnectionExt as _;

use crate::process::Process;
use crate::x_display::Desktop;

fn start(desktop: &Desktop, line: &str, log: &str) -> Process {
    let mut words = line.split(' ');
    let mut command = Command::new(words.next().unwrap());
    command.args(words).env("XDG_RUNTIME_DIR", desktop.path("")).stderr(Stdio::null());
    let child = command.stdout(File::create(desktop.path(log)).unwrap()).spawn();
    Process(child.unwrap_or_else(|_| panic!("{line} cannot start; ./test.sh installs it")))
}

fn count(desktop: &Desktop, file: &str, words: &str) -> usize {
    fs::read_to_string(desktop.path(file)).unwrap_or_default().matches(words).count()
}

#[test]
fn full_screen_that_the_window_manager_began_is_remembered_and_f11_ends_it() {
    let mut desktop = Desktop::new();
    desktop.open(&mut desktop.program(""));
    let (manager, root, window) = desktop.connect();
    let atom = |name: &str| manager.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
    let (state, full) = (atom("_NET_WM_STATE"), atom("_NET_WM_STATE_FULLSCREEN"));
    let requests = ChangeWindowAttributesAux::new().event_mask(EventMask::SUBSTRUCTURE_NOTIFY);
    manager.change_window_attributes(root, &requests).unwrap();
    manager.change_property32(PropMode::REPLACE, window, state, AtomEnum::ATOM, &[full]).unwrap();
    manager.flush().unwrap();
    desktop.wait_until("the setting", || count(&desktop, "home/settings.toml", "full_screen = true") == 1);

    desktop.act("key F11");
    let request = desktop.wait_for("a request", || match manager.poll_for_event().unwrap()? {
        Event::ClientMessage(request) if request.type_ == state => Some(request.data.as_data32()),
        _ => None,
    });
    assert_eq!(request[..2], [0, full], "0 takes the state away");
}

#[test]
fn a_run_holds_the_screen_saver_off_until_it_is_paused() {
    let mut desktop = Desktop::new();
    let address = format!("unix:path={}", desktop.path("bus").display());
    // With no folders of services, this bus can start no program of the real desktop's.
    let rules =
        r#"<policy context="default"><allow send_destination="*"/><allow eavesdrop="true"/></policy>"#;
    fs::write(desktop.path("bus.xml"), format!("<busconfig><listen>{address}</listen>{rules}</busconfig>"))
        .unwrap();
    let _bus =
        start(&desktop, &format!("dbus-daemon --config-file {}", desktop.path("bus.xml").display()), "log");
    desktop.wait_until("the bus", || desktop.path("bus").exists());
    let _monitor = start(&desktop, &format!("dbus-monitor --address {address}"), "heard");
    desktop.wait_until("the monitor", || count(&desktop, "heard", "member=NameLost") == 1);

    desktop.open(&mut desktop.program("play invaders --stage 1"));
    let inhibit = "interface=org.freedesktop.ScreenSaver; member=Inhibit\n   string \"Fliperama\"\n   string";
    desktop.wait_until("a request on the bus", || count(&desktop, "heard", inhibit) > 0);

    let (server, ..) = desktop.connect();
    // A blanked screen would keep its picture in Xvfb's file.
    server.set_screen_saver(600, 0, Blanking::NOT_PREFERRED, Exposures::ALLOWED).unwrap();
    let is_shown = || desktop.look(960, 540).colours() > 20;
    desktop.wait_until("the game", is_shown);
    desktop.wait_until("the saver", || {
        server.force_screen_saver(ScreenSaver::ACTIVE).unwrap().check().unwrap();
        !is_shown()
    });
    desktop.wait_until("the program to reset the saver", is_shown);

    // The monitor's own loss of its name came first.
    let has_left = || count(&desktop, "heard", "member=NameLost") > count(&desktop, "heard", inhibit);
    assert!(!has_left());
    desktop.act("key Escape");
    desktop.wait_until("the request to end", has_left);
}

#[test]
fn under_wayland_each_frame_answers_one_call_of_the_compositor() {
    const FRAMES: usize = 30;
    let desktop = Desktop::new();
    let line = "weston --backend=headless-backend.so --use-pixman --no-config --socket=weston";
    let _weston = start(&desktop, line, "log");
    desktop.wait_until("weston", || desktop.path("weston").exists());

    for renderer in ["cpu", "gpu"].into_iter().filter(|&name| name == "cpu" || cfg!(feature = "gpu")) {
        let mut command = desktop.program("play invaders --player bot");
        command.envs([
            ("WAYLAND_DISPLAY", "weston"),
            ("WAYLAND_DEBUG", "client"),
            ("FLIPERAMA_RENDERER", renderer),
        ]);
        let program = Process(command.stderr(File::create(desktop.path("stderr")).unwrap()).spawn().unwrap());
        desktop.wait_until("frames", || count(&desktop, "stderr", ".attach(") > FRAMES);
        drop(program);
        let [calls, frames] = [".frame(", ".attach("].map(|request| count(&desktop, "stderr", request));
        assert!(calls.abs_diff(frames) < FRAMES / 2, "{renderer}: {calls} calls for {frames} frames");
    }
}
