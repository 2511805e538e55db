//! Messages in the player's language.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use crate::assets::{Assets, COMMON};

/// A value put into a message: a number or a string, by `.into()`.
pub type Arg<'a> = fluent_bundle::FluentValue<'a>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Portuguese,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Portuguese];

    pub const fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Portuguese => "pt-BR",
        }
    }

    /// Reads a tag or a locale, such as `pt-BR` or `pt_PT.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        match tag.trim().split(['-', '_', '.']).next()?.to_ascii_lowercase().as_str() {
            "en" => Some(Self::English),
            "pt" => Some(Self::Portuguese),
            _ => None,
        }
    }
}

/// One crate's messages in one language, over the common ones.
pub struct Text {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Text {
    pub fn new(language: Language, assets: &'static Assets) -> Self {
        let mut bundle = FluentBundle::new(vec![language.tag().parse().unwrap_or_default()]);
        bundle.set_use_isolating(false);
        for assets in [&COMMON, assets] {
            let usual = assets.text(&format!("text/{}.ftl", language.tag()));
            // A browser has no folders, so what speaks of them is worded again.
            let reworded = assets.get(&format!("text/{}.browser.ftl", language.tag()));
            let reworded = reworded.filter(|_| cfg!(target_family = "wasm")).map(String::from_utf8_lossy);
            for source in [usual.to_owned()].into_iter().chain(reworded.map(String::from)) {
                let resource = FluentResource::try_new(source).unwrap_or_else(|(partial, errors)| {
                    debug_assert!(errors.is_empty(), "{}.ftl: {errors:?}", language.tag());
                    partial
                });
                bundle.add_resource_overriding(resource);
            }
        }
        Self { language, bundle }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn has(&self, name: &str) -> bool {
        self.bundle.has_message(name)
    }

    /// A message that must exist: a missing one fails a test, and shows its name in a release.
    pub fn tr(&self, name: &str) -> String {
        self.tr_with(name, &[])
    }

    pub fn tr_with(&self, name: &str, args: &[(&str, Arg)]) -> String {
        self.tr_as(name, None, args)
    }

    /// The message's attribute named `variant`, if it has one.
    pub(crate) fn tr_as(&self, name: &str, variant: Option<&str>, args: &[(&str, Arg)]) -> String {
        let pattern = self.bundle.get_message(name).and_then(|message| {
            variant.and_then(|variant| Some(message.get_attribute(variant)?.value())).or(message.value())
        });
        debug_assert!(pattern.is_some(), "no message named {name} in {}", self.language.tag());
        let Some(pattern) = pattern else { return name.to_owned() };
        let args: FluentArgs = args.iter().cloned().collect();
        let mut errors = Vec::new();
        let message = self.bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "message {name}: {errors:?}");
        message
    }

    /// `128,450` or `128.450`.
    pub fn number(&self, number: u64) -> String {
        let separator = if self.language == Language::English { ',' } else { '.' };
        let digits = number.to_string();
        let mut grouped = String::new();
        for (place, digit) in digits.chars().enumerate() {
            if place > 0 && (digits.len() - place).is_multiple_of(3) {
                grouped.push(separator);
            }
            grouped.push(digit);
        }
        grouped
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_portuguese_locale_gives_portuguese() {
        for locale in ["pt-BR", "pt_PT.UTF-8", "PT"] {
            assert_eq!(Language::from_tag(locale), Some(Language::Portuguese));
        }
        assert_eq!(Language::from_tag("de-DE"), None);
    }

    #[test]
    fn thousands_are_grouped_as_each_language_does() {
        assert_eq!(Text::new(Language::English, &COMMON).number(1_128_450), "1,128,450");
        assert_eq!(Text::new(Language::Portuguese, &COMMON).number(128_450), "128.450");
        assert_eq!(Text::new(Language::English, &COMMON).number(999), "999");
    }

    #[test]
    #[should_panic(expected = "no message named nothing-here")]
    fn a_missing_message_fails_a_test() {
        Text::new(Language::English, &COMMON).tr("nothing-here");
    }
}
