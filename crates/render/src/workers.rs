//! Rasterises outlines off the game's thread. Threads come when there is work, and end when there is none.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, Weak};
use std::thread;

use kit::{Artwork, Sprite, WeakSprite};

use crate::raster::Raster;
use crate::stretch::stretched_raster;

/// Each holds layers of its own while it draws, so more would cost memory.
const MOST_THREADS: usize = 4;

/// A sprite's raster at one scale, made by whoever gets to it first.
pub struct Slot {
    pub sprite: WeakSprite,
    pub scale: f32,
    pub raster: OnceLock<Raster>,
}

impl Slot {
    /// Waits if another thread is making it. A layer is not made here.
    pub fn make(&self, sprite: &Sprite) -> &Raster {
        self.raster.get_or_init(|| match sprite.artwork() {
            Artwork::Pixels { bitmap, is_soft } => {
                stretched_raster(bitmap, sprite.pixel_bounds(self.scale).size(), *is_soft)
            }
            _ => {
                let bitmap = sprite.rasterise(self.scale).unwrap_or_default();
                Raster::from_rows(|take| {
                    bitmap.pixels().chunks(bitmap.width().max(1) as usize).for_each(take)
                })
            }
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Haste {
    /// It may show later.
    Idle,
    /// A frame is waiting for it.
    Urgent,
}

#[derive(Default)]
struct Queue {
    urgent: VecDeque<Weak<Slot>>,
    idle: VecDeque<Weak<Slot>>,
    threads: usize,
}

#[derive(Clone, Default)]
pub struct Workers(Arc<Mutex<Queue>>);

impl Workers {
    pub fn add(&self, slot: &Arc<Slot>, haste: Haste) {
        let mut queue = self.queue();
        if haste == Haste::Urgent { &mut queue.urgent } else { &mut queue.idle }
            .push_back(Arc::downgrade(slot));
    }

    pub fn is_busy(&self) -> bool {
        let queue = self.queue();
        queue.threads + queue.urgent.len() + queue.idle.len() > 0
    }

    /// Says whether threads are doing what is queued. A browser has none to give.
    pub fn start(&self) -> bool {
        let mut queue = self.queue();
        while queue.threads < queue.threads_wanted() {
            let workers = self.clone();
            if thread::Builder::new().spawn(move || workers.work()).is_err() {
                return queue.threads > 0;
            }
            queue.threads += 1;
        }
        true
    }

    /// Makes the next one of at least this `haste` on this thread, and gives its pixels. `None` if there is none.
    pub fn help(&self, haste: Haste) -> Option<usize> {
        let slot = self.queue().next(haste)?;
        Some(make(&slot).unwrap_or(0))
    }

    fn work(&self) {
        loop {
            let mut queue = self.queue();
            let next = if queue.threads > queue.threads_wanted() { None } else { queue.next(Haste::Idle) };
            let Some(slot) = next else { return queue.threads -= 1 };
            drop(queue);
            make(&slot);
        }
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Queue {
    fn next(&mut self, haste: Haste) -> Option<Weak<Slot>> {
        self.urgent.pop_front().or_else(|| (haste == Haste::Idle).then(|| self.idle.pop_front())?)
    }

    /// Work that can wait leaves a core to the game.
    fn threads_wanted(&self) -> usize {
        static CORES: OnceLock<usize> = OnceLock::new();
        let cores = *CORES.get_or_init(|| thread::available_parallelism().map_or(1, usize::from));
        match (self.urgent.len(), self.idle.len()) {
            (0, 0) => 0,
            (0, _) => (cores - 1).clamp(1, MOST_THREADS),
            _ => cores.min(MOST_THREADS),
        }
    }
}

/// `None` if it is made already, or wanted no more.
fn make(slot: &Weak<Slot>) -> Option<usize> {
    let slot = slot.upgrade().filter(|slot| slot.raster.get().is_none())?;
    Some(slot.make(&slot.sprite.upgrade()?).size().element_product() as usize)
}
