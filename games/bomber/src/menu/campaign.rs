//! The map of the campaign: pick a stage and an animal, and let a second player join.

use std::collections::BTreeMap;

use kit::{IVec2, Paint, Rect, Ui, Vec2, WIDTH, draw_key, ivec2};

use super::party::{Party, join_keys};
use super::screen::{Screen, Step};
use crate::progress::Progress;
use crate::rules::{Course, MOST_PLAYERS, Setup, StorySetup, World};
use crate::stages::{self, STAGES_A_WORLD, STORY};
use crate::unlocks::{PRIZES, Prize};
use crate::view::palette::{CREAM, DIM, GOLD, INK, THEME, color_of, headline, outlined, plain};
use crate::view::{Art, MEDALS, MIDDLE_X, clock_text};

/// Where the picture's road has each stage.
#[rustfmt::skip]
const NODES: [(i32, i32); STORY.len()] = [
    (42, 425), (112, 385), (48, 325), (116, 275), (50, 215), (112, 150),
    (202, 150), (272, 205), (208, 260), (276, 315), (206, 365), (276, 425),
    (362, 425), (432, 385), (368, 325), (436, 275), (370, 215), (432, 150),
    (522, 150), (592, 205), (528, 260), (596, 315), (526, 365), (596, 425),
    (682, 425), (752, 385), (688, 325), (756, 275), (690, 215), (752, 150),
    (842, 150), (912, 205), (848, 260), (916, 315), (846, 365), (916, 425),
];
const SMALL_MEDAL_SCALE: f32 = 0.6;
const PLATES: [Rect; MOST_PLAYERS] = [Rect::new(240, 482, 200, 48), Rect::new(452, 482, 290, 48)];

#[derive(Default)]
pub struct Campaign {
    pub stage: usize,
    /// By stage, as far as they have been read.
    pars: BTreeMap<usize, u32>,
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
        self.draw_records(progress, art, ui);
        draw_players(party, art, ui);
        let confirm = ui.view.prompts.confirm.clone();
        if ui.foot_button(&confirm, &ui.tr("menu-play"), &THEME) || is_picked {
            ui.cues.sound("ui-confirm");
            let setup = StorySetup {
                opens_with_scene: !progress.stands_at(self.stage),
                ..StorySetup::new(
                    Course::CampaignFrom(self.stage),
                    party.animals(),
                    progress.powers_for(self.stage),
                )
            };
            return Some(Step::Ask(party.start(Setup::Story(setup))));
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
        let nodes = NODES.map(|(x, y)| Rect::around(x, y, NODE_SIDE, NODE_SIDE));
        for (stage, node) in nodes.into_iter().enumerate().take(furthest + 1) {
            nav.targets.add(kit::Target { is_focused: stage == before, ..node.into() });
        }
        let pointed = nodes.iter().position(|node| node.contains(nav.pointer));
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
        const FACE_LIFT: i32 = 46;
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
                std::cmp::Ordering::Greater if !is_boss => "node-locked",
                _ if is_boss => "node-boss",
                _ => "node-open",
            };
            let shade = if is_boss && stage > progress.cleared() { 0.45 } else { 0.0 };
            ui.canvas.draw_with(art.ui.sprite(name), x, y, Paint::PLAIN.tint(INK, shade));
            draw_number(STORY[stage], ivec2(x, y), stage <= progress.cleared(), ui);
            if stage < progress.cleared() {
                draw_medals(progress.record(stage).medals, ivec2(x, y + 24), SMALL_MEDAL_SCALE, art, ui);
            }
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
        ui.canvas.text(&ui.tr(&format!("stage-{id}")), MIDDLE_X, NAME_Y, headline(28).fit(440));
        ui.canvas.text(&format!("{world}  ·  {id}"), MIDDLE_X, WORLD_Y, outlined(15, CREAM));
        if is_new {
            ui.canvas.text(&ui.tr("story-opening"), MIDDLE_X, OPENING_Y, outlined(16, GOLD).fit(920));
        }
    }

    /// At the left of the band the stage's own medals and times, and at the right all medals and the next prize.
    fn draw_records(&mut self, progress: &Progress, art: &Art, ui: &mut Ui) {
        const LEFT_X: i32 = 130;
        const RIGHT_X: i32 = WIDTH - 130;
        const WIDEST: i32 = 240;
        let par = *self
            .pars
            .entry(self.stage)
            .or_insert_with(|| stages::layout(STORY[self.stage]).par.unwrap_or(0));
        let (record, medals) = (progress.record(self.stage), progress.medals());
        draw_medals(record.medals, ivec2(LEFT_X, 26), 1.0, art, ui);
        let times = [
            ("par", clock_text(par).into()),
            ("best", record.seconds.map_or("–".to_owned(), clock_text).into()),
        ];
        ui.canvas.text(&ui.tr_with("map-times", &times), LEFT_X, 58, plain(14, CREAM).centred().fit(WIDEST));
        let count = [("medals", medals.into()), ("all", (MEDALS.len() * STORY.len()).into())];
        ui.canvas.text(&ui.tr_with("map-medals", &count), RIGHT_X, 26, plain(18, GOLD).centred().fit(WIDEST));
        if let Some((price, prize)) = PRIZES.into_iter().find(|(price, _)| *price > medals) {
            let name = match prize {
                Prize::Animal(animal) => animal.name().to_owned(),
                Prize::Arena(id) => {
                    ui.tr_with("map-arena", &[("name", ui.tr(&format!("stage-{id}")).into())])
                }
            };
            let next = ui.tr_with("map-next-prize", &[("medals", price.into()), ("name", name.into())]);
            ui.canvas.text(&next, RIGHT_X, 58, plain(14, CREAM).centred().fit(WIDEST));
        }
    }
}

/// On a tag at the top of the node at `node`.
fn draw_number(id: &str, node: IVec2, is_reached: bool, ui: &mut Ui) {
    const LIFT: i32 = 21;
    let tag = Rect::around(node.x, node.y - LIFT, 32, 16);
    ui.canvas.rounded(tag, 7, INK);
    ui.canvas.text(id, node.x, node.y - LIFT, plain(12, if is_reached { CREAM } else { DIM }).centred());
}

fn draw_medals(are_won: [bool; 3], middle: IVec2, scale: f32, art: &Art, ui: &mut Ui) {
    const PITCH: f32 = 30.0;
    for ((place, name), is_won) in [-1.0, 0.0, 1.0].into_iter().zip(MEDALS).zip(are_won) {
        let sprite = art.ui.sprite(&if is_won { name.to_owned() } else { format!("{name}-empty") });
        ui.canvas.draw_turned(
            sprite,
            middle.as_vec2() + Vec2::X * PITCH * scale * place,
            Vec2::splat(scale),
            0.0,
            Paint::PLAIN.tint(DIM, if is_won { 0.0 } else { 0.4 }),
        );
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
