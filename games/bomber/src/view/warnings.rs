//! The marks on Cells that are about to be hit, and what is falling on them.

use kit::{Canvas, Paint};

use super::scene::Scene;
use crate::rules::{
    Act, Attack, Block, Cell, Direction, Due, Explosion, FIREFLY_STRENGTH, Kind, Phase, STRIKE_STRENGTH,
    Source, SuddenDeath, Trick,
};

/// Sudden death's Block is seen falling for this long.
const FALLING_TURNS: u32 = 14;
const FALL_PIXELS_A_TURN: f32 = 13.0;
/// Sudden death's Blocks fall from this much lower: one after another down a whole column, they would flash.
const SHORT_FALL: f32 = 0.2;
/// Of a Boss's rings, only the next is marked.
const RING_MARKED_TURNS: u16 = 90;

/// Only on the Cells that are wanted.
pub(super) fn draw(scene: &Scene, is_wanted: impl Fn(Cell) -> bool, canvas: &mut Canvas) {
    const PULSE_SECONDS: f32 = 0.5;
    let field = &scene.game.field;
    let paint = Paint::PLAIN.opacity(0.8 + 0.2 * scene.sway(PULSE_SECONDS, 0.0));
    let mut mark = |cell: Cell| {
        if is_wanted(cell) && !field.grid.block(cell).is_lasting() {
            scene.piece(canvas, "warning", scene.centre(cell), paint);
        }
    };
    let lane = |from: Cell, way: Direction, cells: i32| {
        (1..=cells)
            .map(move |cells| from.toward(way, cells))
            .take_while(|cell| field.grid.block(*cell).is_low())
    };
    let cross = |mut blast: Explosion, turns: u16| {
        blast.wind = field.setting.weather.wind_at(field.turn + u32::from(turns));
        let ways = Direction::ALL.into_iter().filter(move |way| !blast.is_stopped[*way as usize]);
        ways.flat_map(move |way| lane(blast.cell, way, blast.reach(way).into())).chain([blast.cell])
    };
    let run = |from: Cell, way| {
        lane(from, way, i16::MAX.into()).take_while(|cell| field.grid.block(*cell) == Block::None)
    };
    for monster in field.living_monsters() {
        let cell = monster.body.cell;
        match (monster.kind, monster.act) {
            (Kind::Firefly, Act::Warning) => {
                cross(Explosion::wild(cell, FIREFLY_STRENGTH), monster.turns).for_each(&mut mark)
            }
            (Kind::Armadillo, Act::Warning) => run(cell, monster.facing).for_each(&mut mark),
            (Kind::Frog, Act::Warning | Act::Hopping) => mark(monster.hop[1]),
            _ => {}
        }
    }
    for strike in &field.strikes {
        cross(Explosion::wild(strike.cell, if strike.is_bomb { 0 } else { STRIKE_STRENGTH }), strike.turns)
            .for_each(&mut mark);
    }
    for timer in &field.timers {
        match timer.due {
            Due::Blast(blast)
                if blast.source == Source::Grass
                    && (blast.owner.is_some() || timer.turns > RING_MARKED_TURNS) => {}
            Due::Blast(blast) if blast.source != Source::Mirror => {
                cross(blast, timer.turns).for_each(&mut mark)
            }
            Due::Hatch(_) => mark(timer.cell),
            _ => {}
        }
    }
    field.flights.iter().filter_map(|flight| field.landing_of(flight)).for_each(|(cell, _)| mark(cell));
    if let Some((one, boss)) = field.boss().and_then(|one| Some((one, one.boss?)))
        && matches!((boss.trick, boss.attack()), (Trick::Windup(_), Attack::Charge(_)))
    {
        run(one.body.cell, one.facing).for_each(&mut mark);
    }
    if let Some((cell, _)) = field.boss().and_then(|one| one.boss?.stomp()) {
        let stomped = cell.around().into_iter().chain([cell]);
        stomped.filter(|cell| field.grid.block(*cell) == Block::None).for_each(&mut mark);
    }
    closing(scene, SuddenDeath::MARKED_TURNS).for_each(|(_, cell)| mark(cell));
}

/// The Cells that sudden death closes within `turns`, each with its turns left.
fn closing<'a>(scene: &Scene<'a>, turns: u32) -> impl Iterator<Item = (u32, Cell)> + use<'a> {
    let field = &scene.game.field;
    let is_on = scene.game.phase == Phase::Play;
    let spiral = field.sudden_death.filter(|_| is_on).into_iter();
    let due = spiral.flat_map(move |spiral| spiral.closing(&field.grid, field.turn + 1, field.turn + turns));
    due.filter(|(_, cell)| !field.grid.block(*cell).is_hard()).map(|(turn, cell)| (turn - field.turn, cell))
}

/// Sudden death's Blocks, and what a Boss sends down.
pub(super) fn draw_falling(scene: &Scene, canvas: &mut Canvas) {
    const FADE_IN_TURNS: f32 = 5.0;
    const BOMB_FEET_DY: f32 = 10.0;
    let height = |turns: u32| scene.up((turns as f32 - scene.view.blend).max(0.0) * FALL_PIXELS_A_TURN);
    for (turns, cell) in closing(scene, FALLING_TURNS) {
        let paint = Paint::PLAIN.opacity((FALLING_TURNS + 1 - turns) as f32 / FADE_IN_TURNS);
        scene.piece(canvas, "death-block", scene.corner(cell).as_vec2() + SHORT_FALL * height(turns), paint);
    }
    for strike in scene.game.field.strikes.iter().filter(|strike| u32::from(strike.turns) < 3 * FALLING_TURNS)
    {
        let above = height(strike.turns.into());
        if strike.is_bomb {
            scene.piece(
                canvas,
                "bomb-0",
                scene.centre(strike.cell) + scene.up(-BOMB_FEET_DY) + above,
                Paint::PLAIN,
            );
        } else {
            canvas.draw_at(
                scene.art.tiles.sprite("soft-0"),
                scene.corner(strike.cell).as_vec2() + above,
                Paint::PLAIN,
            );
        }
    }
}
