use super::*;
use crate::progress::Progress;
use crate::rules::field::tests::at;
use crate::rules::{Block, Powers, Powerup};

fn campaign(stage: usize, players: usize) -> Game {
    let (course, players) = (Course::CampaignFrom(stage), Animal::ALL[..players].to_vec());
    let mut game = Game::new(&Setup::Story(StorySetup::new(course, players, Powers::default())), 0);
    game.wait_for(Phase::Play);
    game
}

fn stage_of(game: &Game) -> usize {
    let Mode::Story(story) = &game.mode else { panic!() };
    story.stage
}

fn beat_the_stage(game: &mut Game) {
    game.field.monsters.clear();
    game.field.setting.goal = Goal::Clear;
    while let Some(boss) =
        game.field.characters.last_mut().filter(|one| one.is_alive()).and_then(|one| one.boss.as_mut())
    {
        boss.trick = Trick::Winded(9);
        game.burn(&[game.seats.len()]);
    }
    game.wait(1);
}

impl Game {
    fn bank_into(&self, progress: &mut Progress) {
        Bomber::bank(self, Default::default(), progress);
    }
}

#[test]
fn a_stage_ends_with_its_last_monster_after_five_seconds_to_collect() {
    let mut game = campaign(0, 1);
    game.field.monsters.truncate(1);
    game.wait(60);
    assert_eq!(game.phase, Phase::Play);
    let tile = game.field.grid.tile_mut(at(4, 4));
    (tile.block, tile.powerup) = (Block::None, Some(Powerup::Kick));
    beat_the_stage(&mut game);
    assert_eq!(game.wait_for(Phase::Cleared), 300);
}

#[test]
fn powerups_and_lives_go_on_to_the_next_stage_and_into_the_progress() {
    let (mut game, mut progress) = (campaign(0, 1), Progress::default());
    (game.field.me().powers.bombs, game.field.me().lives) = (2, 2);
    beat_the_stage(&mut game);
    game.wait_for(Phase::Ready);
    assert_eq!((stage_of(&game), game.field.me().powers.bombs, game.field.me().lives), (1, 2, 3));
    game.bank_into(&mut progress);
    assert_eq!((progress.cleared(), progress.powers.bombs), (1, 2));
}

#[test]
fn a_campaign_ended_at_any_moment_after_a_win_keeps_the_stage_and_its_powerups() {
    let mut game = campaign(0, 1);
    game.field.me().powers.bombs = 2;
    beat_the_stage(&mut game);
    while game.outcome().is_none() {
        let mut progress = Progress::default();
        game.bank_into(&mut progress);
        assert_eq!((progress.cleared(), progress.powers.bombs), (1, 2), "{:?}", game.phase);
        if game.phase == Phase::Play && game.field.me().is_alive() {
            game.burn(&[0]);
        }
        game.wait(10);
    }
}

#[test]
fn going_back_for_powerups_adds_to_those_kept_and_takes_none_away() {
    let kept = Powers { strength: 5, kick: true, ..Powers::default() };
    let (mut game, mut progress) = (campaign(0, 1), Progress::default());
    progress.clear(1);
    progress.powers = kept;
    game.field.me().powers.bombs = 2;
    beat_the_stage(&mut game);
    game.bank_into(&mut progress);
    assert_eq!(progress.powers, Powers { bombs: 2, ..kept });
}

#[test]
fn restarting_a_campaign_begins_the_stage_that_was_reached() {
    let setup = Bomber::setup(&Request::default()).unwrap();
    let (mut game, mut progress) = (Game::new(&setup, 0), Progress::default());
    game.wait_for(Phase::Play);
    game.field.me().powers.bombs = 2;
    beat_the_stage(&mut game);
    game.wait_for(Phase::Ready);
    game.bank_into(&mut progress);
    let mut again = Game::new(&Bomber::restart(&setup, &progress), 1);
    assert_eq!((stage_of(&again), again.field.me().powers.bombs), (1, 2));
}

#[test]
fn a_boss_takes_its_monsters_with_it_and_gives_a_life() {
    let mut game = campaign(5, 1);
    game.field.add_monster(crate::rules::Kind::Snail, at(0, 0));
    game.field.characters[1].boss =
        game.field.characters[1].boss.map(|boss| Boss { health: 1, trick: Trick::Winded(9), ..boss });
    game.burn(&[1]);
    assert_eq!((game.phase, game.field.living_monsters().count()), (Phase::Collect, 0));
    game.wait_for(Phase::Ready);
    assert_eq!(game.field.me().lives, 4);
}

#[test]
fn the_third_death_is_game_over() {
    let mut game = campaign(0, 1);
    for _ in 0..3 {
        assert_eq!(game.phase, Phase::Play);
        game.burn(&[0]);
        game.wait(100);
    }
    game.wait_for(Phase::GameOver);
    game.wait_for(Phase::Over);
    assert_eq!(game.outcome(), Some(Verdict::Lost));
}

