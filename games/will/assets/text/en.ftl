tagline = Run through the ages to the beat. Any song is a level.
how-to-play =
    Will never stops running. Jump, slide and punch on the beat, as you cross each mark.
    Jump pits and spikes, slide under wings, and punch whatever sleeps.
    Only a move on the beat earns its pickups. Your score is the share you earn.
    One touch or one fall, and the level starts again.
scores-detail = Pickups
race-rules = A race to the end. If you fall you start again, and pickups break a tie.
progress-points = points

action-jump = Jump
action-slide = Slide (hold)
action-punch = Punch
action-go-on = Leave the result
action-retry = Try again from the result
touch-slide = Slide
move-jump = Jump
move-slide = Slide
move-punch = Punch
lesson-jump = Jump as you cross the mark
lesson-slide = Hold to slide until the line ends
lesson-punch = Punch the sleepy ones: their dreams are too high to jump

stage-intro = Introduction
stage-stone = Stone Age
stage-egypt = Egypt
stage-fair = The Medieval Fair
stage-sea = The Open Sea
stage-japan = Japan
stage-industry = Industrial Revolution
stage-samba = The First Samba
stage-jazz = The Jazz Cellar
stage-disco = The Disco
stage-arcade = The Arcade
stage-future = The Future
stage-sloth = Sloth

idea-intro = Move on the beat to earn pickups. A streak wakes the world.
idea-stone = Jump on a drum to fly far. Land on another, and jump again at once.
idea-egypt = Hold a long slide for its whole note, and let go as it ends.
idea-fair = Count in threes, until the jugglers count in twos.
idea-sea = The tempo rises with the storm, and falls with it.
idea-japan = Listen to the call, and answer with the same moves.
idea-industry = When a note repeats, punch once for each.
idea-samba = Some notes come before the beat. Move with them.
idea-jazz = It swings: a note between the beats comes late.
idea-disco = When the lights go out, play the riff from memory.
idea-arcade = The notes come in quick pairs.
idea-future = Count in fives: three and two, then two and three.
idea-sloth = Repeat his moves. Soon the marks will be gone.
about-hard = More of the notes ask for a move, some of them off the beat, and there is less room for error.
about-expert = You play the melody's own rhythm, with its off-beats and quick pairs.

scenery-forest = A forest, 2016
scenery-limbo = Limbo
scenery-rock = A rock show, 1994
scenery-jurassic = The Jurassic
scenery-egypt = The Nile, 2500 BC
scenery-fair = A market day, 1300
scenery-sea = A caravel, 1500
scenery-edo = The Edo period
scenery-factory = Among the factories
scenery-samba = Rio de Janeiro, 1917
scenery-jazz = After midnight, 1944
scenery-disco = Saturday night, 1977
scenery-arcade = One more coin, 1983
scenery-future = A city of machines
scenery-lair = The last battle
place-forest = Forest
place-limbo = Limbo
place-rock = Rock show
place-jurassic = Jurassic
place-egypt = Egypt
place-fair = Fair
place-sea = Sea
place-edo = Edo
place-factory = Factories
place-samba = Rio
place-jazz = Jazz cellar
place-disco = Disco
place-arcade = Arcade
place-future = Future
place-lair = Sloth's lair

attempt = Attempt { $attempt }
practice = Practice
practice-help = Practice allows the assists in the options: rewind, slower speed and no damage. It unlocks and ranks nothing.
practice-start = Start
practice-start-help = Will runs the bar before your section unaided, to count you in.
practice-section = Section
practice-section-help = Start at any section. It is lit in the outline of the level.
practice-loop = Loop
practice-loop-help = Play that section over and over, and see your score after each round.
practice-speed = Speed
practice-speed-help = Slow the music down, as far as half speed. Its pitch stays the same.
practice-again = Once more!
defeat-minion = Ouch!
defeat-pit = Left behind!
defeat-stuck = Stuck!
defeat-duel = Sloth only yawns…
defeat-reached = { $percent }% of the way
defeat-practise = Stuck? Levels → Practice lets you play any section slowly.
timing-early = Early
timing-late = Late
timing-perfect = Perfect!
timing-good-early = A bit early
timing-good-late = A bit late
timing-let-go = Hold longer
timing-held-on = Let go sooner
timing-missed = Missed
timing-stray = Off the music
lean-early = Your presses are about { $ms } ms early. { $key } corrects the audio delay.
lean-late = Your presses are about { $ms } ms late. { $key } corrects the audio delay.
fault-early = That was { $ms } ms early
fault-late = That was { $ms } ms late
fault-jump = That one needed a jump
fault-slide = That one needed a slide
fault-punch = That one needed a punch
fault-stood-up = Hold the slide until the wings have passed
fault-slips = Too many slips: an answer counts only close to its note
fault-forgot = Too many slips. Options → Show hidden moves can help.
duel-listen = Listen…
duel-remember = Remember…
duel-answer = Answer!
duel-phase = Phase { $phase }/3
duel-slips = Slips left: { $slips }
duel-touch = One touch ends it

