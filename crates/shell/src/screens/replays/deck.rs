//! The viewer's controls: what the replay is at the top, and the bar and its keys at the foot.
//! They slide away while they are left alone, or the replay is stepped through.

use kit::{
    Canvas, Color, HEIGHT, IVec2, Info, Nav, Rect, TICKS_PER_SECOND, Text, Theme, Ui, WIDTH, draw_key, ivec2,
    smooth, ticks,
};
use store::Summary;

use super::details::{occasion_text, score_text, time_text};
use crate::driver::Standing;

/// Each with how it is written.
pub(crate) const SPEEDS: [(f32, &str); 6] =
    [(0.25, "1/4"), (0.5, "1/2"), (1.0, "1"), (2.0, "2"), (4.0, "4"), (8.0, "8")];
const HEAD: Rect = Rect::new(16, 5, WIDTH - 32, 40);
const FOOT: Rect = Rect::new(16, HEIGHT - 96, WIDTH - 32, 82);
const BAR: Rect = Rect::new(FOOT.x + 116, FOOT.y + 18, FOOT.w - 216, 8);
const PAUSED_TIME: Rect = Rect::new(16, HEIGHT - 26, 104, 24);
const LOWEST_Y: i32 = HEIGHT - 2;
const KEYS_Y: i32 = FOOT.y + 56;
const MARGIN: i32 = 18;
/// How far from the bar a press still takes hold of it.
const BAR_REACH: i32 = 14;
const JUMP_SECONDS: u32 = 5;
const PAGES: u32 = 10;
const SHOWN_TICKS: u32 = ticks(2.5);
const SHOWN_ON_PAUSING_TICKS: u32 = ticks(0.7);
const SLIDE_TICKS: u32 = ticks(0.25);
const VERIFIED: Color = Color::hex(0x7df29a);

/// Where the replay stands.
pub(crate) struct Position {
    /// Where it is, or is on its way to.
    pub tick: u32,
    pub checked: u32,
    /// Whether it is held up by seeking or verifying.
    pub waits: bool,
    pub standing: Standing,
    pub is_playing: bool,
    pub is_over: bool,
    /// A place in [`SPEEDS`].
    pub speed: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    PlayOrPause,
    Seek(u32),
    Speed(i32),
    Menu,
    Leave,
}

#[derive(Default)]
pub(crate) struct Deck {
    idle_ticks: u32,
    is_dragging: bool,
}

impl Deck {
    /// The lowest line that it leaves free.
    pub fn top(&self) -> i32 {
        (FOOT.y - 10 + self.slid()).min(LOWEST_Y)
    }

    pub fn tick(
        &mut self,
        ui: &mut Ui,
        summary: &Summary,
        at: &Position,
        info: &Info,
        holds_mouse: bool,
    ) -> Option<Move> {
        let (nav, theme, was_away) = (ui.nav, &info.theme, self.slid() > 0);
        self.follow_hands(nav, at);
        let (slid, mut foot) = (self.slid(), Canvas::default());
        // Its keys are drawn through the `Ui`, and so cannot be inside a shift of its canvas.
        std::mem::swap(ui.canvas, &mut foot);
        theme.draw_card(ui.canvas, FOOT);
        draw_bar(ui, summary.ticks, at, theme);
        let keys = draw_keys(ui, at, theme);
        std::mem::swap(ui.canvas, &mut foot);
        ui.canvas.shifted(ivec2(0, slid), |canvas| canvas.append(&foot));
        draw_head(ui, HEAD.shifted(0, -slid), summary, at, info);
        if !at.is_playing && self.top() == LOWEST_Y {
            Theme { corner: theme.corner.min(7), ..*theme }.plate(
                ui.canvas,
                PAUSED_TIME,
                theme.panel.alpha(0.88),
            );
            let (middle, style) = (PAUSED_TIME.centre(), theme.small_text().color(theme.accent).centred());
            ui.canvas.text(&clock_text(at), middle.x, middle.y, style.fit(PAUSED_TIME.w - 8));
        }

        // A tap on the bare picture only brings the controls back.
        let is_click = nav.click && !was_away;
        self.is_dragging = if is_click {
            BAR.inset(-BAR_REACH).contains(nav.pointer)
        } else {
            self.is_dragging && holds_mouse
        };
        if self.is_dragging {
            let along = u64::from((nav.pointer.x - BAR.x).clamp(0, BAR.w).unsigned_abs());
            return Some(Move::Seek((u64::from(summary.ticks) * along / BAR.w as u64) as u32));
        }
        let clicked =
            keys.into_iter().find(|(area, _)| !was_away && nav.clicked(*area)).map(|(_, asked)| asked);
        clicked.or(asked(nav, at, summary, is_click && !FOOT.contains(nav.pointer)))
    }

