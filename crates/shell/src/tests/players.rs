use kit::{Key, Source};
use store::MemoryStorage as Disk;

use super::carrying;
use super::rig::Rig;
use crate::Event;

fn type_name(rig: &mut Rig, name: &str) {
    rig.wait(2);
    name.chars().for_each(|letter| rig.send(Event::Text(letter)));
    rig.wait(20);
    rig.tap(Key::Enter);
}

/// Ana has earned 3 coins alone. Then Zé came, earned 5, and is still the one playing.
fn shared_computer() -> Disk {
    let disk = Disk::default();
    Rig::playing(&disk, 3).finish();
    add_ze(&disk);
    disk
}

fn add_ze(disk: &Disk) {
    let mut rig = Rig::in_hall(disk);
    rig.visit("Players");
    rig.click("New player");
    ["Ana", "Zé"].into_iter().for_each(|name| type_name(&mut rig, name));
    rig.click("Zé");
    Rig::playing(disk, 5).finish();
}

fn wallet_of(name: &str, disk: &Disk) -> u64 {
    let mut rig = Rig::in_hall(&disk.copy());
    rig.click(name);
    rig.tap(Key::Enter);
    rig.wallet()
}

fn names(disk: &Disk) -> Vec<String> {
    Rig::in_hall(disk).shell.keeper.roster.players().into_iter().map(|(_, name)| name.to_owned()).collect()
}

/// As text, for a test to search and to damage.
fn exported(disk: &Disk) -> String {
    String::from_utf8(carrying::export(disk).0).unwrap()
}

fn import(disk: &Disk, file: &str) -> Result<String, String> {
    carrying::import(disk, &Source::new("all.json", file.as_bytes()))
}

#[test]
fn someone_alone_is_never_asked_and_has_no_roster() {
    let disk = Disk::default();
    Rig::playing(&disk, 3).finish();
    assert!(!Rig::in_hall(&disk).shows("Who is playing?"));
    assert_eq!(disk.get("saves/players.json"), None);
}

#[test]
fn what_was_there_is_the_first_players_and_each_has_their_own_progress() {
    let disk = shared_computer();
    assert!(Rig::in_hall(&disk).shows("Who is playing?"));
    assert_eq!(["Ana", "Zé"].map(|name| wallet_of(name, &disk)), [3, 5]);
    assert_eq!(Rig::at_toy(&disk).wallet(), 5);
}

#[test]
fn a_name_is_given_only_once() {
    let disk = shared_computer();
    let mut rig = Rig::in_hall(&disk);
    rig.click("New player");
    type_name(&mut rig, "ANA ");
    assert!(rig.shows("Someone has that name already."));
    assert_eq!(names(&disk), ["Ana", "Zé"]);
}

#[test]
fn removing_whoever_is_playing_turns_to_the_first_player() {
    let disk = shared_computer();
    let mut rig = Rig::in_hall(&disk);
    ["Remove", "Zé", "Remove"].into_iter().for_each(|words| rig.click(words));
    rig.tap(Key::Enter);
    assert_eq!((rig.wallet(), names(&disk)), (3, vec!["Ana".to_owned()]));
}

fn rename(disk: &Disk, from: &str, to: &str) {
    let mut rig = Rig::in_hall(disk);
    if !rig.shows("Who is playing?") {
        rig.visit("Players");
    }
    ["Rename", from].into_iter().for_each(|words| rig.click(words));
    rig.wait(2);
    (0..from.len()).for_each(|_| rig.tap(Key::Backspace));
    type_name(&mut rig, to);
}

#[test]
fn an_export_carries_everybody_and_someone_alone_says_who_they_are_first() {
    let (file, laptop) = (exported(&shared_computer()), Disk::default());
    Rig::playing(&laptop, 20).finish();
    assert!(import(&laptop, &file).unwrap_err().contains("Give yourself a name"));
    rename(&laptop, "You", "Ana");
    assert!(import(&laptop, &file).unwrap().contains("A new player: Zé."));
    assert_eq!(import(&laptop, &file).unwrap(), "all.json has nothing new.");
    assert_eq!(["Zé", "Ana"].map(|name| wallet_of(name, &laptop)), [5, 23]);
}

