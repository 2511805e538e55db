//! Whose art is kept ready in a stage. That of anyone else is made if they come, and takes no memory until then.

use kit::{Canvas, Sheet};

use crate::rules::{BossKind, Kind, Species, World};

/// The one that he fights, and the next.
const READY_BOSSES: usize = 2;

pub struct Cast {
    /// The common sheet, less the enemies that the stage lacks.
    common: Sheet,
    bosses: Vec<(BossKind, Sheet)>,
}

impl Cast {
    pub fn of(world: &World, common: &Sheet, bosses: &Sheet) -> Self {
        let enemies = || world.enemies.iter().chain(world.ambushes.iter().flat_map(|ambush| &ambush.waiting));
        let mut present: Vec<_> = enemies().map(|enemy| enemy.species.id()).collect();
        present.sort_unstable();
        present.dedup();
        let of_boss = |kind: BossKind| (kind, bosses.only(|name| name.starts_with(kind.id())));
        Self {
            common: common.only(|name| species_in(name).is_none_or(|id| present.contains(&id))),
            bosses: world.bosses().map(|boss| of_boss(boss.kind)).collect(),
        }
    }

    pub fn prepare(&self, world: &World, canvas: &mut Canvas) {
        canvas.prepare(&self.common);
        let mut waiting: Vec<_> = world.other_bosses.iter().filter(|boss| boss.health > 0).collect();
        waiting.sort_by_key(|boss| boss.at.distance(world.hero.body.at) as u32);
        for boss in world.boss.iter().chain(waiting).take(READY_BOSSES) {
            self.bosses
                .iter()
                .filter(|(kind, _)| *kind == boss.kind)
                .for_each(|(_, art)| canvas.prepare(art));
        }
    }
}

/// The id of the enemy that a sprite shows.
fn species_in(sprite: &str) -> Option<&'static str> {
    // A tough form's id begins with the plain one's.
    let forms =
        Kind::ALL.into_iter().flat_map(|kind| [true, false].map(|is_tough| Species { kind, is_tough }));
    forms.map(Species::id).find(|id| sprite.strip_prefix(id).is_some_and(|pose| pose.starts_with('-')))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Game, Setup};
    use crate::stages::stage;
    use crate::view::Art;

    #[test]
    fn only_the_enemies_of_the_stage_are_kept_ready() {
        let Game { world, .. } = Game::new(&Setup::bare(stage(0)), 0);
        let cast = Cast::of(&world, &Art::default().common(true), &Sheet::default());
        let is_ready = ["runner-move-0", "lantern", "runner-tough-move-0", "priest-move-0"]
            .map(|name| cast.common.get(name).is_some());
        assert_eq!(is_ready, [true, true, false, false]);
    }
}
