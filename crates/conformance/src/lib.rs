//! Internal to Fliperama.
