//! Where a run went on its map, in the map's pixels.

use kit::Vec2;
use serde::{Deserialize, Serialize};

use crate::game::Play;

/// A new point is noted after this many pixels, and a farther leap than the second is no walk.
const STEP_PIXELS: f32 = 10.0;
const LEAP_PIXELS: f32 = 70.0;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Route {
    points: Vec<Vec2>,
    /// Where it lost a life, or health.
    pub falls: Vec<Vec2>,
    lives: u32,
    ticks: u32,
    /// How many points and falls have been [taken](Route::take_news).
    #[serde(skip)]
    taken: [usize; 2],
}

impl Route {
    /// Call it after every tick.
    pub fn follow(&mut self, play: &dyn Play) {
        self.ticks += u32::from(play.run().outcome().is_none());
        let lives = play.run().lives();
        if lives < std::mem::replace(&mut self.lives, lives) {
            self.falls.extend(self.end());
        }
        let is_new = |at: &Vec2| self.end().is_none_or(|end| end.distance(*at) >= STEP_PIXELS);
        self.points.extend(play.whereabouts().filter(is_new));
    }

    /// What has been added since the last call, to [append](Route::append) to another.
    pub fn take_news(&mut self) -> Self {
        let [points, falls] = std::mem::replace(&mut self.taken, [self.points.len(), self.falls.len()]);
        Self { points: self.points[points..].to_vec(), falls: self.falls[falls..].to_vec(), ..*self }
    }

    pub fn append(&mut self, news: Self) {
        self.points.extend(news.points);
        self.falls.extend(news.falls);
        self.ticks = news.ticks;
    }

    /// In minutes and seconds.
    pub fn time(&self) -> String {
        let seconds = self.ticks / kit::TICKS_PER_SECOND;
        format!("{}:{:02}", seconds / 60, seconds % 60)
    }

    pub fn end(&self) -> Option<Vec2> {
        self.points.last().copied()
    }

    /// From the last to the first.
    pub fn steps(&self) -> impl Iterator<Item = [Vec2; 2]> {
        self.points
            .windows(2)
            .rev()
            .map(|step| [step[0], step[1]])
            .filter(|[from, to]| from.distance(*to) < LEAP_PIXELS)
    }
}
