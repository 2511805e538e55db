//! A map as the editor shows it: the stage as it begins, lit, with its secrets and set pieces marked.

use kit::edit::{Easel, Icon, Patches};
use kit::map::{Document, Map};
use kit::{Canvas, Color, IVec2, Paint, Rect, Shared, Sheet, Sprite, Vec2, View, ivec2, seconds, vec2};

use super::art::{self, Art};
use super::ground::{self, SIDE};
use super::palette::{BLOOD, BONE, GOLD, INK, outlined};
use super::scene::Scene;
use super::stagecraft::Stagecraft;
use super::{actors, perils, scenery, things};
use crate::rules::{Area, BossKind, Game, Level, Placed, SCREEN, Setup, TILE, Thing, Tile, Zone, ZoneKind};
use crate::stages;

const PATCH_CELLS: IVec2 = ivec2(12, 8);
const FAR_PERIOD: i32 = 640;
/// Of the rock around the map, in pixels.
const BORDER: i32 = SIDE / 2;
const FOOT: Vec2 = vec2(TILE / 2.0, TILE);
const MIDDLE: Vec2 = Vec2::splat(TILE / 2.0);
const DARK_TINT: Color = INK.alpha(0.35);

#[derive(Default)]
pub struct Sketcher {
    art: Art,
    /// A run that is never stepped, and the art of its area.
    stage: Option<(Game, Stagecraft)>,
    /// Taken out of the run's level, where they would hide its enemies.
    zones: Vec<Zone>,
    /// Each boss at rest, read when it is first wanted.
    bosses: Sheet,
    /// The walls and the rock.
    patches: Patches,
    has_gore: bool,
}

impl Easel for Sketcher {
    fn show(&mut self, map: &Map, view: &View) {
        let mut level = stages::sketch(map);
        self.zones = std::mem::take(&mut level.zones);
        let game = never_stepped(level);
        let known = self.stage.take().filter(|(old, _)| old.world.level.region == game.world.level.region);
        let mut stagecraft =
            known.map_or_else(|| self.art.enter(&game.world, view.gore), |(_, stagecraft)| stagecraft);
        stagecraft.dressing = super::dressing::dress(&game.world.level);
        self.has_gore = view.gore;
        self.take_up(game, stagecraft);
    }

    /// The furniture stays where it was.
    fn retouch(&mut self, document: &Document, cells: Rect) -> bool {
        let Some((game, stagecraft)) = self.stage.take() else { return false };
        self.take_up(never_stepped(stages::retouched(&game.world.level, document, cells)), stagecraft);
        true
    }

    fn frame(&self) -> Rect {
        let size = self.stage.as_ref().map_or(IVec2::ZERO, |(game, _)| game.world.level.size);
        Rect::between(IVec2::ZERO, size * SIDE).inset(-BORDER)
    }

    fn draw(&mut self, window: Rect, tick: u32, view: &View, canvas: &mut Canvas) {
        let window = window.intersection(self.frame());
        let Some((game, art)) = &mut self.stage else { return };
        game.world.clock = tick;
        let (game, art) = (&*game, &*art);
        let seen = Area { min: window.corner().as_vec2(), max: (window.corner() + window.size()).as_vec2() };
        let scene = Scene {
            game,
            world: &game.world,
            art,
            view,
            window: seen,
            seconds: seconds(tick),
            is_in_nook: false,
        };
        canvas.clipped(window, |canvas| {
            let (hash, paint) = (|area| patch_hash(&scene, area), |area| paint_patch(&scene, area));
            self.patches.draw((window, PATCH_CELLS * SIDE), &hash, &paint, canvas);
            scenery::draw_flames(&scene, canvas);
            if scene.world.level.is_dark {
                canvas.fill(window, DARK_TINT);
            }
            let scene = Scene { is_in_nook: true, ..scene };
            ground::draw_fixtures(&scene, canvas);
            mark_false_walls(&scene, canvas);
            things::draw_fixed(&scene, canvas);
            draw_cast(&scene, &self.bosses, canvas);
            actors::draw_foes(&scene, canvas);
            ground::draw_moving(&scene, canvas);
            things::draw_pickups(&scene, canvas);
            perils::draw(&scene, canvas);
            self.zones.iter().for_each(|zone| draw_zone(*zone, view, canvas));
        });
    }

