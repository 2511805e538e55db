maps-folder = Choose a map…
maps-help =
    What you draw under “Make a stage” is played here, alone or with friends.
    Choose a map from Tiled here, or drop it on this page.
    .touch =
        What you draw under “Make a stage” is played here, alone or with friends.
        Choose a map from Tiled here.