    /// For while a page has the controls beside the picture: it stays away, and only listens.
    pub fn listen(&mut self, nav: &Nav, summary: &Summary, at: &Position) -> Option<Move> {
        self.idle_ticks = u32::MAX;
        asked(nav, at, summary, nav.click)
    }

    /// Single steps send it away at once, since it would hide what they are taken to see.
    fn follow_hands(&mut self, nav: &Nav, at: &Position) {
        let is_pressed = nav.skips() || nav.step != IVec2::ZERO || nav.page != 0 || nav.end != 0 || nav.extra;
        self.idle_ticks = match () {
            () if nav.step.x != 0 && !at.is_playing => self.idle_ticks.max(SHOWN_TICKS).saturating_add(1),
            // Pausing is to see the picture, so they soon go.
            () if nav.confirm && at.is_playing => SHOWN_TICKS - SHOWN_ON_PAUSING_TICKS,
            () if is_pressed || nav.pointer_moved || nav.wheel != 0 || self.is_dragging => 0,
            () if at.waits && self.idle_ticks <= SHOWN_TICKS || at.is_over => 0,
            () => self.idle_ticks.saturating_add(1),
        };
    }

    /// How far it has gone out of the picture, in even units.
    fn slid(&self) -> i32 {
        let share = self.idle_ticks.saturating_sub(SHOWN_TICKS).min(SLIDE_TICKS) as f32 / SLIDE_TICKS as f32;
        (smooth(share) * (HEIGHT - FOOT.y + 8) as f32) as i32 & !1
    }
}

/// What the keys ask for, or a click that `is_on_picture`.
fn asked(nav: &Nav, at: &Position, summary: &Summary, is_on_picture: bool) -> Option<Move> {
    match () {
        () if nav.back => Some(Move::Leave),
        () if nav.extra => Some(Move::Menu),
        () if nav.confirm || is_on_picture => Some(Move::PlayOrPause),
        () if nav.step.y != 0 || nav.wheel != 0 => Some(Move::Speed(-nav.step.y - nav.wheel.signum())),
        () if nav.step.x != 0 => Some(jump(at, nav.step.x)),
        () if nav.page != 0 => {
            Some(Move::Seek(at.tick.saturating_add_signed(nav.page * summary.ticks.div_ceil(PAGES) as i32)))
        }
        () if nav.end != 0 => Some(Move::Seek(if nav.end < 0 { 0 } else { summary.ticks })),
        () => None,
    }
}

/// Some seconds while it plays, and one tick while it is paused.
fn jump(at: &Position, way: i32) -> Move {
    let ticks = if at.is_playing { JUMP_SECONDS * TICKS_PER_SECOND } else { 1 };
    Move::Seek(at.tick.saturating_add_signed(way * ticks as i32))
}

/// While it is paused, hundredths tell one tick from the next.
fn clock_text(at: &Position) -> String {
    let hundredths = format!(".{:02}", at.tick % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND);
    time_text(at.tick) + if at.is_playing { "" } else { &hundredths }
}

fn standing_text(summary: &Summary, at: &Position, text: &Text) -> String {
    match at.standing {
        Standing::Checking | Standing::Refused(_) => {
            let percent = u64::from(at.checked) * 100 / u64::from(summary.ticks);
            text.tr_with("replay-checking", &[("percent", percent.into())])
        }
        Standing::Verified => text.tr("replay-verified"),
        Standing::Unproved if summary.online => text.tr("replay-online"),
        Standing::Unproved => text.tr("replay-unproved"),
    }
}

fn speed_text(at: &Position, text: &Text) -> String {
    text.tr_with("replay-speed", &[("times", SPEEDS[at.speed].1.into())])
}

/// The time, the speed and the standing, in one line.
pub(crate) fn position_text(summary: &Summary, at: &Position, text: &Text) -> String {
    let (now, length) = (clock_text(at), time_text(summary.ticks));
    format!("{now} / {length} · {} · {}", speed_text(at, text), standing_text(summary, at, text))
}

fn draw_head(ui: &mut Ui, area: Rect, summary: &Summary, at: &Position, info: &Info) {
    let (theme, text, y) = (&info.theme, ui.view.text, area.centre().y);
    let standing = standing_text(summary, at, text);
    let color = if at.standing == Standing::Verified { VERIFIED } else { theme.dim };
    theme.draw_card(ui.canvas, area);
    let mut right = area.right() - MARGIN - theme.small_font.width(&standing);
    ui.canvas.text(&standing, right, y, theme.small_text().color(color));
    if at.standing == Standing::Verified {
        right -= 22;
        draw_tick(ivec2(right, y), color, ui.canvas);
    }
    let score = theme.text().color(theme.accent).right().sprite(&score_text(summary, text));
    ui.canvas.draw(&score, right - MARGIN, y);
    let occasion = occasion_text(summary, text).unwrap_or_default();
    let words = [info.title, &occasion, summary.place_in(text.language()), &summary.name];
    let title = words.into_iter().filter(|words| !words.is_empty()).collect::<Vec<_>>().join("  ·  ");
    ui.canvas.text(&title, area.x + MARGIN, y, theme.text().fit(right - score.width() - area.x - 3 * MARGIN));
}