    fn icon(&mut self, piece: &str, view: &View) -> Icon {
        if let Some(kind) = BossKind::ALL.into_iter().find(|kind| kind.id() == piece) {
            return Icon::new(self.boss(kind, view.gore), FOOT);
        }
        let Some((_, art)) = &self.stage else { return Icon::default() };
        let usual = piece.trim_end_matches("-late");
        icon(usual, art).badged(match piece {
            _ if usual != piece => "2",
            "false-wall" => "?",
            "belt-left" | "chase-left" => "←",
            "belt-right" | "chase-right" => "→",
            _ => "",
        })
    }
}

impl Sketcher {
    fn take_up(&mut self, game: Game, stagecraft: Stagecraft) {
        for placed in &game.world.level.things {
            let Thing::Boss(kind) = placed.thing else { continue };
            self.boss(kind, self.has_gore);
        }
        self.stage = Some((game, stagecraft));
        self.patches.doubt();
    }

    fn boss(&mut self, kind: BossKind, has_gore: bool) -> &Sprite {
        let name = format!("{}-idle-0", kind.id());
        if self.bosses.get(&name).is_none() {
            self.bosses
                .absorb(art::read_parts(&format!("boss-{}", kind.id()), has_gore, 1.0, |part| part == name));
        }
        self.bosses.sprite(&name)
    }
}

/// Its bosses are only in its level, since they would need their whole art.
fn never_stepped(level: Level) -> Game {
    let is_boss = |placed: &Placed| matches!(placed.thing, Thing::Boss(_));
    let level = Shared::new(level);
    if !level.things.iter().any(is_boss) {
        return Game::new(&Setup::bare(level), 0);
    }
    let things = level.things.iter().copied().filter(|placed| !is_boss(placed)).collect();
    let mut game = Game::new(&Setup::bare(Shared::new(Level { things, ..Level::clone(&level) })), 0);
    game.world.level = level;
    game
}

fn icon(piece: &str, art: &Stagecraft) -> Icon {
    let common = |name: &str, at: Vec2| Icon::new(art.common.sprite(name), at);
    let stacked = |names: &[&str]| {
        let draw = |canvas: &mut Canvas| names.iter().for_each(|name| canvas.draw(art.scenery(name), 0, 0));
        Icon::new(&Sprite::layer(Rect::new(0, 0, SIDE, SIDE), draw), Vec2::ZERO)
    };
    let known = |name: String| art.common.get(&name).is_some().then_some(name);
    match piece.split_once('-').unwrap_or((piece, "")) {
        ("rock", _) => stacked(&["fill-0", "edge-n-0"]),
        ("false", _) => stacked(&["fill-0", "false-wall"]),
        ("plank", _) => Icon::new(art.region.sprite("ledge-m"), Vec2::ZERO),
        ("lift", _) => Icon::new(art.region.sprite("platform"), Vec2::ZERO),
        ("pit", _) => common("hud-skull", MIDDLE),
        ("landmark", _) => Icon::new(art.scenery("landmark-0"), FOOT),
        ("start", _) => common("hero-idle-0", FOOT),
        ("exit", _) => common("door-open", FOOT),
        ("spring" | "belt", _) => common(if piece == "spring" { "spring-0" } else { "belt-0" }, Vec2::ZERO),
        ("web", _) => common("thick-web", Vec2::ZERO),
        ("water", _) => common("water-top-0", Vec2::ZERO),
        ("vent", _) => common("jet-0", MIDDLE * Vec2::X),
        ("pendulum", _) => common(piece, MIDDLE * Vec2::X),
        ("ambush", _) => common("summon-1", FOOT),
        ("flood", _) => common("flood-top-0", Vec2::ZERO),
        ("chase", _) => common("chase-0", Vec2::ZERO),
        ("shop", _) => common("shop-0", FOOT),
        ("clue", _) => common(piece, FOOT),
        ("cache", ability) => common(&format!("icon-{ability}"), MIDDLE),
        ("sign", lesson) => sign(lesson, art),
        ("coin", _) => common(&format!("{piece}-0"), MIDDLE),
        ("spikes" | "grease" | "draught" | "gate" | "ghost", _) => common(piece, Vec2::ZERO),
        _ if let Some(name) =
            known(format!("{piece}-move-0")).or_else(|| known(format!("break-{piece}"))) =>
        {
            common(&name, FOOT)
        }
        _ => common(piece, MIDDLE),
    }
}

