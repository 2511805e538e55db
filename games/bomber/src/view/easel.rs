//! A map as the editor shows it: the Grid as it is played, with what chance or a Block would hide drawn over it.

use kit::edit::{Easel, Icon, Patches};
use kit::map::Map;
use kit::{Canvas, Color, IVec2, Paint, Rect, Shared, Source, Sprite, Vec2, View, seconds, vec2};

use super::art::Art;
use super::camera::{ART_CELL, Camera};
use super::palette::{CREAM, INK, plain};
use super::scene::Scene;
use super::{board, floors, ground};
use crate::rules::{
    Animal, Block, Cell, Course, Floor, Game, Grid, Layout, OwnMap, Powers, Setup, StorySetup,
};
use crate::stages;

const MIDDLE: Vec2 = Vec2::splat(ART_CELL as f32 / 2.0);
const FEET: Vec2 = vec2(20.0, 30.0);
/// The border, in pixels: at the sides and the foot, and at the top.
const BORDER: [i32; 2] = [30, 50];
const CHANCE_OPACITY: f32 = 0.6;
const HIDDEN_SCALE: f32 = 0.7;
const PATCH_CELLS: i32 = 8;
const DARK_TINT: Color = Color::hex(0x0a0620).alpha(0.35);

#[derive(Default)]
pub struct Sketcher {
    art: Art,
    /// A run that is never stepped, on the map's Grid.
    game: Option<Game>,
    ground: Patches,
    /// What the Grid does not show, from the back row to the front.
    cast: Vec<(IVec2, String)>,
}

impl Easel for Sketcher {
    fn show(&mut self, map: &Map, _: &View) {
        let layout = stages::sketch(map);
        let bare = OwnMap::new(&Source::default(), "", Layout::generated(Layout::DEFAULT_SIZE, layout.world));
        let setup = StorySetup::new(Course::Own(bare), vec![Animal::Capi], Powers::default());
        let mut game = self.game.take().unwrap_or_else(|| Game::new(&Setup::Story(setup), 0));
        self.art.load_for_editor(layout.world);
        let objects = map.objects.iter().map(|object| (map.cell_at(object.centre), object.kind.as_str()));
        let all = map.tiles().map(|(cell, tile)| (cell, tile.kind)).chain(objects);
        let shown = all.filter(|(cell, kind)| is_cast(kind, *cell, &layout.grid));
        self.cast = shown.map(|(cell, kind)| (cell, kind.to_owned())).collect();
        self.cast.sort_by_key(|(cell, kind)| (!["path", "maybe-soft"].contains(&kind.as_str()), cell.y));
        game.field.grid = layout.grid.clone();
        game.layout = Shared::new(Layout { path: Vec::new(), ..layout });
        self.ground.doubt();
        self.game = Some(game);
    }

    fn frame(&self) -> Rect {
        let [side, top] = BORDER;
        let size = self
            .game
            .as_ref()
            .map_or(IVec2::ZERO, |game| IVec2::new(game.field.grid.width, game.field.grid.height));
        Rect::between(IVec2::new(-side, -top), size * ART_CELL + side)
    }

