## Design notes

key-has-no-door = { $key } is never needed: it has no door
key-out-of-reach = { $key } is never needed: it is out of reach
key-never-needed = { $key } is never needed
key-can-be-skipped = { $key } can be skipped; there are too many choices to tell if it could replace another
key-undecided = { $key } may or may not be needed; there are too many ways to try
either-key-needed = { $rest } or { $last } is needed
door-walked-round = { $door } at { $at } can be walked round
door-guards-nothing = { $door } at { $at } guards nothing
decoy-is-needed = { $key } is named as a decoy, but every route needs it

## What a selected note shows

evidence-keyless = Nothing opens { $door }. Whatever it shuts off is hatched.
evidence-doorless = The maze has no { $door }.
evidence-out-of-reach = The hatched cells cannot be reached.
evidence-route = This route wins in { $length }, and never opens { $door }.
evidence-way-round = This way joins the two sides of { $door } in { $length }.
evidence-dead-end = The hatched dead end holds nothing.
evidence-undecided = No route was found that never opens { $door }, but there may be one.
evidence-needed-decoy = Every route opens { $door }.

design-notes = { $count ->
    [one] 1 design note
   *[other] { $count } design notes
}
design-notes-advice = / shows why
design-no-notes = There is no design note to show
sign-evidence = evidence
sign-noted = noted
sign-cut-off = cut off

## The lock graph

locks = Locks
locks-order = in the order they open
locks-on-foot = on foot
lock-loop = nothing new
lock-shut = shut
lock-cut-off = cut off
locks-none = The lock graph needs a start and a door

## `check`

check-no-notes = no notes; the best route takes { $length }

## The line on the design, and the gap that leaks

design-all-needed = Every key is needed.
design-no-faults = No design notes.
design-no-locks = No locks yet: place a key a, and its door A.
design-checking = Checking the design...
design-too-large = The design is too large to check.
design-show-locks = shows the locks
gap-round-door = Wall up { $cells }, and there is no way round.
gap-past-key = Wall up { $cells }, and the key is needed.
sign-gap = the gap

## Getting stuck, and what a best route does without

can-get-stuck = the player can get stuck in { $length }, by { $deed }
can-get-stuck-somehow = the player can get stuck; there are too many states to find the shortest way
may-get-stuck = the player may or may not get stuck; there are too many states to try
fatal-gate = paying { $gate } at { $at }
fatal-switch = pressing the switch at { $at }
fatal-break = breaking the wall at { $at }
fatal-jump = jumping to { $at }
fatal-step = stepping from { $from } to { $at }
exit-out-of-reach = the exit at { $at } cannot be reached
exits-out-of-reach = the exit at { $at } and { $count } more cannot be reached
does-no-work = { $thing } at { $at } does no work
budget-not-needed = the best route can do without the { $all }
budget-partly-needed = the best route can do with { $count } of the { $all }
evidence-no-key = Nothing opens { $door }.
evidence-stuck = This way ends by { $deed }. Then no route wins.
evidence-stuck-somehow = A fatal move was found, but not the shortest way to one.
evidence-may-get-stuck = No fatal move was found, but there may be one.
evidence-exits = No walk gets to a marked exit.
evidence-idle-coin = This best route, of { $length }, wins without that coin, and it changes no trap.
evidence-idle = With floor there, this route of { $length } is still the best. It is no trap.
evidence-unspent = This best route, of { $length }, spends no more than that.
design-never-stuck = The player cannot get stuck.
locks-left-out = A maze with coins or switches has no lock graph
sign-fatal = fatal move
design-seeking-traps = Checking whether the player can get stuck...
