//! One sound device, playing one mixer.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, mpsc};

use audio::Remote;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{
    BufferSize, Device, DeviceId, FromSample, SampleFormat, SizedSample, Stream, StreamConfig,
    SupportedStreamConfig,
};

use super::feed::Feed;
use super::health::{History, Remedy, watch};
use crate::clock::Clock;

/// The device asks for about a tick of sound at a time, and holds two.
const BLOCKS_A_SECOND: u32 = 60;
/// On a busy machine the sound's threads wait longer for a core than that lasts. Blocks longer still would
/// be mixed before a run's own notes are queued.
const BUSY_BLOCKS_A_SECOND: u32 = 30;
/// ALSA's ways to a sound server, for a system that has one but has not made it the default.
const SOUND_SERVERS: &[&str] = if cfg!(target_os = "linux") { &["pipewire", "pulse"] } else { &[] };

pub struct Output {
    source: Source,
    playing: Playing,
}

/// What outlasts a stream, so that the music goes on when the length of its blocks changes.
struct Source {
    device: Device,
    usual: SupportedStreamConfig,
    /// Only one stream at a time has it, so the lock is never waited for.
    feed: Arc<Mutex<Feed>>,
    clock: Clock,
}

struct Playing {
    _stream: Stream,
    asked: Arc<AtomicBool>,
    errors: mpsc::Receiver<()>,
}

impl Output {
    pub fn open(clock: Clock) -> Option<(Self, Remote)> {
        // `default_host` would panic on a broken ALSA configuration.
        let host = cpal::available_hosts().into_iter().find_map(|id| cpal::host_from_id(id).ok())?;
        let of_server = |name| host.device_by_id(&DeviceId::new(host.id(), name));
        let others = SOUND_SERVERS.iter().filter_map(of_server);
        host.default_output_device().into_iter().chain(others).find_map(|device| Self::open_on(device, clock))
    }

    fn open_on(device: Device, clock: Clock) -> Option<(Self, Remote)> {
        let usual = device.default_output_config().ok()?;
        let (remote, mixer) = audio::connect(usual.sample_rate());
        let feed = Arc::new(Mutex::new(Feed::new(mixer, &usual.config())));
        let source = Source { device, usual, feed, clock };
        Some((Self { playing: source.play(BLOCKS_A_SECOND)?, source }, remote))
    }

    pub fn play_until_lost(self) {
        let (Self { source, mut playing }, mut history) = (self, History::default());
        loop {
            let health = watch(&playing.errors, || playing.asked.swap(false, Ordering::Relaxed));
            match history.add(health, source.clock.seconds()) {
                Remedy::None => {}
                Remedy::GiveUp => return,
                Remedy::Reopen => {
                    drop(playing);
                    let Some(reopened) = source.play(BUSY_BLOCKS_A_SECOND) else { return };
                    playing = reopened;
                }
            }
        }
    }
}

impl Source {
    fn play(&self, blocks_a_second: u32) -> Option<Playing> {
        let play = match self.usual.sample_format() {
            SampleFormat::I8 => Self::play_as::<i8>,
            SampleFormat::I16 => Self::play_as::<i16>,
            SampleFormat::I24 => Self::play_as::<cpal::I24>,
            SampleFormat::I32 => Self::play_as::<i32>,
            SampleFormat::I64 => Self::play_as::<i64>,
            SampleFormat::U8 => Self::play_as::<u8>,
            SampleFormat::U16 => Self::play_as::<u16>,
            SampleFormat::U24 => Self::play_as::<cpal::U24>,
            SampleFormat::U32 => Self::play_as::<u32>,
            SampleFormat::U64 => Self::play_as::<u64>,
            SampleFormat::F64 => Self::play_as::<f64>,
            _ => Self::play_as::<f32>,
        };
        [BufferSize::Fixed(self.usual.sample_rate() / blocks_a_second), BufferSize::Default]
            .into_iter()
            .find_map(|buffer_size| play(self, StreamConfig { buffer_size, ..self.usual.config() }))
    }

    fn play_as<T: SizedSample + FromSample<f32>>(&self, config: StreamConfig) -> Option<Playing> {
        let (feed, clock) = (self.feed.clone(), self.clock);
        let asked = Arc::new(AtomicBool::new(false));
        let asking = asked.clone();
        let (report_error, errors) = mpsc::sync_channel(1);

        let on_request = move |samples: &mut [T], request: &cpal::OutputCallbackInfo| {
            let time = request.timestamp();
            let delay = time.playback.saturating_duration_since(time.callback);
            match feed.try_lock() {
                Ok(mut feed) => feed.fill(samples, clock.seconds() + delay.as_secs_f64()),
                Err(_) => samples.fill(T::EQUILIBRIUM),
            }
            asking.store(true, Ordering::Relaxed);
        };
        let on_error = move |_| _ = report_error.try_send(());
        let stream = self.device.build_output_stream(config, on_request, on_error, None).ok()?;
        stream.play().ok()?;
        Some(Playing { _stream: stream, asked, errors })
    }
}
