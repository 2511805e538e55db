//! The bottom bar: what the selected game is, and what can be pressed.

use kit::{Canvas, Color, Face, Font, HEIGHT, IVec2, Paint, Rect, Sheet, Style, Theme, Ui, View, WIDTH};

use super::exhibit::Exhibit;
use super::palette::NIGHT;
use super::stand::Stand;

const BAR: Rect = Rect::new(0, 468, WIDTH, HEIGHT - 468);
/// On the floor, over the bar's other buttons.
pub(super) const ONLINE: Rect = Rect::new(WIDTH - 184, BAR.y - 48, 176, 40);
const MARGIN: i32 = 16;
const TITLE_WIDTH: i32 = 156;
const DETAILS_X: i32 = TITLE_WIDTH + 2 * MARGIN + 4;
const KEY_HEIGHT: i32 = 20;
const GAP: i32 = 8;

const THEME: Theme = Theme::HALL;
const KEY_FONT: Font = Font::Pen(Face::Neon, 12);
const PLAY_FONT: Font = Font::Pen(Face::Round, 19);
const BUTTON_FONT: Font = Font::Pen(Face::Neon, 15);
const FACT: Style = Style::new(Font::Pen(Face::Neon, 14), Color::hex(0xc9c2f0));

pub(super) struct Button {
    pub area: Rect,
    key: String,
    label: String,
}

pub(super) struct Buttons {
    pub play: Button,
    pub options: Button,
    pub quit: Button,
}

impl Buttons {
    /// Laid out from the right, each as wide as its key and its words need.
    pub fn new(exhibit: Option<&Exhibit>, view: &View) -> Self {
        let prompts = view.prompts;
        let (options, quit) = (view.tr("hall-options"), view.tr("hall-quit"));
        let play =
            view.tr(if exhibit.is_some_and(|game| game.suspended) { "hall-continue" } else { "hall-play" });
        let keys = key_width(&prompts.extra).max(key_width(&prompts.back));
        let width = keys + BUTTON_FONT.width(&options).max(BUTTON_FONT.width(&quit)) + 3 * GAP;
        let upper = Rect::new(WIDTH - GAP - width, BAR.y + 9, width, 28);
        let width = key_width(&prompts.confirm) + PLAY_FONT.width(&play) + 4 * GAP + 2;
        let pill = Rect::new(upper.x - GAP - width, BAR.y + 17, width, 40);
        Self {
            play: Button { area: pill, key: prompts.confirm.clone(), label: play },
            options: Button { area: upper, key: prompts.extra.clone(), label: options },
            quit: Button { area: upper.shifted(0, upper.h), key: prompts.back.clone(), label: quit },
        }
    }

    fn draw(&self, pointer: Option<IVec2>, canvas: &mut Canvas) {
        let is_pointed = |button: &Button| pointer.is_some_and(|at| button.area.contains(at));
        draw_play(&self.play, is_pointed(&self.play), canvas);
        let keys = key_width(&self.options.key).max(key_width(&self.quit.key));
        for (button, color) in [(&self.options, Color::hex(0x35e6ff)), (&self.quit, Color::hex(0xff6fb0))] {
            if is_pointed(button) {
                canvas.rounded(button.area, button.area.h / 2, THEME.edge.alpha(0.5));
            }
            let y = button.area.centre().y;
            let cap = Rect::new(button.area.x + GAP - 2, y - KEY_HEIGHT / 2, keys, KEY_HEIGHT);
            canvas.rounded_frame(cap, KEY_HEIGHT / 2, 2, color);
            canvas.text(&button.key, cap.centre().x, y, Style::new(KEY_FONT, color).centred());
            canvas.text(&button.label, cap.right() + GAP, y, Style::new(BUTTON_FONT, THEME.ink));
        }
    }
}

pub(super) fn draw(
    exhibit: Option<&Exhibit>,
    stand: Option<&Stand>,
    fittings: &Sheet,
    pointer: Option<IVec2>,
    ui: &mut Ui,
) {
    let light = stand.map_or(THEME.accent, |stand| stand.light.mix(Color::WHITE, 0.15));
    ui.canvas.gradient(BAR, Color::hex(0x1c1140), NIGHT);
    ui.canvas.fill(Rect { h: 2, ..BAR }, light);
    ui.canvas.draw_with(fittings.sprite("notch"), WIDTH / 2, BAR.y, Paint::PLAIN.tint(light, 1.0));
    let buttons = Buttons::new(exhibit, &ui.view);
    buttons.draw(pointer, ui.canvas);
    let Some(exhibit) = exhibit else { return };
    let (x, y) = (MARGIN + TITLE_WIDTH / 2, BAR.centre().y + 1);
    match stand.and_then(|stand| stand.title.as_ref()) {
        Some(title) => ui.canvas.draw(title, x, y),
        None => ui.canvas.text(exhibit.info.title, x, y, THEME.title().fit(TITLE_WIDTH)),
    }
    let facts_y = draw_tagline(&exhibit.tagline, buttons.play.area.x - MARGIN - DETAILS_X, ui.canvas);
    draw_facts(exhibit, facts_y, buttons.play.area.x - MARGIN, fittings, ui);
}

pub(super) fn draw_online(pointer: Option<IVec2>, ui: &mut Ui) {
    draw_sign(ONLINE, (IVec2::Y, &ui.tr("hall-online")), Color::hex(0x5cf08a), pointer, ui);
}