result-title = Level clear!
result-0 = You made it! But many notes were left behind.
result-1 = Well run! There is more music to find.
result-2 = { $gender ->
    [feminine] Wonderful! Nothing can stop her.
    [masculine] Wonderful! Nothing can stop him.
   *[neutral] Wonderful! Nothing can stop them.
}
result-3 = Perfect! Not one note was lost.
result-collected = Collected
hud-pickups = Pickups
hud-streak = Streak
result-streak = Longest streak
result-chart = Your presses
result-early = On average you were { $ms } ms early.
result-late = On average you were { $ms } ms late.
result-correct = Correct the audio delay
result-corrected = The audio delay will be corrected by { $ms } ms.
result-undo = Undo the correction
result-retry = Try again
result-practice = A practice run: nothing is unlocked or ranked.

opening-presents = presents
opening-made-with = Made with
opening-synthesised = Every instrument is synthesised as you play.
technology-code = the code
technology-window = the window
technology-art = the pictures
technology-sound = the sound
opening-all-ages = Suitable for all ages
opening-no-rating = This is the makers' own advice, not an official rating.

menu-story = Story
menu-levels = Levels
menu-songs = Your songs
menu-options = Options
menu-credits = Credits
menu-exit = Exit
menu-how-to-play = How to play

map-enter = Play
map-locked = It opens after { $level }
map-open = Choose
gender = { $gender ->
    [feminine] Feminine
    [masculine] Masculine
   *[neutral] Neutral
}
gender-choice = Will: { $gender ->
    [feminine] she
    [masculine] he
   *[neutral] they
}
feeling-intro = Joy: { $gender ->
    [feminine] There she goes!
    [masculine] There he goes!
   *[neutral] There they go!
}
feeling-stone = Sorrow: Those poor dinosaurs…
feeling-egypt = Calm: Hold a long note, and let it go.
feeling-fair = Joy: One, two, three! One, two, three!
feeling-sea = Fear: It gets faster in the storm…
feeling-japan = Love: Bring me a blossom!
feeling-industry = Anger: Punch one for me!
feeling-samba = Joy: The best step is between two beats!
feeling-jazz = Sorrow: At last, my kind of music.
feeling-disco = Love: Learn the song by heart, darling.
feeling-arcade = Anger: Hit it twice!
feeling-future = Calm: Breathe. Follow the beat.
feeling-sloth = Fear: He's in there. Listen first!

levels-help = Clear this level in the story to play it here, on hard and expert too. You can practise it already.
ranking-more = Full ranking
ranking-name = Name
ranking-score = Score

songs-any = Any song is a level
songs-none = No songs here yet
songs-open-folder = Open the songs folder
songs-help = MP3, Ogg, FLAC, WAV, M4A and MIDI files all become levels. Add a song or your whole music folder, drop one on this window, or put songs here:
songs-none-found = No song like that
songs-search-hint = Type to search
    .touch = Tap to search
songs-search = Search…
songs-count =
    { $count ->
        [one] 1 song
       *[other] { $count } songs
    }
