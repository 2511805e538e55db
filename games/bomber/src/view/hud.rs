//! Around the Grid: the clock, the seats' cards, and what is left to beat.

use kit::{Canvas, Color, IVec2, Paint, Rect, Sprite, TICKS_PER_SECOND, ivec2};

use super::art::Card;
use super::palette::{CREAM, DIM, GOLD, INK, RED, THEME, clock_text, plain};
use super::scene::{MIDDLE_X, Scene};
use super::{cards, goal};
use crate::rules::{Battle, Boss, Contest, Mode, Phase, Story};
use crate::stages::STORY;

const LEFT_X: i32 = 12;
const RIGHT_X: i32 = 784;
/// By seat, each near its start.
const LARGE_CARDS: [IVec2; 4] =
    [ivec2(LEFT_X, 22), ivec2(RIGHT_X, 288), ivec2(RIGHT_X, 22), ivec2(LEFT_X, 288)];
const SMALL_CARDS: [(i32, i32); 8] = [
    (LEFT_X, 0),
    (RIGHT_X, 3),
    (RIGHT_X, 0),
    (LEFT_X, 3),
    (LEFT_X, 1),
    (RIGHT_X, 2),
    (LEFT_X, 2),
    (RIGHT_X, 1),
];
/// Where a card shows its points.
const LARGE_POINTS: IVec2 = ivec2(130, 82);
const SMALL_POINTS: IVec2 = ivec2(82, 110);
const URGENT_SECONDS: u32 = 10;
const CARD_MIDDLE_X: i32 = 82;

/// A card is painted again only when what it shows has changed.
pub(super) fn draw_cards(scene: &Scene, kept: &mut Vec<(Card, Sprite)>, canvas: &mut Canvas) {
    /// About a card's corner, with room for what sticks out of it.
    const REACH: Rect = Rect::new(-16, -24, 200, 270);
    const TOP_Y: i32 = 22;
    const ROW_PITCH: i32 = 128;
    let seats = scene.game.seats.len();
    let large: &[IVec2] = match scene.game.mode {
        Mode::Story(_) => &[LARGE_CARDS[0], LARGE_CARDS[3]],
        Mode::Battle(_) => &LARGE_CARDS,
    };
    let mut before = std::mem::take(kept).into_iter();
    for (seat, (x, row)) in SMALL_CARDS.into_iter().enumerate().take(seats) {
        let corner = large.get(seat).filter(|_| seats <= large.len());
        let card = Card::of(scene, seat, corner.is_some());
        let draw = if corner.is_some() { cards::draw_large } else { cards::draw_small };
        let same = before.next().filter(|(shown, _)| *shown == card).map(|(_, layer)| layer);
        let layer = same.unwrap_or_else(|| Sprite::layer(REACH, |canvas| draw(scene, seat, canvas)));
        let corner = corner.copied().unwrap_or(ivec2(x, TOP_Y + ROW_PITCH * row));
        canvas.draw(&layer, corner.x, corner.y);
        if scene.people_here().next() == Some(seat) {
            cards::count(scene, seat, canvas);
        }
        if scene.view.prompts.on_touch {
            cards::tell(scene, seat, canvas);
        }
        draw_points(scene, seat, corner + if card.is_large { LARGE_POINTS } else { SMALL_POINTS }, canvas);
        kept.push((card, layer));
    }
}

/// Its side's seconds with the crown, or its painted Cells.
fn draw_points(scene: &Scene, seat: usize, at: IVec2, canvas: &mut Canvas) {
    let field = &scene.game.field;
    let points = field.team_points();
    let team = usize::from(field.characters[seat].team);
    let own = points[team];
    let figure = |points: u32| match field.terms.contest {
        Contest::Crown => Some(format!(
            "{}/{}",
            points / TICKS_PER_SECOND,
            u32::from(Contest::CROWN_TURNS) / TICKS_PER_SECOND
        )),
        Contest::Paint => Some(points.to_string()),
        Contest::Last | Contest::Waves => None,
    };
    let Some(text) = figure(own) else { return };
    scene.view.detail(&format_args!("{} {text}", scene.view.tr("hud-points")), None, canvas);
    if scene.people_here().next() == Some(seat) {
        let best = points
            .into_iter()
            .enumerate()
            .filter(|(other, _)| *other != team)
            .map(|(_, points)| points)
            .max();
        scene.view.count("hud-points", &text, canvas);
        scene.view.count("hud-rival", &best.and_then(figure).unwrap_or_default(), canvas);
    }
    let (pill, is_ahead) =
        (Rect::around(at.x, at.y, 58, 22), own > 0 && points.into_iter().all(|other| other <= own));
    canvas.rounded(pill.inset(-2), 12, if is_ahead { CREAM } else { scene.color_of_seat(seat) });
    canvas.rounded(pill, 10, if is_ahead { GOLD } else { INK });
    canvas.text(&text, at.x, at.y, plain(16, if is_ahead { INK } else { CREAM }).centred().fit(52));
}

/// All but the seats' cards.
pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    canvas.unread(|canvas| match &scene.game.mode {
        Mode::Battle(battle) => draw_battle(scene, battle, canvas),
        Mode::Story(story) => draw_story(scene, story, canvas),
    });
}

fn draw_clock(scene: &Scene, seconds: u32, color: Color, remark: &str, canvas: &mut Canvas) {
    const ICON_DX: i32 = 54;
    const TIME_Y: i32 = 22;
    const TIME_DX: i32 = 14;
    const REMARK_Y: i32 = 44;
    scene.view.count("results-time", &clock_text(seconds), canvas);
    scene.view.remark(remark, canvas);
    canvas.draw(scene.art.ui.sprite("clock-panel"), MIDDLE_X, 0);
    canvas.draw(scene.art.ui.sprite("clock"), MIDDLE_X - ICON_DX, TIME_Y);
    canvas.text(&clock_text(seconds), MIDDLE_X + TIME_DX, TIME_Y, plain(28, color).centred().fit(100));
    canvas.text(remark, MIDDLE_X, REMARK_Y, plain(12, GOLD).centred().fit(120));
}

