//! Who is there, the host's rules, and the way into the match.

use kit::{Device, List, Rect, Row, RowState, Text, Theme, Ui, Value};

use super::panel::panel;
use crate::driver::Party;
use crate::input::Devices;
use net::{LONGEST_NAME_LETTERS, Member, tidy_name};
use store::Settings;

const WIDTH: i32 = 840;
const HALF_WIDTH: i32 = 406;
const SUMMARY_HEIGHT: i32 = 52;
const MEMBER_PITCH: i32 = 36;
const MEMBER_ROWS: i32 = 8;
const KEYBOARDS: [Device; 2] = [Device::Arrows, Device::Wasd];

pub(crate) struct LobbyScreen {
    list: List,
    pub people_here: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LobbyChoice {
    Stay,
    Leave,
    ChangeRules,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Start,
    Ready,
    Rules,
    Name,
    People,
    Leave,
}

impl Default for LobbyScreen {
    fn default() -> Self {
        Self { list: List::default(), people_here: 1 }
    }
}

/// A device for each of several people at one machine: the pads as far as they go, and the keyboard.
pub(crate) fn share_out(devices: &Devices, people: usize) -> Vec<Device> {
    let keyboards = KEYBOARDS.into_iter().take(people.saturating_sub(devices.pads.len()));
    keyboards.chain(devices.pads.iter().copied().map(Device::Pad)).take(people).collect()
}

impl LobbyScreen {
    pub fn tick(
        &mut self,
        ui: &mut Ui,
        (settings, devices): (&mut Settings, &Devices),
        party: &mut Party,
        game_text: &Text,
        seed: u64,
        theme: &Theme,
    ) -> LobbyChoice {
        let title = match party.hosted_port() {
            Some(port) => ui.tr_with("online-hosting", &[("port", port.to_string().into())]),
            None => ui.tr("online-lobby"),
        };
        let area = panel(ui, &title, WIDTH, SUMMARY_HEIGHT + MEMBER_ROWS * MEMBER_PITCH, theme);
        let summary = party.offer.as_ref().map(|offer| offer.play().summary(game_text)).unwrap_or_default();
        ui.canvas.paragraph(&summary, area, theme.small_text().color(theme.ink).centred());
        for row in 0..MEMBER_ROWS {
            let place =
                Rect::new(area.x, area.y + SUMMARY_HEIGHT + row * MEMBER_PITCH, HALF_WIDTH, MEMBER_PITCH - 4);
            draw_member(ui, place, party.table().members.get(row as usize), party.own_id(), theme);
        }

        let items: &[Item] = match party.hosted_port() {
            Some(_) => &[Item::Start, Item::Rules, Item::Name, Item::People, Item::Leave],
            None => &[Item::Ready, Item::Name, Item::People, Item::Leave],
        };
        let hindrance = party.hosted_port().and_then(|_| hindrance(party));
        let rows: Vec<_> =
            items.iter().map(|item| self.row(*item, ui, settings, party, hindrance.is_none())).collect();
        let list =
            Rect::new(area.right() - HALF_WIDTH, area.y + SUMMARY_HEIGHT, HALF_WIDTH, 5 * List::pitch(theme));
        let pick = self.list.show(ui, list, &rows, theme);
        let focused = items[self.list.focus];
        let remark = self.remark(focused, ui, devices, hindrance);
        ui.canvas.paragraph(&remark, list.shifted(0, list.h + 12), theme.small_text().centred());
        if focused == Item::Name {
            ui.edit(&mut settings.online_name, LONGEST_NAME_LETTERS);
            settings.online_name = tidy_name(&settings.online_name);
        }

        match pick.map(|pick| (items[pick.row], pick)) {
            Some((Item::Start, _)) => _ = party.start(seed, u64::MAX),
            Some((Item::Ready, _)) => party.set_ready(!party.is_ready()),
            Some((Item::People, pick)) => {
                let most = (KEYBOARDS.len() + devices.pads.len()).min(MEMBER_ROWS as usize - 1);
                self.people_here = pick.cycle(usize::from(self.people_here) - 1, most) as u8 + 1;
            }
            Some((Item::Rules, _)) => return LobbyChoice::ChangeRules,
            Some((Item::Leave, _)) => return LobbyChoice::Leave,
            Some((Item::Name, _)) | None => {}
        }
        // One press too many after a match must not break up the party.
        if ui.back_button(theme)
            && std::mem::replace(&mut self.list.focus, items.len() - 1) == items.len() - 1
        {
            return LobbyChoice::Leave;
        }
        LobbyChoice::Stay
    }

    fn row(&self, item: Item, ui: &Ui, settings: &Settings, party: &Party, can_start: bool) -> Row {
        match item {
            Item::Start => Row::button(ui.tr("online-start")).enabled(can_start),
            Item::Ready => Row::with(ui.tr("online-ready"), Value::Switch(party.is_ready())),
            Item::Rules => Row::button(ui.tr("online-rules")),
            Item::Name => Row::with(ui.tr("online-name"), Value::Note(settings.name_online().to_owned())),
            Item::People => Row::with(ui.tr("online-people"), Value::Choice(self.people_here.to_string())),
            Item::Leave => Row::button(ui.tr("online-leave")),
        }
    }

    fn remark(&self, item: Item, ui: &Ui, devices: &Devices, hindrance: Option<&str>) -> String {
        let device_name = |device: Device| match device {
            Device::Arrows => ui.tr("controls-arrows"),
            Device::Wasd => ui.tr("controls-wasd"),
            Device::Pad(pad) => format!("{} {}", ui.tr("controls-pad"), pad + 1),
        };
        match item {
            Item::Start => ui.tr(hindrance.unwrap_or("online-all-ready")),
            Item::Ready => ui.tr("online-ready-remark"),
            Item::Name => ui.tr("online-name-remark"),
            Item::People if self.people_here > 1 => share_out(devices, self.people_here.into())
                .into_iter()
                .map(device_name)
                .collect::<Vec<_>>()
                .join(" · "),
            Item::People => ui.tr("online-people-remark"),
            Item::Rules | Item::Leave => String::new(),
        }
    }
}

/// The message that says why the match cannot start.
fn hindrance(party: &Party) -> Option<&'static str> {
    match &party.table().members[..] {
        [] | [_] => Some("online-alone"),
        _ if party.seated(0).is_none() => Some("online-no-room"),
        members => members.iter().any(|member| !member.is_ready).then_some("online-not-all-ready"),
    }
}

fn draw_member(ui: &mut Ui, place: Rect, member: Option<&Member>, own_id: Option<u8>, theme: &Theme) {
    let is_own = member.is_some_and(|member| Some(member.id) == own_id);
    theme.draw_row(ui.canvas, place, RowState::new(false, member.is_some()));
    let Some(member) = member else { return };
    let name =
        if member.seats > 1 { format!("{} ×{}", member.name, member.seats) } else { member.name.clone() };
    let y = place.centre().y;
    ui.canvas.text(
        &name,
        place.x + 14,
        y,
        theme.text().color(if is_own { theme.accent } else { theme.ink }).fit(200),
    );
    let state = match member {
        Member { id: 0, .. } => ui.tr("online-host"),
        Member { is_ready: true, .. } => ui.tr("online-ready"),
        _ => ui.tr("online-not-ready"),
    };
    if member.id != 0 {
        ui.canvas.text(&format!("{} ms", member.ping_ms), place.x + 286, y, theme.small_text().right());
    }
    let style = theme.small_text().color(if member.is_ready { theme.accent } else { theme.dim });
    ui.canvas.text(&state, place.right() - 14, y, style.right().fit(100));
}
