//! Sector 1: chains, divers, shields and meteors.

use crate::stages::bosses::CRAB;
use crate::stages::plan::{Drill::*, Entry::*, Plan, Route::*, squad};

#[rustfmt::skip]
pub const STAGES: [Plan; 6] = [
    // Shooting one kind at a time makes a chain, and a chain drops a weapon.
    Plan::battle(45.0, 3.5, &[
        &[squad(Above, March, "mmmm wwww")],
        &[squad(Sides, March, "swm.mws swm.mws swm.mws swm.mws")],
        &[squad(Fountain, Split, "ssss.ssss wmwm.mwmw mwmw.wmwm")],
    ]),
    // Hornets leave the ranks to dive, and are worth double on the way.
    Plan::battle(48.0, 2.5, &[
        &[squad(Left, Sway, "HH...HH mwm.mwm mwm.mwm")],
        &[squad(Sides, Split, "HHHH.HHHH swsw.wsws swsw.wsws")],
        &[squad(Fountain, Eight, "HmHmHmHmHmHmHmHm"), squad(Above, Sway, "s.s.s.s.s").after(2.0)],
    ]).diving_every(2.2),
    // Meteors keep the ship moving while wheels bring each target round.
    Plan::battle(52.0, 2.6, &[
        &[squad(Left, Wheel, "wwwmmmwwwmmm ssssss")],
        &[squad(Left, Wheel, "wmwmwmwmwm HHHH").at(-3.8, 0.0), squad(Right, Wheel, "swswswswsw HHHH").at(3.8, 0.0)],
        &[squad(Above, Ripple, "msw.msw.msw msw.msw.msw")],
    ]).with_hazard(),
    // Trains of two kinds cross: there is time for one kind, and then for the other.
    Plan::bonus(None, &[
        &[squad(Left, Pass(Dip), "wwwwww"), squad(Right, Pass(Dip), "wwwwww").after(3.0)],
        &[squad(Left, Pass(Slalom), "mmmmmmm"), squad(Right, Pass(Hook), "sssss").after(3.0)],
        &[squad(Right, Pass(Loop), "HHHHHH"), squad(Left, Pass(Loop), "HHHHHH").after(2.5)],
    ]),
    // Bulwarks guard the ranks, and must be shot as they lower their shields.
    Plan::battle(44.0, 2.1, &[
        &[squad(Above, Sway, "w.w.w.w B.B.B.B")],
        &[squad(Sides, March, "sHs...sHs mmm.m.mmm BwB.w.BwB")],
        &[squad(Fountain, Shear, "HsHs.sHsH mwmw.wmwm .B.B.B.B.")],
    ]).diving_every(2.6),
    Plan::boss(45.0, 3.2, &CRAB),
];
