use std::ops::RangeInclusive;

use kit::{Language, List, Pick, Rect, Row, Theme, Ui, Value};

use super::answer::Answer;
use super::answer::Command;
use super::online::{Entered, TextEntry};
use super::panel::panel;
use crate::export::Transfer;
use crate::options::Options;
use crate::platform::IN_BROWSER;
use store::{Resolution, Settings, WINDOW_SIZES};

const WIDTH: i32 = 600;
const REMARK_HEIGHT: i32 = 46;
const FOLDER: &str = if IN_BROWSER { "option-open-file" } else { "option-folder" };
const LANGUAGES: [Option<Language>; 3] = [None, Some(Language::English), Some(Language::Portuguese)];

#[derive(Default)]
pub(crate) struct OptionsScreen {
    page: Page,
    list: List,
    /// The first page's list, while another page is open.
    main_list: List,
    server_entry: Option<TextEntry>,
}

#[derive(Clone, Copy, Default)]
enum Page {
    #[default]
    Main,
    Comfort,
    Assists,
    Files,
}

#[derive(Clone, Copy)]
enum Item {
    Switch(fn(&mut Settings) -> &mut bool),
    Volume(fn(&mut Settings) -> &mut i32),
    Speed,
    DeadZone,
    WindowSize,
    Resolution,
    Language,
    Page(Page),
    Folder,
    Server,
    Transfer(fn() -> Transfer),
}

impl Page {
    fn title(self) -> &'static str {
        match self {
            Page::Main => "options-title",
            Page::Comfort => "option-comfort",
            Page::Assists => "option-assists",
            Page::Files => "option-files",
        }
    }

    /// Each has the messages `NAME` and `NAME-remark`.
    fn items(self) -> &'static [(&'static str, Item)] {
        match self {
            Page::Main => &[
                ("option-music", Item::Volume(|settings| &mut settings.music_percent)),
                ("option-effects", Item::Volume(|settings| &mut settings.effects_percent)),
                ("option-window", Item::WindowSize),
                ("option-full-screen", Item::Switch(|settings| &mut settings.full_screen)),
                ("option-language", Item::Language),
                ("option-comfort", Item::Page(Page::Comfort)),
                ("option-assists", Item::Page(Page::Assists)),
                ("option-server", Item::Server),
                ("option-files", Item::Page(Page::Files)),
            ],
            Page::Files => &[
                ("option-export", Item::Transfer(|| Transfer::Export)),
                ("option-import", Item::Transfer(|| Transfer::Import(None))),
                ("option-undo-import", Item::Transfer(|| Transfer::UndoImport)),
                (FOLDER, Item::Folder),
            ],
            Page::Comfort => &[
                ("option-shake", Item::Switch(|settings| &mut settings.shake)),
                ("option-flashes", Item::Switch(|settings| &mut settings.flashes)),
                ("option-gore", Item::Switch(|settings| &mut settings.preferences.gore)),
                ("option-resolution", Item::Resolution),
                ("option-whole-scaling", Item::Switch(|settings| &mut settings.whole_scaling)),
                ("option-frame-times", Item::Switch(|settings| &mut settings.frame_times)),
                ("option-dead-zone", Item::DeadZone),
                ("option-rumble", Item::Switch(|settings| &mut settings.rumble)),
                ("option-ghosts", Item::Switch(|settings| &mut settings.ghosts)),
            ],
            Page::Assists => &[
                ("option-rewind", Item::Switch(|settings| &mut settings.rewind)),
                ("option-speed", Item::Speed),
                ("option-no-damage", Item::Switch(|settings| &mut settings.no_damage)),
            ],
        }
    }
}

