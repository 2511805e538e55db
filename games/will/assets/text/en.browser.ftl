songs-help = MP3, Ogg, FLAC, WAV, M4A and MIDI files all become levels. Add some songs or a zip of them, or drop them on this page. They stay in this browser.
    .touch = MP3, Ogg, FLAC, WAV, M4A and MIDI files all become levels. Add some songs or a zip of them. They stay in this browser.
