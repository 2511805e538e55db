//! One player's WebSocket, from its first message to its last.

use std::error::Error;
use std::future::{pending, ready};
use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::Bytes;
use axum::extract::ws::{Message, WebSocket};
use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use room::{Code, FromServer, HOST, Reason, ToServer, VERSION};
use tokio::time::{MissedTickBehavior, interval_at, sleep, timeout};
use tungstenite::error::ProtocolError;

use crate::allowance::Allowance;
use crate::limits::Limits;
use crate::log::Event;
use crate::outbox::{Outbox, Outgoing, outbox};
use crate::rooms::Place;
use crate::state::{Connection, State};
use crate::visitor::Visitor;
use crate::visitors::{Held, Spent};

/// Often enough, too, for a proxy that drops a connection after a quiet minute.
const PINGS_A_SILENCE: u32 = 4;
/// Closing at once, with messages unread, could wipe out the last one that was sent.
const LINGER: Duration = Duration::from_secs(1);
const MOST_MESSAGES_AFTER_CLOSING: usize = 256;

pub enum Wish {
    NewRoom,
    /// With no code, what was asked for could not be one.
    Room(Option<Code>),
}

pub struct Session {
    pub state: Arc<State>,
    pub connection: Arc<Connection>,
    pub visitor: Visitor,
}

enum End {
    Goodbye,
    Broken,
    Closed(Reason),
}

type Reader = SplitStream<WebSocket>;
type Writer = SplitSink<WebSocket, Message>;

impl Session {
    pub async fn run(self, socket: WebSocket, wish: Wish) {
        let (mut writer, mut reader) = socket.split();
        match self.play(&mut reader, &mut writer, wish).await {
            End::Broken => {}
            End::Goodbye => _ = timeout(LINGER, writer.close()).await,
            End::Closed(reason) => {
                self.state.note(Event::Closed(reason));
                _ = timeout(LINGER, say_farewell(&mut reader, &mut writer, reason)).await;
            }
        }
    }

    async fn play(&self, reader: &mut Reader, writer: &mut Writer, wish: Wish) -> End {
        let Some(_permit) = self.state.visitors.hold(&self.visitor, Held::Player) else {
            return End::Closed(Reason::TooMany);
        };
        let (outbox, outgoing) = outbox();
        let place = match self.greet(reader, wish, outbox).await {
            Ok(place) => place,
            Err(end) => return end,
        };
        let (Ok(end) | Err(end)) = tokio::select! {
            end = self.read(reader, &place) => end,
            end = write(writer, outgoing, self.limits().silence) => end,
        };
        let is_on_purpose = !matches!(end, End::Broken | End::Closed(Reason::TooSlow));
        self.state.rooms().leave(&place, is_on_purpose, Instant::now());
        end
    }

    async fn greet(&self, reader: &mut Reader, wish: Wish, outbox: Outbox) -> Result<Place, End> {
        let first = timeout(self.limits().greeting, reader.next()).await;
        let bytes = self.content(first.map_err(|_| End::Closed(Reason::TooSlow))?)?.unwrap_or_default();
        match ToServer::from_bytes(&bytes) {
            Some(ToServer::Enter { version: VERSION, host_key }) => self.admit(wish, host_key, outbox),
            Some(ToServer::Enter { .. }) => Err(Reason::OtherVersion),
            _ => Err(Reason::Junk),
        }
        .map_err(End::Closed)
    }

    fn admit(&self, wish: Wish, host_key: Option<u64>, outbox: Outbox) -> Result<Place, Reason> {
        let (visitors, visitor, now) = (&self.state.visitors, &self.visitor, Instant::now());
        if !visitors.try_spend(visitor, Spent::Entry, now) {
            return Err(Reason::TooOften);
        }
        let Wish::Room(code) = wish else {
            let permit = visitors.hold(visitor, Held::Room).ok_or(Reason::TooMany)?;
            let place = self.state.rooms().open(outbox, permit, now)?;
            self.state.note(Event::Opened);
            return Ok(place);
        };
        // A right code is refused too, or the answer would still tell a guesser which is right.
        if !visitors.wait_for(visitor, Spent::WrongCode, 1.0, now).is_zero() {
            return Err(Reason::TooOften);
        }
        let place =
            code.ok_or(Reason::NoSuchRoom).and_then(|code| self.state.rooms().enter(code, host_key, outbox));
        match place {
            Ok(_) => self.state.note(Event::Entered),
            Err(Reason::NoSuchRoom) => visitors.spend(visitor, Spent::WrongCode, 1.0, now),
            Err(_) => {}
        }
        place
    }

