## Hall

hall-play = Play
hall-continue = Continue
hall-options = Options
hall-quit = Quit
hall-leave = Leave the arcade?
hall-stay = Stay
hall-best = Best
hall-no-best = No best score yet
hall-players =
    { $seats ->
        [1] 1 player
       *[other] 1–{ $seats } players
    }

## Records room

hall-records = Daily & records
records-title = Records room
records-time = Time played
records-daily = Daily challenge
records-daily-about = One short challenge in each game, the same for everybody today.
records-tournament = Tournament
records-tournament-about = Two to eight people take turns here, at a challenge from every game.
records-replays = Replays
records-replays-about = Watch your best runs and your latest ones.
records-jukebox = Jukebox
records-jukebox-about = The music that you have heard so far.
records-calendar = Calendar
records-calendar-about = Your daily results, and your streak.
records-trophies = Trophies and bests
records-trophies-about = How far you have come in each game.
records-players = Players
records-players-about = Share this machine, each with progress of their own.
daily-streak =
    { $days ->
        [0] No streak yet
        [1] 1 day in a row
       *[other] { $days } days in a row
    }
daily-next = New challenges in { $time }
daily-past = An earlier day, for practice
daily-new = New!
daily-missed = Not played
daily-counts = Your first try is the one that counts.
daily-is-practice = From here on it is practice.
daily-won = You won, with { $points } points!
daily-lost = Not this time. You made { $points } points.
daily-first-try = First try
daily-time = Its time
daily-best-practice = Best in practice
daily-practice = Practice
daily-practise = Practise
daily-end-remark = The points so far are your result.
daily-points = Points: { $points }
daily-copy = Copy the result
daily-copied = Copied!
calendar-month-name =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
calendar-month = { $month } { $year }
calendar-date = { $day } { $month } { $year }
calendar-weekdays = Sun Mon Tue Wed Thu Fri Sat
calendar-longest = Longest streak
calendar-won = Challenges won
calendar-remark = A full lamp is a win, and a ring is a try. Choose a day to play it.
trophy-ending = Ending
trophy-mastery = Mastery
trophies-count = { $won } of { $all } trophies
trophies-done = Done
trophies-remark = Each trophy that you win stands on its cabinet.
notice-trophy-ending = You have won the trophy for the ending of { $game }!
notice-trophy-mastery = You have won the trophy for mastering { $game }!
jukebox-count = { $heard } of { $all } heard
jukebox-playing = Playing
jukebox-unheard = Not heard yet
jukebox-remark = A piece comes here once you have heard it in its game. Left and right change the game.
players-who = Who is playing?
players-about = Each player has their own progress, records and daily challenges. Options and controls are shared.
players-you = You
players-new = New player
players-new-about = They start every game from the beginning. A name can have 12 letters.
players-own-about = First, who has played so far? All the progress here stays yours.
players-name-about = A name can have 12 letters.
players-name-taken = Someone has that name already.
players-rename = Rename
players-rename-whom = Rename whom?
players-remove = Remove
players-remove-whom = Remove whom?
players-first-stays = The first player cannot be removed.
players-keep = Keep
players-remove-about = { $name } leaves the hall, with all their progress. Export it first if they may want it again.
tournament-about = Everyone plays the same challenge from each game in turn, and wins a token for playing and one for each rival beaten. Choose a card to change its name.
tournament-start = Start
tournament-people = People
tournament-turn-length = Longest turn
tournament-round = Round { $round } of { $all }
tournament-points = This round
tournament-turn = Your turn, { $name }!
tournament-round-won =
    { $winners ->
        [1] { $name } wins the round!
       *[other] The round is a tie!
    }
tournament-won =
    { $winners ->
        [1] { $name } wins the tournament!
       *[other] The title is shared!
    }
