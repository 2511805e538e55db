//! The editor with the real games, worked as a player works it.

mod codes;
mod desk;
mod files;
mod tools;