songs-reading = Reading… { $count } to go
songs-add = Add a song…
songs-add-folder = Add a music folder…
songs-sort = Sort by
sort-title = Title
sort-artist = Artist
sort-length = Length
sort-tempo = Tempo
sort-best = Best score
songs-favourite = Favourite
songs-favourites = Only favourites
songs-sound-font = MIDI sound
songs-own-sound = Built in
songs-remove = Remove { $name }
songs-forget = Stop listing { $name }
songs-forget-again = Again. No file is deleted
song-bpm = { $bpm } bpm
song-best = Best: { $best }%
song-listening = Listening for the beat…
song-listening-once = Each song is listened to only once.
song-refused = This cannot be played
song-no-beat = no beat can be heard in it, so there is nothing to run to
song-tap-anyway = It has a beat: tap it in
song-is-sound-font = it is a SoundFont, which plays MIDI songs and is no song itself
progress-recordings = recordings
progress-favourites = favourite songs
beat-title = Check the beat
beat-help = The clicks should fall where you would tap your foot. Changes are kept. A song with other beats is another level, with its own top ten.
beat-tempo = Tempo
beat-tempo-help = Are the clicks twice too fast, or twice too slow? Left halves the tempo, and right doubles it.
beat-out-of-range = Will cannot run to that tempo. The range is 52 to 193 beats a minute.
beat-off = Move by half a beat
beat-off-help = Choose this if the clicks fall right between the beats.
beat-shift = Shift
beat-shift-help = Moves every click a little earlier or later. If all songs feel late, use Calibration in the options.
beat-tap = Tap it in
beat-tap-help = If the clicks have nothing to do with the song, tap eight beats yourself. The rest are found from those.
beat-tapping = Press { $key } or tap the screen on each beat, eight times.
beat-tapped = The clicks now follow your taps.
beat-uneven = Those taps were too uneven. Try again.
beat-place = Listen from
beat-place-help = Skips back or on, so that you can check the whole song.
beat-reset = Undo all changes
beat-reset-help = Goes back to the beats that were found, or to the chart's.
beat-legend-beats = beats
beat-legend-sounds = sounds
song-untitled = Your song
song-play = Play
song-difficulty = Difficulty
song-scenery = Scenery
song-melody = Melody { $number }/{ $count }
song-part = Part
song-figures = { $length }  ·  Moves: { $moves }  ·  Pickups: { $pickups }
difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard
difficulty-expert = Expert
family-0 = Piano
family-1 = Mallets
family-2 = Organ
family-3 = Guitar
family-4 = Bass
family-5 = Strings
family-6 = Ensemble
family-7 = Brass
family-8 = Reeds
family-9 = Flute
family-10 = Synth lead
family-11 = Synth pad
family-12 = Synth effect
family-13 = Folk
family-14 = Percussion
family-15 = Effects

song-not-midi = it is not a MIDI file
song-truncated = the file is cut short at byte { $offset }
song-damaged = the file is damaged at byte { $offset }
song-no-notes = the file has no notes
song-too-big = the file is over 16 MB
song-too-long = the song is over 3 hours long
song-unplayable = no fair level could be made of this song

options-shared = Volume, screen and controls
options-shared-help = Music and effects, the window's size, language and assists.
options-calibration-help = If the picture runs ahead of the sound, as with wireless headphones, measure the delay here.
options-gender = Will's gender
options-gender-help = Willpower has no set gender. The story and Will's look follow your choice.
options-answers = Show hidden moves
options-answers-help = Marks the moves that are otherwise played from memory, in the dark and in the duel.
options-how-help = The rules and the keys, on one card.
    .touch = The rules and the buttons, on one card.
calibration = Calibration
calibration-tap = Listen, and press { $key } or click exactly on each tick, eight times. Trust your ears alone.
    .touch = Listen, and press { $key } exactly on each tick, eight times. Trust your ears alone.
    .pad = Listen, and press { $key } exactly on each tick, eight times. Trust your ears alone.
calibration-uneven = Those taps were too uneven to measure. Try eight more.
calibration-set = Saved. The light should now pulse with each tick; tap to measure again.
calibration-silent = No sound is playing, so there is nothing to measure.
calibration-nudge = Left and right change it by hand.
calibration-reset = Back to zero

credits-design = Authors of the original design (2016)
credits-making = Program, art and music of this version
credits-project = The Fliperama project
credits-thanks = Thank you for playing!
credits-harder = Hard and Expert wait behind every gate of the map.

