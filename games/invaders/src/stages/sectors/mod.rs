//! The thirty stages. The sentence over each is its idea.
//!
//! The letters are `w`eak, `m`edium, `s`trong, `R`icochet, `L`ancer, `M`oth, `H`ornet, `B`ulwark, `J`elly,
//! `X` mine, mirr`O`r, `C`aptor, `W`raith, `I`mp, `Q`ueen and `Y` mimic.

pub mod eclipse;
pub mod harbour;
pub mod hive;
pub mod ice;
pub mod storm;
