//! The scenes of the story, and the credits.

use kit::{HEIGHT, Next, Paged, Pager, PagerStyle, Paint, Playhead, Rect, Ui, WIDTH};

use super::after::DEAF_TICKS;
use super::page::backdrop;
use super::screen::{Screen, Step, Story, Tale};
use crate::progress::Progress;
use crate::rules::{Journey, Region, STAGES_AN_AREA, ends_an_area};
use crate::view::{Art, BONE, GOLD, THEME, frame, outlined};

const PAGER: PagerStyle = PagerStyle { theme: THEME, go_on: "menu-continue", page_ticks: None };
const LINE_FADE_TICKS: u32 = 25;

impl Tale {
    /// What follows a won stage, which counts from 0.
    pub fn after(stage: usize, progress: &Progress) -> Option<Self> {
        let ending = if progress.has_every_note() { Self::Dawn } else { Self::Ending };
        ends_an_area(stage).then(|| [Self::Uncle, Self::Chef, Self::Mother, ending][stage / STAGES_AN_AREA])
    }

    /// Each names a picture and its message.
    pub fn pages(self) -> &'static [&'static str] {
        match self {
            Self::Opening => &["opening-0", "opening-1", "opening-2"],
            Self::Uncle => &["uncle-0"],
            Self::Chef => &["chef-0"],
            Self::Mother => &["ending-0", "ending-1"],
            Self::Ending => &["finale-0", "finale-1"],
            Self::Dawn => &["finale-0", "dawn-0", "dawn-1"],
        }
    }
}

impl Story {
    pub fn new(tale: Tale) -> Self {
        Self { tale, pager: Pager::default(), after: None }
    }

    pub(super) fn show(&mut self, progress: &mut Progress, art: &mut Art, ui: &mut Ui) -> Option<Step> {
        const TEXT_MARGINS: i32 = 120;
        const TEXT_LIFT: i32 = 86;
        const LINE_PITCH: i32 = 27;
        let pages = self.tale.pages();
        match self.tale {
            Tale::Opening => {}
            Tale::Ending => ui.music = Some(Playhead::looping("ending")),
            Tale::Dawn => ui.music = Some(Playhead::looping("ending-true")),
            _ => ui.music = Some(Playhead::looping("secret")),
        }
        let page = pages[self.pager.page];
        backdrop(page, 0.0, art, ui);
        if let Some(next) = pages.get(self.pager.page + 1) {
            art.prepare(next, ui.view.gore);
        } else if self.tale == Tale::Opening {
            art.prepare(Region::Cellar.id(), ui.view.gore);
        }
        self.pager.step();
        for (row, line) in (0..).zip(THEME.font.wrap(&ui.tr(page), WIDTH - TEXT_MARGINS)) {
            let shown = self.pager.age.saturating_sub(row * LINE_FADE_TICKS) as f32 / LINE_FADE_TICKS as f32;
            let y = HEIGHT - TEXT_LIFT + LINE_PITCH * row as i32;
            ui.canvas.text_with(
                &line,
                WIDTH / 2,
                y,
                outlined(19, BONE).centred(),
                Paint::PLAIN.opacity(shown),
            );
        }
        let before = self.pager;
        let paged = self.pager.show(ui, pages.len(), &PAGER)?;
        if self.after.is_some() && before.page == 0 && before.age < DEAF_TICKS {
            self.pager = before;
            return None;
        }
        ui.cues.sound("note");
        if paged == Paged::Turned {
            ui.turned_page = true;
            return None;
        }
        progress.has_seen_opening = true;
        Some(match self.tale {
            Tale::Opening => Step::Ask(Next::Start(progress.setup(0, Journey::First))),
            _ => Step::Turn(self.after.take().map_or(Screen::Select, Screen::After)),
        })
    }
}

pub(super) fn show_credits(progress: &Progress, art: &mut Art, ui: &mut Ui) -> Option<Step> {
    const FIRST_ROLE_Y: i32 = 160;
    const ROLE_PITCH: usize = 72;
    const NAME_DY: i32 = 26;
    const DUCKS_Y: i32 = 314;
    const HERO_X: i32 = 690;
    const PARADE_Y: i32 = 432;
    const PARADE_HEAD_X: i32 = 560;
    const PARADE_PITCH: i32 = 76;
    const PARADE: [&str; 5] =
        ["hatchling-move", "runner-move", "cook-move", "butcher-move", "runner-tough-move"];
    const OPENED_DY: i32 = 28;
    const PANEL: Rect = Rect::new(180, 104, 600, 356);
    ui.music = Some(Playhead::looping("ending"));
    backdrop("title", 0.6, art, ui);
    THEME.draw_titled_panel(ui.canvas, PANEL, "Dungeon Souls");
    let middle = WIDTH / 2;
    let roles = [
        ("credits-design", "Pickles (Euclides & Silvestre)".to_owned()),
        ("credits-made", ui.tr("credits-makers")),
    ];
    for (y, (role, who)) in (FIRST_ROLE_Y..).step_by(ROLE_PITCH).zip(roles) {
        ui.canvas.text(&ui.tr(role), middle, y, THEME.small_text().centred());
        ui.canvas.text(&who, middle, y + NAME_DY, outlined(22, GOLD).centred());
    }
    ui.canvas.text(&ui.tr("credits-ducks"), middle, DUCKS_Y, THEME.text().centred().fit(PANEL.w - 40));
    let (common, seconds) = (art.common(ui.view.gore), ui.tick as f32 / 60.0);
    ui.canvas.draw(frame(&common, "hero-run", 8, 18.0, seconds), HERO_X, PARADE_Y);
    for (x, name) in (0..).map(|place| PARADE_HEAD_X - PARADE_PITCH * place).zip(PARADE) {
        ui.canvas.draw(frame(&common, name, 6, 14.0, seconds), x, PARADE_Y);
    }
    if progress.has_ended(Journey::First) {
        let style = outlined(18, GOLD).centred().fit(WIDTH - 80);
        ui.canvas.text(&ui.tr("credits-opened"), middle, PANEL.bottom() + OPENED_DY, style);
    }
    (ui.back_button(&THEME) || ui.nav.confirm).then_some(Step::Turn(Screen::Title))
}
