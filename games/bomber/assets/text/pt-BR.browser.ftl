maps-folder = Escolher um mapa…
maps-help =
    O que você desenha em “Criar uma fase” se joga aqui, a sós ou com amigos.
    Escolha aqui um mapa do Tiled ou solte-o nesta página.
    .touch =
        O que você desenha em “Criar uma fase” se joga aqui, a sós ou com amigos.
        Escolha aqui um mapa do Tiled.
