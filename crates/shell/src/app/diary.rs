//! The shell's part in the diary: who is playing, what they do at a game, and the way to and from a challenge.

use store::{PlayerId, Roster};

use super::in_game::InGame;
use super::shell::{Place, Shell};
use crate::diary::{Keeper, Trial};

/// A player's initials are first taken from so many letters of their name.
const INITIALS: usize = 3;

impl Shell {
    /// Reads the diary anew, since an import or another copy of the program may have added to it.
    pub(super) fn read_diary(&mut self) {
        let (sitting, store) = (self.services.system.fresh_number(), &mut self.services.store);
        self.keeper.save(store);
        let present = store.player;
        let mut roster = Roster::load(store);
        (roster.chosen, store.player) = (present, present);
        self.keeper = Keeper::load(roster, store, sitting);
        self.take_online_name();
    }

    /// Call it when the diary has been read.
    pub(super) fn take_online_name(&mut self) {
        let is_first = self.services.store.player == PlayerId::FIRST;
        self.services.options.settings.own_online_name =
            (!is_first).then(|| self.keeper.diary.online_name().to_owned());
    }

    /// Call it in each frame.
    pub(super) fn keep_online_name(&mut self) {
        let name = self.services.options.settings.own_online_name.as_deref();
        if let Some(name) = name.filter(|name| *name != self.keeper.diary.online_name()) {
            self.keeper.diary.rename_online(name);
            self.keeper.save(&mut self.services.store);
        }
    }

    /// Turns to whoever the roster has chosen.
    pub(super) fn change_player(&mut self) {
        self.keeper.save(&mut self.services.store);
        let chosen = self.keeper.roster.chosen;
        if std::mem::replace(&mut self.services.store.player, chosen) != chosen {
            let letters =
                self.keeper.roster.name_of(chosen).chars().filter(|letter| letter.is_alphanumeric());
            self.services.options.settings.initials =
                letters.flat_map(char::to_uppercase).take(INITIALS).collect();
        }
        self.show_hall();
    }

    pub(super) fn enter_trial(&mut self, trial: Trial) {
        let game = &self.games[trial.game];
        self.keeper.begin(&trial, game.info().id, &mut self.services.store);
        let mut visit = InGame::new(game, &mut self.services);
        visit.start_trial(trial, &mut self.services);
        self.place = Place::Game(Box::new(visit));
        self.pacer.restart();
    }

    /// Call it after each tick at a game. `was_live` says whether that tick was one of play.
    pub(super) fn follow_visit(&mut self, was_live: bool) {
        let Place::Game(visit) = &mut self.place else { return };
        let (id, store) = (visit.info.id, &mut self.services.store);
        if !visit.is_for_the_diary() {
            return;
        }
        let arranged = || visit.playing()?.driver.run().arranged_piece();
        if let Some(piece) = self.services.speaker.piece_name().map(str::to_owned).or_else(arranged) {
            self.keeper.diary.hear(id, piece);
        }
        visit.trial.iter().for_each(|trial| self.keeper.follow(trial, id));
        match (was_live, visit.is_live()) {
            (true, true) => self.keeper.count_tick(id, store),
            (true, false) => self.keeper.save(store),
            (false, _) => {}
        }
        let Some(trial) = visit.trial.take_if(|_| visit.run.is_none()) else { return };
        match trial.as_practice().filter(|_| visit.repeats_trial) {
            Some(practice) => visit.start_trial(practice, &mut self.services),
            None => {
                self.show_hall();
                if let Place::Hall(hall) = &mut self.place {
                    hall.come_back_from(trial);
                }
            }
        }
    }
}
