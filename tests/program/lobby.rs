//! Whole shells that meet on loopback, worked by clicks on what they show. Every screen must be readable.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use conformance::layout;
use conformance::lettering::Proofreader;
use kit::{Key, Language, MouseButton};
use net::{Announcement, Arrival, Failure, Nearby, Network, Route, Search, Server, Transport, WebSocket};
use shell::{ClipboardWish, DirectRun, Event, Launch, Meeting, MemoryFiles, Opening, Shell, Whereabouts};
use store::MemoryStorage;

const HOST: usize = 0;
const GUEST: usize = 1;

/// The desktop's sockets on loopback, with the matches nearby kept in memory and not announced.
#[derive(Clone, Default)]
struct Loopback(Rc<RefCell<Option<Nearby>>>);

struct Hosted(Box<dyn Transport>, Loopback);

impl Network for Loopback {
    fn has_udp(&self) -> bool {
        true
    }

    fn own_server(&self) -> Option<Server> {
        None
    }

    fn listen(&self, _: &str) -> Result<Box<dyn Transport>, Failure> {
        Ok(Box::new(Hosted(desktop::Sockets::default().listen("127.0.0.1:0")?, self.clone())))
    }

    fn call(&self, address: &str) -> Box<dyn Transport> {
        desktop::Sockets::default().call(address)
    }

    fn connect(&self, url: &str) -> Box<dyn WebSocket> {
        desktop::Sockets::default().connect(url)
    }

    fn search(&self) -> Box<dyn Search> {
        Box::new(self.clone())
    }
}

impl Search for Loopback {
    fn nearby(&mut self) -> Vec<Nearby> {
        self.0.borrow().iter().cloned().collect()
    }
}

impl Transport for Hosted {
    fn receive(&mut self) -> Option<Arrival> {
        self.0.receive().inspect(|arrival| {
            if let Arrival::Opened(addresses) = arrival {
                self.1.0.replace(Some(Nearby { addresses: addresses.clone(), announcement: <_>::default() }));
            }
        })
    }

    fn send(&mut self, datagram: &[u8], to: Route) {
        self.0.send(datagram, to);
    }

    fn announce(&mut self, announcement: &Announcement) {
        self.1.0.borrow_mut().iter_mut().for_each(|nearby| nearby.announcement = announcement.clone());
    }
}

struct Friends {
    shells: Vec<Shell>,
    storages: Vec<MemoryStorage>,
    network: Loopback,
    language: Language,
    now: f64,
    reader: Proofreader,
}

impl Friends {
    fn new(language: Language) -> Self {
        let (network, reader) = (Loopback::default(), Proofreader::default());
        Self { shells: Vec::new(), storages: Vec::new(), network, language, now: 0.0, reader }
    }

    /// The host goes from the hall to a lobby of `game`, and a guest picks it among those nearby.
    fn meet(game: &str, language: Language) -> Self {
        let mut friends = Self::new(language);
        friends.launch(&format!("online_name = \"Conceição\"\nlast_game = \"{game}\""));
        friends.click(HOST, "hall-online");
        friends.press(HOST, Key::Enter);
        friends.await_message(HOST, "online-alone");
        friends.join("Наташа");
        friends
    }

    fn launch(&mut self, settings: &str) -> usize {
        self.open(settings, None)
    }

    fn open(&mut self, settings: &str, opening: Option<Opening>) -> usize {
        let storage = MemoryStorage::default();
        storage.put("settings.toml", settings);
        self.storages.push(storage.clone());
        let launch = Launch {
            language: Some(self.language),
            network: Some(Rc::new(self.network.clone())),
            opening,
            entropy: self.shells.len() as u64,
            ..Launch::new(fliperama::games::all(), storage, MemoryFiles::default())
        };
        self.shells.push(Shell::new(launch).unwrap());
        self.shells.len() - 1
    }

    fn join(&mut self, name: &str) -> usize {
        let who = self.launch(&format!("online_name = \"{name}\""));
        self.click(who, "hall-online");
        self.click(who, "online-join-title");
        self.await_words(who, "Conceição");
        self.press(who, Key::Enter);
        self.await_words(HOST, name);
        who
    }

