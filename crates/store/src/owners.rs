//! Finds who each player in an export is here. Two people are joined only where something shows that they are one.

use std::collections::BTreeSet;

use kit::Notice;

use crate::export::{Belongings, Owner};
use crate::player_id::PlayerId;
use crate::record::Record;
use crate::roster::Roster;

/// A player of this computer.
pub(crate) struct Resident {
    pub id: PlayerId,
    /// Of the games alone, since the hall's changes even for someone who has only looked round.
    pub records: Vec<Record>,
}

/// One for each of `arrivals`, who are added to the roster if they are new. It is `None` for a player with no
/// name who could be any of several here.
pub(crate) fn find(
    arrivals: &[Belongings],
    residents: &[Resident],
    roster: &mut Roster,
) -> Result<Vec<Option<PlayerId>>, Notice> {
    let mut found = vec![None; arrivals.len()];
    for (index, arrival) in arrivals.iter().enumerate() {
        let known = arrival.owner.as_ref().and_then(|owner| by_name(owner, roster));
        found[index] = known.filter(|id| !found.contains(&Some(*id)));
    }
    for (index, arrival) in arrivals.iter().enumerate() {
        let known = by_runs(arrival, residents).filter(|id| !found.contains(&Some(*id)));
        found[index] = found[index].or(known);
    }
    if arrivals.iter().all(|arrival| arrival.owner.is_none()) {
        return Ok(if residents.len() == 1 { vec![Some(PlayerId::FIRST)] } else { found });
    }
    if roster.name_of(PlayerId::FIRST).is_empty() {
        let has_played = residents[0].records.iter().any(|record| !record.is_empty());
        let index = found.iter().position(|id| *id == Some(PlayerId::FIRST));
        let index = index.or((!has_played).then_some(0)).ok_or(Notice::new("notice-import-nameless"))?;
        found[index] = Some(PlayerId::FIRST);
        arrivals[index].owner.iter().for_each(|owner| roster.rename(PlayerId::FIRST, &owner.name));
    }
    for (id, arrival) in found.iter_mut().zip(arrivals) {
        *id = id.or_else(|| arrival.owner.as_ref().map(|owner| add(owner, roster)));
    }
    Ok(found)
}

/// The same player under a newer name, or one of the same name.
fn by_name(owner: &Owner, roster: &Roster) -> Option<PlayerId> {
    // Every computer has a first player, so that id tells nothing.
    let mut others = roster.players().into_iter().map(|(id, _)| id).filter(|id| *id != PlayerId::FIRST);
    others.find(|id| *id == owner.id).or_else(|| roster.named(&owner.name))
}

/// The only one here who has one of the same runs, kept, in a top ten or as a replay.
fn by_runs(arrival: &Belongings, residents: &[Resident]) -> Option<PlayerId> {
    let theirs = run_ids(&arrival.records);
    let mut sharing = residents.iter().filter(|resident| !run_ids(&resident.records).is_disjoint(&theirs));
    sharing.next().filter(|_| sharing.next().is_none()).map(|resident| resident.id)
}

fn run_ids(records: &[Record]) -> BTreeSet<u64> {
    let kept = records.iter().flat_map(|record| record.runs.all()).map(|run| run.id);
    let ranked = records.iter().flat_map(|record| record.boards.all()).map(|(_, entry)| entry.run);
    let replayed = records.iter().flat_map(|record| record.replays.all()).map(|replay| replay.summary.run);
    kept.chain(ranked).chain(replayed).filter(|id| *id != 0).collect()
}

fn add(owner: &Owner, roster: &mut Roster) -> PlayerId {
    let is_first = owner.id == PlayerId::FIRST;
    roster.add(if is_first { PlayerId(kit::state_hash(&owner.name) as u32) } else { owner.id }, &owner.name)
}
