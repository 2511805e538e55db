//! The two lines under the map: how the stage stands, and what can be done.

use kit::{Color, Rect, Ui};

use super::buttons::icon;
use super::commands::Command;
use super::panels::MAP;
use super::steering::ERASE;
use crate::editor::{Finding, Proof, Route, Tool};
use crate::input::{Control, Devices, label};
use crate::screens::online::look::{CYAN, GREEN, PINK, THEME, draw_middle, draw_plate, neon};

const STATE: Rect = Rect::new(MAP.x, MAP.bottom() + 4, MAP.w, 24);
const HINT_Y: i32 = STATE.bottom() + 9;
const SAVED_WIDTH: i32 = 84;

/// What leads to the next fault. On a phone it is only the icon, so that the words stay beside the map.
pub(super) fn state_button(devices: &Devices) -> Rect {
    if devices.fingertip.is_some() { Rect { w: 28, ..STATE } } else { STATE }
}

/// An icon and a colour, which the line and the pin on the map share.
pub(super) type Look = (&'static str, Color);

pub(super) fn look_of(proof: &Proof) -> Look {
    match proof.finding {
        None => ("robot", CYAN),
        Some(Finding::Proved) => ("good", GREEN),
        Some(_) => ("robot", PINK),
    }
}

/// How the player won the last tryout.
#[derive(Clone, Copy)]
pub(super) struct Win<'a> {
    pub route: &'a Route,
    /// One from the cursor says nothing of the way there.
    pub is_from_start: bool,
}

impl Win<'_> {
    fn outweighs(self, proof: &Proof) -> bool {
        proof.finding.is_some_and(|finding| self.is_from_start || finding == Finding::Proved)
    }
}

/// `saving` is the message that tells of the file.
pub(super) fn draw_state(
    fault: Option<(String, Look)>,
    proof: Option<&Proof>,
    win: Option<Win>,
    saving: &str,
    ui: &mut Ui,
) {
    let ((name, color), words) = match (fault, proof) {
        (Some((words, look)), _) => (look, words),
        (None, _) if let Some(win) = win.filter(|win| proof.is_none_or(|proof| win.outweighs(proof))) => {
            let time = [("time", win.route.time().into())];
            match win.is_from_start {
                true => (("good", GREEN), ui.tr_with("editor-won", &time)),
                false => (("here", CYAN), ui.tr_with("editor-won-from-cursor", &time)),
            }
        }
        (None, None) => (("good", GREEN), ui.tr("editor-ready")),
        (None, Some(proof)) => {
            let message = match proof.finding {
                None => "editor-proving",
                Some(Finding::Proved) => "editor-proved",
                Some(Finding::Lost) => "editor-proof-lost",
                Some(Finding::Stuck) => "editor-proof-stuck",
                Some(Finding::Failed) => "editor-proof-failed",
            };
            (look_of(proof), ui.tr_with(message, &[("time", proof.route.time().into())]))
        }
    };
    let y = STATE.centre().y;
    ui.canvas.draw(icon(name), STATE.x + 14, y);
    ui.canvas.text(
        &words,
        STATE.x + 34,
        y,
        neon(15, color.mix(Color::WHITE, 0.3)).fit(STATE.w - 34 - SAVED_WIDTH),
    );
    let ink = if saving == "editor-not-saved" { PINK } else { THEME.dim };
    ui.canvas.text(&ui.tr(saving), STATE.right(), y, neon(13, ink).right().fit(SAVED_WIDTH));
}

/// Over the map, for a while after a fault has kept the stage from being played.
pub(super) fn draw_refusal(fault: &str, age_ticks: u32, ui: &mut Ui) {
    const CARD: Rect = Rect::new(MAP.x + 90, MAP.bottom() - 86, MAP.w - 180, 64);
    if age_ticks < kit::ticks(3.0) {
        draw_plate(ui.canvas, CARD, PINK, 1.0);
        ui.canvas.draw(icon("warning"), CARD.x + 28, CARD.centre().y);
        draw_middle(ui.canvas, fault, Rect { x: CARD.x + 54, w: CARD.w - 66, ..CARD }, neon(16, THEME.ink));
    }
}

/// Tells of the button in focus, or else of the tool in hand and the controls of the device in use.
pub(super) fn draw_hint(focus: Option<Command>, tool: Tool, devices: &Devices, ui: &mut Ui) {
    let is_on_pad = matches!(devices.last_used.map(|switch| switch.control), Some(Control::Pad(_)));
    let key =
        |command: Command| command.shortcut(is_on_pad).map(|control| label(control, devices, ui.view.text));
    let about = |command: Command| command.hint().map(|message| ui.tr(&message));
    let hint = match focus.and_then(|command| Some((about(command)?, key(command)))) {
        Some((about, Some(key))) if !devices.is_touching => format!("{about}  [{key}]"),
        Some((about, _)) => about,
        None if devices.is_touching => {
            format!("{} {}", about(Command::Tool(tool)).unwrap_or_default(), ui.tr("editor-fingers"))
        }
        None if devices.is_pointing || devices.last_used.is_none() => {
            let mouse =
                ui.tr_with("editor-mouse", &[("play", key(Command::PlayHere).unwrap_or_default().into())]);
            format!("{}  {mouse}", about(Command::Tool(tool)).unwrap_or_default())
        }
        None if focus.is_some() => {
            let (press, back) =
                (ui.view.prompts.confirm.clone(), key(Command::SwitchFocus).unwrap_or_default());
            ui.tr_with("editor-keys-buttons", &[("use", press.into()), ("buttons", back.into())])
        }
        None => {
            let named =
                [("buttons", Command::SwitchFocus), ("undo", Command::Undo), ("play", Command::PlayHere)];
            let mut args =
                Vec::from(named.map(|(name, command)| (name, key(command).unwrap_or_default().into())));
            args.push(("use", ui.view.prompts.confirm.clone().into()));
            args.push(("erase", label(ERASE[usize::from(is_on_pad)], devices, ui.view.text).into()));
            ui.tr_with("editor-keys", &args)
        }
    };
    ui.canvas.text(&hint, STATE.x + 2, HINT_Y, neon(13, THEME.dim).fit(STATE.w));
}
