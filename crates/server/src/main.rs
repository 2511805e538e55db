//! The server's command line.

use std::fmt::Display;
use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, value_parser};
use fliperama_server::{FirstLetters, Limits, Settings, Site, listen, serve};
use ipnet::IpNet;

/// For the listener, the log and the runtime.
const OWN_FILE_DESCRIPTORS: u64 = 32;

/// Offers Fliperama's browser version and relays the rooms of online play. It stores nothing.
#[derive(Parser)]
#[command(name = "fliperama-server", version)]
struct Arguments {
    /// Where to listen; 0.0.0.0:PORT or [::]:PORT lets other machines in
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:8000")]
    listen: SocketAddr,

    /// The browser version, such as dist/web; without it there are only rooms
    #[arg(long, value_name = "FOLDER")]
    site: Option<PathBuf>,

    /// A proxy, or a network of them, whose X-Forwarded-For is believed; may be repeated
    #[arg(long, value_name = "ADDRESS[/BITS]", value_parser = network)]
    proxy: Vec<IpNet>,

    /// The letters that room codes begin with, for sharing the load with other servers
    #[arg(long, value_name = "LETTERS")]
    first_letters: Option<FirstLetters>,

    /// The most rooms at a time
    #[arg(long, value_name = "COUNT", default_value_t = Limits::default().rooms as u16,
        value_parser = value_parser!(u16).range(1..))]
    rooms: u16,
}

fn network(typed: &str) -> Result<IpNet, &'static str> {
    let single = || typed.parse().map(|address: IpAddr| address.to_canonical().into());
    typed.parse().or_else(|_| single()).map_err(|_| "give an address such as 127.0.0.1, or 10.0.0.0/24")
}

/// One thread holds hundreds of rooms, and several servers can share a larger machine.
#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    run(Arguments::parse())
        .await
        .inspect_err(|problem| say(problem))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

async fn run(arguments: Arguments) -> Result<(), String> {
    let site = match &arguments.site {
        Some(folder) => {
            Site::read(folder).map_err(|cause| format!("cannot offer {}: {cause}", folder.display()))?
        }
        None => Site::default(),
    };
    let limits = Limits { rooms: arguments.rooms.into(), ..Limits::default() };
    let wanted = limits.connections() as u64 + OWN_FILE_DESCRIPTORS;
    if let Ok(allowed) = rlimit::increase_nofile_limit(wanted)
        && allowed < wanted
    {
        say(format_args!("the system allows {allowed} open files, and a full server needs {wanted}"));
    }
    let stop = stop_signal().map_err(|cause| format!("cannot watch for signals: {cause}"))?;
    let cannot_listen = |cause| format!("cannot listen on {}: {cause}", arguments.listen);
    let listener = listen(arguments.listen).map_err(cannot_listen)?;
    say(format_args!("listening on http://{}/", listener.local_addr().map_err(cannot_listen)?));

    let first_letters = arguments.first_letters.unwrap_or_default();
    serve(listener, Settings { site, limits, proxies: arguments.proxy, first_letters }, say, stop).await;
    say("stopped");
    Ok(())
}

/// Unlike `eprintln!`, it survives a closed pipe, and writes the line in one piece.
fn say(line: impl Display) {
    _ = io::stderr().write_all(format!("fliperama-server: {line}\n").as_bytes());
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}
