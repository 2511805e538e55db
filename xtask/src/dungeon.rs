//! Tools for laying out Dungeon Souls' stages.

use dungeon::DungeonSouls;
use kit::{
    Bitmap, Cabinet, Canvas, Cues, HEIGHT, Pilot, Prompts, Request, Run, Shared, TICKS_PER_SECOND, Text,
    Verdict, View, WIDTH, ivec2,
};
use render::Renderer;

use crate::output::{Album, Result, in_repository, write};
use crate::stages::Choice;

const LONGEST_SEARCH_TICKS: u32 = kit::ticks(900.0);
/// The top of each frame is left out of a map.
const MAP_ROW_PIXELS: usize = 480;

type Game = <DungeonSouls as Cabinet>::Run;

#[derive(clap::Args)]
struct Stages {
    /// Only these stages, with commas between them
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    stage: Vec<String>,
}

impl Stages {
    fn start(&self) -> Result<Vec<(String, Game)>> {
        let start = |id: String| {
            let setup = DungeonSouls::setup(&Request::for_stage(&id)).map_err(|refusal| refusal.message)?;
            Ok((id, DungeonSouls::start(&setup, 0)))
        };
        let choice = Choice { game: Some(DungeonSouls::INFO.id.into()), stage: self.stage.clone() };
        choice.stages()?.into_iter().map(|stage| start(stage.id)).collect()
    }
}

/// Search Dungeon Souls' stages anew for the routes that its autopilot keeps, after a stage or a rule changed
#[derive(clap::Args)]
pub struct Routes {
    #[command(flatten)]
    stages: Stages,
}

impl Routes {
    pub fn run(&self) -> Result {
        for (id, mut game) in self.stages.start()? {
            // On a map that is not one of the game's stages, the autopilot searches.
            let mut level = (*game.world.level).clone();
            let number = level.stage.take().map_or(0, |stage| stage + 1);
            game.world.level = Shared::new(level);

            let (mut pilot, mut holds, mut wounds) =
                (<DungeonSouls as Cabinet>::Pilot::default(), Vec::new(), Vec::new());
            while game.outcome().is_none() && game.world.clock < LONGEST_SEARCH_TICKS {
                let (input, at, lives) =
                    (pilot.input(&game), game.world.hero.body.at.as_ivec2(), game.lives());
                match holds.last_mut() {
                    Some((buttons, ticks, _)) if *buttons == input.buttons => *ticks += 1,
                    _ => holds.push((input.buttons, 1, at.x)),
                }
                game.step(&[input], &mut Cues::default());
                wounds.extend((game.lives() < lives).then_some(at.to_array()));
            }
            if game.outcome() != Some(Verdict::Won) {
                return Err(
                    format!("stage {id}: the search ends at pixel {:.0}", game.world.hero.body.at).into()
                );
            }
            println!(
                "stage {id}: won in {} s, hurt at pixels {wounds:?}",
                game.world.clock / TICKS_PER_SECOND
            );
            let lines = holds.iter().map(|(buttons, ticks, column)| format!("{buttons} {ticks} {column}\n"));
            write(
                &in_repository(&format!("games/dungeon/assets/routes/{number:02}.txt")),
                String::from_iter(lines),
            )?;
        }
        Ok(())
    }
}

/// Draw each of Dungeon Souls' stages whole and lit, as dungeon/STAGE-map.png
#[derive(clap::Args)]
pub struct Maps {
    #[command(flatten)]
    stages: Stages,
    /// How many times smaller than on the screen
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(i32).range(1..=16))]
    shrink: i32,
    #[command(flatten)]
    album: Album,
}

impl Maps {
    pub fn run(&self) -> Result {
        let text = Text::new(self.album.language, DungeonSouls::INFO.assets);
        let prompts = Prompts::defaults(&DungeonSouls::INFO, &text);
        let (view, mut art) = (View { attract: true, ..View::new(&text, &prompts) }, Default::default());
        for (id, mut game) in self.stages.start()? {
            let mut level = (*game.world.level).clone();
            let size = level.pixels().as_ivec2();
            level.is_dark = false;
            game.world.level = Shared::new(level);

            let (mut map, mut frame, mut renderer) =
                (Bitmap::new(size.x, size.y), Canvas::default(), Renderer::default());
            for x in (0..size.x).step_by(WIDTH as usize) {
                for y in (1..=size.y).rev().step_by(MAP_ROW_PIXELS).map(|bottom| bottom - HEIGHT) {
                    let centre = ivec2(x + WIDTH / 2, y + HEIGHT / 2).as_vec2();
                    (game.world.camera.centre, game.world.camera.before) = (centre, centre);
                    frame.restart(1.0);
                    DungeonSouls::draw(&game, &mut art, &view, &mut frame);
                    map.copy(&renderer.picture(&frame), x, y);
                }
            }
            self.album
                .add(&format!("dungeon/{id}-map"), &map.shrunk(size.x / self.shrink, size.y / self.shrink))?;
        }
        Ok(())
    }
}
