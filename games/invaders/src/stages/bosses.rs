//! The five bosses. A phase ends when its parts have been shot off. The sentence over each is its question.

use super::boss_plan::{Attack::*, BOSS_PHASES, BossPlan, Guard::*, Mount::*, PartPlan, at, part};
use super::kind::Kind;

#[rustfmt::skip]
pub const CRAB: BossPlan = BossPlan { id: "crab", sway: 110.0, gun: Kind::Weak, hazard_from: BOSS_PHASES, parts: &[
    // Can the ship step out from under a claw, and back in to shoot it?
    part("claw", at(-250.0, 70.0), (44.0, 44.0), 0, 10).on_a_limb().doing(Armour, 6.0, &[Slam]),
    part("claw", at(250.0, 70.0), (44.0, 44.0), 0, 10).on_a_limb().doing(Armour, 6.0, &[Slam]),
    // Can it stay on a target while hornets dive?
    part("eye", at(-96.0, 44.0), (28.0, 26.0), 1, 14).doing(Bare, 4.4, &[Spread(Kind::Weak, 3), Hatch(Kind::Hornet)]),
    part("eye", at(96.0, 44.0), (28.0, 26.0), 1, 14).doing(Bare, 4.4, &[Hatch(Kind::Hornet), Spread(Kind::Weak, 3)]),
    // Can it outrun the beam, and get back while the mouth is open?
    part("mouth", at(0.0, 62.0), (44.0, 28.0), 2, 22).doing(Armour, 4.6, &[Sweep, Spread(Kind::Medium, 5)]),
] };

#[rustfmt::skip]
pub const MEDUSA: BossPlan = BossPlan { id: "medusa", sway: 130.0, gun: Kind::Jelly, hazard_from: 2, parts: &[
    // Can the ship keep moving under lightning, and pick the coil that has just struck?
    part("coil", at(-216.0, 96.0), (24.0, 36.0), 0, 7).on_a_limb().doing(Armour, 7.2, &[Strike]),
    part("coil", at(72.0, 128.0), (24.0, 36.0), 0, 7).on_a_limb().doing(Armour, 7.2, &[Strike]),
    part("coil", at(-72.0, 128.0), (24.0, 36.0), 0, 7).on_a_limb().doing(Armour, 7.2, &[Strike]),
    part("coil", at(216.0, 96.0), (24.0, 36.0), 0, 7).on_a_limb().doing(Armour, 7.2, &[Strike]),
    // Will it shoot the jellies that get in the way, and face their halves?
    part("sac", at(-144.0, 40.0), (34.0, 30.0), 1, 18).doing(Bare, 3.0, &[Hatch(Kind::Jelly), Spread(Kind::Moth, 3)]),
    part("sac", at(144.0, 40.0), (34.0, 30.0), 1, 18).doing(Bare, 3.0, &[Spread(Kind::Moth, 3), Hatch(Kind::Jelly)]),
    // Can it find the gap in the rain, or shoot one, in a gale?
    part("heart", at(0.0, 24.0), (42.0, 38.0), 2, 26).doing(Armour, 3.8, &[Curtain(Kind::Jelly), Curtain(Kind::Jelly), Strike]),
] };

#[rustfmt::skip]
pub const GEODE: BossPlan = BossPlan { id: "geode", sway: 70.0, gun: Kind::Medium, hazard_from: 2, parts: &[
    // Can the ship dodge aimed bolts while a captor hunts it?
    part("spire", at(-168.0, 52.0), (28.0, 40.0), 1, 18).doing(Bare, 3.2, &[Shot(Kind::Lancer), Hatch(Kind::Captor), Shot(Kind::Lancer)]),
    part("spire", at(168.0, 52.0), (28.0, 40.0), 1, 18).doing(Bare, 3.2, &[Shot(Kind::Lancer), Spread(Kind::Medium, 3)]),
    // Can it shoot between the ice, at an eye that reflects while it is shut?
    part("eye", at(0.0, 20.0), (46.0, 40.0), 2, 24).doing(Mirror, 4.0, &[Sweep, Spread(Kind::Ricochet, 5)]),
    // Can it hold its fire until a circling mirror clouds over?
    part("shard", Orbit(0.0), (28.0, 28.0), 0, 5).doing(Mirror, 4.6, &[Shot(Kind::Ricochet)]),
    part("shard", Orbit(0.25), (28.0, 28.0), 0, 5).doing(Mirror, 4.6, &[Shot(Kind::Ricochet)]),
    part("shard", Orbit(0.5), (28.0, 28.0), 0, 5).doing(Mirror, 4.6, &[Shot(Kind::Ricochet)]),
    part("shard", Orbit(0.75), (28.0, 28.0), 0, 5).doing(Mirror, 4.6, &[Shot(Kind::Ricochet)]),
] };

const fn tail(link: u8) -> PartPlan {
    part("tail", Link(link), (30.0, 30.0), 0, 4).doing(Cloak, 4.4, &[Shot(Kind::Wraith)])
}

const fn coil(link: u8) -> PartPlan {
    part("coil", Link(link), (38.0, 38.0), 1, 6).doing(Bare, 7.0, &[Spread(Kind::Imp, 3)])
}

#[rustfmt::skip]
pub const SERPENT: BossPlan = BossPlan { id: "serpent", sway: 370.0, gun: Kind::Wraith, hazard_from: 2, parts: &[
    // Can the ship lead a target that shows only when it has fired?
    tail(12), tail(11), tail(10), tail(9), tail(8), tail(7),
    // Can it follow one coil through the fire of the others?
    coil(6), coil(5), coil(4), coil(3), coil(2), coil(1),
    // Can it dodge a strike while the black hole drags it?
    part("head", Link(0), (52.0, 48.0), 2, 26).doing(Armour, 4.8, &[Slam, Spread(Kind::Imp, 7), Slam, Curtain(Kind::Wraith)]),
] };

#[rustfmt::skip]
pub const OVERLORD: BossPlan = BossPlan { id: "overlord", sway: 80.0, gun: Kind::Strong, hazard_from: BOSS_PHASES, parts: &[
    // Can the ship find room between two beams and a brood?
    part("horn", at(-196.0, -8.0), (30.0, 40.0), 1, 12).doing(Armour, 6.4, &[Sweep]),
    part("eye", at(68.0, 4.0), (32.0, 22.0), 1, 12).doing(Bare, 6.4, &[Shot(Kind::Lancer), Hatch(Kind::Mimic)]),
    part("horn", at(196.0, -8.0), (30.0, 40.0), 1, 12).doing(Armour, 6.4, &[Strike]),
    part("eye", at(-68.0, 4.0), (32.0, 22.0), 1, 12).doing(Bare, 6.4, &[Hatch(Kind::Hornet), Shot(Kind::Lancer)]),
    // Has it learned the answers to all the other four?
    part("maw", at(0.0, 84.0), (52.0, 30.0), 2, 40).doing(Armour, 3.4, &[Curtain(Kind::Strong), Sweep, Spread(Kind::Strong, 7), Strike, Spread(Kind::Ricochet, 5)]),
    // Can it dodge one fist inside the rain from the other?
    part("fist", at(-310.0, 84.0), (46.0, 44.0), 0, 16).on_a_limb().doing(Armour, 5.0, &[Slam, Curtain(Kind::Weak)]),
    part("fist", at(310.0, 84.0), (46.0, 44.0), 0, 16).on_a_limb().doing(Armour, 5.0, &[Slam, Spread(Kind::Strong, 5)]),
] };