#[test]
fn of_two_players_one_who_is_out_comes_back_in_the_next_stage() {
    let mut game = campaign(0, 2);
    game.field.me().lives = 1;
    game.burn(&[0]);
    game.wait(200);
    assert_eq!(game.phase, Phase::Play);
    beat_the_stage(&mut game);
    game.wait_for(Phase::Ready);
    assert!(game.field.characters.iter().map(|one| one.lives).eq([1, 3]));
}

#[test]
fn all_stages_with_each_worlds_music_lead_to_the_ending() {
    let (mut game, mut progress, mut tunes) = (campaign(0, 1), Progress::default(), Vec::new());
    for stage in 0..36 {
        tunes.push(game.music().unwrap());
        beat_the_stage(&mut game);
        game.wait_for(if stage < 35 { Phase::Play } else { Phase::Ending });
    }
    tunes.dedup();
    let names = [
        "garden",
        "boss",
        "beach",
        "boss",
        "mine",
        "boss",
        "carnival",
        "boss",
        "dunes",
        "boss",
        "peak",
        "boss-final",
    ];
    assert_eq!(tunes, names.map(Playhead::looping));
    game.wait_for(Phase::Over);
    game.bank_into(&mut progress);
    assert_eq!((game.outcome(), progress.cleared()), (Some(Verdict::Won), 36));
}

#[test]
fn a_press_turns_one_line_of_the_ending_and_the_top_ten_tells_a_win_from_a_loss_to_the_last_boss() {
    let mut game = campaign(35, 1);
    assert_eq!(game.ranked().unwrap().detail, "6-6");
    beat_the_stage(&mut game);
    game.wait_for(Phase::Ending);
    for _ in 0..ENDING_LINES {
        assert_eq!(game.phase, Phase::Ending);
        game.wait(ticks(1.5));
        game.step(&[Input::IDLE.with(BOMB)], &mut Cues::default());
    }
    assert_eq!((game.phase, game.ranked().unwrap().detail.as_str()), (Phase::Over, "36/36"));
}

#[test]
fn the_endings_fireworks_are_heard() {
    let (mut game, mut cues) = (campaign(35, 1), Cues::default());
    beat_the_stage(&mut game);
    game.wait_for(Phase::Ending);
    (0..TICKS_BETWEEN_FIREWORKS).for_each(|_| game.step(&[Input::IDLE], &mut cues));
    assert!(cues.has_sound("firework"));
}

#[test]
fn every_boss_attacks_unprompted() {
    for stage in [5, 11, 17, 23, 29, 35] {
        let (mut game, mut events) = (campaign(stage, 1), Vec::<Event>::new());
        for _ in 0..600 {
            game.step(&[Input { unhurt: true, ..Input::IDLE }], &mut Cues::default());
            events.extend(&game.field.events);
        }
        assert!(
            events.iter().any(|event| matches!(event, Event::TrickBegun { .. } | Event::Stomped { .. })),
            "{stage}"
        );
    }
}

#[test]
fn the_cap_rises_with_each_world_and_is_full_only_in_the_last() {
    let full = Powers { speed: 4, bombs: 8, strength: 9, ..Powers::default() };
    let held = [0, 6, 12, 18, 24, 30].map(|stage| {
        let setup = StorySetup::new(Course::CampaignFrom(stage), vec![Animal::Capi], full);
        Game::new(&Setup::Story(setup), 0).field.me().powers
    });
    assert!(
        held.is_sorted_by(|one, next| one.bombs < next.bombs && one.strength < next.strength)
            && held[5] == full
    );
}

#[test]
fn medals_from_several_runs_add_up_and_an_assisted_one_earns_only_the_secrets() {
    let mut progress = Progress::default();
    let mut win = |deaths: u8, has_secret: bool, is_assisted: bool| {
        let mut game = campaign(0, 1);
        (game.field.tally.deaths, game.field.tally.has_secret) = (deaths, has_secret);
        beat_the_stage(&mut game);
        progress.bank(&game, is_assisted);
        progress.record(0).medals
    };
    assert_eq!(win(0, true, true), [false, true, false]);
    assert_eq!(win(1, false, false), [true, true, false]);
    assert_eq!(win(0, false, false), [true; 3]);
}

#[test]
fn a_world_opens_with_a_scene_that_a_restart_does_not_repeat() {
    let (mut game, mut progress) = (campaign(5, 1), Progress::default());
    beat_the_stage(&mut game);
    game.wait_for(Phase::Scene);
    game.bank_into(&mut progress);
    game.step(&[Input::IDLE.with(crate::controls::DETONATE)], &mut Cues::default());
    let again = Game::new(&progress.restart(&Bomber::setup(&Request::default()).unwrap()), 0);
    assert_eq!((game.phase, again.phase, stage_of(&again)), (Phase::Ready, Phase::Ready, 6));
}

#[test]
fn a_puzzle_whose_bombs_are_spent_begins_again_and_costs_no_life() {
    let mut game = campaign(10, 1);
    game.field.tally.bombs_laid = 9;
    game.wait_for(Phase::Ready);
    assert_eq!((game.field.bombs_left(), game.lives()), (Some(4), 3));
}
