## What a state holds

reading-keys = keys { $mask }
reading-items = items { $mask }
reading-coins = coins { $mask }
reading-gates = gates { $mask }
reading-switch = switch { $bit }
reading-purse = purse { $sum }
reading-left = { $amount } left
holding = holding { $things }
holding-no-key = holding no key
holding-no-item = holding no item
holding-no-coin = holding no coin
holding-gates = { $count ->
    [one] 1 gate opened
   *[other] { $count } gates opened
}
holding-switch = with the switch at { $bit }
some-coins = { $count ->
    [one] 1 coin
   *[other] { $count } coins
}
some-keys = { $count ->
    [one] 1 key
   *[other] { $count } keys
}
some-items = { $count ->
    [one] 1 item
   *[other] { $count } items
}

## Beside the arithmetic, in at most 16 columns

sum-shifted = { $thing }: 1 << { $bit }
sum-unshifted = { $thing }: just { $bit }
sum-cleared = { $thing }: ~bit
sum-replaced = { $new } replaces { $old }
sum-one = 1, so open
sum-not-one = not 1, so shut
sum-new-mask = new mask { $mask }
sum-shut = 0, so shut
sum-open = not 0, so open
sum-swapped = barriers swap
sum-pressed = switch { $sum }: barriers swap
sum-not-swapped = nothing swaps
sum-break = break a wall
sum-jump = make a jump

## What became of a move

try-outside = off the grid
try-no-break = wall, and no break left
try-no-jump = no jump left
try-shut = { $door }, and no { $key }: shut
try-no-coin = { $gate }, and an empty purse: shut
try-barrier = barrier, and the switch is { $bit }: shut
try-stays-shut = { $door } fails the test: shut
try-start-blocked = the start, taken for a wall
try-goal = the goal: the search stops
try-crashed = no room in visited for { $state }: crash
try-pushed = not visited: pushed
try-seen = already visited
try-seen-with = visited with { $state }
try-deed-pushed = { $deed }: pushed
try-deed-seen = { $deed }: already visited
try-dropped = new with { $state }, but wrongly dropped
deed-open = { $door } opens
deed-pay = pay at { $gate }
deed-take = pick up { $thing }
deed-break = break the wall
deed-switch = press the switch

## What a step teaches. The short forms fit in 58 columns.

remark-start = Only the start is in the queue. The Right arrow pops it; the . key skips to the first new layer.
remark-start-short = Only the start is in the queue. The Right arrow pops it.
remark-memory = Memory limit: only the first steps of this search were recorded.
remark-memory-short = Memory limit: only the first steps were recorded.
remark-goal = Goal popped: { $length }. Tab walks the route.
remark-goal-short = Goal popped: { $length }.
remark-no-route = The queue is empty, so this search finds no route.
remark-stopped = The goal test passes, so this search stops here.
remark-crashed = The index is past the end of visited: a crash.
remark-endless = This search was given up here, with no end in sight.
remark-copy = { $at } again, as the very same state.
remark-wiped = The mask changed, so visited is wiped for everyone.
remark-emptied = { $count ->
    [one] The queue is emptied: 1 state is thrown away.
   *[other] The queue is emptied: { $count } states are thrown away.
}
remark-erased = { $at } is now floor, for every state.
remark-new-layer = New layer { $state }: its visited is blank, so every cell is open again.
remark-new-layer-short = A new layer: its visited is blank.
remark-first-in-layer = The first pop in layer { $state }, which has a visited of its own.
remark-first-in-layer-short = The first pop in this layer.
remark-again = { $at } was visited with { $state }, but this is another state.
remark-again-short = { $at } again, as another state.

## Legs

stage-fetch = fetch { $thing }
stage-pay = pay at { $gate }
stage-press = press a switch
stage-leave = reach the exit
stage-spends = spends { $amount }
stage-through = through { $doors }

## The goal

task = { $goal }.
task-with = { $goal }, with up to { $allowed }.
task-exit = Reach an exit
task-items-then-exit = Collect every item, then reach an exit
task-keys = Collect every key
task-items = Collect every item
task-keys-and-items = Collect every key and item
wall-breaks = { $count ->
    [one] 1 wall break
   *[other] { $count } wall breaks
}
knight-jumps = { $count ->
    [one] 1 knight jump
   *[other] { $count } knight jumps
}
