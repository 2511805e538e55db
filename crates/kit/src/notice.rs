use crate::request::Refusal;
use crate::text::{Arg, Text};

/// A message for the player, kept untranslated until it is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub message: &'static str,
    args: Vec<(&'static str, String)>,
}

impl Notice {
    pub fn new(message: &'static str) -> Self {
        Self { message, args: Vec::new() }
    }

    pub fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        self.args.push((name, value.to_string()));
        self
    }

    pub fn tell(&self, text: &Text) -> String {
        let args: Vec<(&str, Arg)> = self.args.iter().map(|(name, value)| (*name, value.into())).collect();
        text.tr_with(self.message, &args)
    }
}

impl From<Refusal> for Notice {
    fn from(refusal: Refusal) -> Self {
        Self { message: refusal.message, args: refusal.args }
    }
}