fn draw_battle(scene: &Scene, battle: &Battle, canvas: &mut Canvas) {
    const MONSTERS_PILL: Rect = Rect::new(MIDDLE_X + 90, 2, 66, 28);
    const SKULL_DX: i32 = 107;
    const MONSTERS_Y: i32 = 16;
    const COUNT_DX: i32 = 137;
    let (game, view) = (scene.game, scene.view);
    if game.phase == Phase::Replay {
        return;
    }
    let (seconds, terms) =
        (game.field.turns_left().unwrap_or(0).div_ceil(TICKS_PER_SECOND), game.field.terms);
    let remark = match seconds {
        _ if terms.contest == Contest::Waves => {
            let wave = game.field.tally.wave.clamp(1, terms.waves.max(1));
            view.tr_with("hud-wave", &[("wave", wave.into()), ("waves", terms.waves.into())])
        }
        0 if terms.contest == Contest::Last => view.tr("hud-sudden-death"),
        _ => view.tr_with("hud-round", &[("round", battle.round.into())]),
    };
    draw_clock(scene, seconds, if seconds <= URGENT_SECONDS { RED } else { CREAM }, &remark, canvas);
    let monsters = game.field.living_monsters().count();
    if monsters > 0 {
        view.count("hud-monsters", &monsters, canvas);
        canvas.rounded(MONSTERS_PILL, 12, INK);
        canvas.draw(scene.art.ui.sprite("skull"), MIDDLE_X + SKULL_DX, MONSTERS_Y);
        canvas.text(&monsters.to_string(), MIDDLE_X + COUNT_DX, MONSTERS_Y, plain(16, CREAM).centred());
    }
}

fn draw_story(scene: &Scene, story: &Story, canvas: &mut Canvas) {
    const SCORE_PANEL: Rect = Rect::new(RIGHT_X + 2, 410, 160, 106);
    const MEDALS_PANEL: Rect = Rect::new(RIGHT_X + 2, 332, 160, 66);
    const SCORE_DY: i32 = 18;
    const BEST_DY: i32 = 64;
    const FIGURE_DY: i32 = 21;
    let (game, view) = (scene.game, scene.view);
    let is_won = matches!(game.phase, Phase::Collect | Phase::Cleared) || story.is_won;
    let seconds = if is_won { story.seconds } else { game.field.turn / TICKS_PER_SECOND };
    let remark = story
        .own_title
        .clone()
        .unwrap_or_else(|| view.tr_with("hud-stage", &[("stage", STORY[story.stage].into())]));
    draw_clock(scene, seconds, CREAM, &remark, canvas);
    canvas.shifted(LARGE_CARDS[2], |canvas| match game.field.boss().and_then(|boss| boss.boss) {
        Some(boss) => draw_boss(scene, boss, canvas),
        None => goal::draw(scene, canvas),
    });
    goal::draw_medals(scene, seconds, MEDALS_PANEL, canvas);
    view.count("hud-score", &view.text.number(story.score), canvas);
    view.topic(&view.tr("hud-best"), canvas);
    view.detail(&view.text.number(view.record(story.score)), None, canvas);
    let panel = SCORE_PANEL;
    THEME.draw_card(canvas, panel);
    let rows = [("hud-score", story.score, GOLD), ("hud-best", view.record(story.score), CREAM)];
    for ((label, score, color), y) in rows.into_iter().zip([panel.y + SCORE_DY, panel.y + BEST_DY]) {
        canvas.text(&view.tr(label), panel.centre().x, y, plain(12, DIM).centred());
        canvas.text(
            &view.text.number(score),
            panel.centre().x,
            y + FIGURE_DY,
            plain(21, color).centred().fit(140),
        );
    }
}

fn draw_boss(scene: &Scene, boss: Boss, canvas: &mut Canvas) {
    const PORTRAIT_Y: i32 = 100;
    const NAME_Y: i32 = 111;
    const HEART_HALF_PITCH: i32 = 12;
    const HEARTS_Y: i32 = 145;
    const TRICK: Rect = Rect::new(8, 164, 148, 66);
    let (ui, id) = (&scene.art.ui, boss.world.id());
    canvas.draw(ui.sprite("card-boss"), 0, 0);
    let paint = if boss.health > 0 { Paint::PLAIN } else { Paint::PLAIN.tint(INK, 0.6) };
    canvas.draw_with(ui.sprite(&format!("boss-{id}-portrait")), CARD_MIDDLE_X, PORTRAIT_Y, paint);
    canvas.draw(ui.sprite("plate-boss"), 0, 0);
    canvas.text(
        &scene.view.tr(&format!("boss-{id}")),
        CARD_MIDDLE_X,
        NAME_Y,
        plain(16, INK).centred().fit(152),
    );
    let full = i32::from(Boss::FULL_HEALTH);
    for place in 0..full {
        let name = if place < boss.health.into() { "heart" } else { "heart-empty" };
        canvas.draw(ui.sprite(name), CARD_MIDDLE_X + HEART_HALF_PITCH * (2 * place + 1 - full), HEARTS_Y);
    }
    let trick = scene.view.tr(&format!("boss-{id}-trick-{}", boss.phase()));
    scene.view.count(&format!("boss-{id}"), &format_args!("{}/{full}", boss.health), canvas);
    scene.view.remark(&trick, canvas);
    canvas.paragraph(&trick, TRICK, plain(12, CREAM).centred());
}
