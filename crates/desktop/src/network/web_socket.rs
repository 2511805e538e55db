//! A WebSocket that never waits: a thread opens it, and another closes it.

use std::cell::RefCell;
use std::error::Error;
use std::io::{self, ErrorKind};
use std::net::{Shutdown, TcpStream, ToSocketAddrs};
use std::rc::Rc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, TryRecvError, channel};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use net::WebSocket;
use room::LARGEST_MESSAGE_BYTES;
use tungstenite::Message;
use tungstenite::http::Uri;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::stream::MaybeTlsStream;

/// For each of the server's addresses, so that a dead one soon gives way to the next.
const LONGEST_CONNECTING: Duration = Duration::from_secs(4);
const LONGEST_HANDSHAKE: Duration = Duration::from_secs(10);
/// The server pings several times in this.
const LONGEST_SILENCE: Duration = Duration::from_secs(90);
const LONGEST_FAREWELL: Duration = Duration::from_secs(1);
const BETWEEN_LOOKS: Duration = Duration::from_millis(5);
const READ_BUFFER_BYTES: usize = 16 << 10;
/// Beyond this, messages are lost, and `net` sends them again.
const LARGEST_BACKLOG_BYTES: usize = 1 << 20;
/// A flood of pings cannot hold up a frame for longer than this many take.
const TRIES_A_LOOK: usize = 16;

type Stream = tungstenite::WebSocket<MaybeTlsStream<TcpStream>>;

pub struct Connection {
    state: State,
    heard_at: Instant,
    farewells: Rc<Farewells>,
}

enum State {
    Opening { opened: Receiver<Result<Box<Stream>, String>>, queued: Vec<Vec<u8>> },
    Open(Box<Stream>),
    Closed(String),
}

/// The connections that are being closed. The program waits for them as it ends, or the server would take a host
/// who has left for one who may come back.
#[derive(Default)]
pub struct Farewells(RefCell<Vec<JoinHandle<()>>>);

impl Connection {
    pub fn open(url: &str, farewells: Rc<Farewells>) -> Self {
        let ((tell, opened), url) = (channel(), url.to_owned());
        std::thread::spawn(move || _ = tell.send(connect(&url).map_err(|cause| cause.to_string())));
        Self { state: State::Opening { opened, queued: Vec::new() }, heard_at: Instant::now(), farewells }
    }

    fn next(&mut self) -> Result<Option<Vec<u8>>, String> {
        match &mut self.state {
            State::Closed(cause) => return Err(cause.clone()),
            State::Opening { opened, queued } => match opened.try_recv() {
                Err(TryRecvError::Empty) => {}
                answer => {
                    let mut stream = answer.map_err(|cause| cause.to_string())??;
                    queued.drain(..).for_each(|message| _ = stream.send(Message::binary(message)));
                    self.state = State::Open(stream);
                }
            },
            State::Open(stream) => {
                for _ in 0..TRIES_A_LOOK {
                    match stream.read() {
                        Ok(Message::Binary(bytes)) => {
                            self.heard_at = Instant::now();
                            return Ok(Some(bytes.into()));
                        }
                        Ok(_) => self.heard_at = Instant::now(),
                        Err(error) if would_block(&error) => break,
                        Err(error) => return Err(error.to_string()),
                    }
                }
                _ = stream.flush();
            }
        }
        if self.heard_at.elapsed() < LONGEST_SILENCE {
            Ok(None)
        } else {
            Err(ErrorKind::TimedOut.to_string())
        }
    }
}

impl WebSocket for Connection {
    /// A failure shows in `receive`, after the server's last words.
    fn send(&mut self, message: &[u8]) {
        match &mut self.state {
            State::Opening { queued, .. } => queued.push(message.to_vec()),
            State::Open(stream) => _ = stream.send(Message::binary(message.to_vec())),
            State::Closed(_) => {}
        }
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, String> {
        self.next().inspect_err(|cause| self.state = State::Closed(cause.clone()))
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        if let State::Open(mut stream) = std::mem::replace(&mut self.state, State::Closed(String::new())) {
            _ = stream.close(None);
            let mut closing = self.farewells.0.borrow_mut();
            closing.retain(|thread| !thread.is_finished());
            closing.push(std::thread::spawn(move || finish_closing(&mut stream)));
        }
    }
}

impl Drop for Farewells {
    fn drop(&mut self) {
        self.0.take().into_iter().for_each(|thread| _ = thread.join());
    }
}

fn connect(url: &str) -> Result<Box<Stream>, Box<dyn Error>> {
    let url: Uri = url.parse()?;
    let usual_port = if url.scheme_str() == Some("wss") { 443 } else { 80 };
    let place =
        (url.host().unwrap_or_default().trim_matches(['[', ']']), url.port_u16().unwrap_or(usual_port));
    let mut tcp = Err(io::Error::from(ErrorKind::NotFound));
    for address in place.to_socket_addrs()? {
        tcp = tcp.or_else(|_| TcpStream::connect_timeout(&address, LONGEST_CONNECTING));
    }
    let tcp = tcp?;
    tcp.set_nodelay(true)?;
    let _deadline = hang_up_after(LONGEST_HANDSHAKE, tcp.try_clone()?);
    let config = WebSocketConfig::default()
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_write_buffer_size(LARGEST_BACKLOG_BYTES)
        .max_frame_size(Some(LARGEST_MESSAGE_BYTES))
        .max_message_size(Some(LARGEST_MESSAGE_BYTES));
    let (stream, _) = tungstenite::client_tls_with_config(url, tcp, Some(config), None)?;
    match stream.get_ref() {
        MaybeTlsStream::Plain(tcp) => tcp,
        #[cfg(target_os = "linux")]
        MaybeTlsStream::Rustls(tls) => tls.get_ref(),
        #[cfg(not(target_os = "linux"))]
        MaybeTlsStream::NativeTls(tls) => tls.get_ref(),
        _ => return Err(io::Error::from(ErrorKind::Unsupported).into()),
    }
    .set_nonblocking(true)?;
    Ok(Box::new(stream))
}

/// Unless what it gives is dropped before. A timeout on the socket would make tungstenite's `native-tls` panic.
fn hang_up_after(patience: Duration, tcp: TcpStream) -> Sender<()> {
    let (keep, dropped) = channel();
    std::thread::spawn(move || {
        if dropped.recv_timeout(patience) == Err(RecvTimeoutError::Timeout) {
            _ = tcp.shutdown(Shutdown::Both);
        }
    });
    keep
}

/// Reads on until the server agrees. Closing with messages unread could wipe out the last ones sent.
fn finish_closing(stream: &mut Stream) {
    let start = Instant::now();
    while start.elapsed() < LONGEST_FAREWELL {
        _ = stream.flush();
        match stream.read() {
            Ok(Message::Close(_)) => return,
            Ok(_) => {}
            Err(error) if would_block(&error) => std::thread::sleep(BETWEEN_LOOKS),
            Err(_) => return,
        }
    }
}

fn would_block(error: &tungstenite::Error) -> bool {
    matches!(error, tungstenite::Error::Io(error) if error.kind() == ErrorKind::WouldBlock)
}
