## Answers

answer-ok = OK
answer-cancel = Cancel
answer-close = Close
answer-later = Later
answer-save = Save
answer-save-as-native = Save as native
answer-save-elsewhere = Save elsewhere
answer-discard = Discard
answer-replace = Replace
answer-recover = Recover
answer-pad = Pad with walls
answer-quit = Quit
answer-wait = Wait

## Questions and notices

question-goes-on = Down shows more.
ask-unsaved = Unsaved work
ask-unsaved-text = Save the changes to { $name } first?
ask-native = Save as native?
ask-native-text = { $reason }. Native, keymaze's own format, holds every maze.
ask-replace = Replace the file?
ask-replace-existing = { $name } exists already.
ask-replace-changed = { $name } has changed on disk since it was opened.
ask-drop-text = Drop the other text?
ask-drop-text-text = { $name } holds code or text besides the maze, which saving would drop.
ask-drop-mazes = Drop the other mazes?
ask-drop-mazes-text = Replacing { $name } would drop { $count ->
    [one] the other maze
   *[other] the { $count } other mazes
} in it, and any other text.
ask-drop-symbols = Rewrite the file?
ask-drop-symbols-text = { $name } has its own symbols or layout, which saving would replace with those of the format. Any code or text round the maze would go too.
ask-pad = Open it padded with walls?
ask-pad-text =
    { $report }

    Short rows can be filled with walls, so that you can repair it here.
ask-recover = Recover unsaved work?
ask-recover-file = Changes to { $name } ({ $rows }x{ $cols }), made { $age } ago, were never saved.
ask-recover-untitled = Changes to a maze with no file ({ $rows }x{ $cols }), made { $age } ago, were never saved.
ask-quit-exporting = Quit without the picture?
ask-quit-exporting-text = A picture is not exported yet, as it waits for its route.

notice-not-saved = Not saved
notice-not-saved-text =
    Cannot save { $name }: { $reason }.
    The old file is untouched, and your edits are still here.
notice-cannot-open = Cannot open
notice-not-regular-file = { $name } is not a regular file
notice-cannot-paste = Cannot read the paste
notice-not-exported = Not exported
notice-no-route-to-draw = There is no route to draw: { $reason }.
name-of-paste = paste

age-in-seconds = { $count ->
    [one] 1 second
   *[other] { $count } seconds
}
age-in-minutes = { $count } minutes
age-in-hours = { $count } hours
age-in-days = { $count } days

## Forms

form-save-as = Save as
form-new = New maze
form-new-note = A style, keys or items make a puzzle. Fields left empty are chosen for you.
form-export = Export a picture
form-export-note = End the name in .svg or .png.
form-swap = Swap two letters
form-swap-note = Such as `a c`. Their keys and their doors change places.
form-rules = Rules
form-resize = Resize
form-go-to-step = Go to step
form-next-field = Tab next field

field-file = File
field-format = Format
field-rows = Rows
field-columns = Columns
field-style = Style
field-keys = Keys
field-items = Items
field-seed = Seed
field-picture = Picture
field-decoys = Decoys
field-letters = Letters
field-title = Title
field-goal = Goal
field-breaks = Breaks
field-jumps = Jumps
field-step = Step

field-needs-number = { $field } must be a number from { $least } to { $most }
field-needs-number-or-nothing = { $field } must be a whole number, or empty
field-needs-file-name = Give the file a name
field-needs-letters = Decoys are single letters with spaces between them, such as `c e`
field-needs-two-letters = Type two letters, such as `a c`
export-needs-search = There is no search on the screen: Enter runs it, in Edit
field-needs-step = Type a step number

option-blank = blank
option-exit-if-any = exit if there is one
option-route-drawn = the maze with its route
option-route-left-out = the maze alone
option-search = the search, as it stands
option-window = the whole window

## Lists

