//! Who is there, the host's rules, how friends get in, and the way into the match.

use kit::{Device, Paint, Rect, Sprite, Style, TEAMS, Ui, Vec2, WIDTH};
use net::{HOST, Invitation, Member, Trouble};

use super::buttons::{self, Button, Face};
use super::cards::{self, Card, USUAL_CARDS};
use super::invitation::InvitationPanel;
use super::look::{Look, THEME, bold, draw_bar, draw_plate, neon};
use crate::driver::Party;
use crate::input::Devices;

const TITLE: (i32, i32) = (136, 56);
const SUMMARY: Rect = Rect::new(272, 14, 500, 88);
const RULES: Style = neon(15, THEME.ink);
const PICTURE: Rect = Rect::new(784, 11, 160, 90);
const SETTINGS: Rect = Rect::new(272, 360, 672, 96);
const SETTINGS_A_ROW: i32 = 3;
const SETTING_GAP: i32 = 6;
const KEYBOARDS: [Device; 2] = [Device::Arrows, Device::Wasd];

/// What the lobby shows of the host's offer.
#[derive(Default)]
pub(crate) struct LobbyFacts {
    pub summary: String,
    /// The whole screen, as the match will begin.
    pub picture: Option<Sprite>,
    pub places: usize,
    /// By seat; empty with no teams.
    pub teams: Vec<u8>,
    pub is_race: bool,
}

#[derive(Default)]
pub(crate) struct LobbyScreen {
    focus: Option<Action>,
    invitation: InvitationPanel,
    /// The guest's last word. A change of rules takes it back.
    said_ready: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LobbyChoice {
    Start,
    Leave,
    Rules,
    Stage(i32),
    Name,
    Remove(u8),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Ask(LobbyChoice),
    Ready,
    Lock,
    Character(i32),
    Team,
    People,
    Copy(usize),
}

/// A device for each of several people at one machine: the pads as far as they go, and the keyboard.
pub(crate) fn share_out(devices: &Devices, people: usize) -> Vec<Device> {
    let keyboards = KEYBOARDS.into_iter().take(people.saturating_sub(devices.pads.len()));
    keyboards.chain(devices.pads.iter().copied().map(Device::Pad)).take(people).collect()
}

impl LobbyScreen {
    pub fn tick(
        &mut self,
        party: &mut Party,
        facts: &LobbyFacts,
        (look, devices): (&Look, &Devices),
        ui: &mut Ui,
    ) -> Option<LobbyChoice> {
        let own = party.own_id().and_then(|id| party.table().member(id)).cloned().unwrap_or_default();
        let is_worth_giving =
            |invitation: &Invitation| party.is_host() || matches!(invitation, Invitation::Room(_));
        let invitation = party.invitation().filter(is_worth_giving);
        look.draw_wall(ui.canvas);
        // First, so that a phone's words begin with the code.
        let copiers = self.invitation.show(invitation.as_ref(), Action::Copy, look, ui);
        draw_heading(facts, look, ui);
        let mut all = vec![
            main_button(party, ui),
            Button::back(Action::Ask(LobbyChoice::Leave), ui.tr("online-leave")),
        ];
        all.extend(self.show_cards(party, facts, look, ui));
        all.extend(show_settings(party, facts, &own, look, ui));
        all.extend(copiers);
        draw_bar(ui, &self.remark(party, facts, &own, devices, ui), look.corner.light);

        match buttons::show(&all, &mut self.focus, ui) {
            Some(Action::Ask(choice)) => return Some(choice),
            Some(Action::Ready) => {
                self.said_ready = !party.is_ready();
                party.set_ready(self.said_ready);
            }
            Some(Action::Lock) => party.set_locked(!party.table().is_locked),
            Some(Action::Character(way)) => party.wishes().character = next_character(party, way, look),
            Some(Action::Team) => {
                party.wishes().team = team_of(&own, party, facts).map(|team| (team % TEAMS + 1) % TEAMS)
            }
            Some(Action::People) => {
                let without_pads = if devices.is_touching { 1 } else { KEYBOARDS.len() };
                let most = (without_pads + devices.pads.len()).min(facts.places.saturating_sub(1)).max(1);
                party.wishes().people = party.wishes().people.max(1) % most as u8 + 1;
            }
            Some(Action::Copy(place)) => self.invitation.copy(place, invitation.as_ref(), ui),
            None => {}
        }
        buttons::goes_back(ui).then_some(LobbyChoice::Leave)
    }

