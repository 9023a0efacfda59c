## Being stuck

play-is-stuck = Stuck: there is no way to win from here.
play-offer-undo =
    { $count ->
        [1] u takes back the move.
       *[other] u takes back a move, and U the { $count } that it takes.
    }
play-not-stuck = U is for when you are stuck; u takes back a move
do-get-unstuck = When stuck, go back to before the move that lost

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
level-enter-goes-on = Enter goes on.
level-not-won-yet = Enter goes on after a win; n skips this level
level-cannot-be-won = This level cannot be won. n skips it.
level-no-paste = A level cannot be pasted over

level-new-keys = A key opens every door of its letter, and you keep it.
level-new-items = Walk onto an item to pick it up. You need them all.
level-new-breaks = Each step onto a wall spends a break. The wall stays.
level-new-jumps = A jump is a knight's move, over anything. Press the digit where it lands.
level-new-coins = A coin $ opens any one gate %, and is spent. The gate stays open.
level-new-switches = Each step onto a switch ? swaps the open and the shut barriers.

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
