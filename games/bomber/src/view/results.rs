//! Whole screens after the play: the scoreboard, the champion and game over.

use kit::{Canvas, Color, Paint, Rect, Vec2, ease_out, vec2};

use super::cards::{self, draw_tag};
use super::celebration::{draw_confetti, draw_score};
use super::palette::{CREAM, DIM, GOLD, INK, PANEL, color_of, headline, outlined, plain, team_badge};
use super::scene::{MIDDLE_X, Scene};
use super::{ending, hints, story_scene};
use crate::controls::BOMB;
use crate::rules::{Battle, Contest, Mode, Phase, Story};

/// Says whether there is such a screen now.
pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) -> bool {
    let game = scene.game;
    match (game.phase, &game.mode) {
        (Phase::Scene, _) => story_scene::draw(scene, canvas),
        (Phase::Scoreboard, Mode::Battle(battle)) => draw_scoreboard(scene, battle, canvas),
        (Phase::Champion | Phase::Over, Mode::Battle(battle)) => draw_champion(scene, battle, canvas),
        (Phase::GameOver | Phase::Over, Mode::Story(story)) if !story.is_won => {
            draw_game_over(scene, story, canvas)
        }
        (Phase::Ending | Phase::Over, Mode::Story(story)) if story.is_campaign => {
            ending::draw(scene, story, canvas)
        }
        _ => return false,
    }
    let person = scene.people_here().next();
    if let Some(seat) = person.filter(|_| scene.phase_seconds() > 1.0 && !scene.view.attract) {
        hints::draw_caption(&[scene.view.seat_key(seat, BOMB)], &scene.view.tr("hint-continue"), canvas);
    }
    true
}

/// The message `won` about the last round's winner, or the word for a draw.
pub(super) fn verdict(scene: &Scene, battle: &Battle, won: &str) -> String {
    let view = scene.view;
    if battle.rules.contest == Contest::Waves {
        let beaten = scene.game.field.tally.wave.saturating_sub(1);
        return match battle.winner {
            Some(_) => view.tr("waves-won"),
            None => view.tr_with("waves-lost", &[("waves", beaten.into())]),
        };
    }
    let Some(winner) = scene.game.seats.iter().find(|seat| Some(seat.team) == battle.winner) else {
        return view.tr("round-drawn");
    };
    let team = || view.tr_with("team-name", &[("letter", team_badge(winner.team).0.into())]);
    let name = if battle.rules.has_teams { team() } else { winner.animal.name().to_owned() };
    view.tr_with(won, &[("name", name.into())])
}

fn draw_scoreboard(scene: &Scene, battle: &Battle, canvas: &mut Canvas) {
    const VERDICT_Y: i32 = 58;
    const GOAL_Y: i32 = 96;
    const ROWS_HEIGHT: i32 = 388;
    const WIDEST_PITCH: i32 = 68;
    const BARE_ROW_WIDTH: i32 = 400;
    const TROPHY_PITCH: i32 = 34;
    const ROWS_MIDDLE_Y: i32 = 310;
    const SLIDE_PIXELS: f32 = 300.0;
    const ROW_GAP: i32 = 7;
    const NAME_PLATE_WIDTH: i32 = 270;
    const FACE_DX: i32 = 32;
    const NAME_DX: i32 = 62;
    const TAG_RIGHT_DX: i32 = 260;
    const TROPHIES_DX: i32 = 302;
    const SKULL_FROM_RIGHT: i32 = 66;
    const KNOCKOUTS_FROM_RIGHT: i32 = 46;
    let (ui, seats, view) = (&scene.art.ui, &scene.game.seats, scene.view);
    canvas.draw(ui.sprite("podium"), 0, 0);
    canvas.text(&verdict(scene, battle, "round-won"), MIDDLE_X, VERDICT_Y, headline(36));
    let goal = view.tr_with("board-goal", &[("rounds", battle.rules.rounds.into())]);
    canvas.text(&goal, MIDDLE_X, GOAL_Y, outlined(16, CREAM));
    let pitch = (ROWS_HEIGHT / seats.len() as i32).min(WIDEST_PITCH);
    let width = BARE_ROW_WIDTH + TROPHY_PITCH * i32::from(battle.rules.rounds);
    let top = ROWS_MIDDLE_Y - pitch * seats.len() as i32 / 2;
    for (index, seat) in seats.iter().enumerate() {
        let slide = (1.0 - ease_out(scene.phase_seconds() * 4.0 - 0.15 * index as f32)) * SLIDE_PIXELS;
        let row = Rect::new(
            MIDDLE_X - width / 2 + slide as i32,
            top + pitch * index as i32,
            width,
            pitch - ROW_GAP,
        );
        let (has_won, y) = (Some(seat.team) == battle.winner, row.centre().y);
        canvas.rounded(row.inset(-2), 16, if has_won { GOLD } else { INK });
        canvas.rounded(row, 14, PANEL);
        canvas.rounded(Rect { w: NAME_PLATE_WIDTH, ..row }, 14, color_of(seat.animal));
        canvas.draw(ui.sprite(&format!("{}-face", seat.animal.id())), row.x + FACE_DX, y);
        canvas.text(seat.animal.name(), row.x + NAME_DX, y, plain(20, INK));
        let tag =
            draw_tag(canvas, &cards::holder(scene, index), row.x + TAG_RIGHT_DX, y, color_of(seat.animal));
        if battle.rules.has_teams {
            let (letter, color) = team_badge(seat.team);
            draw_tag(canvas, letter, tag.x - 4, y, color);
        }
        for place in 0..battle.rules.rounds {
            let at = vec2((row.x + TROPHIES_DX + TROPHY_PITCH * i32::from(place)) as f32, y as f32);
            canvas.draw_at(ui.sprite("trophy-empty"), at, Paint::PLAIN);
            let landed =
                if has_won && place + 1 == seat.wins { ease_out(scene.phase_seconds() * 1.6) } else { 1.0 };
            if place < seat.wins {
                let size = Vec2::splat(1.2 + 2.5 * (1.0 - landed));
                canvas.draw_turned(ui.sprite("trophy"), at, size, 0.0, Paint::PLAIN.opacity(landed));
            }
        }
        canvas.draw(ui.sprite("skull"), row.right() - SKULL_FROM_RIGHT, y);
        canvas.text(&seat.knockouts.to_string(), row.right() - KNOCKOUTS_FROM_RIGHT, y, plain(17, DIM));
    }
}

