use glam::IVec2;
use serde::{Serialize, de::DeserializeOwned};

use crate::edit::Original;
use crate::extras::Extras;
use crate::gfx::Canvas;
use crate::info::Info;
use crate::novice::{LatePilot, Newcomer};
use crate::online::Character;
use crate::progress::{Migration, Progress, RunFacts};
use crate::request::{BuiltIn, Refusal, Request};
use crate::run::{Pilot, Run};
use crate::stage::Stage;
use crate::text::Text;
use crate::ui::{Next, Ui};
use crate::view::View;

/// The top ten that the launcher's preview quotes.
pub const MAIN_BOARD: &str = "main";
/// The version of what games' rules use of this crate.
pub const RULES: &str = env!("RULES");

/// A game, as the shell sees it.
///
/// The shell reads these messages from the game's text: `tagline`, `how-to-play`, `action-ID` for each
/// action, `stage-ID` for each stage, and `scores-detail` (the heading over [`Ranked::detail`](crate::Ranked::detail)).
pub trait Cabinet: 'static {
    const INFO: Info;
    /// From version 1 of the game's save to the present one. Add one for each change to the stored form of
    /// `Progress`, `Setup` or `Run`, to the order of the stages, or to the scoring.
    const MIGRATIONS: &[Migration] = &[];
    const EXTRAS: Extras<Self::Setup, Self::Run> = Extras::NONE;
    /// The version of the rules and stages, which a replay names. It is `env!("RULES")`, from `embed::rules`.
    const RULES: &str;
    /// The middle of the badge that tells the lead over an earlier run. It is up to 124×26.
    const LEAD_AT: IVec2 = IVec2::new(480, 80);
    /// The middle of the left end of a challenge's tag, which is 22 high and up to about 360 wide.
    const TAG_AT: IVec2 = IVec2::new(2, 527);
    type Run: Run + Clone + Serialize + DeserializeOwned;
    /// Stage, players and loadout: frozen when the run starts.
    type Setup: Clone + Serialize + DeserializeOwned + 'static;
    /// Wallet, unlocks and records: outlives runs and is never rewound. Saved whenever it changes.
    type Progress: Progress;
    /// The game's own screens. Made anew each time the player comes from the launcher.
    type Menu: Default;
    type Pilot: Pilot<Self::Run>;
    /// Pictures, rasterised when `draw` or `menu` first meets a stage or screen.
    type Art: Default;

    fn stages() -> Vec<Stage>;

    /// The run that the command line asks for. The default request is the game from its start.
    fn setup(request: &Request) -> Result<Self::Setup, Refusal>;

    /// What the game plays by itself in the launcher; `turn` counts up with each showing.
    fn attract(turn: u32) -> Self::Setup;

    fn start(setup: &Self::Setup, seed: u64) -> Self::Run;

    /// The setup for "restart", after the run that it replaces was banked.
    fn restart(setup: &Self::Setup, _progress: &Self::Progress) -> Self::Setup {
        setup.clone()
    }

    /// A game with gore asks about it in its menu. Until it has, the shell shows none, however a run is begun.
    fn has_asked_about_gore(_progress: &Self::Progress) -> bool {
        true
    }

    /// The game's own part of the [`Novice`](crate::Novice). By default it is the autopilot, shown the run late.
    fn newcomer(seat: usize) -> Box<dyn Newcomer<Self::Run>> {
        Box::new(LatePilot(Self::Pilot::for_seat(seat)))
    }

    /// Covers the whole canvas.
    fn draw(run: &Self::Run, art: &mut Self::Art, view: &View, canvas: &mut Canvas);

    /// One tick of the game's own screens: reads `ui.nav` and covers `ui.canvas`.
    fn menu(
        menu: &mut Self::Menu,
        progress: &mut Self::Progress,
        art: &mut Self::Art,
        ui: &mut Ui,
    ) -> Next<Self::Setup>;

    /// Pays out a run when it has an outcome, or when the player ends or restarts it. A run that went on
    /// from a save can end more than once, and must then pay no more than its best ending does.
    fn bank(run: &Self::Run, facts: RunFacts, progress: &mut Self::Progress);

    /// What the last tick of a run that counts has unlocked, in sentences that the shell shows as notices.
    /// `progress` has not been paid for this run.
    fn news(_run: &Self::Run, _facts: RunFacts, _progress: &Self::Progress, _text: &Text) -> Vec<String> {
        Vec::new()
    }

    /// Where a kept run stands, in a few words, such as "Wave 3".
    fn place(run: &Self::Run, text: &Text) -> String;

    /// Tells the menu which run it comes back from, after `bank`.
    fn come_back(_menu: &mut Self::Menu, _run: &Self::Run, _progress: &Self::Progress) {}

    /// Whether a scene of the story follows this run, asked before `bank`. A top ten then takes the initials that
    /// the player last gave, and does not come between the two.
    fn leads_to_scene(_run: &Self::Run, _progress: &Self::Progress) -> bool {
        false
    }

    /// Those whom people choose among in an online lobby.
    fn characters(_progress: &Self::Progress) -> Vec<Character> {
        Vec::new()
    }

    /// The stage whose [`Shared`](crate::Shared) data a setup holds, if it is large and built in. A replay then
    /// names that data, and does not hold it.
    fn built_in(_setup: &Self::Setup) -> Option<BuiltIn> {
        None
    }

    /// About how many microseconds a tick like the last takes. A replay has more snapshots where that is long.
    fn tick_micros(_run: &Self::Run) -> u32 {
        1
    }

    /// What a new stage can start from in the editor: the blank ones, and then the stages that were reached.
    fn originals(_progress: &Self::Progress) -> Vec<Original> {
        Vec::new()
    }

    /// Whether a setup read from a save can be started again.
    fn is_setup_possible(_setup: &Self::Setup) -> bool {
        true
    }
}
