//! Whole screens after the play: the scoreboard, the champion and game over.

use kit::{Canvas, Color, Paint, Rect, Vec2, vec2};

use super::celebration::{draw_confetti, draw_score};
use super::palette::{CREAM, DIM, GOLD, INK, PANEL, color_of, headline, outlined, plain, team_badge};
use super::{MIDDLE_X, Scene, cards, draw_tag, ease_out, ending, hints};
use crate::controls::BOMB;
use crate::rules::{Battle, Mode, Phase, Story};

/// Says whether there is such a screen now.
pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) -> bool {
    let game = scene.game;
    match (game.phase, &game.mode) {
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
    let Some(winner) = scene.game.seats.iter().find(|seat| Some(seat.team) == battle.winner) else {
        return view.tr("round-drawn");
    };
    let team = || view.tr_with("team-name", &[("letter", team_badge(winner.team).0.into())]);
    let name = if battle.rules.has_teams { team() } else { winner.animal.name().to_owned() };
    view.tr_with(won, &[("name", name.into())])
}

fn draw_scoreboard(scene: &Scene, battle: &Battle, canvas: &mut Canvas) {
    let (ui, seats, view) = (&scene.art.ui, &scene.game.seats, scene.view);
    canvas.draw(ui.sprite("podium"), 0, 0);
    canvas.text(&verdict(scene, battle, "round-won"), MIDDLE_X, 58, headline(36));
    let goal = view.tr_with("board-goal", &[("rounds", battle.rules.rounds.into())]);
    canvas.text(&goal, MIDDLE_X, 96, outlined(16, CREAM));
    let pitch = (388 / seats.len() as i32).min(68);
    let width = 400 + 34 * i32::from(battle.rules.rounds);
    let top = 310 - pitch * seats.len() as i32 / 2;
    for (index, seat) in seats.iter().enumerate() {
        let slide = (1.0 - ease_out(scene.phase_seconds() * 4.0 - 0.15 * index as f32)) * 300.0;
        let row =
            Rect::new(MIDDLE_X - width / 2 + slide as i32, top + pitch * index as i32, width, pitch - 7);
        let (has_won, y) = (Some(seat.team) == battle.winner, row.centre().y);
        canvas.rounded(row.inset(-2), 16, if has_won { GOLD } else { INK });
        canvas.rounded(row, 14, PANEL);
        canvas.rounded(Rect { w: 270, ..row }, 14, color_of(seat.animal));
        canvas.draw(ui.sprite(&format!("{}-face", seat.animal.id())), row.x + 32, y);
        canvas.text(seat.animal.name(), row.x + 62, y, plain(20, INK));
        let tag = draw_tag(canvas, &cards::holder(scene, index), row.x + 260, y, color_of(seat.animal));
        if battle.rules.has_teams {
            let (letter, color) = team_badge(seat.team);
            draw_tag(canvas, letter, tag.x - 4, y, color);
        }
        for place in 0..battle.rules.rounds {
            let at = vec2((row.x + 302 + 34 * i32::from(place)) as f32, y as f32);
            canvas.draw_at(ui.sprite("trophy-empty"), at, Paint::PLAIN);
            let landed =
                if has_won && place + 1 == seat.wins { ease_out(scene.phase_seconds() * 1.6) } else { 1.0 };
            if place < seat.wins {
                let size = Vec2::splat(1.2 + 2.5 * (1.0 - landed));
                canvas.draw_turned(ui.sprite("trophy"), at, size, 0.0, Paint::PLAIN.opacity(landed));
            }
        }
        canvas.draw(ui.sprite("skull"), row.right() - 66, y);
        canvas.text(&seat.knockouts.to_string(), row.right() - 46, y, plain(17, DIM));
    }
}

fn draw_champion(scene: &Scene, battle: &Battle, canvas: &mut Canvas) {
    let (art, seats) = (scene.art, &scene.game.seats);
    canvas.draw(art.ui.sprite("podium"), 0, 0);
    canvas.text(&verdict(scene, battle, "match-won"), MIDDLE_X, 76, headline(46));
    let (winners, others): (Vec<_>, Vec<_>) = seats.iter().partition(|seat| Some(seat.team) == battle.winner);
    if !winners.is_empty() {
        let stand = Rect::around(MIDDLE_X, 410, 110 * winners.len() as i32 + 60, 44);
        canvas.draw(art.ui.sprite("big-trophy"), MIDDLE_X, 262 + (4.0 * scene.sway(2.0, 0.0)) as i32);
        canvas.rounded(stand.inset(-3), 14, INK);
        canvas.rounded(stand, 12, Color::hex(0xd98a12));
        canvas.rounded(Rect { h: 20, ..stand }, 10, GOLD);
        draw_confetti(scene, canvas);
    }
    for (place, seat) in (0..).zip(&winners) {
        let sprite = art.large.sprite(&format!("{}-win-{}", seat.animal.id(), scene.frame(4.0, 2)));
        canvas.draw(sprite, MIDDLE_X + 55 * (2 * place + 1 - winners.len() as i32), 400);
    }
    let gap = if winners.is_empty() { 50 } else { 55 * winners.len() as i32 + 90 };
    for (place, seat) in (0..).zip(&others) {
        let x = MIDDLE_X + (gap + 90 * (place / 2)) * if place % 2 == 0 { -1 } else { 1 };
        let sprite = art.large.sprite(&format!("{}-idle-down-{}", seat.animal.id(), scene.frame(2.0, 2)));
        canvas.draw_with(sprite, x, 460, Paint::PLAIN.tint(PANEL, 0.3));
    }
}

fn draw_game_over(scene: &Scene, story: &Story, canvas: &mut Canvas) {
    canvas.draw(scene.art.ui.sprite("game-over"), 0, 0);
    let seats = &scene.game.seats;
    for (place, seat) in (0..).zip(seats) {
        let sprite = scene.art.large.sprite(&format!("{}-death-2", seat.animal.id()));
        canvas.draw(sprite, MIDDLE_X + 10 + 64 * (2 * place + 1 - seats.len() as i32), 450);
    }
    let drop = if scene.game.phase == Phase::Over { 1.0 } else { ease_out(2.0 * scene.phase_seconds()) };
    canvas.text(&scene.view.tr("result-game-over"), MIDDLE_X, (110.0 * drop) as i32 - 40, headline(54));
    draw_score(scene, story, 128, canvas);
    // The top ten opens over the last frame, and would cut this line in half.
    if story.is_campaign && scene.game.phase != Phase::Over {
        canvas.text(&scene.view.tr("result-kept"), MIDDLE_X, 486, outlined(16, CREAM).fit(880));
    }
}
