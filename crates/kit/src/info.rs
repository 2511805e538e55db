use crate::assets::Assets;
use crate::input::Action;
use crate::keys::Key;
use crate::text::Text;
use crate::ui::Theme;
use crate::view::Prompts;

/// What the shell knows of a game without running it.
#[derive(Clone, Copy, Debug)]
pub struct Info {
    pub id: &'static str,
    pub title: &'static str,
    /// How many people can play at once, and the length of `step`'s inputs.
    pub seats: usize,
    pub actions: &'static [Action],
    pub assets: &'static Assets,
    /// How the shell's pause, options and score screens look over this game. [`Theme::HALL`] will do.
    pub theme: Theme,
    /// For a game with no checkpoints: its run is kept only while it is paused or left, and not during play.
    pub resumes_once: bool,
}

impl Info {
    /// Names of the game's own messages that the shell shows.
    pub const TAGLINE: &str = "tagline";
    pub const HOW_TO_PLAY: &str = "how-to-play";
    pub const SCORES_DETAIL: &str = "scores-detail";
    /// Optional: what a player keeps of a run that they end.
    pub const RUN_KEEPS: &str = "run-keeps";
    /// Optional: the jukebox's name for a `$piece`, whose own is `$title`.
    pub const MUSIC_TITLE: &str = "music-title";
}

impl Prompts {
    /// A game's default keys, as a run with no window shows them.
    pub fn defaults(info: &Info, text: &Text) -> Self {
        let label = |keys: &[Key]| keys.first().map(|key| key.label(text)).unwrap_or_default();
        let arrows = info.actions.iter().map(|action| (action.button, label(action.arrows)));
        let wasd = info.actions.iter().map(|action| (action.button, label(action.wasd)));
        Self { seats: vec![arrows.collect(), wasd.collect()], ..Self::for_menus(text) }
    }
}