    fn wait(&mut self, frames: u32) {
        for _ in 0..frames {
            self.now += 1.0 / 60.0;
            self.shells.iter_mut().for_each(|shell| shell.advance(self.now));
            std::thread::sleep(Duration::from_micros(200));
        }
    }

    fn lines(&mut self, who: usize) -> Vec<(String, kit::Rect)> {
        self.shells[who].draw();
        layout::lines(self.shells[who].frame().0)
    }

    /// Whether the screen has these words, on one line or over several.
    fn reads(&mut self, who: usize, words: &str) -> bool {
        self.lines(who).into_iter().map(|(line, _)| line).collect::<Vec<_>>().join(" ").contains(words)
    }

    /// Reads the screen twice, once it has faded in.
    fn await_words(&mut self, who: usize, words: &str) -> kit::Rect {
        let start = Instant::now();
        let is_it = |(line, _): &(String, _)| line.to_uppercase() == words.to_uppercase();
        loop {
            self.wait(20);
            let lines = self.lines(who);
            if let Some((_, area)) = lines.iter().rfind(|line| is_it(line)) {
                for frames in [40, 2] {
                    self.wait(frames);
                    self.shells[who].draw();
                    self.reader.look(self.shells[who].frame().0);
                }
                return *area;
            }
            assert!(start.elapsed() < Duration::from_secs(60), "no {words} among {lines:?}");
        }
    }

    fn await_message(&mut self, who: usize, message: &str) -> kit::Rect {
        let messages = match self.language {
            Language::English => include_str!("../../crates/shell/assets/text/en.ftl"),
            Language::Portuguese => include_str!("../../crates/shell/assets/text/pt-BR.ftl"),
        };
        self.await_words(
            who,
            messages.lines().find_map(|line| line.strip_prefix(&format!("{message} = "))).unwrap(),
        )
    }

    fn send(&mut self, who: usize, events: impl IntoIterator<Item = Event>) {
        events.into_iter().for_each(|event| self.shells[who].event(event, self.now));
        self.wait(3);
    }

    fn press(&mut self, who: usize, key: Key) {
        self.send(who, [true, false].map(|down| Event::Key { key, down, label: None }));
    }

    fn click_at(&mut self, who: usize, area: kit::Rect) {
        let [x, y] = area.centre().to_array();
        let presses = [true, false].map(|down| Event::Mouse { button: MouseButton::Left, down });
        self.send(who, [Event::Pointer { x, y }].into_iter().chain(presses));
    }

    fn click(&mut self, who: usize, message: &str) {
        let area = self.await_message(who, message);
        self.click_at(who, area);
    }

    fn click_words(&mut self, who: usize, words: &str) {
        let area = self.await_words(who, words);
        self.click_at(who, area);
    }

    /// Each must play to its end.
    fn replays(&self, who: usize, game: &shell::Game) -> Vec<shell::Replay> {
        let record = store::Store::new(Box::new(self.storages[who].clone())).load(&game.format());
        record.replays.all().for_each(|replay| assert_eq!(shell::Sim::of_replay(game, replay).err(), None));
        record.replays.all().cloned().collect()
    }

    fn start(&mut self) {
        self.click(GUEST, "online-get-ready");
        self.await_message(HOST, "online-all-ready");
        self.click(HOST, "online-start");
        self.wait(20);
        // ggrs greets the others again only after 200 ms of real time.
        std::thread::sleep(Duration::from_millis(250));
        self.wait(300);
        assert!(self.shells.iter().all(|shell| shell.whereabouts() == Whereabouts::Playing));
    }
}

impl Drop for Friends {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.reader.assert_no_faults();
        }
    }
}

