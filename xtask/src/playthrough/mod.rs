//! A game from a fresh start to its ending and back to the hall, through the whole shell and by keys alone.

mod campaigns;
mod hands;
mod hints;
mod journal;
mod runs;
mod visitor;

use std::path::PathBuf;

use kit::{Cabinet, Key, Language};
use shell::Whereabouts;

use self::campaigns::Campaign;
use self::journal::Journal;
use self::runs::Runs;
use self::visitor::Visitor;
use crate::output::{Result, read_language};
use crate::stages::games;

/// More screens than this between two runs go round in a circle.
const MOST_SCREENS: usize = 40;

/// Play a game's campaign by keys, from the hall to its ending, and draw each screen, hint and stage
#[derive(clap::Args)]
pub struct Playthrough {
    /// A game's id, as `fliperama list` gives it
    game: String,
    /// The language: en or pt-BR
    #[arg(long = "lang", value_name = "TAG", default_value = "en", value_parser = read_language)]
    language: Language,
    /// A new or empty folder for the pictures, the log and the saves [default: target/playthrough/GAME-LANG]
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
    /// What the seeds of all runs come from
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Press keys at random in the first try of this stage, to see a loss and the way on from it
    #[arg(long, value_name = "ID")]
    lose_in: Option<String>,
}

impl Playthrough {
    pub fn run(&self) -> Result {
        match games(Some(&self.game))?[0].info().id {
            "invaders" => self.play::<invaders::Invaders>(&campaigns::INVADERS),
            "bomber" => self.play::<bomber::Bomber>(&campaigns::BOMBER),
            "pinbanoid" => self.play::<pinbanoid::Pinbanoid>(&campaigns::PINBANOID),
            "dungeon" => self.play::<dungeon::DungeonSouls>(&campaigns::DUNGEON),
            "will" => self.play::<will::TravelingWill>(&campaigns::WILL),
            other => Err(format!("playthrough/campaigns.rs does not know the way through {other}").into()),
        }
    }

    fn play<C: Cabinet>(&self, campaign: &Campaign) -> Result {
        let mut runs = Runs::<C>::new(campaign, self.lose_in.clone())?;
        let name = format!("{}-{}", self.game, self.language.tag());
        let folder = self.out.clone().unwrap_or_else(|| PathBuf::from("target/playthrough").join(&name));
        let mut visitor = Visitor::new(C::INFO, self.language, self.seed, Journal::new(folder)?)?;
        let result = visit(&mut visitor, &mut runs, campaign);
        let end = match &result {
            Ok(()) => "the ending was reached".to_owned(),
            Err(error) => {
                visitor.picture("stuck")?;
                format!("{error}, where the screen says {:?}", visitor.words())
            }
        };
        let summary = format!("{name}: {end}; {} in all, {}", journal::clock(visitor.ticks), runs.summary());
        visitor.note(&summary)?;
        result.map(|()| println!("{summary}")).map_err(|_| summary.into())
    }
}

fn visit<C: Cabinet>(visitor: &mut Visitor, runs: &mut Runs<C>, campaign: &Campaign) -> Result {
    for _ in games(None)?.iter().take_while(|game| game.info().id != C::INFO.id) {
        visitor.read()?;
        visitor.press(Key::ArrowRight)?;
    }
    visitor.read()?;
    visitor.press(Key::Enter)?;
    let is_done = |visitor: &Visitor| {
        visitor.has_seen(campaign.last_words) && campaign.rows_after.iter().any(|row| visitor.offers(row))
    };
    let mut screens = 0;
    loop {
        if visitor.shell.whereabouts() == Whereabouts::Playing {
            runs.play(visitor)?;
            screens = 0;
        }
        visitor.read()?;
        screens += 1;
        match visitor.shell.whereabouts() {
            _ if screens > MOST_SCREENS => return Err("the menus lead to no run and no ending".into()),
            Whereabouts::Hall => return Err("the hall shows before the ending".into()),
            Whereabouts::Playing => {}
            _ if visitor.shell.is_typing() => visitor.sign()?,
            _ if is_done(visitor) => return leave(visitor),
            _ => (campaign.go_on)(visitor)?,
        }
    }
}

fn leave(visitor: &mut Visitor) -> Result {
    for _ in 0..MOST_SCREENS {
        if visitor.shell.whereabouts() == Whereabouts::Hall {
            return visitor.copy_home("ending");
        }
        visitor.picture("after-the-ending")?;
        visitor.press(Key::Escape)?;
        visitor.read()?;
    }
    Err("going back does not lead to the hall".into())
}

#[test]
fn after_a_lost_run_invaders_is_played_to_its_ending_and_its_saves_are_copied() {
    let folder = tempfile::tempdir().unwrap();
    let (out, lose_in) = (Some(folder.path().to_owned()), Some("1-2".to_owned()));
    let tool = Playthrough { game: "invaders".into(), language: Language::Portuguese, out, seed: 0, lose_in };
    tool.run().unwrap();
    let log = std::fs::read_to_string(folder.path().join("log.txt")).unwrap();
    assert!(log.contains("loses the run") && log.contains("stages 30/30"), "{log}");
    for home in ["home-3-4", "home-5-6", "home-ending"] {
        assert!(folder.path().join(home).join("saves/invaders.json").is_file(), "{home}");
    }
    assert!(tool.run().unwrap_err().to_string().contains("is not empty"));
}
