maps-folder = Choose a map…
maps-help =
    Draw your own stages and arenas in Tiled, the free map editor, starting from the game's template.tmx.
    Choose the file here, or drop it on this page.
    .touch =
        Draw your own stages and arenas in Tiled, the free map editor, starting from the game's template.tmx.
        Choose the file here.
