//! Takes connections, and ends them. `axum::serve` is not used, since it lets a request take for ever to come.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::{Semaphore, watch};
use tokio::time::{interval, interval_at, sleep, timeout};

use crate::log::Event;
use crate::metered::{Meter, Metered};
use crate::routes::router;
use crate::state::{Connection, Settings, State};
use crate::visitor::Visitor;
use crate::visitors::{Held, Spent};

const WAITING_CONNECTIONS: u32 = 1024;
/// The system would otherwise keep megabytes for each slow reader.
const SEND_BUFFER_BYTES: u32 = 128 << 10;
const LARGEST_REQUEST_BYTES: usize = 16 << 10;
const SWEEP_PERIOD: Duration = Duration::from_secs(1);
const REPORT_PERIOD: Duration = Duration::from_secs(60);
/// After a failure to accept, such as for want of file descriptors.
const REST: Duration = Duration::from_millis(50);
const LONGEST_SHUTDOWN: Duration = Duration::from_secs(5);

pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows it would let another program take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.set_send_buffer_size(SEND_BUFFER_BYTES)?;
    socket.bind(address)?;
    socket.listen(WAITING_CONNECTIONS)
}

/// Serves until `stop`. It then tells every player, and lets downloads finish for a moment.
pub async fn serve(
    listener: TcpListener,
    settings: Settings,
    log: fn(String),
    stop: impl Future<Output = ()>,
) {
    let most_connections = settings.limits.connections();
    let places = Arc::new(Semaphore::new(most_connections));
    let state = Arc::new(State::new(settings));
    let router = router(state.clone());
    let (stopping, stopped) = watch::channel(());
    let mut reports = interval_at((Instant::now() + REPORT_PERIOD).into(), REPORT_PERIOD);
    let (mut sweeps, mut stop) = (interval(SWEEP_PERIOD), pin!(stop));
    loop {
        tokio::select! {
            () = &mut stop => break,
            _ = reports.tick() => state.take_log_line().into_iter().for_each(log),
            _ = sweeps.tick() => {
                state.rooms().close_the_forsaken(Instant::now());
                state.visitors.forget_the_settled(Instant::now());
            }
            accepted = listener.accept() => match accepted {
                Ok((stream, peer)) => match admit(&state, &places, peer.ip()) {
                    Some(connection) => {
                        tokio::spawn(answer(stream, connection, state.clone(), router.clone(), stopped.clone()));
                    }
                    None => state.note(Event::OverLimit),
                },
                Err(_) => {
                    state.note(Event::AcceptFailed);
                    sleep(REST).await;
                }
            },
        }
    }
    drop((listener, stopping));
    state.rooms().shut_down();
    _ = timeout(LONGEST_SHUTDOWN, places.acquire_many(most_connections as u32)).await;
    state.take_log_line().into_iter().for_each(log);
}

fn admit(state: &State, places: &Arc<Semaphore>, peer: IpAddr) -> Option<Connection> {
    let visitor = Visitor::connecting(peer, &state.settings.proxies);
    state.visitors.try_spend(&visitor, Spent::Request, Instant::now()).then_some(())?;
    let permits =
        (places.clone().try_acquire_owned().ok()?, state.visitors.hold(&visitor, Held::Connection)?);
    Some(Connection { peer, meter: Meter::default(), _permits: permits })
}

/// Answers a connection's requests, until it ends or becomes a WebSocket.
async fn answer(
    stream: TcpStream,
    connection: Connection,
    state: Arc<State>,
    router: Router,
    mut stopped: watch::Receiver<()>,
) {
    _ = stream.set_nodelay(true);
    let stream = TokioIo::new(Metered { stream, meter: connection.meter.clone() });
    let (connection, router) = (Arc::new(connection), TowerToHyperService::new(router));
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(connection.clone());
        router.call(request)
    });
    let limits = &state.settings.limits;
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(limits.greeting).max_buf_size(LARGEST_REQUEST_BYTES);
    let mut serving = pin!(http.serve_connection(stream, service).with_upgrades());
    tokio::select! {
        _ = &mut serving => return,
        () = sleep(limits.download) => {}
        _ = stopped.changed() => {}
    }
    serving.as_mut().graceful_shutdown();
    _ = timeout(limits.silence, serving).await;
}
