//! Pictures, read when a stage or a screen is first drawn.

use kit::{Canvas, Later, Sheet, Sprite};

use super::camera::{ART_CELL, Camera};
use super::ground;
use crate::assets::ASSETS;
use crate::rules::{Animal, Contest, Game, Mode, Phase, Powers, World};
use crate::stages::STORY;

/// Of the Characters on menus and result screens.
const LARGE_SCALE: f32 = 2.0;
/// Of those on the game-over screen.
const FALLEN_SCALE: f32 = 3.0;
/// Of Dona Pata and her ducklings at the party.
const DUCK_SCALE: f32 = 1.6;
const MINI_ICON_SCALE: f32 = 0.74;
/// Of a Boss in a scene.
const SCENE_BOSS_SCALE: f32 = 2.0;
/// Pieces that the cards and the guide show.
const GOAL_ICONS: [&str; 7] =
    ["ice-0", "conveyor-right-0", "tunnel-0", "key", "duckling-0", "friend-0", "bomb-0"];

fn add(sheet: &mut Sheet, file: &str, scale: f32, wanted: impl Fn(&str) -> bool) {
    sheet.add_svg_parts(ASSETS.text(&format!("art/{file}.svg")), scale, wanted);
}

/// What any stage can have on its Grid.
fn read_pieces(scale: f32) -> Sheet {
    let mut pieces = Sheet::default();
    add(&mut pieces, "pieces", scale, |id| !id.starts_with("icon-"));
    add(&mut pieces, "terrain", scale, |_| true);
    add(&mut pieces, "mounts", scale, |_| true);
    pieces
}

#[derive(Default)]
pub struct Art {
    /// At the screen's own scale: cards, icons, portraits, and whole screens.
    pub ui: Sheet,
    pub mini: Sheet,
    pub large: Sheet,
    /// At the Grid's scale: a world's tiles, and all that stands on them.
    pub tiles: Sheet,
    pub pieces: Sheet,
    /// The screen under the pieces. A Grid that scrolls has its floor apart.
    pub backdrop: Sprite,
    pub floor: Option<Sprite>,
    /// Each seat's card, with what it shows.
    pub(super) cards: Vec<(Card, Sprite)>,
    /// What `tiles` and `pieces` were made for, with their Cell's size, and what `backdrop` was.
    tiles_for: Option<(World, i32)>,
    pieces_for: i32,
    backdrop_for: Option<(u64, World, Camera)>,
}

/// All that a seat's card shows: it is drawn again only when this changes.
#[derive(PartialEq)]
pub(super) struct Card {
    pub(super) is_large: bool,
    pub(super) animal: Animal,
    pub(super) holder: String,
    pub(super) team: Option<u8>,
    pub(super) tally: (&'static str, String, u8, u8),
    pub(super) powers: Powers,
    pub(super) is_alive: bool,
    pub(super) is_out: bool,
    pub(super) is_cursed: bool,
    pub(super) bob: i32,
}

/// Adds the parts of a file that are `wanted`, unless the one called `sample` is there already.
fn add_once(sheet: &mut Sheet, file: &str, scale: f32, sample: &str, wanted: impl Fn(&str) -> bool) {
    if sheet.get(sample).is_none() {
        add(sheet, file, scale, wanted);
    }
}

impl Art {
    /// Each of `names` is a whole screen or a part of one.
    pub fn load_screens(&mut self, names: &[&str]) {
        let missing: Vec<_> = names.iter().filter(|name| self.ui.get(name).is_none()).collect();
        if !missing.is_empty() {
            add(&mut self.ui, "screens", 1.0, |id| missing.contains(&&id));
        }
    }

    pub fn load_hud(&mut self) {
        let is_icon = |id: &str| id.starts_with("icon-");
        add_once(&mut self.ui, "hud", 1.0, "clock", |_| true);
        add_once(&mut self.ui, "pieces", 1.0, "icon-kick", |id| {
            is_icon(id) || id.starts_with("power-") || GOAL_ICONS.contains(&id)
        });
        add_once(&mut self.mini, "pieces", MINI_ICON_SCALE, "icon-kick", is_icon);
        add_once(&mut self.ui, "characters", 1.0, "capi-face", |id| {
            id.ends_with("-face") || id.ends_with("-portrait")
        });
    }

    pub fn load_terrain_icons(&mut self) {
        add_once(&mut self.ui, "terrain", 1.0, "keg", |_| true);
    }

    pub fn load_large_characters(&mut self) {
        let is_pose =
            |id: &str| id.contains("-win-") || id.contains("-idle-down-") || id.ends_with("-idle-side-0");
        add_once(&mut self.large, "characters", LARGE_SCALE, "capi-win-0", is_pose);
    }

    pub fn load_monster_icons(&mut self) {
        add_once(&mut self.ui, "monsters", 1.0, "snail-0", |id| {
            !id.contains("special") && !id.contains("hurt")
        });
    }

