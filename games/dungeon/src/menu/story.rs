//! The opening, the ending and the credits.

use kit::{HEIGHT, Next, Paint, Playhead, Rect, Ui, WIDTH};

use super::{Screen, Step, backdrop};
use crate::progress::Progress;
use crate::rules::Region;
use crate::view::{Art, BONE, GOLD, THEME, frame, outlined};

const LINE_FADE_TICKS: u32 = 25;

#[derive(Clone, Copy, PartialEq)]
pub enum Tale {
    Opening,
    Ending,
}

pub struct Story {
    tale: Tale,
    page: usize,
    age: u32,
}

impl Story {
    pub fn new(tale: Tale) -> Self {
        Self { tale, page: 0, age: 0 }
    }

    pub(super) fn show(&mut self, progress: &mut Progress, art: &mut Art, ui: &mut Ui) -> Option<Step> {
        let (name, pages) = if self.tale == Tale::Opening { ("opening", 3) } else { ("ending", 2) };
        if self.tale == Tale::Ending {
            ui.music = Some(Playhead::looping("ending"));
        }
        let page = format!("{name}-{}", self.page);
        backdrop(&page, 0.0, art, ui);
        if self.page + 1 < pages {
            art.prepare(&format!("{name}-{}", self.page + 1), ui.view.gore);
        } else if self.tale == Tale::Opening {
            art.prepare(Region::Cellar.id(), ui.view.gore);
        }
        self.age += 1;
        for (row, line) in (0..).zip(THEME.font.wrap(&ui.tr(&page), WIDTH - 120)) {
            let shown = self.age.saturating_sub(row * LINE_FADE_TICKS) as f32 / LINE_FADE_TICKS as f32;
            let y = HEIGHT - 86 + 27 * row as i32;
            ui.canvas.text_with(
                &line,
                WIDTH / 2,
                y,
                outlined(19, BONE).centred(),
                Paint::PLAIN.opacity(shown),
            );
        }
        let prompts = ui.view.prompts;
        let skip = ui.hint(&prompts.back, &ui.tr("ui-skip"), 16, HEIGHT - 22, &THEME);
        ui.foot_button(&prompts.confirm, &ui.tr("menu-continue"), &THEME);
        if !ui.nav.skips() {
            return None;
        }
        ui.cues.sound("note");
        if !ui.nav.back && !ui.nav.clicked(skip) && self.page + 1 < pages {
            return Some(Step::Turn(Screen::Story(Self { page: self.page + 1, ..Self::new(self.tale) })));
        }
        progress.has_seen_opening = true;
        Some(match self.tale {
            Tale::Opening => Step::ask(Next::Start(progress.setup(0))),
            Tale::Ending => Step::Turn(Screen::Credits),
        })
    }
}

pub(super) fn show_credits(art: &mut Art, ui: &mut Ui) -> Option<Step> {
    const PARADE: [&str; 5] =
        ["hatchling-move", "runner-move", "cook-move", "butcher-move", "runner-tough-move"];
    const PANEL: Rect = Rect::new(200, 50, 560, 410);
    ui.music = Some(Playhead::looping("ending"));
    backdrop("title", 0.6, art, ui);
    THEME.draw_panel(ui.canvas, PANEL);
    let middle = WIDTH / 2;
    ui.canvas.text("Dungeon Souls", middle, 96, THEME.title());
    let roles = [
        ("credits-design", "Pickles (Euclides & Silvestre)".to_owned()),
        ("credits-made", ui.tr("credits-makers")),
    ];
    for (y, (role, who)) in (160..).step_by(72).zip(roles) {
        ui.canvas.text(&ui.tr(role), middle, y, THEME.small_text().centred());
        ui.canvas.text(&who, middle, y + 26, outlined(22, GOLD).centred());
    }
    ui.canvas.text(&ui.tr("credits-ducks"), middle, 314, THEME.text().centred().fit(PANEL.w - 40));
    let (common, seconds) = (art.common(ui.view.gore), ui.tick as f32 / 60.0);
    ui.canvas.draw(frame(&common, "hero-run", 8, 18.0, seconds), 690, 432);
    for (x, name) in (0..).map(|place| 560 - 76 * place).zip(PARADE) {
        ui.canvas.draw(frame(&common, name, 6, 14.0, seconds), x, 432);
    }
    (ui.back_button(&THEME) || ui.nav.confirm).then_some(Step::Turn(Screen::Title))
}
