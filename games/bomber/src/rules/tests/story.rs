use super::*;
use crate::progress::Progress;
use crate::rules::field::tests::at;
use crate::rules::{Block, Powers, Powerup};

fn campaign(stage: usize, players: usize) -> Game {
    let (course, players) = (Course::CampaignFrom(stage), Animal::ALL[..players].to_vec());
    let mut game = Game::new(&Setup::Story(StorySetup { course, players, powers: Powers::default() }), 0);
    game.wait_for(Phase::Play);
    game
}

fn stage_of(game: &Game) -> usize {
    let Mode::Story(story) = &game.mode else { panic!() };
    story.stage
}

fn beat_the_stage(game: &mut Game) {
    game.field.monsters.clear();
    while game.field.boss().is_some_and(|boss| boss.is_alive()) {
        game.burn(&[game.seats.len()]);
    }
    game.wait(1);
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
    (game.field.me().powers.bombs, game.field.me().lives) = (4, 2);
    beat_the_stage(&mut game);
    game.wait_for(Phase::Ready);
    assert_eq!((stage_of(&game), game.field.me().powers.bombs, game.field.me().lives), (1, 4, 2));
    Bomber::bank(&game, Default::default(), &mut progress);
    assert_eq!((progress.cleared(), progress.powers.bombs), (1, 4));
}

#[test]
fn a_campaign_ended_at_any_moment_after_a_win_keeps_the_stage_and_its_powerups() {
    let mut game = campaign(0, 1);
    game.field.me().powers.bombs = 4;
    beat_the_stage(&mut game);
    while game.outcome().is_none() {
        let mut progress = Progress::default();
        Bomber::bank(&game, Default::default(), &mut progress);
        assert_eq!((progress.cleared(), progress.powers.bombs), (1, 4), "{:?}", game.phase);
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
    game.field.me().powers.bombs = 4;
    beat_the_stage(&mut game);
    Bomber::bank(&game, Default::default(), &mut progress);
    assert_eq!(progress.powers, Powers { bombs: 4, ..kept });
}

#[test]
fn restarting_a_campaign_begins_the_stage_that_was_reached() {
    let setup = Bomber::setup(&Request::default()).unwrap();
    let (mut game, mut progress) = (Game::new(&setup, 0), Progress::default());
    game.wait_for(Phase::Play);
    game.field.me().powers.bombs = 4;
    beat_the_stage(&mut game);
    game.wait_for(Phase::Ready);
    Bomber::bank(&game, Default::default(), &mut progress);
    let mut again = Game::new(&Bomber::restart(&setup, &progress), 1);
    assert_eq!((stage_of(&again), again.field.me().powers.bombs), (1, 4));
}

#[test]
fn a_boss_takes_its_monsters_with_it_and_gives_a_life() {
    let mut game = campaign(4, 1);
    game.field.add_monster(crate::rules::Kind::Snail, at(0, 0));
    (0..3).for_each(|_| game.burn(&[1]));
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
fn twenty_stages_with_each_worlds_music_lead_to_the_ending() {
    let (mut game, mut progress, mut tunes) = (campaign(0, 1), Progress::default(), Vec::new());
    for stage in 0..20 {
        tunes.push(game.music().unwrap());
        beat_the_stage(&mut game);
        game.wait_for(if stage < 19 { Phase::Play } else { Phase::Ending });
    }
    tunes.dedup();
    let names = ["garden", "boss", "beach", "boss", "mine", "boss", "carnival", "boss"];
    assert_eq!(tunes, names.map(Playhead::looping));
    game.wait_for(Phase::Over);
    Bomber::bank(&game, Default::default(), &mut progress);
    assert_eq!((game.outcome(), progress.cleared()), (Some(Verdict::Won), 20));
}

#[test]
fn a_press_turns_one_line_of_the_ending_and_the_top_ten_tells_a_win_from_a_loss_to_the_last_boss() {
    let mut game = campaign(19, 1);
    assert_eq!(game.ranked().unwrap().detail, "4-5");
    beat_the_stage(&mut game);
    game.wait_for(Phase::Ending);
    for _ in 0..ENDING_LINES {
        assert_eq!(game.phase, Phase::Ending);
        game.wait(ticks(1.5));
        game.step(&[Input::IDLE.with(BOMB)], &mut Cues::default());
    }
    assert_eq!((game.phase, game.ranked().unwrap().detail.as_str()), (Phase::Over, "20/20"));
}

#[test]
fn the_endings_fireworks_are_heard() {
    let (mut game, mut cues) = (campaign(19, 1), Cues::default());
    beat_the_stage(&mut game);
    game.wait_for(Phase::Ending);
    (0..TICKS_BETWEEN_FIREWORKS).for_each(|_| game.step(&[Input::IDLE], &mut cues));
    assert!(cues.has_sound("firework"));
}

#[test]
fn every_boss_plays_its_trick_and_lays_bombs_unprompted() {
    for stage in [4, 9, 14, 19] {
        let (mut game, mut events) = (campaign(stage, 1), Vec::<Event>::new());
        let mut has_laid = false;
        for _ in 0..3600 {
            game.step(&[Input { unhurt: true, ..Input::IDLE }], &mut Cues::default());
            has_laid |= game.field.bomb_at(game.field.characters[1].body.cell).is_some();
            events.extend(&game.field.events);
        }
        assert!(has_laid && events.iter().any(|event| matches!(event, Event::TrickBegun { .. })), "{stage}");
    }
}
