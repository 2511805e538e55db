//! The way into an online match: host one, or join a friend's. The lobby is the shell's.

use kit::{Focus, Next, Rect, Ui};

use super::page::draw_page;
use super::screen::{Screen, Step};
use crate::progress::Progress;
use crate::rules::{Animal, Course, Setup, StorySetup};
use crate::view::palette::{CREAM, GOLD, INK, PANEL, THEME, color_of, plain};
use crate::view::{Art, MIDDLE_X};

const CARDS: [Rect; 3] = [card(-1), card(0), card(1)];
const CHOICES: [(&str, &[Animal]); 3] = [
    ("online-host", &[Animal::Capi]),
    ("online-campaign", &[Animal::Guara, Animal::Jaca]),
    ("online-join", &[Animal::Tuca, Animal::Onca, Animal::Boto]),
];

const fn card(place: i32) -> Rect {
    Rect::around(MIDDLE_X + 306 * place, 282, 286, 340)
}

pub(super) fn show(focus: &mut Focus, progress: &Progress, art: &mut Art, ui: &mut Ui) -> Option<Step> {
    const RIM_PULSE_SECONDS: f32 = 1.2;
    const PICTURE_HEIGHT: i32 = 190;
    const PICTURE_MARGIN: i32 = 10;
    const TICKS_A_FRAME: u32 = 22;
    const ANIMAL_HALF_PITCH: i32 = 42;
    const FEET_DY: i32 = 158;
    const NAME_DY: i32 = 212;
    const ABOUT_DY: i32 = 240;
    const ABOUT_HEIGHT: i32 = 90;
    let picked = focus.update(ui, &CARDS);
    art.load_large_characters();
    draw_page(&ui.tr("online-title"), art, ui);
    for (index, (card, (name, animals))) in CARDS.into_iter().zip(CHOICES).enumerate() {
        let (is_focused, middle) = (index == focus.index, card.centre().x);
        let rim = if is_focused { GOLD.mix(CREAM, ui.pulse(RIM_PULSE_SECONDS)) } else { INK };
        ui.canvas.rounded(card.inset(if is_focused { -5 } else { -2 }), 18, rim);
        ui.canvas.rounded(card, 14, PANEL);
        let glow = PANEL.mix(color_of(animals[0]), if is_focused { 0.6 } else { 0.2 });
        ui.canvas.rounded(Rect { h: PICTURE_HEIGHT, ..card }.inset(PICTURE_MARGIN), 10, glow);
        let pose = if is_focused { "win" } else { "idle-down" };
        for (place, animal) in (0..).zip(animals) {
            let sprite = art.large.sprite(&format!("{}-{pose}-{}", animal.id(), ui.tick / TICKS_A_FRAME % 2));
            ui.canvas.draw(
                sprite,
                middle + ANIMAL_HALF_PITCH * (2 * place + 1 - animals.len() as i32),
                card.y + FEET_DY,
            );
        }
        ui.canvas.text(&ui.tr(name), middle, card.y + NAME_DY, plain(24, GOLD).centred().fit(card.w - 24));
        let about = Rect::new(card.x + 20, card.y + ABOUT_DY, card.w - 40, ABOUT_HEIGHT);
        ui.canvas.paragraph(&ui.tr(&format!("{name}-about")), about, plain(15, CREAM).centred());
    }
    if ui.back_button(&THEME) {
        return Some(Step::Turn(Screen::Title));
    }
    let step = match picked? {
        0 => Step::Turn(Screen::HostPicker),
        1 => Step::Ask(Next::Host(campaign(progress))),
        _ => Step::Ask(Next::Join),
    };
    ui.cues.sound("ui-confirm");
    Some(step)
}

/// From where the host has got to.
fn campaign(progress: &Progress) -> Setup {
    let stage = progress.furthest_stage();
    let story =
        StorySetup::new(Course::CampaignFrom(stage), vec![progress.animal], progress.powers_for(stage));
    Setup::Story(StorySetup { opens_with_scene: !progress.stands_at(stage), ..story })
}
