//! A private X display with no sound device, on which the program runs and a test plays.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::rust_connection::RustConnection;

use crate::PROGRAM;
use crate::picture::Picture;
use crate::process::{Process, wait_for};

/// Generous, since the machine may be busy: a test that passes never waits it out.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Desktop {
    program: Option<Process>,
    _server: Process,
    display: String,
    window: String,
    folder: TempDir,
}

impl Desktop {
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let mut server = Command::new("Xvfb")
            .args("-displayfd 1 -nolisten tcp -noreset -nocursor -screen 0 1280x720x24 -fbdir".split(' '))
            .arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Process)
            .expect("Xvfb is needed; ./test.sh installs it");
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        assert!(!number.is_empty(), "Xvfb did not start");
        Self {
            program: None,
            _server: server,
            display: format!(":{}", number.trim()),
            window: String::new(),
            folder,
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn program(&self, line: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command
            .args(["--lang", "en"])
            .args(line.split_whitespace())
            .current_dir(&self.folder)
            .env("DISPLAY", &self.display)
            .env("FLIPERAMA_HOME", self.path("home"))
            .env("XDG_RUNTIME_DIR", self.folder.path())
            .env("ALSA_CONFIG_PATH", "/dev/null")
            .env_remove("DBUS_SESSION_BUS_ADDRESS")
            .env_remove("FLIPERAMA_RENDERER")
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("WAYLAND_SOCKET");
        command
    }

    /// Starts the program, and gives its window the top left corner and the keyboard.
    pub fn open(&mut self, command: &mut Command) {
        self.program =
            Some(Process(command.stderr(File::create(self.path("stderr")).unwrap()).spawn().unwrap()));
        self.window = self.wait_for("the window to open", || {
            self.xdotool("search --onlyvisible --name ^Fliperama$").filter(|window| !window.is_empty())
        });
        self.act(&format!("windowmove {0} 0 0 windowfocus --sync {0}", self.window));
    }

    /// A connection of the test's own, the root window, and the program's.
    pub fn connect(&self) -> (RustConnection, u32, u32) {
        let (server, screen) = RustConnection::connect(Some(&self.display)).unwrap();
        let root = server.setup().roots[screen].root;
        (server, root, self.window.parse().unwrap())
    }

    pub fn resize(&self, width: usize, height: usize) {
        self.act(&format!("windowsize {} {width} {height}", self.window));
    }

    #[cfg(feature = "gpu")]
    pub fn move_left(&self, pixels: usize) {
        self.act(&format!("windowmove -- {} -{pixels} 0", self.window));
    }

    /// Runs a line of xdotool, such as `key Return`.
    pub fn act(&self, line: &str) {
        assert!(self.xdotool(line).is_some(), "xdotool {line}: {}", self.stderr());
    }

    /// Sends the program a signal, and gives its exit status.
    pub fn close_with(&mut self, signal: &str) -> Option<i32> {
        let mut program = self.program.take().unwrap();
        program.signal(signal);
        self.wait_for("the program to close", || program.0.try_wait().unwrap()).code()
    }

    /// Has the X server break its connection to the program, and gives the program's exit status.
    pub fn cut_off(&mut self) -> Option<i32> {
        self.act(&format!("windowkill {}", self.window));
        let mut program = self.program.take().unwrap();
        self.wait_for("the program to close", || program.0.try_wait().unwrap()).code()
    }

    pub fn stderr(&self) -> String {
        fs::read_to_string(self.path("stderr")).unwrap()
    }

    /// The top left corner of the screen, which Xvfb keeps in a file in XWD format.
    pub fn look(&self, width: usize, height: usize) -> Picture {
        let screen = fs::read(self.path("Xvfb_screen0")).unwrap();
        let field = |index: usize| u32::from_be_bytes(screen.as_chunks().0[index]) as usize;
        let (header_bytes, row_bytes, palette_bytes) = (field(0), field(12), field(19) * 12);
        let rows = screen[header_bytes + palette_bytes..].chunks(row_bytes).take(height);
        let pixels = rows
            .flat_map(|row| &row.as_chunks().0[..width])
            .map(|&bgra| u32::from_le_bytes(bgra) & 0xFF_FFFF);
        Picture { width, pixels: pixels.collect() }
    }

    #[track_caller]
    pub fn wait_for<T>(&self, what: &str, attempt: impl FnMut() -> Option<T>) -> T {
        let Some(found) = wait_for(PATIENCE, attempt) else {
            panic!("gave up waiting for {what}; stderr: {}", self.stderr())
        };
        found
    }

    #[track_caller]
    pub fn wait_until(&self, what: &str, mut holds: impl FnMut() -> bool) {
        self.wait_for(what, || holds().then_some(()));
    }

    fn xdotool(&self, line: &str) -> Option<String> {
        let output = Command::new("xdotool").args(line.split(' ')).env("DISPLAY", &self.display).output();
        let output = output.expect("xdotool is needed; ./test.sh installs it");
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}
