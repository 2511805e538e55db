tagline = Half pinball. Half brick-breaker. All virus.
how-to-play =
    On the table, break every block with the flippers, then shoot the ball into the exit.
    On the field, steer the paddle with the mouse or the keys, and break every block again.
    Steel never breaks. Each half cleared gives a life.
    A nudge can save a ball, but too many tilt the table.
scores-detail = Stage

action-left = Flip / move left
touch-left = Flipper
touch-right = Flipper
action-right = Flip / move right
action-launch = Plunger / serve
action-nudge = Nudge the table

stage-1 = Launch pad
stage-2 = Ring road
stage-3 = Twin moons
stage-4 = Asteroid belt
stage-5 = Hourglass
stage-6 = Event horizon
stage-7 = Wormholes
stage-8 = Solar wind
stage-9 = Pulsar vault
stage-10 = The virus
idea-1 = Break every block to open the exit
idea-2 = The exit is in the planet's core
idea-3 = Each flipper reaches the far moon
idea-4 = The rocks are drifting: lead your shots
idea-5 = Two more flippers guard the neck
idea-6 = The black hole bends every shot
idea-7 = The holes lead to the upper deck
idea-8 = Ride the updraught on the left
idea-9 = Drop the targets to open the vault
idea-10 = Take it apart, block by block

menu-start = Start
menu-practice = Practice
menu-tables = Your tables
menu-story = Story
menu-scores = Scores
menu-how-to-play = How to play
menu-options = Options
menu-exit = Exit
menu-best = Best
practice-note = Practice stays out of the top ten
practice-locked = Reach this stage to practise it
tables-how = Make a table in Tiled from the game's template, and save it in this folder or drop it on the window.
tables-none = No tables here yet
tables-folder = Open the folder

hud-lives = Lives
hud-stage = Stage
hud-blocks = Blocks left
hud-next = Next: paddle mode
hud-guide = Block guide
hud-hits = { $hits ->
        [one] 1 hit
       *[other] { $hits } hits
    }
hud-steel = Steel never breaks
hud-stage-title = Stage { $stage }: { $title }
hud-exit = Exit
hud-save = Ball save
hint-plunger = Hold, then let go
hint-serve = Serve
hint-move = Move, or use the mouse
hint-nudge = Nudge

notice-multiball = Multiball
notice-saved = Ball saved
notice-lost = Ball lost
notice-targets = Guard up
notice-danger = Careful!
notice-life = Extra life
notice-antivirus = Antivirus
notice-kickback = Kickback
notice-tilt = Tilt
notice-exit = Exit open
notice-combo = Combo { $times }X
notice-table = Pinball
notice-field = Paddle
pickup-wide = Wide
pickup-catch = Magnet
pickup-laser = Laser
pickup-fireball = Fireball
pickup-split = Split
pickup-shield = Shield

banner-stage = Stage { $stage }
banner-loop = Loop { $lap }: faster!
banner-paddle = Paddle mode
banner-cleared = Stage clear
banner-cured = Virus deleted
game-over = Game over
game-over-note = Blow on the cartridge and try again

opening-1 = The early 1990s. Cloned consoles are in every home, and the same cartridges go from one to the next.
opening-2 = From all that swapping, something is born: a virus that mixes games up.
opening-3 = A plumber turns blue. A hedgehog takes up Italian and runs after the princess.
opening-4 = Basketball players turn up at the football match. A fighter refuses to throw fireballs.
opening-5 = A quarterback forgets what the ball is for. Another fighter leaves the villain waiting, and courts a doll.
opening-6 = You hold the first infected cartridge: a brick-breaker fused with a pinball table. Beat it, and the chaos ends!
ending-1 = The last block falls. The virus comes apart, pixel by pixel.
ending-2 = The plumber gets his colour back. The hedgehog forgets his Italian, though he still misses the pasta.
ending-3 = The ball goes back to the hoop, and the fighter to his fireballs. The world of games is saved!
ending-4 = Only your cartridge stays mixed: it is better this way. And it seems to be running faster… Thanks for playing!
say-italian = Amore mio!
say-blue = Blue?!
say-hat = Is it a hat?
say-ignored = Hello?
say-no = Not today.

table-size = the map must be { $columns } by { $rows } tiles of 16 pixels: start from the template
table-too-busy = it has more than { $limit } blocks, objects, layers and points of lines
table-lacks = the table has no object of the kind “{ $kind }”
table-gap = there is a gap in the wall near x { $x }, y { $y }, where the ball would leave the table
table-shut-plunger = the ball has no way from the plunger to the flippers
table-shut-exit = the ball has no way to the exit
table-empty-field = the paddle's field, at the right of the map, has no block to break
table-block-outside = this block is outside the table and the field, or too near the paddle
table-not-a-block = this tile is not a block
table-only = an object of the kind “{ $kind }” belongs on the table, not on the paddle's field
table-not-a-line = an object of the kind “{ $kind }” must be a polyline or a polygon
table-not-a-triangle = a sling must be a polygon of three points
table-far-away = this object reaches far outside the map
