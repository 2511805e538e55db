//! Checks that what is named exists. Names built at run time are caught when they are played or drawn.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use audio::{Effects, Score};
use kit::{Assets, COMMON, Cabinet, Info, Language, Sheet, Text};

const MESSAGE_CALLS: [&str; 6] =
    [".tr(", ".tr_with(", "Refusal::file(", "Refusal::usage(", "Notice::new(", ".refuse("];
const MUSIC_CALLS: [&str; 3] = ["Playhead::looping(", "Playhead::once(", "Piece::Named("];

pub(crate) fn sound_names(assets: &'static Assets) -> Vec<String> {
    let files = [&COMMON, assets].into_iter().filter(|assets| assets.get("sounds.toml").is_some());
    let parse = |assets: &'static Assets| {
        Effects::parse(assets.text("sounds.toml")).unwrap_or_else(|error| panic!("sounds.toml: {error}"))
    };
    files.map(parse).flat_map(|effects| effects.names().map(str::to_owned).collect::<Vec<_>>()).collect()
}

/// Reads the crate in `folder` for names written out in calls, and compares its two languages.
pub fn check_sources(assets: &'static Assets, folder: &str) {
    let source = read_all(&Path::new(folder).join("src"), &["rs"]);
    let art = read_all(Path::new(folder), &["svg", "txt"]);
    let (text, sounds) = (Text::new(Language::English, assets), sound_names(assets));
    let mut missing = BTreeSet::new();
    let mut check = |kind: &str, calls: &[&str], exists: &dyn Fn(&str) -> bool| {
        let named = calls.iter().flat_map(|call| literals_after(&source, call));
        missing.extend(named.filter(|name| !exists(name)).map(|name| format!("{kind} {name}")));
    };
    check("message", &MESSAGE_CALLS, &|name| text.has(name));
    check("sound", &[".sound("], &|name| sounds.iter().any(|sound| sound == name));
    check("music", &MUSIC_CALLS, &|name| assets.get(&format!("music/{name}.mid")).is_some());
    let inserted: Vec<_> = literals_after(&source, ".insert(").collect();
    check("sprite", &[".sprite("], &|name| {
        art.contains(&format!("[{name}]"))
            || art.contains(&format!("id=\"{name}\""))
            || inserted.contains(&name)
    });
    assert!(missing.is_empty(), "named and not there: {missing:#?}");

    for assets in [&COMMON, assets] {
        let [english, portuguese] = Language::ALL.map(|language| messages(assets, language));
        let names = english.keys().chain(portuguese.keys());
        let unequal: BTreeSet<_> = names.filter(|name| english.get(*name) != portuguese.get(*name)).collect();
        assert!(unequal.is_empty(), "missing from a language, or with other variables there: {unequal:?}");
    }
}

pub fn what_the_shell_asks_for_exists<C: Cabinet>() {
    let info = C::INFO;
    let fixed = [Info::TAGLINE, Info::HOW_TO_PLAY, Info::SCORES_DETAIL].map(str::to_owned);
    let actions = info.actions.iter().map(|action| format!("action-{}", action.id));
    let stages = C::stages().into_iter().map(|stage| format!("stage-{}", stage.id));
    let text = Text::new(Language::English, info.assets);
    let missing: Vec<_> =
        fixed.into_iter().chain(actions).chain(stages).filter(|name| !text.has(name)).collect();
    assert!(missing.is_empty(), "no messages named {missing:?}");

    let portuguese = Text::new(Language::Portuguese, info.assets);
    let pieces = info.assets.names("music", "mid").into_iter().filter(|name| !name.starts_with("jingle-"));
    for piece in pieces.filter(|_| portuguese.has(Info::MUSIC_TITLE)) {
        let title = portuguese.tr_with(Info::MUSIC_TITLE, &[("piece", piece.into()), ("title", "".into())]);
        assert!(!title.is_empty(), "{piece} has no title in Portuguese");
    }

    let mut cabinet = Sheet::default();
    cabinet.add_svg(info.assets.text("cabinet.svg"), 0.25);
    for part in ["front", "side", "title", "light"] {
        assert!(cabinet.get(part).is_some(), "cabinet.svg has no group named {part}");
    }

    let touch = kit::TouchLayout::of(info.assets).expect("assets/touch.json is a layout");
    let groups = touch.groups.iter().chain(touch.steering.iter().flatten());
    let cells = groups.flat_map(|group| group.rows.iter().flatten().flatten());
    let on_screen: BTreeSet<_> = cells.flat_map(kit::TouchCell::actions).map(String::as_str).collect();
    let on_a_pad = info.actions.iter().filter(|action| !action.pad.is_empty()).map(|action| action.id);
    assert_eq!(on_screen, on_a_pad.collect(), "a touch screen has other actions than a pad");

    let buttons: BTreeSet<_> = info.actions.iter().map(|action| action.button).collect();
    assert_eq!(buttons.len(), info.actions.len(), "two actions share a button");
    let keys: Vec<_> =
        info.actions.iter().flat_map(|action| action.arrows.iter().chain(action.wasd)).collect();
    assert_eq!(keys.iter().collect::<BTreeSet<_>>().len(), keys.len(), "a key is bound twice");
}

/// Pieces named `jingle-…` or `level-…` are played once; the others loop.
pub fn review_music(assets: &'static Assets) {
    let pieces = assets.names("music", "mid");
    assert!(!pieces.is_empty(), "there is no music");
    let faults_of = |name: &str| {
        let looping = !name.starts_with("jingle-") && !name.starts_with("level-");
        match Score::from_midi(assets.bytes(&format!("music/{name}.mid"))) {
            Ok(score) => audio::review::faults(&score, looping),
            Err(error) => vec![error.to_string()],
        }
    };
    let faults: BTreeMap<_, _> = pieces
        .into_iter()
        .map(|name| (name, faults_of(name)))
        .filter(|(_, faults)| !faults.is_empty())
        .collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

/// Each message's name, and the variables that it uses.
fn messages(assets: &'static Assets, language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    let mut name = "";
    for line in
        assets.text(&format!("text/{}.ftl", language.tag())).lines().filter(|line| !line.starts_with('#'))
    {
        if line.starts_with(|first: char| first.is_ascii_alphabetic()) {
            name = line.split([' ', '=']).next().unwrap_or_default();
            assert!(
                messages.insert(name, BTreeSet::new()).is_none(),
                "{name} stands twice in {}",
                language.tag()
            );
        }
        let words = line.split('$').skip(1);
        let variables = words.filter_map(|rest| rest.split(|letter: char| !letter.is_alphanumeric()).next());
        if let Some(known) = messages.get_mut(name) {
            known.extend(variables.filter(|variable| !variable.is_empty()));
        }
    }
    messages
}

fn literals_after<'a>(source: &'a str, call: &'a str) -> impl Iterator<Item = &'a str> {
    source.split(call).skip(1).filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next())
}

fn read_all(folder: &Path, extensions: &[&str]) -> String {
    let entries = std::fs::read_dir(folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    let read = |path: &Path| match path.extension().and_then(|extension| extension.to_str()) {
        _ if path.is_dir() => read_all(path, extensions),
        Some(extension) if extensions.contains(&extension) => {
            std::fs::read_to_string(path).unwrap_or_default()
        }
        _ => String::new(),
    };
    entries.flatten().map(|entry| read(&entry.path())).collect()
}
