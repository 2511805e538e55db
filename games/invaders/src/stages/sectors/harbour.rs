//! Sector 1: chains, divers, shields and meteors.

use crate::stages::bosses::CRAB;
use crate::stages::plan::{Drill::*, Entry::*, Plan, Route::*, squad};

#[rustfmt::skip]
pub const STAGES: [Plan; 6] = [
    // Shooting one kind at a time makes a chain, and a chain drops a weapon.
    Plan::battle(36.0, 1.9, &[
        &[squad(Above, Sway, "mmm.mmm www.www")],
        &[squad(Sides, March, "swm.s.mws swm.s.mws swm.s.mws")],
        &[squad(Fountain, Split, "smsm.msms msms.smsm wmwm.mwmw mwmw.wmwm")],
    ]),
    // Hornets leave the ranks to dive, and are worth double on the way.
    Plan::battle(40.0, 1.7, &[
        &[squad(Left, Sway, "HHH.HHH mwm.mwm mwm.mwm")],
        &[squad(Sides, Split, "HHHH.HHHH swsw.wsws wsws.swsw")],
        &[squad(Fountain, Eight, "HmHmHmHmHmHmHmHm"), squad(Above, Sway, "s.s.s.s.s").after(2.0)],
    ]).diving_every(2.2),
    // Meteors keep the ship moving while wheels bring each target round.
    Plan::battle(44.0, 1.7, &[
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
    Plan::battle(50.0, 1.5, &[
        &[squad(Above, Sway, "wmw.wmw B.B.B.B")],
        &[squad(Sides, March, "sHs.H.sHs msm.s.msm BwB.B.BwB")],
        &[squad(Fountain, Shear, "HsHsHsHsH mwmwmwmwm B.B.B.B.B")],
    ]).diving_every(2.6),
    Plan::boss(60.0, 2.6, &CRAB),
];
