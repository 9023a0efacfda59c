## Reading and solving

cli-paste-prompt = Paste a maze, then press { $key }.
cli-warning = { $file }:{ $line }:1: warning: { $text }
cli-solving = solving { $file }: { $states } states
cli-raise-memory = { $file }: { $error }; raise it with --max-memory
cli-drop-title = { $file }: { $misfit }; add --drop-title to leave it out
cli-seed = seed { $seed }

## `code`. All but the first are comments in a program, so each is one line.

code-does-not-apply = { $mistake } cannot happen in { $format }; keymaze mistakes { $mistake } says where it can
code-wrong-on-purpose = This program is wrong on purpose: { $mistake }
code-wrong-line = WRONG
code-right-line = RIGHT: { $code }

## `solve --explain`

explain-no-route = no route: { $cause }
explain-look-at = look at { $places }
explain-counts-cells = { $moves } ({ $format } counts cells: { $cells })
explain-leg-by = +{ $moves }, by { $ways }
explain-way-at = { $way } at { $at }