scene-forest-1 = 2016. Will, willpower itself, is taking a walk in the forest, where everything wants to grow.
scene-forest-2 = All at once the animals stop caring. A minion of Sloth, idleness itself, is draining their will!
scene-forest-3 = { $gender ->
    [feminine] Will never puts things off. She gives chase at once.
    [masculine] Will never puts things off. He gives chase at once.
   *[neutral] Will never puts things off, and gives chase at once.
}
scene-crowd-1 = 1994. The band is playing the show of its life, and nobody wants it to end.
scene-crowd-2 = “So much noise,” yawns Sloth. “So much effort.” And he drinks the will of the whole crowd.
scene-crowd-3 = { $gender ->
    [feminine] At the sight of Will he flees through Limbo into the past, and she dives after him.
    [masculine] At the sight of Will he flees through Limbo into the past, and Will dives after him.
   *[neutral] At the sight of Will he flees through Limbo into the past, and Will dives after him.
}
scene-dinosaurs-1 = The Jurassic. The dinosaurs have great plans: some are even thinking of learning to fly.
scene-dinosaurs-2 = “Evolve? What for?” says Sloth. “Lie down for a few million years.”
scene-dinosaurs-3 = If nothing wants to grow now, there will be no later. Run, Will!
scene-stone-1 = Sloth has slipped away again, but he spilled what he stole all along the road.
scene-stone-2 = The dinosaurs get up, full of plans. A trail of yawns leads on to Egypt.
scene-egypt-1 = The pyramid has stopped one stone short. The scribes have written “tomorrow” on every wall.
scene-egypt-2 = The last stone slides home. Slipper prints in the sand lead off towards the Middle Ages.
scene-fair-1 = The ribbons hang limp, and the jesters cannot be bothered to finish their jokes.
scene-fair-2 = The dance goes round again. A pedlar saw a cloud drifting out to sea, snoring.
scene-sea-1 = The crew has decided that the world is probably big enough already.
scene-sea-2 = “Land!” somebody shouts, and all hands cheer. The cloud has sailed on, to Japan.
scene-edo-1 = In Edo the brushes are dry, the strings are still, and nobody looks up at the cherry trees.
scene-edo-2 = { $gender ->
    [feminine] Will gives back all that she gathered, and the city blooms. Far away, a factory whistle falls silent.
    [masculine] Will gives back all that he gathered, and the city blooms. Far away, a factory whistle falls silent.
   *[neutral] Will gives back every petal, and the city blooms. Far away, a factory whistle falls silent.
}
scene-choir-1 = The gears have stopped. At the factory gate, a choir is too weary to sing a single note.
scene-choir-2 = { $gender ->
    [feminine] The gears turn, and the choir sings Will's theme, to thank her. The yawns lead on to Rio.
    [masculine] The gears turn, and the choir sings Will's theme, to thank him. The yawns lead on to Rio.
   *[neutral] The gears turn, and the choir sings Will's theme, in thanks. The yawns lead on to Rio.
}
scene-samba-1 = In a back yard in Rio, samba is one beat away from being born, and nobody will play that beat.
scene-samba-2 = A pandeiro starts, and the whole hill comes down dancing. Somewhere, a trumpet sighs.
scene-jazz-1 = In the cellar, the band has been about to take a solo since Tuesday.
scene-jazz-2 = They play until dawn. “Your friend?” says the doorman. “He went to sit down at a disco.”
scene-disco-1 = The mirror ball turns over an empty floor. Everyone is waiting for someone else to go first.
scene-disco-2 = Everyone goes first. Across the street, a screen is counting down: continue? 9, 8, 7…
scene-arcade-1 = Every machine says GAME OVER, and nobody reaches for another coin.
scene-arcade-2 = Clink. One more try. Now only the future is left to save.
scene-lair-1 = No ages are left. “All this running,” sighs Sloth. “Very well. Play what I play, if you can be bothered.”
scene-lair-2 = { $gender ->
    [feminine] She can always be bothered.
    [masculine] He can always be bothered.
   *[neutral] Will can always be bothered.
}
scene-ending-1 = Sloth falls, and the will of every age flies home.
scene-ending-2 = He is allowed to keep Sunday afternoons. Even willpower needs a rest.
scene-ending-3 = { $gender ->
    [feminine] And Will? Whenever you get up and try once more, that is her, running by.
    [masculine] And Will? Whenever you get up and try once more, that is him, running by.
   *[neutral] And Will? Whenever you get up and try once more, that is Will, running by.
}

challenge-points = One life. Each pickup scores ten, and each perfect press one more.
challenge-slips = Slips to go: { $slips }
trophy-ending = Earn a star in every level of the story.
trophy-mastery = Earn three stars in every level of the story.
twist-presto = Presto
twist-presto-about = The music runs a fifth faster.
twist-busy = Every note
twist-busy-about = The level has the moves of Hard.
twist-sudden = Surprise
twist-sudden-about = Each move shows itself only at the last moment.
twist-fog = Fog
twist-fog-about = You see only two beats ahead.
twist-strict = Perfectionist
twist-strict-about = Only a perfect press earns its pickups.
twist-crossed = Upside down
twist-crossed-about = The jump button slides, and the slide button jumps.
twist-tightrope = Tightrope
twist-tightrope-about = Your tenth move off the beat ends the run.
best-main = { stage-intro }

# The pieces' own titles are English.
music-title =
    { $piece ->
       *[other] { $title }
    }