#[test]
fn every_game_is_hosted_from_the_hall_joined_played_and_stopped() {
    for (game, language) in fliperama::games::all().iter().zip(Language::ALL.into_iter().cycle()) {
        let mut friends = Friends::meet(game.info().id, language);
        friends.start();
        assert_eq!(friends.shells[GUEST].visited_game(), Some(game.info().id));
        friends.press(HOST, Key::Escape);
        friends.click(HOST, "online-stop");
        if !["bomber", "invaders"].contains(&game.info().id) {
            friends.click(GUEST, "race-to-lobby");
        }
        friends.await_message(GUEST, "online-get-ready");
        for who in [HOST, GUEST] {
            let ticks: u32 = friends.replays(who, game).iter().map(|replay| replay.summary.ticks).sum();
            assert!(ticks > 100, "{}: {ticks}", game.info().id);
        }
    }
}

#[test]
fn a_match_is_recorded_on_through_a_seat_that_changes_hands() {
    let mut friends = Friends::meet("bomber", Language::English);
    friends.start();
    friends.press(HOST, Key::Escape);
    friends.click_words(HOST, "Remove Наташа");
    friends.click(HOST, "online-remove");
    friends.wait(200);
    friends.shells[HOST].close().unwrap();
    let bomber = fliperama::games::all().into_iter().find(|game| game.info().id == "bomber").unwrap();
    assert_eq!(friends.replays(HOST, &bomber)[0].parts.len(), 2);
}

#[test]
fn a_name_is_picked_from_the_keys_on_screen_or_pasted_and_an_address_is_copied() {
    for language in Language::ALL {
        let mut friends = Friends::meet("bomber", language);
        friends.click(GUEST, "online-name");
        ["Aa", "z", "u"].into_iter().for_each(|key| friends.click_words(GUEST, key));
        friends.click(GUEST, "online-done");
        friends.await_words(HOST, "Zu");

        friends.click(GUEST, "online-name");
        friends.click(GUEST, "online-paste");
        assert_eq!(friends.shells[GUEST].take_clipboard_wish(), Some(ClipboardWish::Paste));
        friends.send(GUEST, [Event::Pasted(" { $x }\u{202e}<b>\r\n".into())]);
        friends.press(GUEST, Key::Enter);
        friends.await_words(HOST, "{ $x }<b>");

        friends.click(HOST, "online-copy");
        let address = friends.network.nearby()[0].addresses[0].to_string();
        assert_eq!(friends.shells[HOST].take_clipboard_wish(), Some(ClipboardWish::Copy(address)));
    }
}

#[test]
fn a_guest_who_is_removed_is_told_and_a_latecomer_watches() {
    let mut friends = Friends::meet("invaders", Language::English);
    friends.start();
    let late = friends.launch("");
    friends.click(late, "hall-online");
    friends.click(late, "online-join-title");
    friends.click_words(late, "Conceição");
    friends.await_message(late, "online-watching-ready");
    friends.press(HOST, Key::Escape);
    friends.click_words(HOST, "Remove Наташа");
    friends.click(HOST, "online-remove");
    friends.await_words(GUEST, "The host has removed you from the room.");
    assert_eq!(friends.shells[late].whereabouts(), Whereabouts::Playing);
}

#[test]
fn the_host_picks_a_campaign_in_the_games_own_menu() {
    let mut friends = Friends::meet("bomber", Language::English);
    friends.click(GUEST, "online-get-ready");
    friends.click(HOST, "online-rules");
    friends.click_words(HOST, "Campaign");
    friends.click_words(HOST, "Play");
    friends.await_message(GUEST, "online-ready-again");
    friends.await_words(GUEST, "The campaign for two. The host keeps the stages and the medals.");
    friends.start();
}

#[test]
fn the_fullest_lobby_can_be_read() {
    let mut friends = Friends::meet("will", Language::Portuguese);
    let meeting = Meeting::Join(friends.network.nearby()[0].addresses[0].to_string());
    let game = fliperama::games::all().into_iter().find(|game| game.info().id == "will").unwrap();
    for _ in 2..net::MOST_MEMBERS {
        let run = Some(DirectRun { meeting: Some(meeting.clone()), ..DirectRun::default() });
        friends.open("online_name = \"Anastácia\"", Some(Opening { game: game.clone(), run }));
    }
    friends.await_words(HOST, "Anastácia 12");
}

