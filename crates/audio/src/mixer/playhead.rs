//! Where the music is, told by the mixer to the remote without a lock.

use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

use serde::{Deserialize, Serialize};

/// Ties one moment of the piece to the caller's clock. Positions count on through laps.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Reading {
    /// Which `play_music` this is; zero for none.
    pub take: u64,
    pub heard_at: f64,
    pub position: f64,
    pub speed: f64,
    /// Where the piece was started.
    pub start: f64,
    /// Where it was last resumed. Until that is heard, the listener is still in the pause.
    pub floor: f64,
    /// Where it is paused; infinite if it is not.
    pub ceiling: f64,
    /// Zero if it does not loop.
    pub lap: f64,
}

impl Reading {
    pub fn position_at(&self, now: f64) -> Option<f64> {
        let position = (self.position + (now - self.heard_at) * self.speed).max(self.floor).min(self.ceiling);
        let is_heard = self.take > 0 && position >= self.start;
        is_heard.then(|| if self.lap > 0.0 && position > 0.0 { position % self.lap } else { position })
    }
}

/// A sequence lock: the count is odd while the mixer writes, and a reader that overlapped tries again.
#[derive(Default)]
pub struct Playhead {
    writes: AtomicU64,
    take: AtomicU64,
    figures: [AtomicU64; 7],
}

impl Playhead {
    pub fn publish(&self, reading: Reading) {
        let Reading { take, heard_at, position, speed, start, floor, ceiling, lap } = reading;
        self.writes.fetch_add(1, SeqCst);
        self.take.store(take, SeqCst);
        for (cell, figure) in self.figures.iter().zip([heard_at, position, speed, start, floor, ceiling, lap])
        {
            cell.store(figure.to_bits(), SeqCst);
        }
        self.writes.fetch_add(1, SeqCst);
    }

    pub fn read(&self) -> Reading {
        loop {
            let writes = self.writes.load(SeqCst);
            let take = self.take.load(SeqCst);
            let [heard_at, position, speed, start, floor, ceiling, lap] =
                self.figures.each_ref().map(|cell| f64::from_bits(cell.load(SeqCst)));
            if writes.is_multiple_of(2) && self.writes.load(SeqCst) == writes {
                return Reading { take, heard_at, position, speed, start, floor, ceiling, lap };
            }
            std::thread::yield_now();
        }
    }
}