    fn draw(&mut self, window: Rect, tick: u32, view: &View, canvas: &mut Canvas) {
        let Some(game) = &self.game else { return };
        let (camera, grid) = (Camera::of_art(&game.field.grid), &game.field.grid);
        let (origin, scroll) = (IVec2::ZERO, Vec2::ZERO);
        let scene =
            Scene { game, art: &self.art, view, camera, window, origin, scroll, seconds: seconds(tick) };
        let whole = Rect::new(0, 0, grid.width, grid.height);
        // A shadow falls on the next cells.
        let cells = |area: Rect| {
            Rect::between(area.corner() / ART_CELL, (area.corner() + area.size()) / ART_CELL).inset(-1)
        };
        let hash = |area: Rect| {
            let shadows = cells(area)
                .intersection(whole)
                .points()
                .map(|at| grid.block(Cell::new(at.x, at.y)).is_lasting());
            kit::state_hash(&(game.layout.world, whole.w, whole.h, Vec::from_iter(shadows)))
        };
        let paint = |area: Rect| {
            Sprite::layer(area, |canvas| {
                ground::draw_part(grid, cells(area), &self.art.tiles, camera, canvas)
            })
        };
        let seen =
            window.intersection(Rect::between(IVec2::ZERO, whole.size() * ART_CELL).inset(-2 * ART_CELL));
        self.ground.draw((seen, IVec2::splat(PATCH_CELLS * ART_CELL)), &hash, &paint, canvas);
        floors::draw(&scene, canvas);
        for cell in scene.shown().filter(|cell| grid.tile(*cell).floor == Floor::Grass) {
            scene.on_cell(canvas, "grass-0", cell);
        }
        board::draw_blocks(&scene, canvas);
        for (cell, kind) in self.cast.iter().filter(|(cell, _)| cells(window).inset(-2).contains(*cell)) {
            let (corner, icon) = ((*cell * ART_CELL).as_vec2(), self.look(kind, scene.frame(6.0, 4)));
            match kind.split('-').next() {
                Some("power" | "secret") => canvas.draw_turned(
                    &icon.sprite,
                    corner + icon.at,
                    Vec2::splat(HIDDEN_SCALE),
                    0.0,
                    Paint::PLAIN,
                ),
                Some("maybe") => {
                    canvas.draw_at(&icon.sprite, corner + icon.at, Paint::PLAIN.opacity(CHANCE_OPACITY))
                }
                _ => canvas.draw_at(&icon.sprite, corner + icon.at, Paint::PLAIN),
            }
            if !icon.badge.is_empty() {
                let at = (corner + vec2(32.0, 30.0)).as_ivec2();
                canvas.text(&icon.badge, at.x, at.y, plain(15, CREAM).outline(INK).centred());
            }
        }
        board::draw_front(&scene, canvas);
        if game.layout.weather.is_dark {
            canvas.fill(Rect::new(0, 0, grid.width * ART_CELL, grid.height * ART_CELL), DARK_TINT);
        }
    }

    fn icon(&mut self, piece: &str, _: &View) -> Icon {
        self.look(piece, 0)
    }
}

impl Sketcher {
    fn look(&self, kind: &str, frame: u32) -> Icon {
        let Art { tiles, pieces, .. } = &self.art;
        let named = |name: &str| tiles.get(name).or_else(|| pieces.get(name));
        let on_cell = |name: &str| named(name).map(|sprite| Icon::new(sprite, Vec2::ZERO));
        let placed = |name: &str, at: Vec2| named(name).map(|sprite| Icon::new(sprite, at));
        let icon = match kind.split_once('-').unwrap_or((kind, "")) {
            ("maybe", _) => on_cell("soft-0").map(|icon| icon.badged("?")),
            ("start", number) => {
                let animal =
                    number.parse::<usize>().ok().and_then(|number| Animal::ALL.get(number.checked_sub(1)?));
                animal
                    .and_then(|animal| placed(&format!("{}-idle-down-0", animal.id()), FEET))
                    .map(|icon| icon.badged(number))
            }
            ("power" | "key" | "secret" | "crown", _) => placed(kind, MIDDLE),
            ("cart", _) => placed("cart-h-0", FEET),
            ("rail", _) => on_cell("rail-h"),
            ("exit", _) => on_cell("exit-open-0"),
            ("beacon", _) => on_cell("beacon-out"),
            ("boss" | "friend", _) => placed(&format!("{kind}-0"), FEET),
            _ if is_monster(kind) => placed(&format!("{kind}-{frame}"), FEET),
            _ => on_cell(kind).or_else(|| on_cell(&format!("{kind}-0"))),
        };
        icon.unwrap_or_default()
    }
}

fn is_monster(kind: &str) -> bool {
    stages::Kind::all().into_iter().any(|known| known.id() == kind)
}

fn is_cast(kind: &str, at: IVec2, grid: &Grid) -> bool {
    let is_covered = || {
        let tile = grid.tile(stages::Cell::new(at.x, at.y));
        tile.block != Block::None || tile.floor == Floor::Grass && kind == "secret"
    };
    match kind.split('-').next().unwrap_or_default() {
        "start" | "boss" | "cart" | "friend" | "path" | "maybe" => true,
        "power" | "secret" => is_covered(),
        _ => is_monster(kind),
    }
}