#[test]
fn a_race_ends_when_everyone_has_given_up() {
    let mut friends = Friends::meet("dungeon", Language::English);
    friends.start();
    for who in [GUEST, HOST] {
        friends.press(who, Key::Escape);
        friends.click(who, "race-give-up");
        friends.await_message(who, "race-gave-up");
    }
    friends.await_message(GUEST, "race-over");
}

#[test]
fn each_machine_shows_the_keys_of_its_own_seat_alone() {
    let mut friends = Friends::meet("invaders", Language::English);
    friends.start();
    let shown_at = |friends: &mut Friends, who| {
        // A ship that has been hit shows none.
        let keys = (0..30).find_map(|_| {
            friends.wait(10);
            let keys = friends.lines(who).into_iter().filter(|(words, _)| words == "←");
            Some(keys.map(|(_, area)| area.x).collect::<Vec<_>>()).filter(|keys| !keys.is_empty())
        });
        let [x] = keys.unwrap()[..] else { panic!("both seats' keys show") };
        x
    };
    assert!(shown_at(&mut friends, HOST) < shown_at(&mut friends, GUEST));
}

#[test]
fn a_link_that_was_cut_says_so_and_a_plain_address_says_nothing() {
    let mut friends = Friends::new(Language::English);
    let page = friends.launch("");
    for address in ["https://example.org/", "https://example.org/?game=will#"] {
        friends.shells[page].join_link(address);
        friends.await_message(page, "hall-online");
    }
    friends.shells[page].join_link("https://example.org/#BCDF346");
    friends.await_message(page, "online-failed");
    assert!(friends.reads(page, "may have been cut"));
}

#[test]
fn a_server_that_fails_is_asked_for_again() {
    let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let mut friends = Friends::new(Language::English);
    friends.launch(&format!("online_server = \"http://{closed}\"\nlast_game = \"bomber\""));
    friends.click(HOST, "hall-online");
    friends.click_words(HOST, "Host Bomber on the internet");
    friends.await_message(HOST, "online-failed");
    assert!(friends.reads(HOST, "cannot be reached"));
    friends.click(HOST, "online-ok");
    friends.await_message(HOST, "online-done");
    assert!(friends.reads(HOST, &closed.to_string()));
}

#[test]
fn a_guest_is_soon_told_of_a_host_that_does_not_answer() {
    let silent = std::net::UdpSocket::bind("127.0.0.1:0").unwrap();
    let meeting = Meeting::Join(silent.local_addr().unwrap().to_string());
    let run = Some(DirectRun { meeting: Some(meeting), ..DirectRun::default() });
    let mut friends = Friends::new(Language::English);
    let guest = friends.open("", Some(Opening { game: fliperama::games::all().remove(0), run }));
    friends.wait(150);
    assert!(friends.reads(guest, "The host is not answering"));
}

#[test]
fn those_who_have_given_no_name_are_numbered_players() {
    for (language, player) in [(Language::English, "Player"), (Language::Portuguese, "Jogador")] {
        let mut friends = Friends::meet("will", language);
        let nameless = friends.launch("");
        friends.click(nameless, "hall-online");
        friends.click(nameless, "online-join-title");
        friends.await_words(nameless, "Conceição");
        friends.press(nameless, Key::Enter);
        friends.await_words(HOST, &format!("{player} 3"));
        assert!(!friends.reads(nameless, "AAA"));
    }
}

#[test]
fn a_phone_seats_a_second_player_only_with_a_pad() {
    let mut friends = Friends::meet("bomber", Language::English);
    let one_more = |friends: &mut Friends| {
        friends.click(HOST, "online-people");
        friends.wait(20);
        let choices = friends.shells[HOST].transcript().choices;
        let people = choices
            .into_iter()
            .find(|choice| choice.words.first().is_some_and(|label| label == "Players here"));
        people.unwrap().words[1].clone()
    };
    assert_eq!([one_more(&mut friends), one_more(&mut friends)], ["2", "1"], "a keyboard seats two");
    friends.send(HOST, [Event::Touching(true)]);
    assert_eq!(one_more(&mut friends), "1");
    friends.send(HOST, [Event::PadConnected(0)]);
    assert_eq!(one_more(&mut friends), "2");
    assert!(!friends.reads(HOST, "WASD"));
}
