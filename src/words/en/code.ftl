## The code pane

code-advice = i next line  t language  p hide
code-advice-short = i next line
code-marks-in-a-set = Here visited is a set. It does the job of the array.
value-yes = yes
value-no = no
value-open = { $anded }: open
value-shut = { $anded }: shut
value-visited = visited
value-new = new
value-out-of-range = out of range

## What if

what-if-title = What if the search had a mistake?
what-if-row = { $name }: { $reply }, not { $right }
what-if-row-alone = { $name }: { $reply }
what-if-row-same = { $name }: same answer here
what-if-row-slow = { $name }: same answer, but after { $pops } pops
what-if-row-waits = { $name }: ...
what-if-row-unknown = { $name }: past the memory limit
what-if-advice = Enter steps through it; Esc closes
what-if-not-here = { $name } cannot happen under this maze's rules; w lists the mistakes that can
nothing-matters = No step of this search loses the answer
ask-example = This maze hides that mistake
ask-example-text = The mistake "{ $name }" still gives the right answer here. There is a small maze that shows what it does.
answer-open-example = Open that maze
answer-step-here = Step through it here
what-if-not-in-file = { $mistake } cannot happen under the rules of { $name }; `keymaze --what-if { $mistake }` opens a maze that shows it
what-if-matters = e goes to step { $step }, where it goes wrong. w goes back to the right search.
what-if-back = w goes back to the right search.
what-if-shown = What if { $name }: { $reply }
plain-bfs = plain BFS
code-no-room = No room for the code. z makes the maze smaller.
