//! Starts the server, fills it with rooms of four on loopback, and measures how long a message takes from one player
//! to another, and the server's time and memory. It reads `/proc`, and so needs Linux.

use std::error::Error;
use std::io::{BufRead, BufReader};
use std::net::{Ipv4Addr, SocketAddr};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use clap::Parser;
use futures_util::{SinkExt, StreamExt};
use room::{FromServer, Peer, ToServer, VERSION};
use tokio::net::TcpStream;
use tokio::time::{interval_at, sleep_until};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};
use tungstenite::Message;
use tungstenite::client::ClientRequestBuilder;
use tungstenite::protocol::WebSocketConfig;

const PLAYERS_A_ROOM: Peer = 4;
const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// About that of a tick's input.
const PAYLOAD_BYTES: usize = 64;
const WARMING: Duration = Duration::from_secs(2);
const LAST_WAIT: Duration = Duration::from_secs(1);

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;
type Socket = WebSocketStream<TcpStream>;

#[derive(Parser)]
struct Arguments {
    #[arg(long, default_value_t = 200)]
    rooms: u32,
    #[arg(long, default_value_t = 20)]
    seconds: u64,
    /// Messages that a player sends in each of 60 ticks a second; in a match of four it is 3
    #[arg(long, default_value_t = 1)]
    copies: u32,
    /// Cargo passes it.
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy)]
struct Plan {
    start: Instant,
    end: Instant,
    copies: u32,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Outcome<()> {
    let arguments = Arguments::parse();
    rlimit::increase_nofile_limit(u64::MAX)?;
    let mut server = Command::new(env!("CARGO_BIN_EXE_fliperama-server"))
        .args(["--listen", "127.0.0.1:0", "--proxy", "127.0.0.1", "--rooms", &arguments.rooms.to_string()])
        .stderr(Stdio::piped())
        .spawn()?;
    let log = BufReader::new(server.stderr.take().ok_or("no log")?);
    let address = |line: String| line.split_once("http://")?.1.trim_end_matches('/').parse().ok();
    let address = log.lines().map_while(Result::ok).find_map(address).ok_or("the server did not start")?;
    let measured = measure(&arguments, address, server.id()).await;
    server.kill()?;
    server.wait()?;
    measured
}

async fn measure(arguments: &Arguments, server: SocketAddr, process: u32) -> Outcome<()> {
    let mut players = Vec::new();
    for _ in 0..arguments.rooms {
        let mut room = "new".to_owned();
        for peer in 0..PLAYERS_A_ROOM {
            let home = Ipv4Addr::from_bits((10 << 24) + players.len() as u32);
            players.push((enter(server, home, &mut room).await?, peer));
        }
    }
    let start = Instant::now();
    let plan = Plan {
        start,
        end: start + WARMING + Duration::from_secs(arguments.seconds),
        copies: arguments.copies,
    };
    // Players' clocks are not in step, so their ticks are spread evenly.
    let spacing = TICK / players.len() as u32;
    let tasks: Vec<_> = (0..)
        .zip(players)
        .map(|(at, (socket, peer))| tokio::spawn(play(socket, peer, spacing * at, plan)))
        .collect();

    sleep_until((start + WARMING).into()).await;
    let before = busy_seconds(process)?;
    sleep_until(plan.end.into()).await;
    let core_share = (busy_seconds(process)? - before) / arguments.seconds as f64;
    let (mut sent, mut delays) = (0, Vec::new());
    for task in tasks {
        let (own_sent, own_delays) = task.await??;
        sent += own_sent;
        delays.extend(own_delays);
    }
    delays.sort();
    let milliseconds =
        |share: f64| delays[((delays.len() - 1) as f64 * share) as usize].as_secs_f64() * 1000.0;
    println!(
        "{} rooms, {} messages a second, {} lost",
        arguments.rooms,
        sent / arguments.seconds,
        sent - delays.len() as u64
    );
    println!(
        "delay: median {:.2} ms, 99th percentile {:.2} ms, most {:.2} ms",
        milliseconds(0.5),
        milliseconds(0.99),
        milliseconds(1.0)
    );
    println!("server: {:.0}% of a core, at most {:.1} MB", core_share * 100.0, peak_megabytes(process)?);
    Ok(())
}

/// The server takes `home` for the player's address. A new room's code is left in `room`.
async fn enter(server: SocketAddr, home: Ipv4Addr, room: &mut String) -> Outcome<Socket> {
    let stream = TcpStream::connect(server).await?;
    stream.set_nodelay(true)?;
    let request = ClientRequestBuilder::new(format!("ws://{server}/rooms/{room}").parse()?)
        .with_header("x-forwarded-for", home.to_string());
    let config = WebSocketConfig::default().read_buffer_size(1024);
    let (mut socket, _) = client_async_with_config(request, stream, Some(config)).await?;
    socket.send(Message::binary(ToServer::Enter { version: VERSION, host_key: None }.to_bytes())).await?;
    match FromServer::from_bytes(&socket.next().await.ok_or("no answer")??.into_data()) {
        Some(FromServer::Entered { code, .. }) => *room = code.to_string(),
        other => return Err(format!("{other:?}").into()),
    }
    Ok(socket)
}

/// How many messages it sent after the warming, and how long each of those that it received took.
async fn play(mut socket: Socket, peer: Peer, phase: Duration, plan: Plan) -> Outcome<(u64, Vec<Duration>)> {
    let mut ticks = interval_at((plan.start + phase).into(), TICK);
    let (mut serial, mut sent, mut delays) = (0, 0, Vec::new());
    while Instant::now() < plan.end + LAST_WAIT {
        tokio::select! {
            tick = ticks.tick() => if tick.into_std() < plan.end {
                let (now, mut payload) = (plan.start.elapsed(), [0; PAYLOAD_BYTES]);
                payload[..8].copy_from_slice(&(now.as_nanos() as u64).to_le_bytes());
                for _ in 0..plan.copies {
                    serial += 1;
                    let to = (peer + 1 + serial % (PLAYERS_A_ROOM - 1)) % PLAYERS_A_ROOM;
                    socket.feed(Message::binary(ToServer::Send { to, payload: &payload }.to_bytes())).await?;
                    sent += u64::from(now >= WARMING);
                }
                socket.flush().await?;
            },
            message = socket.next() => {
                let bytes = message.ok_or("the server closed a connection")??.into_data();
                if let Some(FromServer::Received { payload, .. }) = FromServer::from_bytes(&bytes) {
                    let sent_at = Duration::from_nanos(u64::from_le_bytes(payload[..8].try_into()?));
                    delays.extend((sent_at >= WARMING).then(|| plan.start.elapsed() - sent_at));
                }
            }
        }
    }
    Ok((sent, delays))
}

fn busy_seconds(process: u32) -> Outcome<f64> {
    let counts = std::fs::read_to_string(format!("/proc/{process}/schedstat"))?;
    Ok(counts.split(' ').next().unwrap_or_default().parse::<f64>()? / 1e9)
}

fn peak_megabytes(process: u32) -> Outcome<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status"))?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).ok_or("no VmHWM")?;
    Ok(line.trim_end_matches("kB").trim().parse::<f64>()? * 1024.0 / 1e6)
}
