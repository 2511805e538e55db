//! Titles that are told apart by a number.

pub(super) fn unnumbered(title: &str) -> &str {
    title.trim_end_matches(|letter: char| letter.is_ascii_digit()).trim_end()
}

/// With the next number at its end, if it is taken.
pub(super) fn free_title(title: &str, is_taken: &dyn Fn(&str) -> bool) -> String {
    let stem = unnumbered(title);
    let mut titles = [title.to_owned()].into_iter().chain((2..).map(|number| format!("{stem} {number}")));
    titles.find(|title| !is_taken(title)).unwrap_or_default()
}
