//! What waits to be written to one player.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use room::{FromServer, Reason};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use crate::limits::Limits;

/// Beyond this, messages are dropped, so that nobody waits for a slow reader and it cannot use up the memory.
const LARGEST_BACKLOG_BYTES: usize = 256 << 10;
const BYTES_KEPT_FOR_NEWS: usize = 32 << 10;

#[derive(Clone)]
pub struct Outbox {
    sender: UnboundedSender<Result<Vec<u8>, Reason>>,
    backlog_bytes: Arc<AtomicUsize>,
}

pub struct Outgoing {
    receiver: UnboundedReceiver<Result<Vec<u8>, Reason>>,
    backlog_bytes: Arc<AtomicUsize>,
}

pub fn outbox() -> (Outbox, Outgoing) {
    let ((sender, receiver), backlog_bytes) = (unbounded_channel(), Arc::<AtomicUsize>::default());
    (Outbox { sender, backlog_bytes: backlog_bytes.clone() }, Outgoing { receiver, backlog_bytes })
}

impl Outbox {
    pub fn put(&self, message: FromServer) {
        // A flood must not crowd out the news that the flooder has gone.
        let is_payload = matches!(message, FromServer::Received { .. });
        let most_bytes = LARGEST_BACKLOG_BYTES + if is_payload { 0 } else { BYTES_KEPT_FOR_NEWS };
        if self.backlog_bytes.load(Relaxed) < most_bytes {
            let bytes = message.to_bytes();
            self.backlog_bytes.fetch_add(weight(&bytes), Relaxed);
            _ = self.sender.send(Ok(bytes));
        }
    }

    /// Ends the connection, after what was put before.
    pub fn close(&self, reason: Reason) {
        _ = self.sender.send(Err(reason));
    }

    pub fn is(&self, other: &Self) -> bool {
        self.sender.same_channel(&other.sender)
    }
}

impl Outgoing {
    pub async fn next(&mut self) -> Result<Vec<u8>, Reason> {
        let bytes = self.receiver.recv().await.unwrap_or(Err(Reason::ShuttingDown))?;
        self.backlog_bytes.fetch_sub(weight(&bytes), Relaxed);
        Ok(bytes)
    }

    pub fn is_empty(&self) -> bool {
        self.receiver.is_empty()
    }
}

fn weight(bytes: &[u8]) -> usize {
    bytes.len() + Limits::MESSAGE_WEIGHT_BYTES
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_backlog_stops_growing_and_the_news_still_comes() {
        let (outbox, mut outgoing) = outbox();
        (0..10_000).for_each(|_| outbox.put(FromServer::Received { from: 1, payload: &[0; 1000] }));
        outbox.put(FromServer::Left(1));
        outbox.close(Reason::Removed);
        let mut kept = Vec::new();
        let reason = loop {
            match outgoing.next().await {
                Ok(bytes) => kept.push(bytes),
                Err(reason) => break reason,
            }
        };
        assert_eq!((kept.last(), reason), (Some(&FromServer::Left(1).to_bytes()), Reason::Removed));
        let kept_bytes = kept.concat().len();
        assert!((LARGEST_BACKLOG_BYTES / 2..LARGEST_BACKLOG_BYTES).contains(&kept_bytes), "{kept_bytes}");
    }
}