    /// The screens that can follow the stage or round.
    fn load_results(&mut self, game: &Game) {
        let (mut screens, mut fallen) = (vec!["podium", "big-trophy"], Vec::new());
        if let Mode::Story(story) = &game.mode {
            let may_end = story.stage + 1 == STORY.len()
                || story.is_won && story.is_campaign
                || game.phase == Phase::Ending;
            screens = ["game-over", "ending"][..1 + usize::from(may_end)].to_vec();
            fallen.extend(game.seats.iter().map(|seat| format!("{}-death-2", seat.animal.id())));
        }
        self.load_screens(&screens);
        if screens.iter().any(|name| ["podium", "ending"].contains(name)) {
            self.load_large_characters();
        }
        if screens.contains(&"ending") {
            let is_duck = |id: &str| ["friend-0", "friend-2", "duckling-0", "duckling-1"].contains(&id);
            add_once(&mut self.large, "pieces", DUCK_SCALE, "friend-0", is_duck);
        }
        fallen.retain(|name| self.large.get(name).is_none());
        if !fallen.is_empty() {
            add(&mut self.large, "characters", FALLEN_SCALE, |id| fallen.iter().any(|name| name == id));
        }
    }

    /// All that the play can show, so that nothing is made in the middle of it.
    pub fn load_stage(&mut self, game: &Game, camera: Camera, canvas: &mut Canvas) {
        let (world, scale) = (game.layout.world, camera.cell as f32 / ART_CELL as f32);
        let pieces = (self.pieces_for != camera.cell).then(|| Later::begin(move || read_pieces(scale)));
        self.load_hud();
        if matches!(game.mode, Mode::Story(_)) {
            self.load_monster_icons();
            self.load_terrain_icons();
        }
        if game.phase == Phase::Scene {
            let (backdrop, boss) = (format!("scene-{}", world.id()), format!("boss-{}-", world.id()));
            add_once(&mut self.ui, "scenes", 1.0, &backdrop, |id| id == backdrop);
            add_once(&mut self.large, "bosses", SCENE_BOSS_SCALE, &format!("{boss}0"), |id| {
                id.starts_with(&boss)
            });
            self.load_large_characters();
        }
        self.load_tiles(world, camera.cell);
        let wanted = Some((game.layout.hash(), world, camera));
        if self.backdrop_for != wanted {
            (self.backdrop, self.floor) = ground::layers(&game.layout.grid, &self.tiles, camera);
            self.backdrop_for = wanted;
        }
        if game.phase != Phase::Play {
            self.load_results(game);
        }
        if let Some(pieces) = pieces {
            (self.pieces, self.pieces_for) = (pieces.take(), camera.cell);
        }
        self.load_cast(game, scale);
        [&self.pieces, &self.tiles, &self.mini, &self.ui, &self.large]
            .into_iter()
            .for_each(|sheet| canvas.prepare(sheet));
    }

    /// Every piece, and one pose of each Character and Boss, at the size at which they are drawn.
    pub fn load_for_editor(&mut self, world: World) {
        self.load_tiles(world, ART_CELL);
        for (file, sample) in [("pieces", "key"), ("terrain", "keg"), ("monsters", "snail-0")] {
            add_once(&mut self.pieces, file, 1.0, sample, |_| true);
        }
        add_once(&mut self.pieces, "characters", 1.0, "capi-idle-down-0", |id| id.ends_with("-idle-down-0"));
        add_once(&mut self.pieces, "bosses", 1.0, "boss-garden-0", |id| id.split('-').nth(2) == Some("0"));
    }

    fn load_tiles(&mut self, world: World, cell: i32) {
        if self.tiles_for != Some((world, cell)) {
            (self.tiles, self.tiles_for) = (Sheet::default(), Some((world, cell)));
            add(&mut self.tiles, world.id(), cell as f32 / ART_CELL as f32, |id| id != "surround");
            add(&mut self.tiles, world.id(), 1.0, |id| id == "surround");
        }
    }

    fn load_cast(&mut self, game: &Game, scale: f32) {
        let is_missing = |animal: &Animal| self.pieces.get(&format!("{}-win-0", animal.id())).is_none();
        let missing: Vec<_> = game.seats.iter().map(|seat| seat.animal).filter(is_missing).collect();
        if !missing.is_empty() {
            add(&mut self.pieces, "characters", scale, |id| {
                missing.iter().any(|animal| id.starts_with(animal.id())) && !id.ends_with("-portrait")
            });
        }
        let boss = game.field.boss().and_then(|boss| boss.boss);
        if boss.is_some()
            || !game.layout.monsters.is_empty()
            || !game.field.monsters.is_empty()
            || game.field.terms.contest == Contest::Waves
        {
            add_once(&mut self.pieces, "monsters", scale, "snail-0", |_| true);
        }
        if let Some(boss) = boss {
            let name = format!("boss-{}", boss.world.id());
            let portrait = format!("{name}-portrait");
            add_once(&mut self.pieces, "bosses", scale, &format!("{name}-0"), |id| id.starts_with(&name));
            add_once(&mut self.ui, "bosses", 1.0, &portrait, |id| id == portrait);
        }
    }
}
