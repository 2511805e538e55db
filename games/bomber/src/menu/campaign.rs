//! The map of the campaign: pick a stage and an animal, and let a second player join.

use kit::{Paint, Rect, Ui, WIDTH, draw_key, ivec2};

use super::party::{Party, join_keys};
use super::screen::{Screen, Step};
use crate::progress::Progress;
use crate::rules::{Course, MOST_PLAYERS, Setup, StorySetup, World};
use crate::stages::{STAGES_A_WORLD, STORY};
use crate::view::palette::{CREAM, DIM, GOLD, INK, THEME, color_of, headline, outlined, plain};
use crate::view::{Art, MIDDLE_X};

/// Where the picture's road has each stage.
#[rustfmt::skip]
const NODES: [(i32, i32); STORY.len()] = [
    (70, 400), (130, 350), (80, 290), (140, 235), (205, 280),
    (290, 370), (345, 420), (410, 385), (375, 315), (430, 255),
    (520, 215), (575, 270), (545, 340), (620, 380), (675, 315),
    (760, 380), (835, 405), (890, 345), (810, 300), (850, 225),
];
const PLATES: [Rect; MOST_PLAYERS] = [Rect::new(240, 482, 200, 48), Rect::new(452, 482, 290, 48)];

#[derive(Default)]
pub struct Campaign {
    pub stage: usize,
}

impl Campaign {
    pub(super) fn show(
        &mut self,
        party: &mut Party,
        progress: &Progress,
        art: &mut Art,
        ui: &mut Ui,
    ) -> Option<Step> {
        art.load_screens(&["map", "node-open", "node-done", "node-locked", "node-boss"]);
        art.load_hud();
        let is_guests = party.hear_guests(MOST_PLAYERS, ui, |_, _| {});
        let is_picked = !is_guests && self.steer(party, progress.furthest_stage(), ui);
        self.draw_map(party, progress, art, ui);
        draw_players(party, art, ui);
        let confirm = ui.view.prompts.confirm.clone();
        if ui.foot_button(&confirm, &ui.tr("menu-play"), &THEME) || is_picked {
            ui.cues.sound("ui-confirm");
            let (course, powers) = (Course::CampaignFrom(self.stage), progress.powers_for(self.stage));
            return Some(Step::Ask(party.start(Setup::Story(StorySetup {
                course,
                players: party.animals(),
                powers,
            }))));
        }
        if is_guests {
            ui.back_hint(&THEME);
            return None;
        }
        ui.back_button(&THEME).then_some(Step::Turn(Screen::Title))
    }

    /// Says whether the stage in focus was picked.
    fn steer(&mut self, party: &mut Party, furthest: usize, ui: &mut Ui) -> bool {
        const NODE_SIDE: i32 = 46;
        let nav = ui.nav;
        let before = self.stage;
        let pointed =
            NODES.iter().position(|(x, y)| Rect::around(*x, *y, NODE_SIDE, NODE_SIDE).contains(nav.pointer));
        self.stage = match pointed {
            Some(stage) if stage <= furthest && (nav.pointer_moved || nav.click) => stage,
            _ => before.saturating_add_signed(nav.step.x as isize).min(furthest),
        };
        let clicked = PLATES.iter().take(party.people.len()).position(|plate| nav.clicked(*plate));
        let changed = clicked.map(|index| (index, 1)).or((nav.step.y != 0).then_some((0, nav.step.y)));
        if let Some((index, step)) = changed {
            party.change_animal(index, step);
        }
        if self.stage != before || changed.is_some() {
            ui.cues.sound("ui-move");
        } else if nav.step.x != 0 || nav.click && pointed.is_some_and(|stage| stage > furthest) {
            ui.cues.sound("ui-deny");
        }
        nav.confirm || nav.click && pointed == Some(self.stage)
    }