fn draw_champion(scene: &Scene, battle: &Battle, canvas: &mut Canvas) {
    const VERDICT_Y: i32 = 76;
    const STAND_Y: i32 = 410;
    const WINNER_PITCH: i32 = 110;
    const STAND_MARGINS: i32 = 60;
    const STAND_HEIGHT: i32 = 44;
    const TROPHY_Y: i32 = 262;
    const STAND_SIDE: Color = Color::hex(0xd98a12);
    const WINNERS_Y: i32 = 400;
    const LOSER_PITCH: i32 = 90;
    const LOSERS_Y: i32 = 460;
    let (art, seats) = (scene.art, &scene.game.seats);
    canvas.draw(art.ui.sprite("podium"), 0, 0);
    canvas.text(&verdict(scene, battle, "match-won"), MIDDLE_X, VERDICT_Y, headline(46));
    let (winners, others): (Vec<_>, Vec<_>) = seats.iter().partition(|seat| Some(seat.team) == battle.winner);
    if !winners.is_empty() {
        let stand = Rect::around(
            MIDDLE_X,
            STAND_Y,
            WINNER_PITCH * winners.len() as i32 + STAND_MARGINS,
            STAND_HEIGHT,
        );
        canvas.draw(art.ui.sprite("big-trophy"), MIDDLE_X, TROPHY_Y + (4.0 * scene.sway(2.0, 0.0)) as i32);
        canvas.rounded(stand.inset(-3), 14, INK);
        canvas.rounded(stand, 12, STAND_SIDE);
        canvas.rounded(Rect { h: 20, ..stand }, 10, GOLD);
        draw_confetti(scene, canvas);
    }
    for (place, seat) in (0..).zip(&winners) {
        let sprite = art.large.sprite(&format!("{}-win-{}", seat.animal.id(), scene.frame(4.0, 2)));
        canvas.draw(sprite, MIDDLE_X + 55 * (2 * place + 1 - winners.len() as i32), WINNERS_Y);
    }
    let gap = if winners.is_empty() { 50 } else { 55 * winners.len() as i32 + 90 };
    for (place, seat) in (0..).zip(&others) {
        let x = MIDDLE_X + (gap + LOSER_PITCH * (place / 2)) * if place % 2 == 0 { -1 } else { 1 };
        let sprite = art.large.sprite(&format!("{}-idle-down-{}", seat.animal.id(), scene.frame(2.0, 2)));
        canvas.draw_with(sprite, x, LOSERS_Y, Paint::PLAIN.tint(PANEL, 0.3));
    }
}

fn draw_game_over(scene: &Scene, story: &Story, canvas: &mut Canvas) {
    const FALLEN_HALF_PITCH: i32 = 64;
    const FALLEN_Y: i32 = 450;
    const TITLE_DROP_PIXELS: f32 = 110.0;
    const SCORE_Y: i32 = 128;
    const KEPT_Y: i32 = 486;
    canvas.draw(scene.art.ui.sprite("game-over"), 0, 0);
    let seats = &scene.game.seats;
    for (place, seat) in (0..).zip(seats) {
        let sprite = scene.art.large.sprite(&format!("{}-death-2", seat.animal.id()));
        canvas.draw(
            sprite,
            MIDDLE_X + 10 + FALLEN_HALF_PITCH * (2 * place + 1 - seats.len() as i32),
            FALLEN_Y,
        );
    }
    let drop = if scene.game.phase == Phase::Over { 1.0 } else { ease_out(2.0 * scene.phase_seconds()) };
    canvas.text(
        &scene.view.tr("result-game-over"),
        MIDDLE_X,
        (TITLE_DROP_PIXELS * drop) as i32 - 40,
        headline(54),
    );
    draw_score(scene, story, SCORE_Y, canvas);
    // The top ten opens over the last frame, and would cut this line in half.
    if story.is_campaign && scene.game.phase != Phase::Over {
        canvas.text(&scene.view.tr("result-kept"), MIDDLE_X, KEPT_Y, outlined(16, CREAM).fit(880));
    }
}
