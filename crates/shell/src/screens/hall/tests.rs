use include_dir::include_dir;
use kit::{
    Assets, Bitmap, Color, Cues, Host, IVec2, Info, Language, Nav, Preferences, Prompts, Refusal, ScoreEntry,
    Source, Sprite, Text, View, ivec2,
};
use render::Renderer;

use super::screen::televised;
use super::*;

static SHELL: Assets = Assets::new(include_dir!("$CARGO_MANIFEST_DIR/assets"));
static FIXTURE: Assets = Assets::new(include_dir!("$CARGO_MANIFEST_DIR/src/screens/hall/fixture"));

const ON_THE_SCREEN: IVec2 = ivec2(560, 280);
const ON_THE_NEXT_CABINET: IVec2 = ivec2(710, 300);

#[derive(Default)]
struct NoHost(Preferences);

impl Host for NoHost {
    fn scores(&self, _: &str) -> &[ScoreEntry] {
        &[]
    }
    fn has_save(&self) -> bool {
        false
    }
    fn files(&mut self) -> std::sync::Arc<[kit::ListedFile]> {
        [].into()
    }
    fn read_file(&mut self, _: &str) -> Result<Source, Refusal> {
        Err(Refusal::foreign())
    }
    fn folder(&self) -> String {
        String::new()
    }
    fn reveal_folder(&mut self) {}
    fn take_dropped(&mut self) -> Option<Source> {
        None
    }
    fn preferences(&mut self) -> &mut Preferences {
        &mut self.0
    }
    fn music_position(&self) -> Option<f64> {
        None
    }
}

fn exhibit(assets: &'static Assets) -> Exhibit {
    let info = Info {
        id: "test",
        title: "Test",
        seats: 1,
        actions: &[],
        assets,
        theme: Theme::HALL,
        resumes_once: false,
    };
    Exhibit {
        info,
        tagline: "A game.".into(),
        best: None,
        best_in: None,
        leaders: Vec::new(),
        completion: Default::default(),
        suspended: false,
    }
}

struct Visit {
    hall: Hall,
    exhibits: Vec<Exhibit>,
    text: Text,
    preview: Option<Sprite>,
    canvas: Canvas,
    cues: Cues,
    tick: u32,
}

impl Visit {
    fn new(games: usize) -> Self {
        Self::of((0..games).map(|_| exhibit(&FIXTURE)).collect(), Language::English)
    }

    fn of(exhibits: Vec<Exhibit>, language: Language) -> Self {
        let (hall, text) = (Hall::new(&exhibits, 0), Text::new(language, &SHELL));
        Self {
            hall,
            exhibits,
            text,
            preview: None,
            canvas: Canvas::default(),
            cues: Cues::default(),
            tick: 0,
        }
    }

    fn press(&mut self, act: impl FnOnce(&mut Nav)) -> HallChoice {
        let (mut nav, mut host, prompts) =
            (Nav::default(), NoHost::default(), Prompts::for_menus(&self.text));
        act(&mut nav);
        self.cues.clear();
        self.tick += 1;
        let view = View::new(&self.text, &prompts);
        self.canvas.restart(1.0);
        let mut ui = Ui::new(&mut self.canvas, view, &nav, &mut self.cues, &mut host, self.tick);
        self.hall.tick(&self.exhibits, self.preview.as_ref(), &mut ui)
    }

    fn click(&mut self, at: IVec2) -> HallChoice {
        self.press(|nav| (nav.pointer, nav.click) = (at, true))
    }

    fn settle(&mut self) {
        for _ in 0..kit::ticks(0.5) {
            self.press(|_| {});
        }
        assert!(self.hall.is_settled());
    }

    fn buttons(&self) -> Buttons {
        Buttons::new(self.exhibits.first(), &View::new(&self.text, &Prompts::for_menus(&self.text)))
    }

    fn picture(&self) -> Bitmap {
        Renderer::default().picture(&self.canvas)
    }

    fn color_at(&self, at: IVec2) -> [u8; 3] {
        Color::hex(self.picture().pixel(at.x, at.y)).channels()
    }
}

#[test]
fn directions_and_the_wheel_turn_the_carousel_and_wrap() {
    for games in [3, 5] {
        let mut visit = Visit::new(games);
        visit.press(|nav| nav.step.x = -1);
        assert_eq!(visit.hall.selected(), games - 1);
        assert!(visit.cues.has_sound("ui-move") && !visit.hall.is_settled());
        visit.press(|nav| nav.wheel = 3);
        visit.press(|nav| nav.step.x = 1);
        assert_eq!(visit.press(|nav| nav.confirm = true), HallChoice::Play(1));
        assert!(visit.cues.has_sound("coin"));
    }
}

