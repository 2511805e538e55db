//! Checks that a game's words can be read, in both languages.

use std::collections::BTreeSet;

use kit::{Cabinet, Canvas, Cues, Input, Language, Next, Pilot, Request, Rng, Run, ScoreEntry, ticks};

use crate::layout;
use crate::menu_rig::MenuRig;
use crate::menus::press_anything;
use crate::playing::{play_bot, requests, setup};
use crate::screen::Screen;

const PRESSES: u32 = 400;
/// A run is looked at twice in each period, at these ticks of it.
const PERIOD_TICKS: u32 = ticks(1.5);
const LOOK_TICKS: [u32; 2] = [0, ticks(0.4)];
const LONGEST_RUN_TICKS: u32 = ticks(600.0);
const LONGEST_IDLE_TICKS: u32 = ticks(240.0);

/// Gathers the faults that stand still from one look to the next. A score that floats past another is none.
#[derive(Default)]
pub struct Proofreader {
    last: BTreeSet<String>,
    faults: BTreeSet<String>,
}

impl Proofreader {
    pub fn look(&mut self, canvas: &Canvas) {
        let faults = layout::faults(canvas);
        self.faults.extend(faults.intersection(&self.last).cloned());
        self.last = faults;
    }

    pub fn assert_no_faults(&self) {
        assert!(self.faults.is_empty(), "\n{}", self.faults.iter().cloned().collect::<Vec<_>>().join("\n"));
    }
}

pub fn no_text_in_the_menus_overlaps_or_leaves_its_box<C: Cabinet>() {
    let mut reader = Proofreader::default();
    for (seed, language) in (0..).zip(Language::ALL) {
        let (mut rig, mut rng) = (MenuRig::<C>::new(language), Rng::new(seed));
        let best = ScoreEntry { name: "WWW".to_owned(), score: 100, ..ScoreEntry::default() };
        rig.host.boards.insert(kit::MAIN_BOARD.to_owned(), vec![best]);
        for _ in 0..PRESSES {
            // Wins open the later screens.
            if let Next::Start(setup) | Next::StartSeated(setup, _) = press_anything(&mut rig, &mut rng) {
                let mut run = C::start(&setup, 0);
                play_bot::<C>(&mut run, if rng.below(4) == 0 { LONGEST_RUN_TICKS } else { 1 });
                rig.come_back(&run);
            }
            for _ in 0..2 {
                rig.wait(2);
                reader.look(&rig.screen.canvas);
            }
        }
    }
    reader.assert_no_faults();
}

/// The autopilot plays every stage, and nobody plays the game from its start, which shows the hints and the defeat.
pub fn no_text_in_a_run_overlaps_or_leaves_its_box<C: Cabinet>() {
    let mut screen = Screen::<C>::new(Language::English);
    let mut readers = Language::ALL.map(|_| Proofreader::default());
    let mut words = Language::ALL.map(Screen::<C>::words);
    let idle = std::iter::once((Request::default(), false));
    for (request, is_played) in idle.chain(requests::<C>().into_iter().skip(1).map(|request| (request, true)))
    {
        let mut run = C::start(&setup::<C>(&Request { is_for_person: !is_played, ..request }), 0);
        let (mut pilot, mut inputs) = (C::Pilot::default(), vec![Input::IDLE; C::INFO.seats]);
        for tick in 0..if is_played { LONGEST_RUN_TICKS } else { LONGEST_IDLE_TICKS } {
            if run.outcome().is_some() {
                break;
            }
            inputs[0] = if is_played { pilot.input(&run) } else { Input::IDLE };
            run.step(&inputs, &mut Cues::default());
            for (reader, words) in
                readers.iter_mut().zip(&mut words).filter(|_| LOOK_TICKS.contains(&(tick % PERIOD_TICKS)))
            {
                screen.swap_words(words);
                reader.look(screen.describe(&run, |_| {}));
                screen.swap_words(words);
            }
        }
    }
    let [mut all, other] = readers;
    all.faults.extend(other.faults);
    all.assert_no_faults();
}

/// The shell writes players' names, files' names and paths in these fonts.
pub fn the_theme_keeps_names_as_they_were_typed<C: Cabinet>() {
    for font in [C::INFO.theme.font, C::INFO.theme.small_font] {
        assert_eq!(font, font.as_typed());
    }
}
