//! Keeps the mixer playing on the default sound device, from a thread of its own: opening a device
//! can take long, and one may come or go at any time.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use audio::{Mixer, Remote};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, Device, DeviceId, FromSample, SampleFormat, SizedSample, Stream, StreamConfig};
use kit::Notice;

use crate::clock::Clock;

/// The device asks for about a tick of sound at a time.
const BLOCKS_A_SECOND: u32 = 60;
/// The most that is mixed in one go, whatever the device asks for.
const MIX_FRAMES: usize = 2048;
/// Some devices go quiet with no error. One that asks for nothing this long is taken for lost.
const LONGEST_SILENCE: Duration = Duration::from_secs(3);
const LONGEST_RECOVERY: Duration = Duration::from_millis(600);
const FIRST_RETRY: Duration = Duration::from_millis(250);
const SLOWEST_RETRY: Duration = Duration::from_secs(4);
/// ALSA's ways to a sound server, for a system that has one but has not made it the default.
const SOUND_SERVERS: &[&str] = if cfg!(target_os = "linux") { &["pipewire", "pulse"] } else { &[] };
/// Where distributions put ALSA's way to PipeWire.
const PIPEWIRE_BRIDGES: [&str; 2] =
    ["/etc/alsa/conf.d/50-pipewire.conf", "/usr/share/alsa/alsa.conf.d/50-pipewire.conf"];

/// For when no device opens: what to install, if PipeWire runs and ALSA has no way to it.
pub fn advice() -> Option<Notice> {
    let is_running = Path::new(&std::env::var_os("XDG_RUNTIME_DIR")?).join("pipewire-0").exists();
    let has_bridge = PIPEWIRE_BRIDGES.iter().any(|bridge| Path::new(bridge).exists());
    (is_running && !has_bridge).then(|| Notice::new("notice-install-pipewire-alsa"))
}

/// Calls `changed` with the mixer's remote whenever a device opens, and with `None` when there
/// turns out to be none or it is lost.
pub fn start(clock: Clock, changed: impl Fn(Option<Remote>) + Send + 'static) {
    thread::spawn(move || {
        let mut known_silent = false;
        let mut retry = FIRST_RETRY;
        loop {
            // ALSA reports each failed attempt on stderr unless it is given somewhere else to write.
            #[cfg(target_os = "linux")]
            let _complaints = alsa::Output::local_error_handler();

            if let Some((output, remote)) = Output::open(clock) {
                changed(Some(remote));
                output.play_until_lost();
                (known_silent, retry) = (false, FIRST_RETRY);
            }
            if !std::mem::replace(&mut known_silent, true) {
                changed(None);
            }
            thread::sleep(retry);
            retry = (retry * 2).min(SLOWEST_RETRY);
        }
    });
}

struct Output {
    _stream: Stream,
    asked: Arc<AtomicBool>,
    errors: mpsc::Receiver<()>,
}

impl Output {
    fn open(clock: Clock) -> Option<(Self, Remote)> {
        // `default_host` would panic on a broken ALSA configuration.
        let host = cpal::available_hosts().into_iter().find_map(|id| cpal::host_from_id(id).ok())?;
        let of_server = |name| host.device_by_id(&DeviceId::new(host.id(), name));
        let others = SOUND_SERVERS.iter().filter_map(of_server);
        host.default_output_device()
            .into_iter()
            .chain(others)
            .find_map(|device| Self::open_on(&device, clock))
    }

    fn open_on(device: &Device, clock: Clock) -> Option<(Self, Remote)> {
        let usual = device.default_output_config().ok()?;
        let open = match usual.sample_format() {
            SampleFormat::I8 => Self::open_as::<i8>,
            SampleFormat::I16 => Self::open_as::<i16>,
            SampleFormat::I24 => Self::open_as::<cpal::I24>,
            SampleFormat::I32 => Self::open_as::<i32>,
            SampleFormat::I64 => Self::open_as::<i64>,
            SampleFormat::U8 => Self::open_as::<u8>,
            SampleFormat::U16 => Self::open_as::<u16>,
            SampleFormat::U24 => Self::open_as::<cpal::U24>,
            SampleFormat::U32 => Self::open_as::<u32>,
            SampleFormat::U64 => Self::open_as::<u64>,
            SampleFormat::F64 => Self::open_as::<f64>,
            _ => Self::open_as::<f32>,
        };
        [BufferSize::Fixed(usual.sample_rate() / BLOCKS_A_SECOND), BufferSize::Default]
            .into_iter()
            .find_map(|buffer_size| open(device, StreamConfig { buffer_size, ..usual.config() }, clock))
    }

