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
puzzle-order-with-switches = a puzzle with switches is native or abc420d, and can be given only a size, a style, a seed and --trap or-not-xor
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

## What a command did

did-fill = Filled { $count ->
    [one] 1 cell
   *[other] { $count } cells
} with { $brush }
did-paint = Painted { $count } cells with { $brush }
did-cut = Cut, which cleared { $count ->
    [one] 1 cell
   *[other] { $count } cells
}; P pastes
did-paste = Pasted, which changed { $count ->
    [one] 1 cell
   *[other] { $count } cells
}
did-move = Moved the selection, which changed { $count ->
    [one] 1 cell
   *[other] { $count } cells
}
did-insert-row = Inserted row { $at }
did-insert-column = Inserted column { $at }
did-delete-row = Deleted row { $at }
did-delete-column = Deleted column { $at }
did-mirror = Mirrored { $part } left to right
did-flip = Mirrored { $part } top to bottom
did-rotate = Rotated { $part } clockwise
whole-maze = the maze
selected-part = the selection
did-crop = Cropped the maze to { $rows }x{ $cols }
did-resize = Resized the maze to { $rows }x{ $cols }
did-undo = Undid a change to { $count } cells
did-redo = Redid a change to { $count } cells
did-undo-size = Undone: the maze is { $rows }x{ $cols } again
did-redo-size = Redone: the maze is { $rows }x{ $cols } again
how-to-undo = u undoes it.
how-to-redo = U redoes it.

## The panels of Edit

bits-at-cursor = Keys held at the cursor
bits-at-cursor-short = Held at the cursor
cursor-in-wall = in a wall
cursor-out-of-reach = out of reach
cursor-not-known-yet = not known yet
cursor-not-known = not known
cursor-hidden = hidden
walk-begins = Every walk begins here.
walk-takes = The shortest walk here takes { $length }.
walk-none = No walk reaches it. The arrow keys move the cursor.
walk-not-known-yet = Looking for the shortest walk here...
walk-not-known = There are too many states to find a walk here.
palette-title = Type to place
palette-click = a click paints { $brush }
palette-keys = keys
palette-doors = doors
palette-more = more
first-steps = New here?
first-search = Watch the search, a step at a time
first-search-short = Watch the search
first-lesson = Take the lesson (or run keymaze learn)
first-lesson-short = The lesson: keymaze learn
first-menu = Find practice, or any command, in the menu
first-menu-short = Practice, and every command
refusal-too-many-coins = A maze holds at most { $limit } coins
refusal-too-many-gates = A maze holds at most { $limit } gates