/// A signpost, with what it is about in front of it.
fn sign(lesson: &str, art: &Stagecraft) -> Icon {
    const SUBJECT_PIXELS: f32 = 26.0;
    let post = art.common.sprite("sign");
    let subject = match lesson {
        "move" => "icon-run".to_owned(),
        "jump" | "special" | "dodge" => format!("icon-{lesson}"),
        "fire" => "icon-shot".to_owned(),
        "swap" => "icon-sine".to_owned(),
        "swim" => "water-top-0".to_owned(),
        "drop" => "ghost-plank".to_owned(),
        "fork" => "coin-gold-0".to_owned(),
        "opening" => "hud-skull".to_owned(),
        "clue" => "clue".to_owned(),
        enemy => format!("{enemy}-move-0"),
    };
    let subject = art.common.sprite(&subject);
    let scale = SUBJECT_PIXELS / subject.bounds().size().max_element().max(1) as f32;
    let draw = |canvas: &mut Canvas| {
        canvas.draw(post, 0, 0);
        let at = -Vec2::Y * SUBJECT_PIXELS / 2.0 - subject.bounds().centre().as_vec2() * scale;
        canvas.draw_turned(subject, at, Vec2::splat(scale), 0.0, Paint::PLAIN);
    };
    Icon::new(&Sprite::layer(post.bounds(), draw), FOOT)
}

fn patch_hash(scene: &Scene, area: Rect) -> u64 {
    /// How far the look of a cell depends on others.
    const REACH_CELLS: i32 = 5;
    let level = &scene.world.level;
    let tiles = ground::cells_in(area.inset(-REACH_CELLS * SIDE)).map(|cell| level.tile(cell).letter());
    let furniture = scenery::near(scene, area).map(|item| (format!("{:?}", item.piece), item.at, item.flips));
    kit::state_hash(&(
        level.region,
        level.is_dark,
        level.size,
        String::from_iter(tiles),
        Vec::from_iter(furniture),
    ))
}

fn paint_patch(scene: &Scene, area: Rect) -> Sprite {
    Sprite::layer(area, |canvas| {
        let is_all_rock = ground::cells_in(area).all(|cell| ground::is_wall(scene, cell));
        let openings = if is_all_rock { Vec::new() } else { scenery::paint_room(scene, area, canvas) };
        ground::paint(scene, area, canvas);
        scenery::paint_buried(scene, area, canvas);
        let height = SCREEN.y as i32;
        for opening in openings {
            for row in opening.y.div_euclid(height)..=opening.bottom().div_euclid(height) {
                let at = Vec2::Y * (row * height) as f32;
                canvas.clipped(opening, |canvas| {
                    canvas.draw_repeating(scene.art.scenery("far"), FAR_PERIOD, at, Paint::BEHIND)
                });
            }
        }
    })
}

fn mark_false_walls(scene: &Scene, canvas: &mut Canvas) {
    for cell in ground::cells(scene, 0).filter(|cell| scene.world.level.tile(*cell) == Tile::FalseWall) {
        canvas.frame(Rect::between(cell * SIDE, (cell + 1) * SIDE).inset(3), 2, BONE.alpha(0.4));
    }
}

/// The hero and the bosses.
fn draw_cast(scene: &Scene, bosses: &Sheet, canvas: &mut Canvas) {
    for placed in scene.world.level.things.iter().filter(|placed| scene.sees(placed.at)) {
        match placed.thing {
            Thing::Start => canvas.draw_at(scene.frame("hero-idle", 4, 6.0), placed.at, Paint::PLAIN),
            Thing::Boss(kind) => {
                let sprite = bosses.sprite(&format!("{}-idle-0", kind.id()));
                canvas.draw_at(sprite, placed.at, Paint::PLAIN.flip_x(true));
            }
            _ => {}
        }
    }
}

fn draw_zone(zone: Zone, view: &View, canvas: &mut Canvas) {
    let area = Rect::between(zone.area.min.as_ivec2(), zone.area.max.as_ivec2());
    let (name, color) = match zone.kind {
        ZoneKind::Ambush => (view.tr("piece-ambush"), GOLD),
        ZoneKind::Flood => (view.tr("piece-flood"), BLOOD),
        ZoneKind::ChaseLeft => (format!("← {}", view.tr("piece-chase")), BONE),
        ZoneKind::ChaseRight => (format!("{} →", view.tr("piece-chase")), BONE),
    };
    canvas.fill(area, color.alpha(0.1));
    canvas.frame(area, 3, color.alpha(0.8));
    canvas.text(&name, area.x + SIDE / 2, area.y + SIDE * 2 / 3, outlined(20, color));
}
