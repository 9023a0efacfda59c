## A move

walk-moved = Moved { $way }.
walk-jumped = Jumped.
walk-took = Picked up { $thing }.
walk-opened = Opened { $door }.
walk-paid = Paid a coin to open { $gate }.
walk-broke = Broke through the wall.
walk-switched = The switch swapped the barriers.
walk-outside = That would leave the maze.
walk-wall = A wall is in the way.
walk-no-break = You have no break left for this wall.
walk-no-jump = You have no jump left.
walk-jump-onto-wall = A jump cannot land on a wall.
walk-locked = You need { $key } to open { $door }.
walk-no-coin = You need a coin to open { $gate }.
walk-barrier = That barrier is shut.

## The rules

play-rule-keys = A key opens every door of its letter, and you keep it.
play-rule-items = Walk onto an item * to pick it up. You need them all.
play-rule-breaks = Each step onto a wall spends a break. The wall stays.
play-rule-jumps = A jump is a knight's move, over anything. Press the digit shown.
play-rule-coins = A coin $ opens any one gate %, and is spent. The gate stays open.
play-rule-switches = Each step onto a switch ? swaps the open and the shut barriers.

## Winning, and being stuck

play-you-won = You won!
play-is-stuck = Stuck: you cannot win from here.
play-offer-undo =
    { $count ->
        [1] Press u to take back that move.
       *[other] Press U to go back { $count } moves, to where you could still win.
    }
play-not-stuck = U is for when you are stuck. Press u to take back a move.
do-get-unstuck = When stuck, go back to where you could still win

## Levels

do-play-levels = Levels: play the built-in puzzles
task-choose-level = Go from level to level
do-go-on = After a win, go on
do-list-levels = Choose a level
do-next-level = Skip to the next level
do-previous-level = Go to the level before
do-leave-levels = Back to the playground, if you came from it
hint-levels = levels
hint-skip = skip
hint-go-on = go on

level-record = your record { $moves }
level-won = Solved in { $moves }.
level-won-best = Solved in { $moves }, the fewest there are!
level-won-over = Solved in { $moves }. The best is { $best }.
level-enter-goes-on = Press Enter to go on.
level-not-won-yet = This level is not solved yet. Press n to skip it.
level-cannot-be-won = This level cannot be won. Press n to skip it.
level-no-paste = You cannot paste into a level.

levels-title = Levels
levels-advice = Enter opens a level. Type its number to find it.
level-score-best = { $moves }, the fewest
level-score-over = { $moves }, best { $best }
level-not-won = not solved
levels-summary-title = The end
levels-summary = Solved: { $won } of { $count }. In the fewest moves: { $perfect }.

levels-left-out = Levels left out
level-no-route = { $file }:{ $line }: "{ $title }" cannot be won
level-no-task = { $file }:{ $line }: "{ $title }" is won before the first move
levels-none = { $name } has no level to play
levels-need-terminal = playing needs a terminal

## The built-in levels

level-title-keys = The nearer key
level-title-items = Not so fast
level-title-coins = Small change
level-title-coins-items = Four coins
level-title-switch = Second thoughts
level-title-switches = Odd and even
level-title-break = Three cells
level-title-jumps = Stepping stones
level-title-coins-switch = Pay, then press
level-title-switch-break = Nowhere to turn
level-title-switch-jump = Look before you leap
level-title-all = Out of reach