/// In squares of two units, from its left end.
fn draw_tick(left: IVec2, color: Color, canvas: &mut Canvas) {
    for (drop, x) in [0, 2, 4, 2, 0, -2, -4, -6].into_iter().zip(0..) {
        canvas.fill(Rect::new((left.x & !1) + 2 * x, (left.y & !1) + drop - 1, 2, 4), color);
    }
}

fn draw_bar(ui: &mut Ui, length: u32, at: &Position, theme: &Theme) {
    let up_to = |tick: u32| Rect { w: (u64::from(tick) * BAR.w as u64 / u64::from(length)) as i32, ..BAR };
    let (canvas, y) = (&mut *ui.canvas, BAR.centre().y);
    let radius = theme.corner.min(BAR.h / 2);
    canvas.rounded(BAR, radius, theme.panel.mix(Color::BLACK, 0.6));
    canvas.rounded(up_to(at.checked), radius, theme.edge.mix(theme.panel, 0.3));
    canvas.rounded(up_to(at.tick), radius, theme.accent.mix(theme.panel, 0.65));
    canvas.rounded(up_to(at.tick.min(at.checked)), radius, theme.accent);
    let knob = Rect::around(up_to(at.tick).right(), y, 12, 20);
    let plates = Theme { corner: theme.corner.min(6), ..*theme };
    plates.plate(canvas, knob.inset(-2), Color::hex(0x0b0a1a));
    plates.plate(canvas, knob, Color::WHITE);

    let now = clock_text(at);
    canvas.text(
        &now,
        FOOT.x + MARGIN,
        y,
        theme.small_text().color(theme.ink).fit(BAR.x - FOOT.x - MARGIN - 10),
    );
    canvas.text(&time_text(length), FOOT.right() - MARGIN, y, theme.small_text().right());
}

/// Each is both the hint of a key and a button. Their places do not follow their words, so that none moves under a finger.
fn draw_keys(ui: &mut Ui, at: &Position, theme: &Theme) -> Vec<(Rect, Move)> {
    const COLUMNS: [i32; 6] = [0, 140, 322, 510, 712, FOOT.w - 2 * MARGIN];
    const ARROW_WIDTH: i32 = 36;
    let (prompts, mut keys) = (ui.view.prompts, Vec::new());
    let play = if at.is_playing { ui.tr("replay-pause") } else { ui.tr("replay-play") };
    let seek = if at.is_playing {
        ui.tr_with("replay-jump", &[("seconds", JUMP_SECONDS.into())])
    } else {
        ui.tr("replay-step")
    };
    let speed = speed_text(at, ui.view.text);
    let column = |index: usize| {
        Rect::new(FOOT.x + MARGIN + COLUMNS[index], KEYS_Y - 18, COLUMNS[index + 1] - COLUMNS[index], 36)
    };
    let label = |ui: &mut Ui, words: &str, x: i32, area: Rect, is_lit: bool| {
        let style = theme.small_text().color(if is_lit { theme.accent } else { theme.ink });
        ui.canvas.text(words, x, KEYS_Y, style.fit(area.right() - x - 4));
    };
    let single = [
        (0, &prompts.back, ui.tr("ui-back"), Move::Leave),
        (1, &prompts.confirm, play, Move::PlayOrPause),
        (4, &prompts.extra, ui.tr("replay-more"), Move::Menu),
    ];
    for (index, key, words, asked) in single {
        let area = column(index);
        let width = draw_key(ui.canvas, key, area.x, KEYS_Y, theme);
        label(ui, &words, area.x + width + 8, area, area.contains(ui.nav.pointer));
        keys.push((area, asked));
    }
    let pairs = [
        (2, seek, [(IVec2::NEG_X, jump(at, -1)), (IVec2::X, jump(at, 1))]),
        (3, speed, [(IVec2::Y, Move::Speed(-1)), (IVec2::NEG_Y, Move::Speed(1))]),
    ];
    for (index, words, arrows) in pairs {
        let area = column(index);
        for ((way, asked), x) in arrows.into_iter().zip([area.x, area.x + ARROW_WIDTH]) {
            let (key, cap_width) = (Rect { x, w: ARROW_WIDTH, ..area }, theme.key_width(""));
            draw_key(ui.canvas, "", key.centre().x - cap_width / 2, KEYS_Y, theme);
            theme.draw_arrow(ui.canvas, ivec2(key.centre().x, KEYS_Y - 1), way, Color::hex(0x171533));
            keys.push((key, asked));
        }
        label(ui, &words, area.x + 2 * ARROW_WIDTH + 2, area, false);
    }
    keys
}
