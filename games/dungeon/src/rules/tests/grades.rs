use super::*;
use crate::controls::*;

const PERFECT: Grade = Grade { ticks: (6000, 6000), wounds: 0, kills: (20, 20), secrets: (3, 3) };

#[test]
fn each_of_time_wounds_kills_and_secrets_moves_the_grade() {
    assert_eq!((PERFECT.points(), PERFECT.letter()), (10_000, Letter::S));
    let worse = [
        Grade { ticks: (12_000, 6000), ..PERFECT },
        Grade { wounds: 2, ..PERFECT },
        Grade { kills: (10, 20), ..PERFECT },
        Grade { secrets: (1, 3), ..PERFECT },
    ];
    assert_eq!(worse.map(Grade::letter), [Letter::A; 4]);
    assert!(Grade { ticks: (5000, 6000), ..PERFECT }.points() > PERFECT.points());
}

#[test]
fn a_secret_counts_for_the_grade_whether_or_not_it_was_found_before() {
    for secret in [Thing::Note, Thing::Key, Thing::Cache(Ability::Dash)] {
        let points = [vec![], vec![1]].map(|taken| {
            let room = Shared::new(level(&["        ", " @  *   ", "########"], secret));
            let mut game = Game::new(&Setup { taken: taken.into_iter().collect(), ..Setup::bare(room) }, 0);
            conformance::play::<crate::DungeonSouls>(&mut game, 60, |_| Input::IDLE.with(RIGHT));
            assert_eq!(game.grade().secrets, (1, 1));
            game.grade().points()
        });
        assert_eq!(points[0], points[1]);
    }
}
