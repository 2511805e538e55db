//! The title screen, and the notice about gore that comes before it once.

use kit::{List, MAIN_BOARD, Next, Paint, Rect, Row, Ui, Value, WIDTH, sway, vec2};

use super::page::{backdrop, walk_rows};
use super::screen::{GoreNotice, Screen, Step, Story, Tale};
use crate::progress::Progress;
use crate::rules::{Journey, RUSH_BOARD};
use crate::view::{Art, THEME};

const MIDDLE: i32 = WIDTH / 2;
const LIST: Rect = Rect::new(MIDDLE - 165, 254, 330, 252);

#[derive(Clone, Copy)]
enum Choice {
    Play,
    Store,
    Deeds,
    Notes,
    More,
    Gore,
    DoubleTap,
    OwnMaps,
    Edit,
    Scores,
    RushScores,
    Credits,
    HowToPlay,
    Options,
}

const MAIN_PAGE: [(Choice, &str); 7] = [
    (Choice::Play, "menu-play"),
    (Choice::Store, "menu-store"),
    (Choice::Deeds, "menu-deeds"),
    (Choice::Notes, "menu-notes"),
    (Choice::Edit, "menu-edit"),
    (Choice::Gore, "menu-gore"),
    (Choice::More, "menu-more"),
];
const MORE_PAGE: [(Choice, &str); 7] = [
    (Choice::HowToPlay, "menu-how-to-play"),
    (Choice::Options, "menu-options"),
    (Choice::DoubleTap, "menu-double-tap"),
    (Choice::OwnMaps, "menu-play-own"),
    (Choice::Scores, "menu-scores"),
    (Choice::RushScores, "menu-rush-scores"),
    (Choice::Credits, "menu-credits"),
];

#[derive(Default)]
pub struct Title {
    list: List,
    /// The second page's list, while that is open.
    more: Option<List>,
}

impl Title {
    pub(super) fn show(&mut self, progress: &mut Progress, art: &mut Art, ui: &mut Ui) -> Option<Step> {
        const BOB_PIXELS: f32 = 3.0;
        const BOB_TICKS: f32 = 220.0;
        const LOGO_Y: f32 = 122.0;
        const PANEL_PADDING: i32 = 16;
        backdrop("title", 0.0, art, ui);
        art.prepare_common(ui.view.gore);
        art.prepare(if progress.has_seen_opening { "map" } else { "opening-0" }, ui.view.gore);
        let bob = BOB_PIXELS * sway(ui.tick as f32 / BOB_TICKS);
        let logo = vec2(MIDDLE as f32, LOGO_Y + bob);
        ui.canvas.draw_at(art.picture("title", ui.view.gore).sprite("logo"), logo, Paint::PLAIN);

        let (list, page) =
            self.more.as_mut().map_or((&mut self.list, &MAIN_PAGE[..]), |more| (more, &MORE_PAGE));
        let is_offered =
            |choice: Choice| !matches!(choice, Choice::RushScores) || progress.has_ended(Journey::First);
        let page: Vec<_> = page.iter().copied().filter(|(choice, _)| is_offered(*choice)).collect();
        let gore = if ui.host.preferences().gore { ui.tr("gore-blood") } else { ui.tr("gore-feathers") };
        let rows = page.iter().map(|(choice, label)| match choice {
            Choice::Gore => Row::with(ui.tr(label), Value::Note(gore.clone())),
            Choice::DoubleTap => Row::with(ui.tr(label), Value::Switch(progress.gear.double_tap)),
            _ => Row::button(ui.tr(label)),
        });
        let rows: Vec<_> = rows.collect();
        THEME.draw_panel(ui.canvas, Rect { h: LIST.h - 2, ..LIST }.inset(-PANEL_PADDING));
        let picked = list.show(ui, LIST, &rows, &THEME).filter(|_| ui.nav.step.x == 0);
        walk_rows(list, rows.len(), ui);
        if ui.back_button(&THEME) {
            return self.more.take().is_none().then_some(Step::Ask(Next::Exit));
        }
        self.act(page[picked?.row].0, progress, ui)
    }

    fn act(&mut self, choice: Choice, progress: &mut Progress, ui: &mut Ui) -> Option<Step> {
        match choice {
            Choice::More => self.more = Some(List::default()),
            Choice::Gore => ui.host.preferences().gore ^= true,
            Choice::DoubleTap => progress.gear.double_tap ^= true,
            _ => {}
        }
        Some(match choice {
            Choice::Play if progress.has_seen_opening => Step::Turn(Screen::Select),
            Choice::Play => Step::Turn(Screen::Story(Story::new(Tale::Opening))),
            Choice::Store => Step::Turn(Screen::Store(false)),
            Choice::Deeds => Step::Turn(Screen::Deeds(Default::default())),
            Choice::Notes => Step::Turn(Screen::Notes(Default::default())),
            Choice::OwnMaps => Step::Turn(Screen::OwnMaps),
            Choice::Edit => Step::Ask(Next::Edit),
            Choice::Credits => Step::Turn(Screen::Credits),
            Choice::RushScores => Step::Ask(Next::Scores(RUSH_BOARD.into())),
            Choice::Scores => Step::Ask(Next::Scores(MAIN_BOARD.into())),
            Choice::HowToPlay => Step::Ask(Next::HowToPlay),
            Choice::Options => Step::Ask(Next::Options),
            Choice::More | Choice::Gore | Choice::DoubleTap => return None,
        })
    }
}

impl GoreNotice {
    pub(super) fn show(&mut self, progress: &mut Progress, art: &mut Art, ui: &mut Ui) -> Option<Step> {
        const WORDS: Rect = Rect::new(PANEL.x + 36, PANEL.y + 46, PANEL.w - 72, 120);
        const CHOICES: Rect = Rect::new(MIDDLE - 170, PANEL.bottom() - 96, 340, 80);
        const PANEL: Rect = Rect::new(MIDDLE - 290, 140, 580, 260);
        // Nothing gory is shown before the answer.
        ui.view.gore = false;
        let gore = ui.host.preferences().gore;
        backdrop("title", 0.55, art, ui);
        THEME.draw_titled_panel(ui.canvas, PANEL, &ui.tr("gore-title"));
        ui.canvas.paragraph(&ui.tr("gore-notice"), WORDS, THEME.text().centred());
        let list = self.list.get_or_insert_with(|| {
            let mut list = List::default();
            list.focus = usize::from(!gore);
            list
        });
        let rows = [ui.tr("gore-keep"), ui.tr("gore-swap")].map(Row::button);
        let picked = list.show(ui, CHOICES, &rows, &THEME);
        walk_rows(list, rows.len(), ui);
        if ui.back_button(&THEME) {
            return Some(Step::Ask(Next::Exit));
        }
        (ui.host.preferences().gore, progress.has_chosen_gore) = (picked?.row == 0, true);
        Some(Step::Turn(Screen::Title))
    }
}
