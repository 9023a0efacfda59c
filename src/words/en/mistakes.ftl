## Each mistake's title, and its explanation

mistake-visited-by-cell = visited has no third dimension
about-visited-by-cell = A cell that was reached once is never entered again, even by a walker who holds more, has more left to spend, or has pressed a switch since. So the search cannot go to a key or a switch and come back. Index visited by the whole state.

mistake-visited-by-count = visited counts the pickups
about-visited-by-count = Holding only a and holding only b both count as 1, so whichever reaches a cell first shuts the other out, though they open different doors. Index visited by the mask itself.

mistake-visited-by-flag = visited only knows whether any was spent
about-visited-by-flag = A walker who has spent one and a walker who has spent them all look alike, so the wasteful one, arriving first, shuts out the one who could go on. Index visited by how many are left.

mistake-visited-cleared = visited is wiped at each pickup
about-visited-cleared = Wiping lets the walker with the new key turn back, but all the walkers in the queue share the one array. They mark cells that another still needs, and can wipe it again and again. Keep a grid for each mask, and wipe nothing.

mistake-visited-latest-mask = Each cell remembers only its last mask
about-visited-latest-mask = Two walkers with different masks overwrite each other's marks, so each finds the same cells new again and again. The queue swells, and with no route it may never empty. Keep a mark for every mask.

mistake-plus-not-or = A pickup adds the bit
about-plus-not-or = Adding works only the first time. Step on the same key again and the bit carries: a + a is b, a key that was never found, and the mask soon outgrows the array. OR leaves a set bit as it is.

mistake-xor-not-or = A pickup flips the bit
about-xor-not-or = XOR sets a clear bit but clears a set one, so walking back over a key puts it down again. OR leaves a set bit as it is.

mistake-or-not-xor = A switch is worked with OR
about-or-not-xor = OR is right for a key, which is kept for good. But a switch pressed twice puts the barriers back, and OR can never clear its bit, so only the first press counts. XOR flips the bit each time.

mistake-mask-overwritten = A pickup replaces the mask
about-mask-overwritten = The new mask is the new bit alone, so each pickup forgets all the earlier ones. OR the bit into the old mask.

mistake-equals-one = A door wants (mask & bit) == 1
about-equals-one = AND leaves the bit where it stands, so the result is 2 for key b and 4 for key c. Only door A ever opens. Compare the result with 0.

mistake-no-shift = The bit is the index, with no shift
about-no-shift = Index 0 sets nothing at all, and index 3 is the bits of 1 and 2 together, so some pickups are lost and others stand in for each other. The bit is 1 << index.

mistake-mask-leaks = The popped state is changed in place
about-mask-leaks = What one neighbour picks up, spends or switches is still in the variable when the next is tried, so a walker going right holds the key that lay to the left. Start each neighbour from a fresh copy.

mistake-key-erased = A pickup is removed from the grid
about-key-erased = All the walkers in the queue share one grid. The first to reach a key or an item takes it from every other, even from one on a better route. Leave the grid alone: the mask says what is held.

mistake-door-erased = An opened door becomes floor
about-door-erased = All the walkers in the queue share one grid, so once one has opened a door, the others walk through it with no key. Leave the grid alone, and test the mask each time.

mistake-key-used-up = A door takes its key away
about-key-used-up = A key is kept for good and opens every door of its letter. Clearing its bit shuts the next such door, and the way back through this one. Leave the mask as it is.

mistake-start-blocked = The start cannot be entered again
about-start-blocked = The start has a symbol of its own, and a test that lists the cells to walk on easily leaves it out. A route often crosses the start again after a pickup or a switch. Treat it as floor.

mistake-first-exit-only = Only the first exit counts
about-first-exit-only = The maze may have several exits, and the first in reading order need not be the nearest, or in reach at all. Test the cell's symbol, not one remembered position.

mistake-exit-too-early = The exit counts without every item
about-exit-too-early = The exit is plain floor until everything is held. A test of the cell alone stops at the first walker to get there, who has fetched too little. Test what is held as well.

