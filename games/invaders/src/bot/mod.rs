//! The autopilot. It sees what a player sees, and has only the ship's controls.

mod aim;
mod autopilot;
mod dodge;
mod newcomer;
#[cfg(test)]
mod tests;

pub use self::autopilot::Bot;
pub use self::newcomer::Beginner;