tournament-end = End it now
tournament-end-about = Only the rounds that everyone has played will count.
tournament-again = Again
progress-minutes = minutes played
progress-dailies = daily challenges
progress-music = pieces of music
import-player = For { $name }: { $games }.
import-new-player = A new player: { $name }.
notice-import-nameless = Nothing was imported, since you may or may not be one of the file's players. Give yourself a name under Players in the records room, and try again.
notice-import-whose = Nothing was imported, since the file has no player's name and several people play here. Choose its owner in the hall, and open it again.
notice-import-crowded = Nothing was imported, since there would be more than { $most } players here.

## Pause

pause-title = Paused
pause-resume = Resume
pause-resume-remark = Go on from this very moment.
pause-save = Save
pause-save-remark = Keep this moment in one of three slots.
pause-restart = Restart
pause-restart-remark = End this run and start it again.
pause-controls = Controls
pause-controls-remark = See how to play, and change the keys.
    .touch = See how to play.
pause-options = Options
pause-options-remark = Sound, window, language and assists.
pause-end = End this run
pause-end-remark = Back to the game's menu.
pause-end-keeping-remark = Back to the game's menu, keeping what you have won.
pause-leave = Leave for now
pause-leave-remark = Back to the hall. This run waits for you.
pause-sure = Are you sure?
pause-sure-remark = This run will be over.
pause-keep-playing = Not now
rewinding = Rewinding

## How to play

controls-title = How to play
controls-arrows = Keys 1
    .touch = Touch
controls-wasd = Keys 2
controls-pad = Gamepad
controls-reset = Reset all
controls-reset-again = Choose it again to lose your changes.
controls-were-reset = The controls are back to their defaults.
controls-press = Press it now
controls-cancel = Press the new key or button. { $pause } cancels.
controls-hint = { $pause } pauses. Choose a key to change it.
    .touch = { $pause } pauses.
controls-hint-rewind = { $pause } pauses. { $rewind } rewinds. Choose a key to change it.
    .touch = { $pause } pauses. The button next to it rewinds.
controls-taken = { $key } was in use: “{ $action }” changed too.
controls-reserved = That one is kept for all games. Choose another.
mouse-left = Click
mouse-right = Right click
mouse-middle = Middle click

## Top tens

scores-title = Top ten
scores-new = You made the top ten!
scores-name = Name
scores-score = Score
scores-sign = Type your initials, or pick them with ↑ ↓ ← →
    .touch = Pick your initials with ↑ ↓ ← →
    .pad = Pick your initials with ↑ ↓ ← →
scores-done = Done
scores-continue = Continue
scores-empty = No scores yet. The first place is waiting.
scores-clean = Clean runs
scores-assisted = Runs with an assist, or loaded from a save
scores-earlier = Made under earlier rules
scores-earlier-assisted = Made under earlier rules, with an assist
scores-turn = ← List { $list } of { $lists } →

## Kept runs

runs-save = Save
runs-load = Load
runs-load-remark = A loaded run ranks with the assisted ones.
runs-resume = Which run?
runs-resume-remark = The others wait for your next visit.
runs-line = { $place } - score { $score }
runs-date = { $year }-{ $month }-{ $day } { $hour }:{ $minute }
runs-empty = Empty
runs-overwrite-title = Overwrite it?
runs-keep = Keep it
runs-overwrite = Overwrite

## Importing and closing

import-title = This file adds
import-remark = All that you have here stays.
import-runs =
    { $count ->
        [1] a kept run
       *[other] { $count } kept runs
    }
import-scores =
    { $count ->
        [1] a top-ten score
       *[other] { $count } top-ten scores
    }
import-replays =
    { $count ->
        [1] a replay
       *[other] { $count } replays
    }
import-details = small changes, such as best times or choices
import-accept = Import
import-cancel = Cancel
unsaved-title = Not everything is saved
unsaved-remark = What could not be written is lost if you quit now.
unsaved-stay = Stay in the game
unsaved-try-again = Try again
unsaved-export = Export my progress elsewhere
unsaved-exported = Your progress is in { $file }. Import it when saving works again.
unsaved-quit = Quit without saving

