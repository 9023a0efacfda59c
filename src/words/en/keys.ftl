## Modes

name-of-edit = Edit
name-of-search = Search
name-of-route = Route
name-of-play = Play

## The help and the reference

keys-title = Keys
keys-command-column = Command
keys-everywhere = Everywhere
keys-arrows = Arrows

## Tasks, each with its commands

task-solve = Solve
do-confirm = Run the BFS, or finish a shape or a move
do-toggle-route = Show or hide the route

task-check-design = Check the design
do-next-note = Next design note, with its evidence on the maze
do-toggle-locks = Show or hide the lock graph
do-play-from-cursor = Play from the cursor, with the keys held there

task-move-about = Move about
do-move = Move the cursor
do-move-five = Move five cells
do-move-to-edge = Move to the edge
do-toggle-pointer = Let clicks move the cursor, or paint again

task-place-things = Place things
do-toggle-wall = Toggle wall and floor
do-place-wall = Place a wall
do-place-floor = Place floor
do-place-start = Place the start
do-place-exit = Place an exit
do-place-item = Place an item
do-place-key = Place a key
do-place-door = Place a door
do-place-coin = Place a coin
do-place-gate = Place a gate (%)
do-place-switch = Place a switch (?)
do-place-shut-barrier = Place a shut barrier (=)
do-place-open-barrier = Place an open barrier (~)
do-place-letter = Place anything: then its letter or symbol

task-draw = Draw with the brush
do-previous-brush = Previous brush
do-next-brush = Next brush
do-paint = Paint with the brush
do-pen = Pen down or up: moving paints
do-line = Start or finish a line
do-rectangle = Start or finish a rectangle
do-fill = Fill with the brush

task-rearrange = Undo, select and copy
do-undo = Undo
do-redo = Redo
do-select = Select; placing then fills the selection
do-copy = Copy
do-cut = Cut
do-paste = Paste at the cursor
do-carry = Pick up or drop the selection or the cell

task-reshape = Reshape the selection, or else the maze
do-mirror = Mirror left to right
do-flip = Mirror top to bottom
do-rotate = Rotate clockwise
do-crop = Crop to the selection, or cut off spare walls
do-swap-letters = Swap two letters in the whole maze

task-size-and-rules = Change the size and the rules
do-insert-row = Insert a row
do-delete-row = Delete the row
do-insert-column = Insert a column
do-delete-column = Delete the column
do-resize = Resize, keeping a wall border
do-rules = Rules: title, goal, breaks, jumps and decoys

task-step = Step and play
do-step-back = One step back
do-step-forward = One step forward
do-play-pause = Play or pause
do-faster = Play faster
do-slower = Play slower

task-skip = Skip ahead or back
do-nearer = Skip back to the previous distance
do-further = Skip ahead to the next distance
do-previous-event = Previous event
do-next-event = Next event: a new layer, a door, the goal
do-first-step = First step
do-last-step = Last step
do-go-to-step = Go to a step by number

task-look-at-a-cell = Look at a cell
do-point = Point at a cell and pan
do-next-visit = Next visit to the cell pointed at
do-previous-visit = Previous visit to the cell pointed at
do-follow = Follow the walker again: unpin, stop pointing

task-compare-layers = Compare layers
do-what-if = What if? List the mistakes, or go back to the right search
do-first-wrong-step = Go to the step at which a mistake loses the answer, or your program goes wrong
do-toggle-code = Show or hide the code
do-next-line = One line of code forward
do-previous-line = One line of code back
do-next-language = Python, C++ or Java
do-scroll-code-up = Scroll the code up
do-scroll-code-down = Scroll the code down
task-follow-code = Follow the code
hint-code = code
hint-line = line
do-overview = Overview of all layers
do-previous-layer = Pin the previous layer
do-next-layer = Pin the next layer
do-open-layer = Open the layer that is chosen

task-compare-legs = Compare legs
do-previous-leg = Previous leg
do-next-leg = Next leg
do-toggle-legs = Show the legs side by side

task-walk = Walk the maze
do-walk = Walk
do-jump = Jump to the numbered cell
do-take-back = Take back a move
do-hint = Hint: the next best move
do-restart = Start again

task-change-view = Change the view
do-next-mode = Next mode
do-previous-mode = Previous mode
do-escape = Back to Edit, or cancel
do-zoom = Zoom

task-files = Save, open and share
do-save = Save
do-save-as = Save as
do-open = Open a file or a sample
do-new = New maze, blank or generated
do-copy-text = Copy the maze as text
do-export = Export a picture (SVG or PNG)

task-help-and-quit = Get help, or leave
do-menu = Menu of every command
do-help = Help
do-quit = Quit
do-interrupt = Copy the selection, or else quit

## Commands that only the menu names

do-enter-mode = { $mode } mode
do-place-thing = Place { $thing }
do-jump-by = Jump by { $offset }
do-towards = { $command }: { $direction }
do-switch-language = Language: switch to Korean

## The hint line

hint-run-bfs = run BFS
hint-route = route
hint-locks = locks
hint-move = move
hint-wall = wall
hint-key = key
hint-door = door
hint-undo = undo
hint-rules = rules
hint-step = step
hint-play = play
hint-distance = distance
hint-next-event = next event
hint-point = point
hint-what-if = what if
hint-layers = layers
hint-leg = leg
hint-legs = legs
hint-walk = walk
hint-take-back = take back
hint-hint = hint
hint-restart = restart
hint-mode = mode
hint-edit = edit
hint-zoom = zoom
hint-save = save
hint-open = open
hint-menu = menu
hint-help = help
hint-quit = quit
do-toggle-answer = Hide the answer, so that a class can guess, or show it again
hint-go-back = back
hint-textbook = textbook
hint-wrong-step = wrong step
