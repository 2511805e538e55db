//! The rasters of the sprites in use, at one scale. What is no longer drawn or prepared is freed.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use kit::{Artwork, Canvas, Command, Sprite, Sprites};

use crate::workers::{Haste, Slot, Workers};

/// Missing art of fewer pixels than this, such as a new line of text, is made as the frame is drawn.
const ON_THE_SPOT_PIXELS: usize = 200_000;
/// How much is made in a frame that waits, where there are no threads.
const PIXELS_A_FRAME: usize = 400_000;
pub const KEPT_FRAMES: u32 = 600;
pub const FRAMES_A_SWEEP: u32 = 30;
/// Sprites that last one frame would otherwise pile up between sweeps.
const PIXELS_A_SWEEP: usize = 2_000_000;
/// With more art than this, a new screen first frees all that neither it nor the last frame shows.
const CROWDED_BYTES: usize = 64_000_000;

struct Entry {
    slot: Arc<Slot>,
    used_in_frame: u32,
    queued: Option<Haste>,
    /// For a layer: whether all that is in it has been found ready.
    is_checked: bool,
}

pub struct Rasters {
    pub scale: f32,
    entries: BTreeMap<usize, Entry>,
    /// Those that the last frame asked for.
    prepared: Vec<Sprites>,
    workers: Workers,
    frame: u32,
    new_pixels: usize,
}

impl Rasters {
    pub fn new(scale: f32) -> Self {
        let (entries, prepared, workers) = Default::default();
        Self { scale, entries, prepared, workers, frame: 0, new_pixels: 0 }
    }

    /// Sets about making what the canvas needs, and says whether it can be drawn now without a stall.
    pub fn prepare(&mut self, canvas: &Canvas) -> bool {
        let mut missing = Vec::new();
        self.find_missing(canvas.commands(), &mut missing);
        // The largest is taken first, so that the threads finish together.
        missing.sort_by_cached_key(|sprite| (Reverse(pixels(sprite, self.scale)), sprite.id()));
        missing.dedup_by_key(|sprite| sprite.id());
        let is_ready =
            missing.iter().map(|sprite| pixels(sprite, self.scale)).sum::<usize>() < ON_THE_SPOT_PIXELS;
        missing.iter().filter(|_| !is_ready).for_each(|sprite| self.queue(sprite, Haste::Urgent));
        self.queue_sheets(canvas);
        if !is_ready && self.bytes() > CROWDED_BYTES {
            self.sweep(2);
        }
        if self.workers.start() {
            return is_ready;
        }
        // With no threads there is no background, so even what could wait is made before play goes on.
        let mut made = 0;
        while made < PIXELS_A_FRAME {
            let Some(pixels) = self.workers.help(Haste::Idle) else { return true };
            made += pixels;
        }
        false
    }

    /// Lends this thread to what a frame is waiting for.
    pub fn help(&self) {
        while self.workers.help(Haste::Urgent).is_some() {}
    }

    pub fn is_busy(&self) -> bool {
        self.workers.is_busy()
    }

    pub fn bytes(&self) -> usize {
        self.entries.values().filter_map(|entry| Some(entry.slot.raster.get()?.bytes())).sum()
    }

    /// Its raster may not be made yet.
    pub fn slot(&mut self, sprite: &Sprite) -> Arc<Slot> {
        self.entry(sprite).slot.clone()
    }

    pub fn end_frame(&mut self) {
        self.frame = self.frame.wrapping_add(1);
        if self.frame.is_multiple_of(FRAMES_A_SWEEP) || self.new_pixels >= PIXELS_A_SWEEP {
            self.sweep(KEPT_FRAMES);
        }
    }

    /// Frees what has been out of use for `kept_frames`.
    fn sweep(&mut self, kept_frames: u32) {
        self.new_pixels = 0;
        for sprite in self.prepared.iter().flat_map(|sheet| sheet.values()) {
            self.entries.entry(sprite.id()).and_modify(|entry| entry.used_in_frame = self.frame);
        }
        self.entries.retain(|_, entry| entry.slot.sprite.is_alive());
        let frame = self.frame;
        let idle_frames = |entry: &Entry| frame.wrapping_sub(entry.used_in_frame);
        if self.entries.values().any(|entry| idle_frames(entry) >= kept_frames) {
            let shown = self.entries.values().filter(|entry| idle_frames(entry) < kept_frames / 2);
            let shown: Vec<_> = shown.filter_map(|entry| entry.slot.sprite.upgrade()).collect();
            shown.iter().for_each(|sprite| self.keep_parts(sprite));
            self.entries.retain(|_, entry| idle_frames(entry) < kept_frames);
        }
    }

    /// A layer that is on show may be painted anew at any moment, as the hall is when the player moves.
    fn keep_parts(&mut self, layer: &Sprite) {
        let Artwork::Layer(commands) = layer.artwork() else { return };
        for sprite in commands.iter().filter_map(Command::sprite) {
            self.entries.entry(sprite.id()).and_modify(|entry| entry.used_in_frame = self.frame);
            self.keep_parts(sprite);
        }
    }

    fn entry(&mut self, sprite: &Sprite) -> &mut Entry {
        let entry = self.entries.entry(sprite.id()).or_insert_with(|| {
            self.new_pixels += pixels(sprite, self.scale);
            let slot =
                Arc::new(Slot { sprite: sprite.downgrade(), scale: self.scale, raster: OnceLock::new() });
            Entry { slot, used_in_frame: 0, queued: None, is_checked: false }
        });
        entry.used_in_frame = self.frame;
        entry
    }

    /// Only outlines count: pixels and layers are quick to make.
    fn find_missing<'a>(&mut self, commands: &'a [Command], missing: &mut Vec<&'a Sprite>) {
        for sprite in commands.iter().filter_map(Command::sprite) {
            match sprite.artwork() {
                Artwork::Outlines(_) if self.entry(sprite).slot.raster.get().is_none() => {
                    missing.push(sprite)
                }
                Artwork::Layer(inside) if !self.entry(sprite).is_checked => {
                    let before = missing.len();
                    self.find_missing(inside, missing);
                    self.entry(sprite).is_checked = missing.len() == before;
                }
                _ => {}
            }
        }
    }

    fn queue_sheets(&mut self, canvas: &Canvas) {
        let before = std::mem::take(&mut self.prepared);
        for command in canvas.commands() {
            let Command::Prepare(sheet) = command else { continue };
            if !before.iter().any(|known| Arc::ptr_eq(known, sheet)) {
                let slow = sheet.values().filter(|sprite| matches!(sprite.artwork(), Artwork::Outlines(_)));
                slow.for_each(|sprite| self.queue(sprite, Haste::Idle));
            }
            self.prepared.push(sheet.clone());
        }
    }

    fn queue(&mut self, sprite: &Sprite, haste: Haste) {
        let entry = self.entry(sprite);
        if entry.queued < Some(haste) && entry.slot.raster.get().is_none() {
            entry.queued = Some(haste);
            let slot = entry.slot.clone();
            self.workers.add(&slot, haste);
        }
    }
}

fn pixels(sprite: &Sprite, scale: f32) -> usize {
    let bounds = sprite.pixel_bounds(scale);
    bounds.w as usize * bounds.h as usize
}
