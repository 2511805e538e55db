//! The autopilot. It sees what a player sees, and has only the ship's controls.

mod arcade;
mod autopilot;
mod classic;
mod dodge;
mod newcomer;
mod prospects;
#[cfg(test)]
mod tests;

pub use self::autopilot::Bot;
pub use self::newcomer::Beginner;
