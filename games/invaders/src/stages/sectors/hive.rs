//! Sector 5: queens, mimics and lasers.

use crate::stages::bosses::OVERLORD;
use crate::stages::plan::{Drill::*, Entry::*, Plan, Route::*, squad};
use crate::stages::weapon::Weapon;

#[rustfmt::skip]
pub const STAGES: [Plan; 6] = [
    // A queen brings her dead back: dig her out first, or farm her for a chain.
    Plan::battle(62.0, 0.8, &[
        &[squad(Above, Sway, "..Q.. mmmmm wwwww wwwww")],
        &[squad(Left, Sway, ".Q. sss MmM BBB").at(-4.0, 0.0), squad(Right, Sway, ".Q. sss MmM BBB").at(4.0, 0.0)],
        &[squad(Fountain, Wheel, "HmHmHmHmHmHmHm sOssOssO Q")],
        &[squad(Sides, Split, ".WQW.WQW. sXsX.XsXs J.J...J.J")],
        &[squad(Left, Shear, "LLL.Q.Q.LLL MMMOMMMOMMM I.mmm.mmm.I")],
    ]).diving_every(2.0),
    // Lasers fence the ship in, under the old block at its most fierce.
    Plan::battle(66.0, 0.7, &[
        &[squad(Above, March, "sss.sss.sss mmm.mmm.mmm www.www.www")],
        &[squad(Sides, March, "LsL.LsL.LsL MXM.MmM.MXM RmR.BwB.RmR")],
        &[squad(Fountain, Split, "sLsLs.sLsLs MWMWM.MWMWM RJR.I.I.RJR")],
        &[squad(Fountain, Wheel, "HHmmHHmmHHmmHH WsWsWsWs Q")],
    ]).with_hazard(),
    // A mimic counts as the shape that it has, so a patient ship chains them all.
    Plan::battle(54.0, 0.8, &[
        &[squad(Above, Ripple, "YYYYYYYYY Y.Y.Y.Y.Y")],
        &[squad(Sides, Shear, "sYsYsYsYs YmYmYmYmY wYwYwYwYw")],
        &[squad(Left, Wheel, "YYYYYYYYYY LHLH Q").at(-3.8, 0.0), squad(Right, Wheel, "YYYYYYYYYY LHLH C").at(3.8, 0.0)],
        &[squad(Fountain, March, "YsYsYsYsY BYBY.YBYB")],
        &[squad(Sides, Split, "LYLYQ.QYLYL YWYWY.YWYWY mXwXm.mXwXm")],
    ]).diving_every(2.2),
    // A bomb in the middle of a pack takes all of it.
    Plan::bonus(Some(Weapon::Bomb), &[
        &[squad(Left, Pass(Nook), "www..sss www..sss"), squad(Right, Pass(Nook), "mmm..www mmm..www").after(3.5)],
        &[squad(Right, Pass(Drop), "HHH..MMM HHH..MMM"), squad(Left, Pass(Drop), "LLL..HHH LLL..HHH").after(3.5)],
        &[squad(Left, Pass(Nook), "YYY..YYY YYY..YYY"), squad(Right, Pass(Nook), "sXs..sXs sQs..sQs").after(3.5)],
    ]),
    // The guards of the four sectors come back, one to a wave.
    Plan::battle(54.0, 0.8, &[
        &[squad(Sides, Split, "HHHH.HHHH sLsL.LsLs BwBw.wBwB")],
        &[squad(Left, Shear, "MsXsMsXsM J.J.J.J.J")],
        &[squad(Fountain, Wheel, "ORRORRORRORR LmLmLm C")],
        &[squad(Right, Eight, "WYYWYYWYYWYY"), squad(Above, Sway, "I..Q.Q..I").after(1.0)],
    ]).all_diving_every(1.7).with_hazard(),
    Plan::boss(76.0, 1.35, &OVERLORD),
];