#[test]
fn a_lone_game_stays_put_and_scenery_cannot_be_picked() {
    let mut visit = Visit::new(1);
    visit.settle();
    visit.press(|nav| nav.step.x = 1);
    assert!(visit.hall.is_settled() && !visit.cues.has_sound("ui-move"));
    assert_eq!(visit.click(ON_THE_NEXT_CABINET), HallChoice::Stay);
    assert!(visit.hall.is_settled());
}

#[test]
fn a_click_brings_a_cabinet_to_the_middle_and_a_click_there_plays_it() {
    let mut visit = Visit::new(5);
    assert_eq!(visit.click(ivec2(80, 300)), HallChoice::Stay);
    visit.settle();
    assert_eq!(visit.click(ON_THE_SCREEN), HallChoice::Play(3));
}

#[test]
fn the_arrows_and_the_buttons_can_be_clicked() {
    let mut visit = Visit::new(5);
    let buttons = visit.buttons();
    visit.click(ivec2(626, 436));
    assert_eq!(visit.click(buttons.play.area.centre()), HallChoice::Play(1));
    visit.click(ivec2(334, 436));
    assert_eq!(visit.hall.selected(), 0);
    assert_eq!(visit.click(buttons.options.area.centre()), HallChoice::Options);
    assert_eq!(visit.press(|nav| nav.extra = true), HallChoice::Options);
    assert_eq!(visit.click(buttons.quit.area.centre()), HallChoice::Stay);
    assert_eq!(visit.click(QUESTION.centre() - ivec2(0, 10)), HallChoice::Quit);
}

#[test]
fn back_alone_never_quits() {
    let mut visit = Visit::new(2);
    for _ in 0..5 {
        assert_eq!(visit.press(|nav| nav.back = true), HallChoice::Stay);
    }
    assert_eq!(visit.press(|nav| nav.confirm = true), HallChoice::Quit);
}

#[test]
fn choosing_to_stay_or_clicking_outside_the_question_goes_back_to_the_hall() {
    let mut visit = Visit::new(2);
    visit.press(|nav| nav.back = true);
    visit.press(|nav| nav.step.y = 1);
    assert_eq!(visit.press(|nav| nav.confirm = true), HallChoice::Stay);
    visit.press(|nav| nav.back = true);
    assert_eq!(visit.click(ON_THE_NEXT_CABINET), HallChoice::Stay);
    assert_eq!(visit.press(|nav| nav.confirm = true), HallChoice::Play(0));
}

#[test]
fn the_preview_takes_the_place_of_the_still_only_at_rest() {
    let mut visit = Visit::new(2);
    visit.settle();
    assert_eq!(visit.color_at(ON_THE_SCREEN), [0, 0, 255]);
    visit.preview = Some(televised(Bitmap::from_fn(WIDTH, HEIGHT, |_, _| Color::rgb(255, 0, 0).pixel())));
    visit.settle();
    assert!(matches!(visit.color_at(ON_THE_SCREEN), [250..=255, 0, 0]));
    visit.press(|nav| nav.step.x = 1);
    assert!(matches!(visit.color_at(ivec2(480, 260)), [0..100, _, 200..=255]));
}

/// A missing sprite or message panics in a test.
#[test]
fn every_sprite_and_message_exists_in_both_languages() {
    for language in Language::ALL {
        let best = Some(ScoreEntry { name: "ANA".into(), score: 128_450, ..ScoreEntry::default() });
        let mut played =
            Exhibit { best, suspended: true, tagline: "ação ".repeat(40), ..exhibit(&FIXTURE) };
        played.info.seats = 4;
        let without_a_cabinet = exhibit(&kit::COMMON);
        let mut visit = Visit::of(vec![played, without_a_cabinet], language);
        visit.settle();
        assert_eq!(visit.color_at(ivec2(94, 505)), [255, 0, 255], "the cabinet's own title");
        visit.press(|nav| nav.step.x = 1);
        visit.settle();
        visit.press(|nav| nav.back = true);
        assert!(visit.picture().pixels().iter().all(|pixel| pixel >> 24 == 255));
    }
}

#[test]
fn the_backdrop_has_the_cabinet_and_no_bar() {
    let mut visit = Visit::new(1);
    visit.hall.draw_backdrop(&mut visit.canvas);
    assert_eq!(visit.color_at(ON_THE_SCREEN), [0, 0, 255]);
    assert_ne!(visit.color_at(ivec2(94, 505)), [255, 0, 255]);
}

#[test]
fn a_selection_past_the_last_game_or_an_empty_hall_is_harmless() {
    assert_eq!(Hall::new(&[exhibit(&FIXTURE), exhibit(&FIXTURE)], 7).selected(), 1);
    assert_eq!(Visit::new(0).press(|nav| nav.confirm = true), HallChoice::Stay);
}
