//! `fliperama sim`

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::BufWriter;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, Instant};

use hound::WavWriter;
use kit::{Info, Language, Outcome, Text, Verdict};
use serde::Serialize;
use shell::{InputLog, Meeting, OnlineSim, Player, Replay, Sim};

use super::order::Order;
use super::output::{OutputFile, print_json};
use super::replacing::{self, Kind, WAV_FORMAT};
use crate::cli::SimArgs;
use desktop::failure::{self, Failure};

/// A WAV file counts its bytes in 32 bits, which is a little over six hours of ours.
const LONGEST_WAV_HOURS: u32 = 6;
const BETWEEN_ONLINE_LOOKS: Duration = Duration::from_millis(4);

#[derive(Serialize)]
struct Report<'a> {
    game: &'a str,
    stage: Option<&'a str>,
    seed: u64,
    ticks: u64,
    outcome: &'a str,
    score: u64,
    hash: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    stalls: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    verified: Option<bool>,
}

pub fn sim(args: &SimArgs, language: Language) -> Result<(), Failure> {
    let mut order = Order::read(&args.run, language)?;
    let Info { id, actions, .. } = order.game.info();
    let seed = order.seed.unwrap_or(0);
    let player = order.player.take().unwrap_or(Player::Bot);
    let played = order.request.file.as_ref().and_then(|file| file.path.as_deref());
    let outputs = [&args.shot, &args.wav, &args.record, &args.trace].into_iter().flat_map(Option::as_deref);
    replacing::keep_apart(args.run.input.as_deref().into_iter().chain(played), outputs)?;
    if let Some(meeting) = args.run.meeting() {
        return sim_online(args, &order, &meeting, player, language);
    }
    let (mut sim, is_verified) = start(args, &order, seed, player, language)?;
    let replay_ticks = order.replay.as_ref().map(|replay| u64::from(replay.summary.ticks));

    let records_replay = args.record.as_ref().is_some_and(|path| Replay::is_named(&path.to_string_lossy()));

    // All are opened first, so that a wrong path is told before a long run and not after it.
    let create =
        |path: &Option<PathBuf>, kind| path.as_deref().map(|path| OutputFile::create(path, kind)).transpose();
    let shot = create(&args.shot, Kind::Picture)?;
    let record = create(&args.record, if records_replay { Kind::Replay } else { Kind::Log })?;
    let mut wav = args.wav.as_deref().map(Wav::create).transpose()?;
    let mut trace = create(&args.trace, Kind::Trace)?;

    if records_replay {
        sim.take_snapshots(None);
    }
    if wav.is_some() {
        sim.listen();
    }
    while sim.ticks() < args.ticks && replay_ticks.map_or(sim.outcome().is_none(), |last| sim.ticks() < last)
    {
        sim.step();
        if let Some(wav) = &mut wav {
            wav.write(sim.heard())?;
        }
        if let Some(trace) = &mut trace {
            let state = sim.trace().map_err(|error| trace.failure(error))?;
            trace.write(format!("{{\"tick\":{},\"state\":{state}}}\n", sim.ticks()))?;
        }
    }

    wav.map(Wav::finish).transpose()?;
    trace.map(OutputFile::finish).transpose()?;
    if let Some(mut shot) = shot {
        shot.write(sim.picture(language, args.size).to_png())?;
        shot.finish()?;
    }
    if let Some(mut record) = record {
        if records_replay {
            let replay = sim.replay(&order.game, &order.request);
            record.write(
                replay.ok_or_else(|| record.failure("a replay holds from one tick to 24 hours"))?.to_file(),
            )?;
        } else {
            let mut log = log_header(&order, seed);
            sim.write_input(&mut log);
            record.write(log.write(id, actions))?;
        }
        record.finish()?;
    }
    print_json(&Report {
        game: id,
        stage: order.request.stage.as_deref(),
        seed,
        ticks: sim.ticks(),
        outcome: outcome_word(sim.outcome()),
        score: sim.score(),
        hash: format!("{:016x}", sim.hash()),
        stalls: None,
        verified: replay_ticks.map(|last| is_verified && sim.ticks() == last),
    })
}

/// Also says whether it is of a replay whose score has been verified.
fn start(
    args: &SimArgs,
    order: &Order,
    seed: u64,
    player: Player,
    language: Language,
) -> Result<(Sim, bool), Failure> {
    let (Some(replay), Some(path)) = (&order.replay, &args.run.input) else {
        let sim = Sim::start(&order.game, &order.request, seed, player);
        return Ok((sim.map_err(|refusal| order.explain(&refusal, language))?, false));
    };
    if args.record.is_some() {
        return Err(Failure::Usage("a replay is recorded already, and takes no --record".into()));
    }
    let tell = |fault| shell::tell_replay_fault(fault, Some(&replay.summary), language);
    Sim::of_replay(&order.game, replay).map_err(|fault| Failure::unusable(path.display(), tell(fault)))
}

