//! The system's file dialogs. Each waits on a thread of its own, so the window goes on.

use std::cell::Cell;
use std::sync::mpsc::{Receiver, channel};
use std::thread;

use kit::Notice;
use log::{LevelFilter, Log, Metadata, Record};
use rfd::FileDialog;
use shell::{Chosen, Event, FileWish};

use crate::files;

const NAMED_ENDINGS: usize = 5;
/// How the standard library ends its words for a program that is not there.
const NOT_FOUND: &str = "(os error 2)";

thread_local! {
    static FAILURE: Cell<Option<String>> = const { Cell::new(None) };
}

/// `rfd` gives one answer for a dialog that was cancelled and for one that never opened. Only its log tells
/// them apart: on Linux it tries the desktop's portal and then zenity, and logs an error if that fails too.
struct FailureLog;

impl Log for FailureLog {
    fn enabled(&self, metadata: &Metadata) -> bool {
        metadata.target() == "rfd::backend::xdg_desktop_portal"
    }

    fn log(&self, record: &Record) {
        if self.enabled(record.metadata()) {
            FAILURE.set(Some(record.args().to_string()));
        }
    }

    fn flush(&self) {}
}

pub fn open(title: String, wish: FileWish) -> Receiver<Chosen> {
    _ = log::set_logger(&FailureLog).map(|()| log::set_max_level(LevelFilter::Error));
    let (answer, receiver) = channel();
    _ = thread::Builder::new().spawn(move || {
        let events = ask(&title, wish);
        answer.send(match FAILURE.take() {
            None => Ok(events),
            Some(cause) if cause.ends_with(NOT_FOUND) => Err(Notice::new("notice-no-dialog")),
            Some(cause) => Err(Notice::new("notice-dialog-failed").with("cause", cause)),
        })
    });
    receiver
}

fn ask(title: &str, wish: FileWish) -> Vec<Event> {
    let dialog = FileDialog::new().set_title(title);
    match wish {
        FileWish::Files(extensions) => {
            // The portal's patterns tell capitals from small letters.
            let spellings: Vec<_> =
                extensions.iter().flat_map(|end| [end.to_string(), end.to_uppercase()]).collect();
            // Where the system's locale is not UTF-8, zenity refuses a filter whose name is not ASCII.
            let named: Vec<_> =
                extensions.iter().copied().filter(|end| !end.is_empty()).take(NAMED_ENDINGS).collect();
            let more = if extensions.len() > NAMED_ENDINGS { ", ..." } else { "" };
            let paths = dialog.add_filter(named.join(", ") + more, &spellings).pick_files();
            paths.iter().flatten().map(|path| files::dropped(path)).collect()
        }
        FileWish::Folder => dialog.pick_folder().map(Event::DroppedFolder).into_iter().collect(),
        FileWish::Export { name, bytes } => {
            let Some(path) = dialog.set_file_name(name).save_file() else { return Vec::new() };
            let notice = match files::replace(&path, &bytes) {
                Ok(()) => Notice::new("notice-exported"),
                Err(cause) => Notice::new("notice-not-written").with("cause", cause),
            };
            vec![Event::Said(notice.with("file", path.display()))]
        }
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::os::unix::fs::PermissionsExt;
    use std::process::Command;
    use std::{env, fs};

    use super::*;

    const NAME: &str = "dialogs::tests::a_missing_dialog_is_told_from_one_that_is_cancelled_or_answered";
    const IS_SHUT_IN: &str = "FLIPERAMA_TEST_NO_DIALOG";

    /// It runs itself again with no session bus, and with only its own folder on the path.
    #[test]
    fn a_missing_dialog_is_told_from_one_that_is_cancelled_or_answered() {
        if env::var_os(IS_SHUT_IN).is_none() {
            let folder = tempfile::tempdir().unwrap();
            let mut again = Command::new(env::current_exe().unwrap());
            again.args(["--exact", NAME]).current_dir(&folder).env("PATH", folder.path());
            let output = again.env("DBUS_SESSION_BUS_ADDRESS", "disabled:").env(IS_SHUT_IN, "1").output();
            let said = String::from_utf8(output.unwrap().stdout).unwrap();
            return assert!(said.contains("ok. 1 passed"), "{said}");
        }
        let answer = |wish| open("Title".into(), wish).recv().unwrap().map_err(|notice| notice.message);
        let export = || FileWish::Export { name: "a.json".into(), bytes: b"{}".into() };
        let wishes = || [FileWish::Files(&["mp3"]), FileWish::Folder, export()];
        let zenity_does = |line: &str| {
            fs::write("zenity", format!("#!/bin/sh\n{line}")).unwrap();
            fs::set_permissions("zenity", PermissionsExt::from_mode(0o755)).unwrap();
        };
        assert_eq!(wishes().map(|wish| answer(wish).err()), [Some("notice-no-dialog"); 3]);
        zenity_does("exit 1");
        assert!(wishes().into_iter().all(|wish| answer(wish).unwrap().is_empty()));
        zenity_does("echo copy.json");
        assert!(matches!(answer(export()).unwrap()[..], [Event::Said(_)]));
        let chosen = answer(FileWish::Files(&["json"])).unwrap();
        assert!(matches!(&chosen[..], [Event::Dropped(file)] if file.bytes == b"{}"));
    }
}