mistake-nearest-first = Always fetches the nearest thing next
about-nearest-first = The nearest thing can lie on the way out, so that taking it first means walking that stretch twice. Keep every state in the queue, and the search tries all the orders at once.

mistake-stack-not-queue = Pops the newest state
about-stack-not-queue = Taking from the end that was pushed to makes the search depth-first. It follows one path as far as it goes, so the first route that it finds need not be the shortest. Pop the oldest state.

mistake-mark-on-pop = Marks a state only when it is popped
about-mark-on-pop = While a state waits in the queue it is still unmarked, so each of its neighbours pushes it again, and each copy pushes more. The answer is right, but open ground takes exponential time and memory. Mark a state as it is pushed.

mistake-goal-on-push = Tests the goal only on neighbours
about-goal-on-push = The start is nobody's neighbour, so it is never tested. Where the start is the goal already, the search misses it. Test a state when it is popped, or test the start first.

mistake-too-few-masks = The third dimension is too short
about-too-few-masks = N keys or items make 2^N masks: 64 for six, and 1024 for ten. A budget of K makes the counts 0 to K, which is K + 1. With fewer, the highest index lies outside the array. C++ may then give a wrong answer in place of a crash.

mistake-sides-swapped = Reads the two sides in the wrong order
about-sides-swapped = Some problems give the height first and others the width. Read the wrong way round, the same cells are cut into another maze. A square sample hides this, so test on one that is not.

mistake-off-by-one = Counts moves for cells, or cells for moves
about-off-by-one = A route has one cell more than it has moves. Some problems ask for one and some for the other, so the start's distance is 1 or 0. Check which on the smallest sample.

## What a wrong search gives

mistaken-crash = crash
mistaken-endless = does not end

## The step that loses the answer

why-state = { $at } with { $held }
why-dropped = Step { $step } drops { $state } as visited, but the shortest route needs it.
why-refused = Step { $step } refuses the move to { $at }, which is legal and which the shortest route needs.
why-wrong-mask = Step { $step } reaches { $at } with { $held }, where it should have { $right }.
why-erased = Step { $step } finds nothing to pick up at { $at }, since step { $earlier } erased it.
why-abandoned = Step { $step } throws away { $state }, which the shortest route needs.
why-overtaken = Step { $step } ends the search while { $state }, on a shorter route, still waits.
why-goal-missed = Step { $step } pops the goal at { $at }, and does not notice.
why-no-key = Step { $step } goes through { $door } at { $at }, though this path never fetched { $key }.
why-no-coin = Step { $step } goes through the gate at { $at }, though this path has no coin to spend.
why-barrier = Step { $step } goes through the barrier at { $at }, though this path has left it shut.
why-illegal = Step { $step } moves to { $at }, which the rules forbid.
why-false-goal = Step { $step } stops at { $at }, though not everything has been collected.
why-crashed = Step { $step } uses index { $index } of a dimension whose length is { $entries }.
why-crashed-at-once = Marking the start uses index { $index } of a dimension whose length is { $entries }.
why-copy = Step { $step } pushes { $state } for the second time.
why-endless = The search was given up at step { $step }.
why-misread = Before the first step, the cells are cut into { $rows } rows of { $cols }: another maze.
why-miscounted = Before the first step, the start's distance is off by one, and so is every later one.

## `keymaze mistakes`, and `solve --what-if`

mistakes-formats = It can be made in { $formats }.
mistakes-not-in-format = { $mistake } cannot be made in { $format }, only in { $formats }
mistakes-lines = The wrong lines (-) and the right ones (+), for { $format }:
mistakes-example = This { $format } maze shows it:
mistakes-right = Right: { $answer }, at step { $pops }.
mistakes-wrong = Wrong: { $answer }, at step { $pops }.
mistakes-open = To step through it, save the maze as maze.txt and run:
mistakes-not-in-maze = { $file }: { $mistake } cannot be made in solving this { $format } maze; keymaze mistakes { $mistake } shows where it can
mistakes-no-end = { $file }: the search with { $mistake } does not end within its budget; it was given up after { $pops } steps