## Options

options-title = Options
option-automatic = Automatic
option-music = Music
option-music-remark = The volume of the music.
option-effects = Effects
option-effects-remark = The volume of the sound effects.
option-window = Window size
option-window-remark = You can also drag the window's edge.
option-full-screen = Full screen
option-full-screen-remark = F11 or Alt+Enter switches it at any time.
    .touch = The button at the top switches it too.
option-language = Language
option-language-remark = Automatic follows your system.
option-comfort = Comfort
option-comfort-remark = Shake, flashes, gore, scaling and gamepads.
option-assists = Assists
option-assists-remark = Play your way. The story still advances, and scores go on a list of their own.
option-files = Progress and files
option-files-remark = Carry your progress to another device, and play your own songs and maps.
option-export = Export progress
option-export-remark = Puts every game's progress in one file, for another computer or a browser.
option-import = Import progress
option-import-remark = Shows what an exported file would add, and joins it with your progress.
option-undo-import = Undo the last import
option-undo-import-remark = Goes back to before it. A game that you have played since keeps everything.
option-open-file = Open a song or a map
option-open-file-remark = Choose a file of your own. You can also drop it on the page.
    .touch = Choose a file of your own.
option-folder = Songs and maps
option-folder-remark = Opens the folder for your own songs and maps, and for screenshots (F12).
option-shake = Screen shake
option-shake-remark = Whether big hits shake the picture.
option-flashes = Flashes
option-flashes-remark = Whether big events light up the whole screen.
option-gore = Cartoon gore
option-gore-remark = When it is off, feathers take the place of blood.
option-resolution = Resolution
option-resolution-remark = Automatic draws fewer pixels while frames run late.
option-resolution-full = Full
option-whole-scaling = Whole-number scaling
option-whole-scaling-remark = Every pixel the same size, with wider borders.
option-frame-times = Frame times
option-frame-times-remark = Shows how evenly the frames arrive (F3).
    .touch = Shows how evenly the frames arrive.
    .pad = Shows how evenly the frames arrive.
option-dead-zone = Stick dead zone
option-dead-zone-remark = Raise it if things move while you are not touching the stick.
option-rumble = Rumble
option-rumble-remark = Whether gamepads shake.
option-rewind = Rewind
option-rewind-remark = Hold Backspace, or { $pad } on a gamepad, to go back as much as 30 seconds.
    .pad = Hold { $pad } to go back as much as 30 seconds.
    .touch = Hold the button next to II to go back as much as 30 seconds.
option-speed = Game speed
option-speed-remark = The same game, with more time to think.
option-no-damage = No damage
option-no-damage-remark = Nothing costs health or lives. Enjoy the ride.

## Notices

