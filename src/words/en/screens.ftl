## The title line, and the answer

best = best { $moves }
best-with-cells = best { $length }
best-between = best { $low } to { $high }
best-between-moves = best { $low } to { $high } moves
best-at-least = best { $low } or more
best-at-least-moves = best { $low } or more
no-route = no route
solving = solving...
solving-between = solving... { $low } to { $high }
solving-at-least = solving... { $low } or more
past-memory-limit = past the memory limit
solving-states = Solving: { $states } states so far.
solving-route = Solving: the route so far takes { $high }, and none takes under { $low }.
solving-bound = Solving: a route, if there is one, takes { $low } or more.
searching-states = Searching: { $states } states so far. Esc cancels.
no-route-because = No route: { $cause }.
no-answer-because = No answer: { $cause }.
route-length = Shortest route: { $length }.
route-length-found = Route found: { $length }.
route-unproved = Not proved shortest within { $mib } MiB. Raise --max-memory to search further.
estimate-between = The best is { $low } to { $high }. An exact answer needs --max-memory above { $mib } MiB.
estimate-at-least = A route, if there is one, takes { $low } or more. An exact answer needs --max-memory above { $mib } MiB.
more = { $count } more

timeline-step = step { $step }/{ $total }
timeline-play = play { $speed }/s
timeline-pause = pause { $speed }/s

## The bits

breaks-left = breaks left
jumps-left = jumps left
bits-none = This maze has nothing to pick up, spend or press. A state is only a cell, so visited[row][col] is enough.
bits-none-short = A state is only a cell here.
idle-mask = Nothing next to this cell changes the mask, so each neighbour keeps it.
idle-short = Nothing here changes what the state holds.

## The legend

sign-popped = popped
sign-walker = walker
sign-you = you
sign-queued = queued
sign-visited = visited
sign-pushed = pushed
sign-path = path
sign-route = route
sign-trail = trail
sign-your-route = your route
sign-best-route = best route
sign-parted = where they part
sign-this-leg = this leg
sign-earlier = earlier
sign-ahead = ahead
sign-distance = (numbers: distance)
sign-stopped = stopped
sign-cause = why there is no route
sign-hint = best move
sign-jump-offer = press the digit to jump
sign-shut = shut door
sign-open = open door
sign-key = key
sign-taken = taken
sign-paid = opened gate

## Edit

tool-pen = pen
tool-line = line
tool-rectangle = rectangle
tool-fill = fill
tool-select = select
tool-pointer = cursor
advice-letter = Type a letter or symbol: a-z places a key, A-Z a door
advice-pen = Pen down: moving paints { $brush }; p lifts it
advice-line = Line of { $brush }: move, then Enter; Esc cancels
advice-rectangle = Rectangle of { $brush }: move, then Enter; Esc cancels
advice-moving = Moving: Enter drops it; Esc cancels
advice-selected = { $rows }x{ $cols } selected: y copy, X cut, m move, # fill, Esc

## Search

nothing-popped = Nothing popped yet
how-a-step-goes = Each step pops the front of the queue, and pushes each neighbour that is not yet visited.
popped = Popped { $at }
distance = { $count ->
    [one] 1 move
   *[other] { $count } moves
}
popped-distance = { $popped } after { $moves }
brief-seen = visited
brief-blocked = blocked
this-is-the-goal = This is the goal, so the search stops.
blocked-jumps = { $count ->
    [one] 1 jump has nowhere to land
   *[other] { $count } jumps have nowhere to land
}
queue = Queue
queue-hidden = ... { $count } more
queue-front-first = { $count }, front first
cell-states = { $at } has { $count ->
    [0] not been reached
    [one] 1 state
   *[other] { $count } states
}
cell-next-visit = c goes to the next

layers = Layers
layers-in-use = { $used } of { $all } in use
layers-by-mask = one visited for each mask
layers-by-breaks = one visited for each count of breaks left
layers-by-jumps = one visited for each count of jumps left
layers-by-switch = one for each value of the switch
layers-by-all = one visited for each mask and count
layers-only-one = one visited is enough
layer-visited = { $count } visited
layer-pinned = Layer { $layer } is pinned; f follows the search again.
layer-pinned-short = This layer is pinned; f unpins.

