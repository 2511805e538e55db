tagline = Hold the line against ten waves from the stars.
how-to-play =
    Shoot every enemy before the formation lands.
    You can have one shot in each lane, so keep moving to fire faster.
    Your shots cancel theirs. Obstacles stop both, and are never repaired.
    A power comes every 20 seconds, and a life with every wave.
scores-detail = Wave

action-left = Move left
action-right = Move right
action-fire = Fire

stage-1 = First contact
stage-2 = Off the walls
stage-3 = In their sights
stage-4 = Night wings
stage-5 = Spearhead
stage-6 = Cold front
stage-7 = The gauntlet
stage-8 = Rain of embers
stage-9 = Royal guard
stage-10 = The mothership
stage-endless = They keep coming

menu-start = Start
menu-load = Load game
menu-scores = Scores
menu-enemies = Enemies
menu-how-to-play = How to play
menu-options = Options
menu-exit = Exit
menu-best = Best { $score }
menu-furthest = Furthest wave { $wave }

hud-score = Score
hud-best = Best
hud-wave = Wave
hud-lives = Lives
hud-power = Power
hud-next = Next
power-double = Double shot
power-shield = Shield
extra-life = +1 life

hint-lane = One shot in each lane: move to fire again sooner
hint-newcomer = New! { $name }: { $attack }
hint-landing = Don't let them land!

banner-wave = Wave { $wave }
progress-wave = furthest wave
banner-cleared = Wave cleared
banner-next = Get ready for wave { $wave }
victory = Victory!
victory-note = Their fleet is beaten. The city is safe!
victory-endless = The stragglers want revenge. How long can you last?
game-over = Game over
game-over-note = The invaders have taken the city

enemy-points = { $points } pts
enemy-damage = Obstacle damage
enemy-weak = Spore
enemy-weak-attack = Weak. Drops acid.
enemy-weak-rule = Fires if its lane has no shot and no enemy below it.
enemy-medium = Pincer
enemy-medium-attack = Medium. Throws lightning.
enemy-medium-rule = Fires if its lane has no shot.
enemy-strong = Warlord
enemy-strong-attack = Strong. Hurls plasma.
enemy-strong-rule = Fires if its lane has one shot at most.
enemy-ricochet = Prism
enemy-ricochet-attack = Its shots bounce off the walls.
enemy-ricochet-rule = Fires if its lane has no shot.
enemy-lancer = Lancer
enemy-lancer-attack = Takes aim at you. Step aside!
enemy-lancer-rule = Fires if no other lancer has a shot in play.
enemy-moth = Moth
enemy-moth-attack = Its rings weave as they fall.
enemy-moth-rule = Fires if its lane has one shot at most.
enemy-bonus = Red ship
enemy-bonus-rule = Crosses behind the others. Never fires.