notice-no-sound = No sound device was found. The games play in silence.
notice-install-pipewire-alsa = For sound through PipeWire, install the package pipewire-alsa.
notice-sound-lost = The sound device is gone. Sound comes back when there is one.
notice-pad-lost = A gamepad was disconnected. Connect it again and it gets its seat back.
notice-saved = Game saved.
notice-saved-in-memory = The game is kept, and is written as soon as saving works again.
notice-news = { $news }
notice-unsaved = { $file } could not be written: { $cause }.
notice-not-written = { $file } could not be written: { $cause }
notice-unreadable = { $file } could not be read, so it is left untouched: { $cause }.
notice-newer = { $file } is from a newer Fliperama, so it is left untouched.
notice-saving-again = Saving works again, and everything is stored.
notice-unwritable-state = The game could not be saved at this moment. { $file } still has the last save.
notice-damaged = A file was damaged, and has no good backup. It was kept as { $file }
notice-damaged-backup = A file was damaged, so its backup is in use. It was kept as { $file }
notice-setting-unknown = { $file }, line { $line }: “{ $name }” is not a setting. The others apply.
notice-setting-value = { $file }, line { $line }: { $name } takes { $expected }. The other settings apply.
notice-folder = The folder is { $folder }
notice-screenshot = Screenshot saved as { $file }
notice-exported = Progress exported as { $file }
notice-imported = Imported: { $games }. The hall's options can undo it.
notice-import-undone-but-records = The earlier progress is back. The records room keeps all that it has gained since.
notice-import-undone = The earlier progress is back.
notice-import-undone-but = The earlier progress is back. What you have played since keeps everything: { $games }.
notice-no-import = There is no import to undo.
notice-import-same = { $file } has nothing new.
notice-import-where = Drop the exported file on this window. Or put it in { $file } and choose this again.
notice-still-loading = The games are still loading. One moment, please.
notice-import-in-hall = Go back to the hall first: progress is imported there.
notice-import-foreign = { $file } is not a progress file from Fliperama.
notice-import-damaged = { $file } is damaged. Nothing was imported.
notice-import-newer = { $file } is from a newer Fliperama. Nothing was imported.
notice-import-unreadable = { $file } could not be read: { $cause }
notice-import-unsafe = Nothing was changed, since the present progress could not be kept in { $file }: { $cause }
notice-drop-unknown = { $file } is not a song or a map that these games read.
notice-drop-elsewhere = { $file } is for { $game }. Open it there, or in the hall.
notice-drop-busy = { $file } cannot be opened during this run or match. Open it again afterwards.
notice-drop-refused = { $file } cannot be played: { $cause }
notice-drop-unreadable = { $file } cannot be read: { $cause }
notice-drop-run-waits = Your run is kept, and comes back after { $file }, which sets no record.
notice-folder-added = The songs in { $file } are now among your songs in { $game }.
notice-song-loading = Loading the song…
notice-song-gone = This run's recording, { $file }, is not among your songs. Add it again to go on. The run is kept.
notice-song-failed = { $file } cannot be played: { $cause }. The run is kept.
notice-sound-font-failed = The game's own instruments play, since { $file } cannot be used: { $cause }
notice-no-dialog = This system has no file dialog. To get one, install xdg-desktop-portal-gtk or zenity.
notice-dialog-failed = The file dialog failed: { $cause }
notice-file-where = Drop the file on this window instead, or put it in { $folder }
notice-folder-where = Drop the folder on this window instead, or put a link to it in { $folder }
notice-drop-part = { $file } is kept for the maps that use it.
notice-drop-not-kept = { $file } could not be kept: { $cause }
notice-reloaded = { $file } changed, and was loaded again.
notice-reload-refused = { $file } changed, and cannot be played: { $cause }

## Online

hall-online = Play online
option-server = Online server
option-server-remark = Where your rooms on the internet are opened, and where codes are looked up.
option-no-server = None
notice-no-clipboard = The clipboard cannot be used here.
online-host-nearby = Host { $game } on this network
online-host-nearby-about = Friends on the same Wi-Fi or cable find your match by themselves. It needs no server.
online-host-server = Host { $game } on the internet
online-host-server-about = You get a code, a link and a QR code. Friends join from a computer, a browser or a phone.
online-join-title = Join a match
online-join-title-about = Enter a friend's match, of any game.
online-about-race = Online, up to eight race through the same stage, and see one another's progress.
online-about-seats = Online, everyone plays in the same match, each at their own screen.
online-join = Join
online-join-hint = Or a room code, a link or an address
online-join-code-hint = A room code or a link
online-join-ask = Ask the host for the code that their lobby shows. It has 8 letters and digits.
online-nearby = On this network
online-searching = Looking for matches. One shows here as soon as a friend on your network hosts it.
online-people-there = { $people } there
online-typing = Type, paste, or pick the keys above.
    .touch = Write it, or paste.
    .pad = Pick the letters, or paste.
