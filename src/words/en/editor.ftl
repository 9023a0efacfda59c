## Edits that are refused

refusal-too-many-items = A maze holds at most { $limit } items
refusal-bad-size = A side is 1 to { $limit } cells long
refusal-no-room-to-rotate = Rotated, the selection would not fit in the maze

## What an edit took out

removal-last-exit = Removed the last exit, so the goal is now to collect everything
removal-things = Removed: { $things }
removal-more = more

## Why a file cannot be replaced

unwritable-folder = that is a folder
unwritable-special = that is not a regular file
unwritable-read-only = the file is read-only

## Puzzles that cannot be made

puzzle-keys = keys
puzzle-items = items
puzzle-rows = rows
puzzle-columns = columns
puzzle-decoys = decoys
puzzle-breaks = breaks
puzzle-jumps = jumps
puzzle-not-found = no maze was found that meets all of this; widen --moves, ask for fewer things, or try another --style or --seed
puzzle-not-found-at-size = no { $rows }x{ $cols } maze was found that meets all of this; leave out --size, widen --moves, or ask for fewer things
puzzle-trap-only-slow = { $mistake } gives right answers, only slowly, so no maze is a trap for it; keymaze stress finds its time limit
puzzle-has-none = { $format } has no { $things }
puzzle-out-of-range = { $format } takes { $least } to { $most } { $things }, not { $count }
puzzle-no-room = { $rows }x{ $cols } { $style } leave too little room for a puzzle with { $keys ->
    [one] 1 key
   *[other] { $keys } keys
} and { $items ->
    [one] 1 item
   *[other] { $items } items
}; ask for a larger size, or for fewer