/// A button on the floor, whose key is the one that points `way`.
pub(super) fn draw_sign(
    area: Rect,
    (way, label): (IVec2, &str),
    tube: Color,
    pointer: Option<IVec2>,
    ui: &mut Ui,
) {
    let is_pointed = pointer.is_some_and(|at| area.contains(at));
    let cap = Rect::around(area.x + area.h / 2 + 2, area.centre().y, KEY_HEIGHT + 4, KEY_HEIGHT + 4);
    ui.canvas.rounded_frame(area.inset(-3), area.h, 4, tube.alpha(0.25));
    ui.canvas.rounded(area, area.h / 2, NIGHT.mix(tube, if is_pointed { 0.25 } else { 0.06 }));
    ui.canvas.rounded_frame(area, area.h / 2, 2, tube);
    ui.canvas.rounded_frame(cap, cap.h / 2, 2, tube);
    THEME.draw_arrow(ui.canvas, cap.centre() + way, way, tube);
    let words = Rect::between(IVec2::new(cap.right(), area.y), area.corner() + area.size());
    let style = Style::new(Font::Pen(Face::Neon, 17), THEME.ink).centred().fit(words.w - 2 * GAP);
    ui.canvas.text(label, words.centre().x - 3, words.centre().y, style);
}

/// On one line, or on two smaller ones. Gives the y of the line under it.
fn draw_tagline(tagline: &str, width: i32, canvas: &mut Canvas) -> i32 {
    let (large, small) = (Font::Pen(Face::Neon, 16), Font::Pen(Face::Neon, 14));
    if large.width(tagline) <= width {
        canvas.text(tagline, DETAILS_X, BAR.y + 25, Style::new(large, THEME.ink));
        return BAR.y + 50;
    }
    // Broken near the middle, so that no word is left alone on the second line.
    let spaces = tagline.match_indices(' ').map(|(at, _)| at);
    let (first, second) =
        tagline.split_at(spaces.min_by_key(|at| at.abs_diff(tagline.len() / 2)).unwrap_or(0));
    for (line, y) in [(first, BAR.y + 17), (second.trim_start(), BAR.y + 34)] {
        canvas.text(line, DETAILS_X, y, Style::new(small, THEME.ink).fit(width));
    }
    BAR.y + 56
}

/// How many can play, and the best score.
fn draw_facts(exhibit: &Exhibit, y: i32, right: i32, fittings: &Sheet, ui: &mut Ui) {
    const ICON_WIDTH: i32 = 11;
    let mut x = DETAILS_X;
    for _ in 0..exhibit.info.seats.min(2) {
        ui.canvas.draw(fittings.sprite("person"), x + ICON_WIDTH / 2, y);
        x += ICON_WIDTH;
    }
    let players = ui.tr_with("hall-players", &[("seats", exhibit.info.seats.into())]);
    ui.canvas.text(&players, x + GAP, y, FACT);
    x += FACT.font.width(&players) + 5 * GAP;
    let unwon = if exhibit.best.is_some() { 0.0 } else { 0.7 };
    ui.canvas.draw_with(fittings.sprite("trophy"), x, y, Paint::PLAIN.tint(THEME.edge, unwon));
    x += 2 * GAP;
    let words = match &exhibit.best {
        Some(best) => vec![
            (ui.tr("hall-best"), FACT),
            (ui.view.text.number(best.score), FACT.color(THEME.accent)),
            (best.name.clone(), FACT.fit(110)),
        ],
        None => vec![(ui.tr("hall-no-best"), FACT)],
    };
    for (word, style) in words {
        ui.canvas.text(&word, x, y, style);
        x += style.font.width(&word) + GAP;
    }
    let board = exhibit.best_in.as_ref().map(|name| format!("· {name}"));
    if let Some(board) = board.filter(|board| x + FACT.font.width(board) <= right) {
        ui.canvas.text(&board, x, y, FACT);
    }
}

fn draw_play(button: &Button, pointed: bool, canvas: &mut Canvas) {
    const LIP: i32 = 4;
    let face = Rect { h: button.area.h - LIP, ..button.area };
    let gold = THEME.accent.mix(Color::WHITE, if pointed { 0.4 } else { 0.0 });
    canvas.rounded(face.shifted(0, LIP), face.h / 2, Color::hex(0xa8500f));
    canvas.rounded(face, face.h / 2, gold.mix(Color::hex(0xff9a2a), 0.45));
    canvas.rounded(Rect { h: face.h - LIP, ..face }, face.h / 2, gold);
    canvas.rounded(Rect::new(face.x + 12, face.y + 2, face.w - 24, 3), 1, Color::WHITE.alpha(0.5));
    let y = face.centre().y;
    let cap = Rect::new(face.x + GAP, y - KEY_HEIGHT / 2, key_width(&button.key), KEY_HEIGHT);
    canvas.rounded(cap.inset(-1), KEY_HEIGHT, THEME.on_accent);
    canvas.text(&button.key, cap.centre().x, y, Style::new(KEY_FONT, THEME.accent).centred());
    canvas.text(&button.label, cap.right() + GAP + 2, y, Style::new(PLAY_FONT, THEME.on_accent));
}

/// A single letter, such as a pad's button, gets a circle.
fn key_width(key: &str) -> i32 {
    if key.chars().count() > 1 { KEY_FONT.width(key) + 2 * GAP } else { KEY_HEIGHT }
}
