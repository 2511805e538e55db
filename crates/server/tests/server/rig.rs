//! A server on a thread, and players who wait for what it sends.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::mpsc::channel;
use std::time::{Duration, Instant};

use fliperama_server::{Limits, Settings, listen, serve};
use room::{Code, FromServer, HOST, Peer, Reason, ToServer, VERSION};
use tokio::sync::oneshot;
use tungstenite::client::ClientRequestBuilder;
use tungstenite::{Message, WebSocket};

/// Long, since a busy machine is no fault. Nothing waits this long when all is well.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Server {
    pub address: SocketAddr,
    /// Dropping it stops the server.
    pub _stop: Option<oneshot::Sender<()>>,
}

impl Server {
    pub fn start() -> Self {
        Self::with(Settings::default())
    }

    pub fn limited(limits: Limits) -> Self {
        Self::with(Settings { limits, ..Settings::default() })
    }

    pub fn with(settings: Settings) -> Self {
        let ((stop, stopped), (tell, told)) = (oneshot::channel(), channel());
        std::thread::spawn(move || {
            tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
                let listener = listen("127.0.0.1:0".parse().unwrap()).unwrap();
                tell.send(listener.local_addr().unwrap()).unwrap();
                serve(listener, settings, drop, async { _ = stopped.await }).await;
            });
        });
        Self { address: told.recv().unwrap(), _stop: Some(stop) }
    }

    pub fn stream(&self) -> TcpStream {
        let stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    /// Nothing, if the server refuses the WebSocket.
    pub fn socket(&self, room: &str, headers: &[(&str, &str)]) -> Option<Player> {
        let request =
            ClientRequestBuilder::new(format!("ws://{}/rooms/{room}", self.address).parse().unwrap());
        let request =
            headers.iter().fold(request, |request, &(name, value)| request.with_header(name, value));
        let (socket, _) = tungstenite::client(request, self.stream()).ok()?;
        Some(Player { socket, room: room.to_owned(), peer: HOST, host_key: None })
    }

    pub fn enter(
        &self,
        room: &str,
        headers: &[(&str, &str)],
        host_key: Option<u64>,
    ) -> Result<Player, Reason> {
        let mut player = self.socket(room, headers).unwrap();
        player.say(ToServer::Enter { version: VERSION, host_key });
        match FromServer::from_bytes(&player.next()).unwrap() {
            FromServer::Entered { code, you, host_key } => {
                Ok(Player { room: code.to_string(), peer: you, host_key, ..player })
            }
            FromServer::Closed(reason) => Err(reason),
            other => panic!("{other:?}"),
        }
    }

    pub fn host(&self) -> Player {
        self.enter("new", &[], None).unwrap()
    }

    pub fn join(&self, host: &Player) -> Player {
        self.enter(&host.room, &[], None).unwrap()
    }

    pub fn refusal(&self, room: &str) -> Option<Reason> {
        self.enter(room, &[], None).err()
    }

    /// The head, in lower case, and the body. The path goes as it is written.
    pub fn get(&self, path: &str, header: &str) -> (String, Vec<u8>) {
        let (mut stream, mut answer) = (self.stream(), Vec::new());
        let request = format!("GET {path} HTTP/1.1\r\nHost: here\r\nConnection: close\r\n{header}\r\n\r\n");
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_to_end(&mut answer).unwrap();
        let end = answer.windows(4).position(|four| four == b"\r\n\r\n").unwrap();
        (String::from_utf8_lossy(&answer[..end]).to_lowercase(), answer[end + 4..].to_vec())
    }
}

pub struct Player {
    pub socket: WebSocket<TcpStream>,
    pub room: String,
    pub peer: Peer,
    pub host_key: Option<u64>,
}

impl Player {
    pub fn say(&mut self, message: ToServer) {
        self.socket.send(Message::binary(message.to_bytes())).unwrap();
    }

    pub fn hears(&mut self, message: FromServer) {
        assert_eq!(FromServer::from_bytes(&self.next()), Some(message));
    }

    /// Passes over what comes before the end.
    pub fn reason_for_closing(&mut self) -> Reason {
        loop {
            if let Some(FromServer::Closed(reason)) = FromServer::from_bytes(&self.next()) {
                return reason;
            }
        }
    }

    /// Also shows that nothing else was waiting for `other`.
    pub fn reaches(&mut self, other: &mut Player) {
        self.say(ToServer::Send { to: other.peer, payload: b"hello" });
        other.hears(FromServer::Received { from: self.peer, payload: b"hello" });
    }

    pub fn next(&mut self) -> Vec<u8> {
        let start = Instant::now();
        loop {
            if let Message::Binary(bytes) = self.socket.read().unwrap() {
                return bytes.into();
            }
            assert!(start.elapsed() < PATIENCE, "only pings come");
        }
    }
}

pub fn wrong_code() -> String {
    Code::ALPHABET[..Code::LENGTH].to_owned()
}