    fn show_cards(&self, party: &Party, facts: &LobbyFacts, look: &Look, ui: &mut Ui) -> Vec<Button<Action>> {
        let (members, mut removers) = (&party.table().members, Vec::new());
        let people: usize =
            members.iter().map(|member| if facts.is_race { 1 } else { member.people.into() }).sum();
        for (free, place) in (members.len()..USUAL_CARDS).enumerate() {
            cards::draw_empty(cards::area(place, members.len()), people + free < facts.places, look, ui);
        }
        for (place, member) in members.iter().enumerate() {
            let (area, remove) =
                (cards::area(place, members.len()), Action::Ask(LobbyChoice::Remove(member.id)));
            let card = Card {
                member,
                team: team_of(member, party, facts),
                is_own: Some(member.id) == party.own_id(),
                is_removable: party.is_host() && member.id != HOST,
                has_focus: self.focus == Some(remove),
            };
            card.draw(area, look, ui);
            removers.extend(card.is_removable.then(|| Button::new(remove, area, Face::Own)));
        }
        removers
    }

    fn remark(&self, party: &Party, facts: &LobbyFacts, own: &Member, devices: &Devices, ui: &Ui) -> String {
        let device_name = |device: Device| match device {
            Device::Arrows => ui.tr("controls-arrows"),
            Device::Wasd => ui.tr("controls-wasd"),
            Device::Pad(pad) => format!("{} {}", ui.tr("controls-pad"), pad + 1),
        };
        let members = &party.table().members;
        let ready = members.iter().filter(|member| member.is_ready).count();
        match (party.trouble(), self.focus) {
            (Some(Trouble::NoServer), _) => ui.tr("online-reconnecting"),
            (Some(Trouble::SilentHost), _) => ui.tr("online-host-silent"),
            (_, Some(Action::Ask(LobbyChoice::Remove(_)))) => ui.tr("online-remove-remark"),
            (_, Some(Action::Ask(LobbyChoice::Rules))) => ui.tr("online-rules-remark"),
            (_, Some(Action::Lock)) => ui.tr("online-lock-remark"),
            (_, Some(Action::People)) if own.people > 1 => share_out(devices, own.people.into())
                .into_iter()
                .map(device_name)
                .collect::<Vec<_>>()
                .join(" · "),
            (_, Some(Action::People)) => ui.tr("online-people-remark"),
            _ if !party.is_host() && party.is_ready() => ui.tr("online-ready-waiting"),
            _ if self.said_ready => ui.tr("online-ready-again"),
            _ if !party.is_host() => ui.tr("online-ready-remark"),
            _ if members.len() < 2 => ui.tr("online-alone"),
            _ if !can_start(party) => ui.tr("online-nobody-ready"),
            _ if ready > facts.places => ui.tr("online-too-few-places"),
            _ if ready < members.len() => ui.tr("online-not-all-ready"),
            _ => ui.tr("online-all-ready"),
        }
    }
}

fn can_start(party: &Party) -> bool {
    party.table().members.len() > 1 && party.can_start()
}

fn main_button(party: &Party, ui: &Ui) -> Button<Action> {
    match party.is_host() {
        true => Button::main(Action::Ask(LobbyChoice::Start), ui.tr("online-start"), can_start(party)),
        false if party.is_ready() => Button::main(Action::Ready, ui.tr("online-wait"), true),
        false => Button::main(Action::Ready, ui.tr("online-get-ready"), true),
    }
}

fn show_settings(
    party: &Party,
    facts: &LobbyFacts,
    own: &Member,
    look: &Look,
    ui: &mut Ui,
) -> Vec<Button<Action>> {
    let (width, height) = ((SETTINGS.w + SETTING_GAP) / SETTINGS_A_ROW, (SETTINGS.h + SETTING_GAP) / 2);
    let mut cells = (0..).map(|cell: i32| {
        let (x, y) =
            (SETTINGS.x + cell % SETTINGS_A_ROW * width, SETTINGS.y + cell / SETTINGS_A_ROW * height);
        Rect::new(x, y, width - SETTING_GAP, height - SETTING_GAP)
    });
    let mut cell = || cells.next().unwrap_or(SETTINGS);
    let setting = |action: Action, area: Rect, label: String, value: String| {
        Button::new(action, area, Face::Setting(label, value))
    };
    let mut all =
        vec![setting(Action::Ask(LobbyChoice::Name), cell(), ui.tr("online-name"), own.name.clone())];
    let (label, character) = (ui.tr("online-character"), look.character_of(own).name);
    all.extend(Button::stepper(Action::Character, cell(), &label, character, ui.canvas));
    if let Some(team) = team_of(own, party, facts) {
        all.push(setting(Action::Team, cell(), ui.tr("online-team"), cards::team_letter(team)));
    }
    if !facts.is_race && (facts.places > 2 || own.people > 1) {
        all.push(setting(Action::People, cell(), ui.tr("online-people"), own.people.to_string()));
    }
    if party.is_host() {
        let state =
            if party.table().is_locked { ui.tr("online-room-locked") } else { ui.tr("online-room-open") };
        all.push(setting(Action::Lock, cell(), ui.tr("online-room"), state));
        if facts.is_race {
            let (label, stage) = (ui.tr("online-stage"), facts.summary.lines().next().unwrap_or_default());
            all.extend(Button::stepper(
                |way| Action::Ask(LobbyChoice::Stage(way)),
                cell(),
                &label,
                stage,
                ui.canvas,
            ));
        }
        all.push(Button::new(Action::Ask(LobbyChoice::Rules), cell(), Face::Words(ui.tr("online-rules"))));
    }
    all
}

/// The one that it chose, or else that of the seat that it would have if everyone were ready.
fn team_of(member: &Member, party: &Party, facts: &LobbyFacts) -> Option<u8> {
    let earlier = party.table().members.iter().take_while(|other| other.id != member.id);
    let seat: usize = earlier.map(|other| usize::from(other.people)).sum();
    let usual = facts.teams.get(seat).or(facts.teams.last())?;
    Some(member.team.unwrap_or(*usual))
}

/// The nearest that is unlocked and free, one way or the other.
fn next_character(party: &mut Party, way: i32, look: &Look) -> Option<u8> {
    let (wished, table, own_id) = (party.wishes().character, party.table(), party.own_id()?);
    let is_free = |character: &u8| {
        table.members.iter().all(|other| other.id == own_id || other.character != *character)
    };
    // The host's answer to the last wish may still be on its way.
    let from = i32::from(wished.filter(is_free).unwrap_or(table.member(own_id)?.character));
    let count = look.characters.len() as i32;
    let mut others = (1..count).map(|steps| (from + steps * way).rem_euclid(count) as u8);
    others.find(|character| is_free(character) && look.characters[usize::from(*character)].is_unlocked)
}

fn draw_heading(facts: &LobbyFacts, look: &Look, ui: &mut Ui) {
    ui.canvas.draw(&look.corner.title, TITLE.0, TITLE.1);
    let fetching = ui.tr("online-fetching");
    let (stage, rules) = facts.summary.split_once('\n').unwrap_or((&fetching, ""));
    ui.canvas.text(stage, SUMMARY.x, SUMMARY.y + 22, bold(23, THEME.accent).fit(SUMMARY.w));
    ui.canvas.paragraph(&broken_between_terms(rules), SUMMARY.shifted(0, 42), RULES);
    draw_plate(ui.canvas, PICTURE.inset(-3), look.corner.light, 0.6);
    if let Some(picture) = &facts.picture {
        let scale = Vec2::splat(PICTURE.w as f32 / WIDTH as f32);
        ui.canvas.draw_turned(picture, PICTURE.corner().as_vec2(), scale, 0.0, Paint::PLAIN);
    }
}

/// Rules that need two lines are parted at the middle one of their dots.
fn broken_between_terms(rules: &str) -> String {
    let terms: Vec<_> = rules.split('·').map(str::trim).collect();
    let (first, second) = terms.split_at(terms.len().div_ceil(2));
    let between = if RULES.font.width(&terms.join(" · ")) > SUMMARY.w { "\n" } else { " · " };
    if second.is_empty() { rules.to_owned() } else { [first.join(" · "), second.join(" · ")].join(between) }
}