    async fn read(&self, reader: &mut Reader, place: &Place) -> Result<End, End> {
        let (silence, mut traffic, mut heard_at) =
            (self.limits().silence, Allowance::default(), Instant::now());
        // One timer that is seldom set costs less than one for each message.
        let mut alarm = pin!(sleep(silence));
        loop {
            let message = tokio::select! {
                biased;
                message = reader.next() => message,
                () = &mut alarm => {
                    if heard_at.elapsed() >= silence {
                        return Ok(End::Closed(Reason::TooSlow));
                    }
                    alarm.as_mut().reset((heard_at + silence).into());
                    continue;
                }
            };
            heard_at = Instant::now();
            if let Some(bytes) = self.content(message)? {
                match ToServer::from_bytes(&bytes) {
                    Some(ToServer::Send { to, payload }) => {
                        self.state.rooms().relay(place, to, payload, heard_at)
                    }
                    Some(ToServer::Remove(guest)) if place.peer == HOST => {
                        self.state.rooms().remove(place, guest)
                    }
                    _ => return Ok(End::Closed(Reason::Junk)),
                }
            }
            match self.charge(&mut traffic, place, heard_at)? {
                Duration::ZERO => tokio::task::coop::consume_budget().await,
                wait => sleep(wait).await,
            }
        }
    }

    /// Counts a message, and says how long to wait before the next. A guest who sends too much is put out. A host is
    /// only slowed, since its guests can ask it for things, and so is a crowded address.
    fn charge(&self, traffic: &mut Allowance, place: &Place, now: Instant) -> Result<Duration, End> {
        let weight = (self.connection.meter.take() + Limits::MESSAGE_WEIGHT_BYTES) as f64;
        let own_wait = traffic.wait_for(weight, self.limits().player_traffic, now);
        if !own_wait.is_zero() && place.peer != HOST {
            return Err(End::Closed(Reason::Flooded));
        }
        traffic.spend(weight, self.limits().player_traffic, now);
        let shared_wait = self.state.visitors.wait_for(&self.visitor, Spent::Traffic, weight, now);
        self.state.visitors.spend(&self.visitor, Spent::Traffic, weight, now);
        Ok(own_wait.max(shared_wait))
    }

    /// Nothing for a ping or a pong.
    fn content(&self, message: Option<Result<Message, axum::Error>>) -> Result<Option<Bytes>, End> {
        match message.ok_or(End::Broken)? {
            Ok(Message::Binary(bytes)) => Ok(Some(bytes)),
            Ok(Message::Ping(_) | Message::Pong(_)) => Ok(None),
            Ok(Message::Close(_)) => Err(End::Goodbye),
            Err(error) if is_broken(&error) && !self.connection.meter.has_overrun() => Err(End::Broken),
            Ok(Message::Text(_)) | Err(_) => Err(End::Closed(Reason::Junk)),
        }
    }

    fn limits(&self) -> &Limits {
        &self.state.settings.limits
    }
}

/// Ends when the player has agreed to close, and otherwise never.
async fn say_farewell(reader: &mut Reader, writer: &mut Writer, reason: Reason) -> Result<(), axum::Error> {
    writer.feed(Message::binary(FromServer::Closed(reason).to_bytes())).await?;
    writer.close().await?;
    let is_close = |message| ready(matches!(message, Ok(Message::Close(_))));
    if reader.take(MOST_MESSAGES_AFTER_CLOSING).any(is_close).await { Ok(()) } else { pending().await }
}

fn is_broken(error: &axum::Error) -> bool {
    use tungstenite::Error::{Io, Protocol};
    let cause = error.source().and_then(|cause| cause.downcast_ref());
    matches!(cause, Some(Io(_) | Protocol(ProtocolError::ResetWithoutClosingHandshake)))
}

async fn write(writer: &mut Writer, mut outgoing: Outgoing, patience: Duration) -> Result<End, End> {
    let period = patience / PINGS_A_SILENCE;
    let mut pings = interval_at((Instant::now() + period).into(), period);
    pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        let message = tokio::select! {
            biased;
            _ = pings.tick() => Message::Ping(Bytes::new()),
            next = outgoing.next() => Message::binary(next.map_err(End::Closed)?),
        };
        let sending = async {
            writer.feed(message).await?;
            if outgoing.is_empty() { writer.flush().await } else { Ok(()) }
        };
        timeout(patience, sending)
            .await
            .map_err(|_| End::Closed(Reason::TooSlow))?
            .map_err(|_| End::Broken)?;
    }
}
