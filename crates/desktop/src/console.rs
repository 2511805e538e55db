//! On Windows a program with a window starts with no console, and so with nowhere to print.

use std::os::windows::io::AsRawHandle;

/// Prints to the terminal that started the program, if one did.
pub fn join_callers() {
    // Joining a console can undo a redirection to a file or a pipe.
    if std::io::stdout().as_raw_handle().is_null() {
        _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
    }
}
