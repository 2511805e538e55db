//! The server as players and browsers meet it, on loopback.

mod limits;
mod program;
mod rig;
mod rooms;
mod site;