    fn open_as<T>(device: &Device, config: StreamConfig, clock: Clock) -> Option<(Self, Remote)>
    where
        T: SizedSample + FromSample<f32>,
    {
        let (remote, mixer) = audio::connect(config.sample_rate);
        let mut feed = Feed::new(mixer, &config);
        let asked = Arc::new(AtomicBool::new(false));
        let asking = asked.clone();
        let (report_error, errors) = mpsc::sync_channel(1);

        let on_request = move |samples: &mut [T], request: &cpal::OutputCallbackInfo| {
            let time = request.timestamp();
            let delay = time.playback.saturating_duration_since(time.callback);
            feed.fill(samples, clock.seconds() + delay.as_secs_f64());
            asking.store(true, Ordering::Relaxed);
        };
        let on_error = move |_| _ = report_error.try_send(());
        let stream = device.build_output_stream(config, on_request, on_error, None).ok()?;
        stream.play().ok()?;
        Some((Self { _stream: stream, asked, errors }, remote))
    }

    fn play_until_lost(self) {
        while is_alive(&self.errors, || self.asked.swap(false, Ordering::Relaxed)) {}
    }
}

/// Watches a device for a while. An error alone is no loss: after an underrun PulseAudio gives the
/// same I/O error as when it dies, and plays on. `was_asked` tells of requests since its last call.
fn is_alive(errors: &mpsc::Receiver<()>, mut was_asked: impl FnMut() -> bool) -> bool {
    if errors.recv_timeout(LONGEST_SILENCE).is_ok() {
        was_asked();
        thread::sleep(LONGEST_RECOVERY);
    }
    was_asked()
}

/// The mixer's stereo, in the device's own samples and channels. It allocates nothing as it plays.
struct Feed {
    mixer: Mixer,
    stereo: Vec<f32>,
    channels: usize,
    frames_a_second: f64,
}

impl Feed {
    fn new(mixer: Mixer, config: &StreamConfig) -> Self {
        Self {
            mixer,
            stereo: vec![0.0; MIX_FRAMES * 2],
            channels: usize::from(config.channels.max(1)),
            frames_a_second: config.sample_rate.into(),
        }
    }

    fn fill<T: SizedSample + FromSample<f32>>(&mut self, samples: &mut [T], mut heard_at: f64) {
        for block in samples.chunks_mut(MIX_FRAMES * self.channels) {
            let frames = block.len() / self.channels;
            let stereo = &mut self.stereo[..frames * 2];
            self.mixer.fill(stereo, heard_at);
            spread(stereo, block, self.channels);
            heard_at += frames as f64 / self.frames_a_second;
        }
    }
}

/// Mono gets both sides; a surround device gets them on its front pair.
fn spread<T: SizedSample + FromSample<f32>>(stereo: &[f32], samples: &mut [T], channels: usize) {
    for (frame, &[left, right]) in samples.chunks_exact_mut(channels).zip(stereo.as_chunks().0) {
        if let [first, second, others @ ..] = frame {
            (*first, *second) = (T::from_sample(left), T::from_sample(right));
            others.fill(T::EQUILIBRIUM);
        } else {
            frame.fill(T::from_sample((left + right) / 2.0));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn after_an_error_a_device_is_lost_only_if_it_asks_for_no_more() {
        for plays_on in [true, false] {
            let (report_error, errors) = mpsc::sync_channel(1);
            report_error.send(()).unwrap();
            let mut asked_before_and_after = [true, plays_on].into_iter();
            assert_eq!(is_alive(&errors, || asked_before_and_after.next().unwrap()), plays_on);
        }
    }

    #[test]
    fn a_mono_device_hears_both_sides() {
        let mut samples = [0_i16; 2];
        spread(&[0.5, 0.0, 0.0, -0.5], &mut samples, 1);
        assert_eq!(samples, [8192, -8192]);
    }

    #[test]
    fn the_other_speakers_of_a_surround_device_are_silent() {
        let mut samples = [7_u8; 4];
        spread(&[0.5, -0.5], &mut samples, 4);
        assert_eq!(samples, [192, 64, 128, 128]);
    }
}