fn sim_online(
    args: &SimArgs,
    order: &Order,
    meeting: &Meeting,
    player: Player,
    language: Language,
) -> Result<(), Failure> {
    if args.wav.is_some() || args.record.is_some() || args.trace.is_some() {
        return Err(Failure::Usage("an online match takes no --wav, --record or --trace".into()));
    }
    let (info, seed) = (order.game.info(), order.seed.unwrap_or(0));
    let refused = |refusal| Failure::refused(&refusal, &Text::new(language, info.assets));
    let shot = args.shot.as_deref().map(|path| OutputFile::create(path, Kind::Picture)).transpose()?;
    let entropy = RandomState::new().hash_one(std::process::id());
    let network: Rc<dyn net::Network> = Rc::new(desktop::Sockets::default());
    let mut sim =
        OnlineSim::open(&order.game, &network, meeting, &order.request, player, (seed, args.ticks), entropy)
            .map_err(refused)?;
    let (start, mut has_invited) = (Instant::now(), false);
    let result = loop {
        if let Some(invitation) = sim.invitation().filter(|_| !has_invited) {
            has_invited = true;
            invite(meeting, invitation);
        }
        match sim.advance(start.elapsed().as_secs_f64()).map_err(refused)? {
            Some(result) => break result,
            None => std::thread::sleep(BETWEEN_ONLINE_LOOKS),
        }
    };
    drop(sim);
    if let Some(mut shot) = shot {
        shot.write(result.picture(language, args.size).to_png())?;
        shot.finish()?;
    }
    print_json(&Report {
        game: info.id,
        stage: order.request.stage.as_deref(),
        seed,
        ticks: result.ticks(),
        outcome: outcome_word(result.outcome()),
        score: result.score(),
        hash: format!("{:016x}", result.hash()),
        stalls: Some(result.stalls),
        verified: None,
    })
}

/// Prints what the command line did not already say of how to join.
fn invite(meeting: &Meeting, invitation: net::Invitation) {
    match (invitation, meeting) {
        (net::Invitation::Room(link), _) => failure::tell_room(link.code),
        (net::Invitation::Addresses(addresses), Meeting::Host(asked))
            if asked.rsplit(':').next() == Some("0") =>
        {
            failure::warn(format!("hosting on port {}", addresses[0].port()));
        }
        _ => {}
    }
}

fn outcome_word(outcome: Outcome) -> &'static str {
    match outcome {
        Some(Verdict::Won) => "won",
        Some(Verdict::Lost) => "lost",
        Some(Verdict::Draw) => "draw",
        None => "running",
    }
}

fn log_header(order: &Order, seed: u64) -> InputLog {
    let mut log = InputLog::default();
    log.stage = order.request.stage.clone();
    // A map that came as a code has no file to name.
    let code = |file: &kit::Source| order.game.share(file).ok().filter(|_| file.path.is_none());
    log.file = order.request.file.as_ref().map(|file| code(file).unwrap_or_else(|| file.name.clone()));
    log.seed = Some(seed);
    log.options = order.request.options.clone();
    log
}

struct Wav {
    encoder: WavWriter<BufWriter<File>>,
    file: OutputFile,
}

impl Wav {
    fn create(path: &Path) -> Result<Self, Failure> {
        let file = OutputFile::create(path, Kind::Sound)?;
        let encoder = WavWriter::new(file.seekable()?, WAV_FORMAT).map_err(|error| file.failure(error))?;
        Ok(Self { encoder, file })
    }

    fn write(&mut self, stereo: &[f32]) -> Result<(), Failure> {
        if self.encoder.duration() >= LONGEST_WAV_HOURS * 3600 * Sim::SAMPLE_RATE {
            return Err(self.file.failure(format!("a WAV file holds {LONGEST_WAV_HOURS} hours at most")));
        }
        let mut samples = stereo.iter().map(|sample| (sample * f32::from(i16::MAX)).round() as i16);
        samples
            .try_for_each(|sample| self.encoder.write_sample(sample))
            .map_err(|error| self.file.failure(error))
    }

    fn finish(self) -> Result<(), Failure> {
        self.encoder.finalize().map_err(|error| self.file.failure(error))?;
        self.file.finish()
    }
}
