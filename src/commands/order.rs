//! The run that the command line orders, with its files read.

use std::path::PathBuf;

use kit::{Blame, COMMON, Info, Language, Refusal, Request, Source, Text};
use shell::{Day, Game, InputLog, Player, Replay, Sim};

use crate::cli::{self, RunArgs};
use desktop::failure::Failure;
use desktop::files;
use fliperama::games;

pub struct Order {
    pub game: Game,
    pub request: Request,
    pub seed: Option<u64>,
    pub player: Option<Player>,
    /// It stands for the whole run, in place of the three above.
    pub replay: Option<Replay>,
}

impl Order {
    /// An input log's header fills in what the command line leaves out. The game has accepted the
    /// order that this returns.
    pub fn read(args: &RunArgs, language: Language) -> Result<Self, Failure> {
        let game = games::all().into_iter().find(|game| game.info().id == args.game);
        let game = game.ok_or_else(|| Failure::Usage(format!("there is no game '{}'", args.game)))?;
        let coded = args.code.as_deref().map(|code| read_code(code, language));
        let file = args.file.as_deref().map(files::read_source).or(coded).transpose()?;
        let request =
            Request { stage: args.stage.clone(), file, options: args.options.clone(), is_for_person: false };
        let player = args.player.map(|player| match player {
            cli::Player::Bot => Player::Bot,
            cli::Player::Novice => Player::Novice,
            cli::Player::Idle => Player::Idle,
            cli::Player::Random => Player::Random,
        });

        let mut order = Self { game, request, seed: args.seed, player, replay: None };
        order.request.options.extend(args.daily.map(|day| (Day::OPTION.to_owned(), day.to_string())));
        if let Some(path) = &args.input {
            let source = files::read_source(path)?;
            let Info { id, actions, .. } = order.game.info();
            // A log may have any name.
            if Replay::is_meant_by(&source) && InputLog::read(&source.bytes, id, actions).is_err() {
                return order.follow_replay(&source, args, language);
            }
            order.follow_log(&source, language)?;
        }
        let mut offline = order.request.clone();
        if args.meeting().is_some() {
            offline = shell::battle_request(&order.game, &offline);
        }
        order.try_out(&offline).map_err(|refusal| order.explain(&refusal, language))?;
        order.request.stage = order.request.stage.take().map(|stage| order.as_listed(stage));
        if let Ok(Some(challenge)) = order.game.requested_challenge(&order.request) {
            order.seed = Some(challenge.seed);
        }
        Ok(order)
    }

    pub fn explain(&self, refusal: &Refusal, language: Language) -> Failure {
        let cause = refusal.tell(&Text::new(language, self.game.info().assets));
        match (&self.request.file, refusal.blame) {
            (Some(file), Blame::File | Blame::Foreign) => Failure::unusable(&file.name, cause),
            _ => Failure::Usage(format!("{}: {cause}", self.game.info().id)),
        }
    }

    fn follow_replay(self, source: &Source, args: &RunArgs, language: Language) -> Result<Self, Failure> {
        let (game, replay) = super::replay::read(source, language)?;
        if game.info().id != args.game {
            return Err(Failure::unusable(&source.name, format!("it is a replay of {}", game.info().id)));
        }
        let start = &replay.parts[0].start;
        let Request { stage, file, options, .. } = &self.request;
        let names_a_setup = stage.is_some() || file.is_some() || !options.is_empty();
        let is_its_setup = || {
            let sim = Sim::start(&game, &self.request, start.seed.unwrap_or(0), Player::Idle);
            sim.is_ok_and(|sim| sim.begins_as(&replay))
        };
        if args.meeting().is_some()
            || self.seed.is_some_and(|seed| Some(seed) != start.seed)
            || names_a_setup && !is_its_setup()
        {
            return Err(Failure::Usage(format!(
                "{} is a replay of another run: leave out the other run options",
                source.name
            )));
        }
        let request = Request { stage: replay.summary.stage.clone(), ..Request::default() };
        Ok(Self { game, request, seed: start.seed, player: None, replay: Some(replay) })
    }

    fn follow_log(&mut self, source: &Source, language: Language) -> Result<(), Failure> {
        let Info { id, actions, .. } = self.game.info();
        let faulty = |cause: String| Failure::unusable(&source.name, cause);
        let log = InputLog::read(&source.bytes, id, actions).map_err(|error| faulty(error.to_string()))?;

        let asked = self.request.clone();
        if asked.stage.is_none() && asked.file.is_none() {
            let file = log.file.as_ref().map(|file| match PathBuf::from(file) {
                path if kit::map::holds_code(file) && !path.exists() => read_code(file, language),
                path => files::read_source(&path),
            });
            self.request.file = file.transpose().map_err(|failure| faulty(failure.to_string()))?;
            self.request.stage = log.stage.clone();
        }
        self.request.options.splice(..0, log.options.iter().cloned());
        self.seed = self.seed.or(log.seed);
        self.player = Some(Player::Log(log));

        // What is refused only with the header's additions is the log's fault, and not wrong usage.
        match self.try_out(&self.request) {
            Err(refusal) if self.try_out(&asked).is_ok() => {
                Err(faulty(self.explain(&refusal, language).to_string()))
            }
            _ => Ok(()),
        }
    }

    fn try_out(&self, request: &Request) -> Result<(), Refusal> {
        Sim::start(&self.game, request, 0, Player::Idle).map(drop)
    }

    fn as_listed(&self, stage: String) -> String {
        self.game
            .stages()
            .into_iter()
            .map(|listed| listed.id)
            .find(|id| id.eq_ignore_ascii_case(&stage))
            .unwrap_or(stage)
    }
}

fn read_code(text: &str, language: Language) -> Result<Source, Failure> {
    shell::open_code(text, &fliperama::games::all())
        .map_err(|refusal| Failure::unusable("--code", refusal.tell(&Text::new(language, &COMMON))))
}