online-paste = Paste
online-space = Space
online-done = Done
online-ok = OK
online-cancel = Cancel
editor-list-title = Your workshop
editor-new-title = What do you want to start from?
editor-new = New stage
editor-new-start = Start
editor-first-title = My stage
editor-first-set = My set
editor-none = No stages here. Make one, or paste a friend's code.
editor-edit = Edit
editor-play = Play
editor-share = Share
editor-scores = Top ten
editor-copy = Copy
editor-rename = Name
editor-delete = Delete
editor-undo = Undo delete
editor-paste = Paste a code
editor-paste-long = Paste a friend's code
editor-set = New set
editor-folder = Open folder
editor-name-about = Whoever plays it will see this name.
editor-name-hint = Type a name
    .touch = Spell a name
    .pad = Spell a name
editor-settings = Settings
editor-prove = Prove it
editor-to-pieces = Back to the pieces
editor-width = Width
editor-height = Height
editor-flip-across = Flip across
editor-flip-down = Flip over
editor-hint-brush = Paint: press or drag.
editor-hint-eraser = Erase: press or drag.
editor-hint-fill = Fill: press inside an area.
editor-hint-rectangle = Rectangle: drag from corner to corner.
editor-hint-pick = Pick: press a piece to paint with it.
editor-hint-select = Select: drag a box, then drag it to move it.
editor-hint-hand = Look around: drag the map.
editor-hint-mirror = Mirror: what you do is done on the other side too. Press again for other sides.
editor-hint-zoom = Zoom. The wheel does it too.
    .touch = Zoom.
    .pad = Zoom.
editor-hint-back = Back to your stages. Everything is saved as you go.
editor-hint-rename = Give the stage a name.
editor-hint-undo = Undo.
editor-hint-redo = Redo.
editor-hint-settings = The stage's size, look and rules.
editor-hint-prove = Have the autopilot try the stage, and see its route.
editor-hint-share = Copy the stage as a line of text, to send to anyone.
editor-hint-play = Play from the start.
editor-hint-here = Play from the cursor.
editor-fingers = Two fingers move and zoom the map.
editor-mouse = The right button erases. { $play } plays from here.
editor-keys = [{ $use }] use the tool   [{ $erase }] erase   [{ $buttons }] pieces, tools, Share…   [{ $undo }] undo   [{ $play }] play
editor-ready = Ready to play.
editor-proving = The autopilot is trying it… { $time }
editor-proved = Proved: the autopilot played it to the end in { $time }.
editor-proof-lost = The autopilot lost three times, last at the mark. You may do better.
editor-proof-stuck = The autopilot got stuck at the mark. You may find a way.
editor-proof-failed = The autopilot could not try it. Press “Prove it” again.
editor-result-won = You won!
editor-result-lost = Not this time
editor-result-score = Score: { $score }
editor-result-again = Play again
editor-result-edit = Back to the map
editor-doubt = { $doubt } The stage still plays.
editor-won = You won it in { $time }.
editor-won-from-cursor = You won from the cursor in { $time }. “Play” tries the whole stage.
editor-shared-in-doubt = This stage may not play as you meant: see the marks on its map.
editor-keys-buttons = The arrows lead to every button.   [{ $use }] press   [{ $buttons }] back to the map
editor-page = Page
editor-page-stage = The stage
editor-deleted = “{ $title }” was deleted. “Undo delete” brings it back, on any day.
editor-set-deleted = The set “{ $title }” was deleted. “Undo delete” brings it back, on any day.
editor-not-restored = The stage could not be brought back: { $cause }
editor-code-kept = This stage is kept under “Make a stage”.
import-stages = Stages ({ $files }) and sets ({ $sets }) for { $games }.
notice-imported-stages = The stages are imported. They are under “Make a stage”.
editor-saved = Saved
editor-saving = Saving…
editor-not-saved = Not saved
editor-unsaved = { $file } could not be saved, and will be tried again: { $cause }
editor-not-deleted = { $file } could not be deleted: { $cause }
editor-converted = { $file } is in JSON or is infinite, so you are editing a copy of it.
editor-parted = Another program changed { $file }, so your changes are saved as { $copy }.
editor-sets-damaged = The list of your sets could not be read. It was set aside as { $file }.
editor-code-copied = The code is copied
editor-code-about = Paste it in a message. Whoever gets it copies it, and presses Ctrl+V in the hall to play.
    .touch = Paste it in a message. Whoever gets it copies it, and pastes it under “Make a stage”.