    fn draw_map(&self, party: &Party, progress: &Progress, art: &Art, ui: &mut Ui) {
        const RING_RADIUS: f32 = 22.0;
        const PULSE_SECONDS: f32 = 0.9;
        const FACE_HALF_PITCH: i32 = 17;
        const FACE_LIFT: i32 = 36;
        const HOP_PIXELS: f32 = 6.0;
        const TALL_BAND_HEIGHT: i32 = 106;
        const BAND_HEIGHT: i32 = 76;
        const NAME_Y: i32 = 27;
        const WORLD_Y: i32 = 58;
        const OPENING_Y: i32 = 87;
        ui.canvas.draw(art.ui.sprite("map"), 0, 0);
        for (stage, (x, y)) in NODES.into_iter().enumerate() {
            let is_boss = stage % STAGES_A_WORLD == STAGES_A_WORLD - 1;
            let name = match stage.cmp(&progress.cleared()) {
                std::cmp::Ordering::Less => "node-done",
                std::cmp::Ordering::Greater => "node-locked",
                _ if is_boss => "node-boss",
                _ => "node-open",
            };
            ui.canvas.draw(art.ui.sprite(name), x, y);
        }
        let (x, y) = NODES[self.stage];
        ui.canvas.ring(ivec2(x, y).as_vec2(), RING_RADIUS + 3.0 * ui.pulse(PULSE_SECONDS), 3.0, CREAM);
        for (place, person) in (0..).zip(&party.people) {
            let face = art.ui.sprite(&format!("{}-face", person.animal.id()));
            let across = FACE_HALF_PITCH * (2 * place + 1 - party.people.len() as i32);
            ui.canvas.draw_with(
                face,
                x + across,
                y - FACE_LIFT - (HOP_PIXELS * ui.pulse(PULSE_SECONDS)) as i32,
                Paint::PLAIN,
            );
        }
        let (id, is_new) = (STORY[self.stage], progress.cleared() == 0);
        let world = ui.tr(&format!("world-{}", World::ALL[self.stage / STAGES_A_WORLD].id()));
        ui.canvas.fill(
            Rect::new(0, 0, WIDTH, if is_new { TALL_BAND_HEIGHT } else { BAND_HEIGHT }),
            INK.alpha(0.7),
        );
        ui.canvas.text(&ui.tr(&format!("stage-{id}")), MIDDLE_X, NAME_Y, headline(28));
        ui.canvas.text(&format!("{world}  ·  {id}"), MIDDLE_X, WORLD_Y, outlined(15, CREAM));
        if is_new {
            ui.canvas.text(&ui.tr("story-opening"), MIDDLE_X, OPENING_Y, outlined(16, GOLD).fit(920));
        }
    }
}

fn draw_players(party: &Party, art: &Art, ui: &mut Ui) {
    const LINE_DY: i32 = 10;
    const FACE_DX: i32 = 28;
    const NAME_DX: i32 = 56;
    const FIRST_KEY_FROM_RIGHT: i32 = 66;
    const SECOND_KEY_FROM_RIGHT: i32 = 36;
    for (index, plate) in PLATES.into_iter().enumerate() {
        let y = plate.centre().y;
        ui.canvas.rounded(plate.inset(-2), 16, INK);
        let Some(person) = party.people.get(index) else {
            ui.canvas.text(&ui.tr("join-second"), plate.centre().x, y - LINE_DY, plain(13, CREAM).centred());
            ui.canvas.text(
                &join_keys(party, ui),
                plate.centre().x,
                y + LINE_DY,
                plain(13, DIM).centred().fit(plate.w - 16),
            );
            continue;
        };
        ui.canvas.rounded(plate, 14, color_of(person.animal));
        ui.canvas.draw(art.ui.sprite(&format!("{}-face", person.animal.id())), plate.x + FACE_DX, y);
        ui.canvas.text(person.animal.name(), plate.x + NAME_DX, y, plain(17, INK));
        let keys = if index == 0 { ["↑", "↓"] } else { ["←", "→"] };
        for (key, x) in keys
            .into_iter()
            .zip([plate.right() - FIRST_KEY_FROM_RIGHT, plate.right() - SECOND_KEY_FROM_RIGHT])
        {
            draw_key(ui.canvas, key, x, y, &THEME);
        }
    }
}
