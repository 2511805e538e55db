//! The editor with the real games, worked as a player works it.

mod carrying;
mod codes;
mod desk;
mod files;
mod pad;
mod speed;
mod tiled;
mod tools;
mod tryouts;