lattice-plain = With nothing to pick up or spend, there is one layer.
lattice-by-pickup = Walking stays in a layer. A pickup leads to another.
lattice-by-break = Walking stays in a layer. A break leads to the next.
lattice-by-jump = Walking stays in a layer. A jump leads to the next.
lattice-by-switch = A switch leads to the other layer, and the next one leads back.
lattice-by-all = Walking stays in a layer. Any change leads to another.
lattice-by-all-and-back = Any change leads to another layer. Only a switch leads back.
lattice-chain = shortest route: { $steps }
lattice-chain-short = shortest route
lattice-from = comes from
lattice-to = leads to
lattice-with-count = { $heading }, visited
lattice-part = { $shown } of { $count }
census-pickups = pickups
census-changes = changes
census-layers = layers
depth-keys = { $count ->
    [0] no key
    [one] 1 key
   *[other] { $count } keys
}
depth-pickups = { $count ->
    [0] no pickup
    [one] 1 pickup
   *[other] { $count } pickups
}
depth-spent = { $count ->
    [0] none spent
   *[other] { $count } spent
}
depth-changes = { $count ->
    [0] at the start
    [one] 1 change
   *[other] { $count } changes
}

## Route

route-move = Move { $number }, at { $at }
route-leg = Leg { $number } of { $count }: { $errand }
route-cell-off = { $at } is off the route.
route-cell-on = The route is on { $at } at move { $moves }.
legs = Legs
legs-page = Legs { $first } to { $last } of { $count }; ] goes on.

## Play

play-jumps = A digit jumps: { $jumps }
play-walk = Walk with the arrow keys.
play-score = At { $at }: { $moves }
play-score-against = At { $at }: { $moves }, best { $best }
play-won = Solved.
play-won-best = Solved, in the fewest moves!
play-won-over = Solved, { $moves } over the best.
play-parted = They part at move { $number }, from { $at }: yours is { $yours }, the best is { $best }.
play-from-cursor = Starting at the cursor, with what is held there after { $moves }.
play-cursor-out-of-reach = Play cannot start on the cursor's cell, so it starts at the start.
play-stuck = No route from here: { $cause }.
play-hint-go = Go { $way }: { $moves } to go, { $total } in all.
play-hint-jump = Jump with { $key }: { $moves } to go, { $total } in all.
play-exit-too-early = The exit counts only once every item is held.
best-hidden = best ?
answer-hidden = The answer is hidden. ~ shows it.
own-running = Building and running { $name }...
own-advice = runs again on each save
own-no-file = { $name }: there is no such source file
own-misfit = This maze cannot be given to the program: { $why }
own-no-format = No judge's format can hold this maze, so it cannot be given to the program.
own-several-formats = Start again with --format, to say how the program reads a maze. This one fits { $formats }.
own-wrong-at = Step { $step } is the first that is wrong. e goes there.
own-nothing-wrong = No step of this run breaks the rules
own-crashes = Your program crashes: { $message }.
own-cut-short = The recording reaches its limit with the program still running.
own-prints = prints { $answer }
own-prints-nothing = prints nothing
own-line = line { $line }
own-entry = your entry { $numbers }
own-number = Besides its cell, your entry has the number { $number }.
own-number-means = Its number is { $number }: { $meaning }.
own-no-mask = The queue's entries have no mask or count.
own-queue-order = { $count }, oldest first
own-queue-of-log = { $count } that the log pops later
own-sign-popped-earlier = popped earlier
own-sign-wrong = wrong
own-sign-distance = (numbers: its distance)
own-only-in-textbook = That is for the textbook search, which w shows.
own-left-for-textbook = This is the textbook search. Esc goes back to yours.
own-maze-is-fixed = This maze is fixed. Esc goes back.
own-cannot-run = The program cannot be run: { $error }
own-ends-at = No wrong step was found. e goes to the end, at step { $step }.
own-compile-error =
    Your program does not compile:
    { $text }
