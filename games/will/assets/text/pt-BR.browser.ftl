songs-help = Arquivos MP3, Ogg, FLAC, WAV, M4A e MIDI viram fases. Adicione músicas ou um zip delas, ou solte-as nesta página. Elas ficam neste navegador.
    .touch = Arquivos MP3, Ogg, FLAC, WAV, M4A e MIDI viram fases. Adicione músicas ou um zip delas. Elas ficam neste navegador.