editor-link-copied = The link is copied
editor-link-about = Paste it in a message. It opens the stage, ready to play. The code alone works in any Fliperama.
editor-copy-code = Copy the code
editor-copy-link = Copy the link
editor-letters = The whole stage is in these { $count } characters.
editor-no-code = There is no stage's code on the clipboard. Copy one first: it begins with FLIP1.
editor-code-refused = That stage cannot be opened, since { $cause }
editor-code-busy = A stage's code cannot be opened here. Paste it in the hall.
editor-set-empty = This set has no stages yet.
editor-set-order = In this set
editor-set-how = Press a stage at the left to add it.
editor-set-about = A set is played from its first stage until one is lost. The scores add up, for its own top ten.
editor-up = Earlier
editor-down = Later
editor-take-out = Take out
editor-set-next = Stage { $stage } of { $count }. Score so far: { $score }
editor-set-over = Stages won: { $won } of { $count }. Score: { $score }
online-name = Your name
online-name-about = The others see it in the lobby and in the match. It can have 12 letters.
online-nameless = Player
online-name-hint = A name
online-server-about = Play across the internet goes through a Fliperama server, which you or a friend run. None is built in. Give its address, with http:// or https://, or any link to one of its rooms.
online-server-hint = https://arcade.example.org
online-not-a-server = That is not the address of a server.
online-failed = Not connected
online-opening = Opening a room…
online-opening-about = The lobby shows as soon as it is open.
online-calling = Joining…
online-calling-about = The lobby shows as soon as the host answers.
online-calling-in-vain = The host is not answering. They may have left, or be in another app for a moment.
online-code = Room code
online-copy-link = Copy the link
online-copy = Copy
online-copied = Copied!
online-addresses-about = Friends choose “Join a match” and find you there. If they do not, give them an address.
online-fetching = Fetching the host's match…
online-free-place = Free place
online-watching-place = To watch
online-host = Host
online-away = Away
online-ready = Ready
online-not-ready = Not ready
online-start = Start
online-get-ready = I'm ready
online-wait = Wait for me
online-leave = Leave
online-character = Character
online-team = Team
online-people = Players here
online-room = Room
online-room-open = Open
online-room-locked = Locked
online-stage = Stage
online-rules = Change the match
online-rules-remark = Opens the game's own menu. What you start there, everyone plays.
online-choosing = Your friends are waiting: start what everyone is to play.
online-people-remark = Friends can share this machine's keyboard and gamepads.
    .touch = Friends can play here with gamepads.
online-lock-remark = Nobody new can enter a locked room. Whoever drops out can still come back.
online-remove-remark = Pick a guest to remove them from the room.
online-ready-remark = Say when you are ready. If the host starts before that, you watch.
online-ready-again = The host has changed the match. Say again when you are ready.
online-ready-waiting = You are ready. The host starts the match.
online-alone = Waiting for friends. The panel at the left says how they get in.
online-nobody-ready = Waiting for someone to be ready.
online-too-few-places = There are more players than places. Those left over watch, and play next.
online-not-all-ready = If you start now, those who are not ready watch.
online-all-ready = Everyone is ready.
online-reconnecting = The server is out of reach. Trying again…
online-host-silent = The host is not answering. Waiting for them…
online-waiting = Waiting for the others…
online-watching = You are watching this match.
online-watching-ready = You are watching, and play as soon as there is a place.
online-goes-on = The match goes on
online-next-round = Play when there is a place
online-stop = End the match for everyone
online-lock = Lock the room
online-remove-whom = Remove { $name }
online-remove-title = Remove { $name }?
online-remove-about = They cannot come back to this room. Lock it as well to keep everyone new out.
online-remove = Remove
online-keep = Let them stay
online-leave-title = Leave the room?
online-stay = Stay
online-leave-host = You are the host, so the room closes for everyone.
online-leave-guest = You can come back while the room is open.
online-joined = { $name } has joined.
online-left = { $name } has left.
online-dropped = { $name } is not answering. Their place is kept.
online-back = { $name } is back.
online-flooded = { $name } was removed for flooding the connection.
race-on = The race is on
race-over = Nobody finished
race-winner = { $name } wins!
race-tie = A dead heat!
race-place = { $place } of { $racers }
race-score = Score { $score }
race-gave-up = Gave up
race-give-up = Give up this race
race-ends-in = The others have { $seconds } s left to finish.
race-watching = The race ends when everyone has finished or given up.
race-menu = Menu
race-to-lobby = To the lobby

