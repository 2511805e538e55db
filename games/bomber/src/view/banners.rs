//! Words across the Grid: a stage's name, the call to begin, sudden death, and how it ended.

use kit::{Canvas, Figure, IVec2, Paint, Rect, Results, TICKS_PER_SECOND, ease_out, fade_out};

use super::goal::MEDALS;
use super::palette::{CREAM, GOLD, INK, RED, THEME, clock_text, headline, outlined};
use super::scene::{MIDDLE_X, Scene};
use super::{boss_defeat, results};
use crate::progress::medals_earned;
use crate::rules::{Mode, Phase, Story};
use crate::stages::STORY;

const MIDDLE_Y: i32 = 290;
const SLIDE_SECONDS: f32 = 0.25;
const GO_SECONDS: f32 = 0.6;
const WAVE_SECONDS: f32 = 1.0;
const HURRY_SECONDS: f32 = 2.0;
/// The deaths are seen before the result covers them.
const RESULT_DELAY_SECONDS: f32 = 0.8;
const BAND_WIDTH: i32 = 540;

pub(super) fn draw(scene: &Scene, canvas: &mut Canvas) {
    const LEAVES_EARLY_SECONDS: f32 = 0.35;
    let (game, view, age) = (scene.game, scene.view, scene.phase_seconds());
    let left = game.phase.length().map_or(f32::MAX, |length| length as f32 / TICKS_PER_SECOND as f32 - age);
    match (game.phase, &game.mode) {
        (Phase::Ready, mode) => {
            let (title, remark) = match mode {
                Mode::Story(story) => {
                    let id = STORY[story.stage];
                    let world = view.tr(&format!("world-{}", game.layout.world.id()));
                    match &story.own_title {
                        _ if game.field.turn > 0 => (view.tr("banner-stuck"), view.tr("banner-stuck-remark")),
                        Some(title) => (title.clone(), world),
                        None => (view.tr(&format!("stage-{id}")), format!("{world}  ·  {id}")),
                    }
                }
                Mode::Battle(battle) => {
                    let name = format!("stage-{}", battle.arena);
                    let is_ours = !battle.is_own_map && view.text.has(&name);
                    let round = view.tr_with("banner-round", &[("round", battle.round.into())]);
                    (round, if is_ours { view.tr(&name) } else { battle.arena.clone() })
                }
            };
            // It leaves early, so that people can find themselves before the start.
            let seconds = age.min(left - LEAVES_EARLY_SECONDS);
            canvas.shifted(IVec2::Y * way_past_people(scene), |canvas| {
                ribbon(&title, &[remark], seconds, canvas)
            });
        }
        (Phase::Play, _) => {
            shout(&view.tr("banner-go"), age / GO_SECONDS, canvas);
            let tally = game.field.tally;
            if tally.wave > 0 {
                let seconds = (game.field.turn - tally.wave_began) as f32 / TICKS_PER_SECOND as f32;
                shout(
                    &view.tr_with("banner-wave", &[("wave", tally.wave.into())]),
                    seconds / WAVE_SECONDS,
                    canvas,
                );
            }
            if let Some(turns) = game
                .field
                .sudden_death
                .filter(|_| game.field.terms.is_battle())
                .and_then(|closing| game.field.turn.checked_sub(closing.begins))
            {
                shout(
                    &view.tr("banner-hurry"),
                    turns as f32 / TICKS_PER_SECOND as f32 / HURRY_SECONDS,
                    canvas,
                );
            }
        }
        (Phase::Replay, _) => draw_replay_frame(scene, canvas),
        (Phase::Collect, _) if game.field.boss().is_some() => boss_defeat::draw(scene, age.min(left), canvas),
        (Phase::Collect, _) => shout(&view.tr("banner-clear"), age / HURRY_SECONDS, canvas),
        (Phase::Cleared | Phase::Over, Mode::Story(story)) => draw_cleared(scene, story, canvas),
        (Phase::Settle, Mode::Battle(battle)) => {
            ribbon(&results::verdict(scene, battle, "round-won"), &[], age - RESULT_DELAY_SECONDS, canvas);
        }
        _ => {}
    }
}

/// How far down the opening ribbon must move to hide as few as it can of the people here, and of their markers.
fn way_past_people(scene: &Scene) -> i32 {
    const WAYS: [i32; 5] = [0, -60, 60, -150, 150];
    const HALF_HEIGHT: f32 = 55.0;
    const MARKER_LIFT: f32 = 58.0;
    const MARKER_HEIGHT: f32 = 24.0;
    let hidden = |way: &i32| {
        let is_hidden = |seat: &usize| {
            let feet = scene.feet(&scene.game.field.characters[*seat].body).y - (MIDDLE_Y + way) as f32;
            feet > -HALF_HEIGHT && feet + scene.up(MARKER_LIFT).y - MARKER_HEIGHT < HALF_HEIGHT
        };
        scene.people_here().filter(is_hidden).count()
    };
    WAYS.into_iter().min_by_key(hidden).unwrap_or(0)
}

