//! Checks on runs.

use kit::{Cabinet, Cues, Input, Language, Mode, Pilot, Request, Run, Verdict, state_hash, ticks};

use crate::playing::{mashing, play, play_bot, requests, setup};
use crate::saves::check_banking;
use crate::screen::Screen;

pub const LONGEST_STAGE_TICKS: u32 = ticks(15.0 * 60.0);
const IDLE_TICKS: u32 = ticks(10.0 * 60.0);
const RANDOM_TICKS: u32 = ticks(40.0);
/// Not a round number, so that sampled frames do not keep step with an animation.
const TICKS_A_DRAWN_FRAME: u32 = 53;

fn story_stages<C: Cabinet>() -> Vec<String> {
    let ids: Vec<_> =
        C::stages().into_iter().filter(|stage| stage.mode == Mode::Story).map(|stage| stage.id).collect();
    assert!(!ids.is_empty(), "the game has no story stage");
    ids
}

/// Plays with every cue checked and some frames drawn, under changing options.
fn watch<C: Cabinet>(
    screen: &mut Screen<C>,
    run: &mut C::Run,
    limit: u32,
    mut inputs: impl FnMut(&C::Run) -> Vec<Input>,
) {
    let mut cues = Cues::default();
    for tick in 0..limit {
        run.step(&inputs(run), &mut cues);
        screen.hear(&mut cues, run.music());
        if tick % TICKS_A_DRAWN_FRAME == 0 || run.outcome().is_some() {
            assert!(run.is_possible(), "a state reached by play would be refused as a save, at tick {tick}");
            let frame = tick / TICKS_A_DRAWN_FRAME;
            screen.draw_with(run, |view| {
                view.blend = (frame % 5) as f32 / 4.0;
                (view.gore, view.flashes, view.shake) = (frame % 16 < 8, frame % 6 < 3, frame % 4 < 2);
            });
        }
        if run.outcome().is_some() {
            return;
        }
    }
}

pub(crate) fn alone<C: Cabinet>(input: Input) -> Vec<Input> {
    let mut inputs = vec![Input::IDLE; C::INFO.seats];
    inputs[0] = input;
    inputs
}

pub fn random_input_never_panics<C: Cabinet>() {
    let mut screen = Screen::<C>::new(Language::Portuguese);
    for (seed, request) in (0..).zip(requests::<C>()) {
        let mut run = C::start(&setup::<C>(&request), seed);
        let mut inputs = mashing::<C>(seed);
        watch(&mut screen, &mut run, RANDOM_TICKS, |_| inputs.next().unwrap_or_default());
        let mut progress = C::Progress::default();
        check_banking::<C>(&run, &mut progress);
    }
}

pub fn the_same_input_gives_the_same_hash<C: Cabinet>() {
    for request in requests::<C>() {
        let hash_after = |input_seed: u64| {
            let mut run = C::start(&setup::<C>(&request), 5);
            for inputs in mashing::<C>(input_seed).take(RANDOM_TICKS as usize / 2) {
                run.step(&inputs, &mut Cues::default());
            }
            state_hash(&run)
        };
        let hash = hash_after(1);
        assert_eq!(hash, hash_after(1), "{request:?}");
        assert_ne!(hash, hash_after(2), "other input leaves no trace in {request:?}");
    }
}

pub fn rolling_back_each_tick_changes_nothing<C: Cabinet>() {
    for request in requests::<C>() {
        let mut straight = C::start(&setup::<C>(&request), 3);
        let mut rolled = straight.clone();
        for (inputs, guesses) in mashing::<C>(1).zip(mashing::<C>(2)).take(RANDOM_TICKS as usize / 4) {
            let confirmed = rolled.clone();
            rolled.step(&guesses, &mut Cues::default());
            rolled = confirmed;
            let (mut heard, mut heard_again) = (Cues::default(), Cues::default());
            straight.step(&inputs, &mut heard);
            rolled.step(&inputs, &mut heard_again);
            assert!(heard.drain().eq(heard_again.drain()), "the cues differ in {request:?}");
        }
        assert_eq!(state_hash(&straight), state_hash(&rolled), "{request:?}");
    }
}

/// At the first or the second try. The root package's tests ask for nine wins in ten, which takes far longer.
pub fn the_bot_can_win_every_story_stage<C: Cabinet>() {
    let mut screen = Screen::<C>::new(Language::English);
    let mut is_won = |stage: &str, seed: u64| {
        let (mut run, mut pilot) =
            (C::start(&setup::<C>(&Request::for_stage(stage)), seed), C::Pilot::default());
        watch(&mut screen, &mut run, LONGEST_STAGE_TICKS, |run| alone::<C>(pilot.input(run)));
        run.outcome() == Some(Verdict::Won)
    };
    let mut lost = story_stages::<C>();
    lost.retain(|stage| !is_won(stage, 0) && !is_won(stage, 1));
    assert!(lost.is_empty(), "these stages are not won: {lost:?}");
}

pub fn an_idle_player_wins_no_story_stage<C: Cabinet>() {
    for (seed, stage) in (0..).zip(story_stages::<C>()) {
        let mut run = C::start(&setup::<C>(&Request::for_stage(&stage)), seed);
        play::<C>(&mut run, IDLE_TICKS, |_| Input::IDLE);
        assert_ne!(run.outcome(), Some(Verdict::Won), "stage {stage}");
    }
}

pub fn the_launcher_preview_plays<C: Cabinet>() {
    let mut screen = Screen::<C>::new(Language::English);
    for turn in 0..3 {
        let mut run = C::start(&C::attract(turn), turn.into());
        let mut frame =
            |run: &C::Run| screen.draw_with(run, |view| (view.attract, view.gore) = (true, false)).clone();
        let first = frame(&run);
        play_bot::<C>(&mut run, ticks(5.0));
        let later = frame(&run);
        assert!(first != later, "preview {turn} stands still");
        assert!(later.pixels().iter().all(|pixel| pixel >> 24 == 255), "preview {turn} has holes");
    }
}