pause-clip = Save a clip
pause-clip-remark = The last ten seconds, as a GIF. F9 saves one during play.
    .touch = The last ten seconds, as a GIF.
    .pad = The last ten seconds, as a GIF.
option-ghosts = Ghosts
option-ghosts-remark = Race your best run, and see how far ahead or behind you are.
ghost-seconds = { $whole }.{ $tenth } s
ghost-best = Your best
ghost-replay = Replay
scores-watch = { $key } shows the replay
replays-title = Replays
replays-latest = Latest
replays-empty = No replays yet. Every run that you play is recorded.
replays-open = Open a file
replays-ghost = Your best run here, which you race as a ghost.
replays-ranked = It holds place { $place } in its top ten, and is kept while it stays there.
replays-recent = One of your last 20 runs. Save it as a file to keep it for good.
replays-other-rules = Made under other rules, so it can no longer be shown.
replay-title = Replay
replay-place = Run
replay-daily = Daily { $day }
replay-challenge = Challenge
replay-retry = Try again
replay-retry-remark = From the moment at which you took over.
replay-return = Back to the replay
replay-return-remark = This practice ends, and nothing of it is kept.
replay-length = Time
replay-date = Date
replay-claimed = Claimed score
replay-checking = Checking { $percent }%
replay-verified = Verified
replay-unproved = From a saved run: not verified
replay-online = Played online
replay-play = Play
replay-pause = Pause
replay-jump = Skip { $seconds } s
replay-step = Step
replay-speed = Speed { $times }x
replay-more = More
replay-take-over = Take over from here
replay-take-over-remark = Play on from this moment. It is practice, and earns nothing.
replay-race = Race this run
replay-race-remark = Play it from its start, against its ghost. It is practice, and earns nothing.
replay-save = Save as a file
replay-save-remark = One file with all that it needs, to keep or to send to a friend.
replay-buttons = Show the buttons
replay-buttons-remark = They light up as they were pressed.
replay-foreign = It is not a replay.
replay-cut-short = The replay is cut short. It may not have been copied to its end.
replay-changed = The replay is damaged: its bytes do not match its checksum.
replay-too-big = A replay is at most { $limit } MB.
replay-newer = The replay is from a newer release of Fliperama.
replay-impossible = The replay is damaged: it holds what no run could have made.
replay-unknown-game = The replay is of a game that this release does not have.
replay-other-rules = The replay was made under other rules, so it can no longer be shown.
replay-it-scored = It scored { $score } ({ $place }).
replay-strays = The replay cannot be shown: its buttons do not lead to the run that was recorded.
replay-false-claim = The replay does not reach the result that it claims.
notice-replay-saved = Replay saved as { $file }
notice-replay-silent = This replay has no music, since { $file } is not among your songs.
notice-replay-where = To watch a replay from a file, drop the file on this window.
notice-replay-online = Replays can be watched once you have left the room.
notice-clip = Clip saved as { $file }
notice-clip-busy = The last clip is still being saved.
notice-clip-empty = There is no play to make a clip of.