#[test]
fn a_player_is_known_by_their_runs_with_no_name_or_another() {
    let (home, laptop) = (Disk::default(), Disk::default());
    Rig::playing(&home, 3).finish();
    import(&laptop, &exported(&home)).unwrap();
    add_ze(&home);
    Rig::playing(&laptop, 10).finish();
    import(&home, &exported(&laptop)).unwrap();
    assert_eq!(["Ana", "Zé"].map(|name| wallet_of(name, &home)), [13, 5]);
    import(&laptop, &exported(&home)).unwrap();
    assert_eq!(["Ana", "Zé"].map(|name| wallet_of(name, &laptop)), [13, 5]);
    rename(&home, "Ana", "Anita");
    import(&home, &exported(&laptop)).unwrap();
    assert_eq!(names(&home), ["Anita", "Zé"]);
}

#[test]
fn a_player_who_has_played_only_a_daily_is_known_under_a_new_name() {
    let (home, laptop) = (Disk::default(), Disk::default());
    let mut rig = Rig::in_hall(&home);
    rig.visit("Players");
    rig.click("New player");
    ["Ana", "Zé"].into_iter().for_each(|name| type_name(&mut rig, name));
    rig.click("Zé");
    let mut rig = Rig::in_hall(&home);
    rig.click("Zé");
    rig.visit("Daily challenge");
    rig.tap(Key::Enter);
    rig.win_challenge(3);
    rig.wait(60);
    rig.shell.close().unwrap();
    import(&laptop, &exported(&home)).unwrap();
    rename(&laptop, "Zé", "José");
    import(&home, &exported(&laptop)).unwrap();
    assert_eq!(names(&home).len(), 2);
}

#[test]
fn someone_who_has_only_heard_the_music_takes_the_exporters_name() {
    let laptop = Disk::default();
    let mut rig = Rig::in_hall(&laptop);
    rig.shell.keeper.diary.hear("toy", "title".into());
    rig.shell.close().unwrap();
    import(&laptop, &exported(&shared_computer())).unwrap();
    assert_eq!(names(&laptop), ["Zé", "Ana"]);
}

#[test]
fn progress_carried_there_and_back_reaches_the_same_people() {
    let (home, laptop) = (shared_computer(), Disk::default());
    import(&laptop, &exported(&home)).unwrap();
    Rig::playing(&laptop, 10).finish();
    import(&home, &exported(&laptop)).unwrap();
    assert_eq!(names(&home), ["Ana", "Zé"]);
    assert_eq!(["Ana", "Zé"].map(|name| wallet_of(name, &home)), [3, 15]);
}

#[test]
fn a_strangers_file_with_no_name_goes_to_nobody_unasked() {
    let (home, alone) = (shared_computer(), Disk::default());
    Rig::playing(&alone, 10).finish();
    assert!(import(&home, &exported(&alone)).unwrap_err().contains("no player's name"));
    assert_eq!(["Ana", "Zé"].map(|name| wallet_of(name, &home)), [3, 5]);
}

#[test]
fn damage_to_any_players_part_of_a_file_imports_nobody() {
    let (mut file, disk) = (exported(&shared_computer()), Disk::default());
    file.insert(file.rfind("\"checksum\":\"").unwrap() + 12, '0');
    assert!(import(&disk, &file).unwrap_err().contains("damaged"));
    assert!(disk.files().is_empty());
}

#[test]
fn each_player_has_their_own_name_online_and_the_one_from_before_is_the_first_players() {
    let disk = Disk::default();
    disk.put("settings.toml", "online_name = \"Capi\"");
    add_ze(&disk);
    let name = |rig: &Rig| rig.shell.services.options.settings.name_online().unwrap().to_owned();
    let mut rig = Rig::at_toy(&disk);
    assert_eq!(name(&rig), rig.shell.services.options.settings.initials);
    rig.shell.services.options.settings.set_name_online("Zezé".into());
    rig.wait(1);
    for (player, online) in [("Ana", "Capi"), ("Zé", "Zezé")] {
        let mut rig = Rig::in_hall(&disk);
        rig.click(player);
        assert_eq!(name(&rig), online);
    }
    assert!(exported(&disk).contains("Zezé"));
}

#[test]
fn an_import_calls_the_diary_the_records_room() {
    let disk = Disk::default();
    let mut rig = Rig::playing(&disk, 3);
    rig.wait(120);
    rig.finish();
    rig.shell.close().unwrap();
    let told = import(&Disk::default(), &exported(&disk)).unwrap();
    assert!(told.contains("Toy, Records room") && !told.contains("Fliperama"), "{told}");
}
