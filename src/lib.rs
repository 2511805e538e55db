//! The list of games, for the program, its tests and its tools. Internal to Fliperama.

pub mod games;
