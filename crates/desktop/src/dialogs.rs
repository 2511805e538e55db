//! The system's file dialogs. Each waits on a thread of its own, so the window goes on.

use std::fs;
use std::sync::mpsc::{Receiver, channel};
use std::thread;

use kit::Notice;
use rfd::FileDialog;
use shell::{Event, FileWish};

use crate::files;

const NAMED_ENDINGS: usize = 5;

/// The answer is what the shell would hear if the chosen files were dropped on the window.
pub fn open(title: String, wish: FileWish) -> Receiver<Vec<Event>> {
    let (answer, receiver) = channel();
    _ = thread::Builder::new().spawn(move || answer.send(ask(&title, wish)));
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
            let paths = dialog.add_filter(named.join(", "), &spellings).pick_files();
            paths.iter().flatten().map(|path| files::dropped(path)).collect()
        }
        FileWish::Folder => dialog.pick_folder().map(Event::DroppedFolder).into_iter().collect(),
        FileWish::Export { name, bytes } => {
            let Some(path) = dialog.set_file_name(name).save_file() else { return Vec::new() };
            let notice = match fs::write(&path, bytes) {
                Ok(()) => Notice::new("notice-exported"),
                Err(cause) => Notice::new("notice-not-written").with("cause", cause),
            };
            vec![Event::Said(notice.with("file", path.display()))]
        }
    }
}
