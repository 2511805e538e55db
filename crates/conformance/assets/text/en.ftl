tagline = Walk and collect.
how-to-play = Walk, and collect coins.
scores-detail = Steps
progress-coins = coins
action-left = Left
action-right = Right
action-collect = Collect
action-finish = Finish