menu-title = Commands
menu-advice = Type to narrow the list. Esc closes.
browser-title = Open: { $folder }
browser-advice = Type a name, a path or `sample`. Esc closes.
browser-sample = sample
browser-caption = { $rows }x{ $cols } { $format }: { $problem }
browser-several = several mazes: Enter lists them
browser-too-large = too large to preview
browser-no-such-file = there is no such file
help-goes-on = { $count } more: Down or Space scrolls. Esc closes
help-ends = Esc closes

## Choosing a maze or a reading

gallery-mazes = Which of the { $count } mazes?
gallery-readings = Which of the { $count } readings is meant?
gallery-maze = Maze { $number }
gallery-maze-at = Maze { $number }, line { $line }
gallery-reading = Reading { $number }
gallery-answer = Answer: { $answer }
gallery-no-route = Answer: -1, no route
gallery-solving = Solving...
gallery-too-large = Too large to solve here
gallery-draft-no-start = A draft with no start
gallery-draft-no-exit = A draft with no exit
gallery-advice-first = Up and Down choose, Enter opens, Esc takes the first.
gallery-advice-cancel = Up and Down choose, Enter opens, Esc cancels.
gallery-advice-faulty = This one cannot be opened. Up and Down choose another.

## The status line, after a file action

told-saved = Saved { $name } as { $format }
told-new-file = There is no such file yet, so this is a blank maze; s saves it
told-warning = Line { $line }: { $warning }
told-pasted = Pasted a { $rows }x{ $cols } { $format } maze as a new document; u goes back
told-answer-first = Answer the question first, then paste again
told-mistake-not-here = The mistake { $mistake } cannot be made on this maze
told-generated = Generated from seed { $seed }
told-copied = Sent the maze to the terminal's clipboard, as { $format }
told-too-large-to-copy = Too large for a terminal's clipboard; S saves it as a file
told-exported = Exported { $name }
told-export-waits = Finding the route, to export { $name }
told-recovered = Recovered; s saves it, u goes back
told-untitled-waits = An unsaved maze with no file is waiting: run keymaze alone to recover it
told-no-recovery-copy = Save soon: no recovery copy could be written ({ $reason })

## The status line, after a key or a click

told-korean-input = Korean input is on: { $typed } is read as { $keys }. Turn it off for capitals
told-too-far-to-paint = Cursor at { $at }; too far out to paint, so z zooms in here
told-clicks-point = A click now moves the cursor, and paints nothing
told-clicks-paint = A click paints again
told-swapped = Swapped { $one } and { $other }
mend-with-exit = The maze has { $lack }: > places an exit
mend-with-start = The maze has { $lack }: @ places the start
cells-taken = { $rows }x{ $cols } cells copied; P pastes them
nothing-to-paste = Nothing to paste: v selects, y copies
nothing-to-undo = Nothing to undo
nothing-to-redo = Nothing to redo
playback-speed-set = { $count ->
    [one] 1 step a second
   *[other] { $count } steps a second
}
no-earlier-visit = No earlier step pops that cell
no-later-visit = No later step pops that cell
route-has-no-more-visits = The route has no more visits to that cell in that direction
no-move-to-take-back = No move to take back
solved-already = Solved already: r starts again, u takes back a move
window-needs-size = Window too small: keymaze needs { $width }x{ $height }

## Before the playground opens

playground-log-of-several = { $name } holds { $count } mazes, and a log is of one search; open it without --log, save one maze under a new name, and log your program on that
playground-needs-terminal = the playground needs a terminal and a file; for the answer alone, run `keymaze solve { $name }`
ask-reload = Load the file again?
ask-reload-text = { $name } has changed on disk, and you have unsaved edits here. If you load it, u brings them back.
answer-reload = Load it
answer-keep-mine = Keep mine
told-reloaded = Loaded { $name } again, as it changed on disk; u undoes it
told-not-reloaded = Changed on disk, but not loaded: { $report }
notice-not-a-picture = { $name } exists and is no picture, so it is kept. Choose another name.