fn draw_cleared(scene: &Scene, story: &Story, canvas: &mut Canvas) {
    const PANEL_WIDTH: i32 = 420;
    let (game, view) = (scene.game, scene.view);
    let seconds = if game.phase == Phase::Over { f32::MAX } else { scene.phase_seconds() };
    let gains_a_life = game.earns_a_life()
        && game.survivors().iter().zip(&game.field.characters).any(|(next, now)| next.lives > now.lives);
    let life = (gains_a_life && !story.is_won).then(|| view.tr("banner-life"));
    let (feat, par) = (story.feats.last().filter(|feat| feat.stage == story.stage), game.layout.par);
    let tip = feat.filter(|feat| !feat.has_secret && par.is_some()).map(|_| view.tr("results-secret-tip"));
    let time =
        [Some(story.seconds), par].into_iter().flatten().map(clock_text).collect::<Vec<_>>().join(" / ");
    let mut lead = None;
    let mut figures = vec![Figure::new(view.tr("results-time"), time)];
    if let Some(feat) = feat.filter(|_| par.is_some()) {
        let word = |is_so: bool, words: [&str; 2]| view.tr(words[usize::from(is_so)]);
        figures[0].label = view.tr("results-time-par");
        figures.push(Figure::new(
            view.tr("results-secret"),
            word(feat.has_secret, ["results-missed", "results-found"]),
        ));
        figures.push(Figure::new(view.tr("results-deaths"), game.field.tally.deaths.to_string()));
        let deeds = [feat.is_in_time, feat.has_secret, feat.is_clean];
        let medals = medals_earned(deeds, story.is_campaign && view.is_assisted);
        let count =
            [("won", medals.iter().filter(|is_won| **is_won).count().into()), ("all", MEDALS.len().into())];
        lead = story.is_campaign.then(|| view.tr_with("results-medals", &count));
        for ((figure, name), is_won) in figures.iter_mut().zip(MEDALS).zip(medals) {
            let name = if is_won { name.to_owned() } else { format!("{name}-empty") };
            (figure.icon, figure.is_record) = (Some(scene.art.ui.sprite(&name).clone()), is_won);
        }
    }
    figures.push(Figure::new(
        view.tr("results-bonus"),
        view.text.number(Results::tally(story.bonus.into(), seconds)),
    ));
    let results = Results {
        width: PANEL_WIDTH,
        lead,
        figures,
        remarks: life.into_iter().chain(tip).collect(),
        ..Results::new(&THEME, view.tr("banner-stage-clear"), seconds)
    };
    results.draw(view, canvas);
}

fn draw_replay_frame(scene: &Scene, canvas: &mut Canvas) {
    const TAG: Rect = Rect::new(MIDDLE_X - 90, 4, 180, 50);
    canvas.rounded_frame(Rect::SCREEN.inset(3), 14, 4, RED);
    canvas.rounded(TAG.inset(-3), 15, RED);
    canvas.rounded(TAG, 12, INK);
    canvas.text(&scene.view.tr("banner-replay"), MIDDLE_X, TAG.centre().y, headline(26).fit(TAG.w - 16));
}

/// `seconds` is how long it has been there, or has left.
fn ribbon(title: &str, remarks: &[String], seconds: f32, canvas: &mut Canvas) {
    const TITLE_HEIGHT: i32 = 76;
    const LINE_PITCH: i32 = 28;
    const SLIDE_PIXELS: f32 = 120.0;
    const TITLE_DY: i32 = 38;
    const REMARKS_DY: i32 = 80;
    const WIDEST_LINE: i32 = 500;
    let open = ease_out(seconds / SLIDE_SECONDS);
    if open <= 0.0 {
        return;
    }
    let height = TITLE_HEIGHT + LINE_PITCH * remarks.len() as i32;
    let band = Rect::around(MIDDLE_X, MIDDLE_Y, BAND_WIDTH, (height as f32 * open) as i32);
    canvas.rounded(band.inset(-3), 17, GOLD.alpha(open));
    canvas.rounded(band, 14, INK);
    canvas.clipped(band, |canvas| {
        let (top, slide) = (MIDDLE_Y - height / 2, (SLIDE_PIXELS * (1.0 - open)) as i32);
        canvas.text(title, MIDDLE_X - slide, top + TITLE_DY, headline(38).fit(WIDEST_LINE));
        for (remark, y) in remarks.iter().zip((top + REMARKS_DY..).step_by(28)) {
            canvas.text(remark, MIDDLE_X + slide, y, outlined(18, CREAM).fit(WIDEST_LINE));
        }
    });
}

/// It hides little, since play goes on under it. `share` runs from 0 to 1.
fn shout(text: &str, share: f32, canvas: &mut Canvas) {
    const RISE_PIXELS: f32 = 30.0;
    if share < 1.0 {
        let y = MIDDLE_Y - (RISE_PIXELS * ease_out(4.0 * share)) as i32;
        canvas.text_with(
            text,
            MIDDLE_X,
            y,
            headline(56).fit(BAND_WIDTH),
            Paint::PLAIN.opacity(fade_out(share)),
        );
    }
}
