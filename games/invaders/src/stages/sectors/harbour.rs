//! Sector 1: chains, divers, shields and meteors.

use crate::stages::bosses::CRAB;
use crate::stages::plan::{Drill::*, Entry::*, Plan, Route::*, squad};

#[rustfmt::skip]
pub const STAGES: [Plan; 6] = [
    // Shooting one kind at a time makes a chain, and a chain drops a weapon.
    Plan::battle(40.0, 3.5, &[
        &[squad(Above, March, "mmmm wwww")],
        &[squad(Sides, March, "swm.mws swm.mws swm.mws swm.mws")],
        &[squad(Fountain, Split, "ssss.ssss wmwm.mwmw mwmw.wmwm")],
    ]),
    // Hornets leave the ranks to dive, and are worth double on the way.
    Plan::battle(44.0, 2.5, &[
        &[squad(Left, Sway, "HH...HH mwm.mwm mwm.mwm")],
        &[squad(Sides, Split, "HHHH.HHHH swsw.wsws swsw.wsws")],
        &[squad(Fountain, Eight, "HmHmHmHmHmHmHmHm"), squad(Above, Sway, "s.s.s.s.s").after(2.0)],
    ]).diving_every(2.2),
    // Meteors keep the ship moving while wheels bring each target round.
    Plan::battle(44.0, 2.6, &[
        &[squad(Left, Wheel, "wwwmmmwwwmmm ssssss")],
        &[squad(Left, Wheel, "wmwmwmwmwm HHHH").at(-3.8, 0.0), squad(Right, Wheel, "swswswswsw HHHH").at(3.8, 0.0)],
        &[squad(Above, Ripple, "msw.msw.msw msw.msw.msw")],
    ]).with_hazard(),
    // Trains turn back on either side, so the ship must get there first.
    Plan::bonus(None, &[
        &[squad(Left, Pass(Nook), "wwww"), squad(Right, Pass(Nook), "wwww").after(2.5)],
        &[squad(Left, Pass(Drop), "mmmmssss"), squad(Right, Pass(Drop), "ssssmmmm").after(3.5)],
        &[squad(Right, Pass(Nook), "HwHwHwHw"), squad(Left, Pass(Nook), "HmHmHmHm").after(3.5)],
    ]),
    // Bulwarks guard the ranks, and must be shot as they lower their shields.
    Plan::battle(56.0, 2.1, &[
        &[squad(Above, Sway, "w.w.w.w B.B.B.B")],
        &[squad(Sides, March, "sHs...sHs mmm.m.mmm BwB.w.BwB")],
        &[squad(Fountain, Shear, "HsHs.sHsH mwmw.wmwm .B.B.B.B.")],
        &[squad(Left, Wheel, "BBwwBBwwBBww HHHH")],
    ]).diving_every(2.6),
    Plan::boss(45.0, 3.2, &CRAB),
];
