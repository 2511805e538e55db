//! Asks for one line of text: a name, or a server.

use kit::{Rect, Ui, WIDTH};
use net::{LONGEST_NAME_LETTERS, Server, tidy_name};

use super::buttons::{self, Button};
use super::keyboard::{Key, Keyboard};
use super::look::{CYAN, NIGHT, PINK, THEME, draw_bar, draw_middle, draw_plate, neon};

const LONGEST_SERVER_LETTERS: usize = 200;
const LONGEST_TITLE_LETTERS: usize = 40;
const TITLE_Y: i32 = 48;
const ABOUT: Rect = Rect::new(55, 84, 850, 72);
const LINE: Rect = Rect::new(51, 176, 858, 58);

pub(crate) struct TextEntry {
    topic: Topic,
    /// Names that it will not give.
    taken: Vec<String>,
    keyboard: Keyboard,
    focus: Option<Action>,
}

pub(crate) enum Entered {
    Text(String),
    Nothing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Topic {
    Name,
    /// With the messages of its title and of what it is for.
    Person([&'static str; 2]),
    Server,
    /// Of a stage or a set.
    Title,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Done,
    Back,
    Key(Key),
}

impl TextEntry {
    pub fn name(now: &str) -> Self {
        Self {
            topic: Topic::Name,
            taken: Vec::new(),
            keyboard: Keyboard::new(now, LONGEST_NAME_LETTERS),
            focus: None,
        }
    }

    /// It gives a name that is neither empty nor `taken`.
    pub fn person(messages: [&'static str; 2], now: &str, taken: Vec<String>) -> Self {
        Self { topic: Topic::Person(messages), taken, ..Self::name(now) }
    }

    /// It gives a server's address, or an empty one.
    pub fn server(now: &str) -> Self {
        Self {
            topic: Topic::Server,
            taken: Vec::new(),
            keyboard: Keyboard::new(now, LONGEST_SERVER_LETTERS),
            focus: None,
        }
    }

    /// It gives a title that is not empty.
    pub fn title(now: &str) -> Self {
        Self { topic: Topic::Title, keyboard: Keyboard::new(now, LONGEST_TITLE_LETTERS), ..Self::server("") }
    }

    /// Draws over what is on the canvas.
    pub fn tick(&mut self, ui: &mut Ui) -> Option<Entered> {
        if self.keyboard.listen(ui) {
            self.focus = Some(Action::Done);
        }
        let [title, about, hint] = match self.topic {
            Topic::Name => ["online-name", "online-name-about", "online-name-hint"],
            Topic::Person([title, about]) => [title, about, "online-name-hint"],
            Topic::Server => ["option-server", "online-server-about", "online-server-hint"],
            Topic::Title => ["editor-rename", "editor-name-about", "editor-name-hint"],
        }
        .map(|name| ui.tr(name));
        let answer = self.answer();
        ui.canvas.fill(Rect::SCREEN, NIGHT.alpha(0.55));
        ui.canvas.text(&title, WIDTH / 2, TITLE_Y, THEME.title());
        draw_plate(ui.canvas, ABOUT.inset(-4), THEME.edge, 0.0);
        draw_middle(ui.canvas, &about, ABOUT.inset(10), neon(16, THEME.ink).centred());
        let remark = match self.topic {
            Topic::Server if answer.is_none() => ui.tr("online-not-a-server"),
            _ if answer.is_none() && !self.keyboard.text.is_empty() => ui.tr("players-name-taken"),
            _ => ui.tr("online-typing"),
        };
        draw_bar(ui, &remark, if answer.is_some() { CYAN } else { PINK });
        let mut all = vec![
            Button::main(Action::Done, ui.tr("online-done"), answer.is_some()),
            Button::back(Action::Back, ui.tr("ui-back")),
        ];
        all.extend(self.keyboard.show(LINE, &hint, Action::Key, ui));
        match buttons::show(&all, &mut self.focus, ui) {
            Some(Action::Done) => return answer.map(Entered::Text),
            Some(Action::Back) => return Some(Entered::Nothing),
            Some(Action::Key(key)) => self.keyboard.press(key, ui),
            None => {}
        }
        buttons::goes_back(ui).then_some(Entered::Nothing)
    }

    fn answer(&mut self) -> Option<String> {
        let text = &mut self.keyboard.text;
        match self.topic {
            Topic::Name => {
                *text = tidy_name(text);
                Some(text.trim().to_owned())
            }
            Topic::Person(_) => {
                *text = tidy_name(text);
                let is_taken =
                    self.taken.iter().any(|taken| taken.to_lowercase() == text.trim().to_lowercase());
                Some(text.trim().to_owned()).filter(|name| !name.is_empty() && !is_taken)
            }
            Topic::Server if text.trim().is_empty() => Some(String::new()),
            Topic::Server => Server::parse_name(text).ok().map(|server| server.to_string()),
            Topic::Title => Some(text.trim().chars().take(LONGEST_TITLE_LETTERS).collect::<String>())
                .filter(|title| !title.is_empty()),
        }
    }
}