impl OptionsScreen {
    pub(super) fn tick(&mut self, ui: &mut Ui, options: &mut Options, theme: &Theme) -> Answer {
        if let Some(entry) = &mut self.server_entry {
            let Some(entered) = entry.tick(ui) else { return Answer::Stay };
            if let Entered::Text(server) = entered {
                options.settings.online_server = server;
            }
            (self.server_entry, ui.turned_page) = (None, true);
            return Answer::Stay;
        }
        let applies =
            |(_, item): &(&str, Item)| !(IN_BROWSER && matches!(item, Item::WindowSize | Item::Server));
        let items: Vec<_> = self.page.items().iter().copied().filter(applies).collect();
        let rows: Vec<_> =
            items.iter().map(|(name, item)| Row::with(ui.tr(name), value(*item, ui, options))).collect();
        let height = rows.len() as i32 * List::pitch(theme);
        let area = panel(ui, &ui.tr(self.page.title()), WIDTH, height + REMARK_HEIGHT, theme);
        let pick = self.list.show(ui, Rect { h: height, ..area }, &rows, theme);
        let pad = [("pad", ui.view.prompts.pad_rewind.as_str().into())];
        let remark = ui.tr_with(&format!("{}-remark", items[self.list.focus].0), &pad);
        let remark_area = Rect::new(area.x, area.y + height + 6, area.w, REMARK_HEIGHT);
        ui.canvas.paragraph(&remark, remark_area, theme.small_text().centred());
        if ui.back_button(theme) {
            if matches!(self.page, Page::Main) {
                return Answer::Close;
            }
            (self.page, self.list, ui.turned_page) = (Page::Main, self.main_list, true);
            return Answer::Stay;
        }
        let Some(pick) = pick else { return Answer::Stay };
        if let Item::Page(page) = items[pick.row].1 {
            (self.page, self.main_list, ui.turned_page) = (page, std::mem::take(&mut self.list), true);
        } else if let Item::Server = items[pick.row].1 {
            (self.server_entry, ui.turned_page) =
                (Some(TextEntry::server(&options.settings.online_server)), true);
        }
        change(items[pick.row].1, pick, ui, options)
    }
}

fn value(item: Item, ui: &Ui, options: &mut Options) -> Value {
    let settings = &mut options.settings;
    match item {
        Item::Switch(switch) => Value::Switch(*switch(settings)),
        Item::Volume(percent) => Value::Slider(*percent(settings) as f32 / 100.0),
        Item::Speed => Value::Choice(format!("{}%", settings.speed_percent)),
        Item::DeadZone => Value::Choice(format!("{}%", settings.dead_zone_percent)),
        Item::WindowSize => Value::Choice(match settings.window_size {
            Some((width, height)) => format!("{width} × {height}"),
            None => ui.tr("option-automatic"),
        }),
        Item::Resolution => Value::Choice(match settings.resolution {
            Resolution::Automatic => ui.tr("option-automatic"),
            Resolution::Full => ui.tr("option-resolution-full"),
            Resolution::Lines(lines) => format!("{lines}p"),
        }),
        Item::Language => Value::Choice(match options.forced_language.or(settings.language) {
            // Each in its own tongue, so that a lost player finds theirs.
            Some(Language::English) => "English".to_owned(),
            Some(Language::Portuguese) => "Português".to_owned(),
            None => ui.tr("option-automatic"),
        }),
        Item::Server => Value::Note(match settings.online_server.split_once("://") {
            Some((_, place)) => place.to_owned(),
            None if settings.online_server.is_empty() => ui.tr("option-no-server"),
            None => settings.online_server.clone(),
        }),
        Item::Page(_) | Item::Folder | Item::Transfer(_) => Value::Note("→".to_owned()),
    }
}

fn change(item: Item, pick: Pick, ui: &mut Ui, options: &mut Options) -> Answer {
    let settings = &mut options.settings;
    let nudge = |number: &mut i32, notch: i32, range: RangeInclusive<i32>| {
        *number = (*number + pick.step * notch).clamp(*range.start(), *range.end());
    };
    match item {
        Item::Switch(switch) => *switch(settings) ^= true,
        Item::Volume(percent) => nudge(percent(settings), 10, Settings::VOLUMES),
        Item::Speed => nudge(&mut settings.speed_percent, 10, Settings::SPEEDS),
        Item::DeadZone => nudge(&mut settings.dead_zone_percent, 5, Settings::DEAD_ZONES),
        Item::WindowSize => {
            let sizes: Vec<_> = std::iter::once(None).chain(WINDOW_SIZES.map(Some)).collect();
            settings.window_size = next_of(&sizes, settings.window_size, pick);
        }
        Item::Resolution => settings.resolution = next_of(&Resolution::CHOICES, settings.resolution, pick),
        Item::Language => {
            settings.language =
                next_of(&LANGUAGES, options.forced_language.take().or(settings.language), pick);
        }
        Item::Page(_) | Item::Server => {}
        Item::Folder => ui.host.reveal_folder(),
        Item::Transfer(transfer) => return Answer::Command(Command::Transfer(transfer())),
    }
    Answer::Stay
}

fn next_of<T: Copy + PartialEq>(choices: &[T], current: T, pick: Pick) -> T {
    let index = choices.iter().position(|choice| *choice == current).unwrap_or(0);
    choices[pick.cycle(index, choices.len())]
}
