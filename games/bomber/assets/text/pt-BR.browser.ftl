maps-folder = Escolher um mapa…
maps-help =
    Desenhe suas fases e arenas no Tiled, o editor de mapas livre, a partir do template.tmx do jogo.
    Escolha o arquivo aqui ou solte-o nesta página.
    .touch =
        Desenhe suas fases e arenas no Tiled, o editor de mapas livre, a partir do template.tmx do jogo.
        Escolha o arquivo aqui.
