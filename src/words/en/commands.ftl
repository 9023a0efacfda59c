## Reading and solving

cli-paste-prompt = Paste a maze, then press { $key }.
cli-warning = { $file }:{ $line }:1: warning: { $text }
cli-solving = solving { $file }: { $states } states
cli-raise-memory = { $file }: { $error }; raise it with --max-memory
cli-drop-title = { $file }: { $misfit }; add --drop-title to leave it out
cli-seed = seed { $seed }

## `solve --explain`

explain-no-route = no route: { $cause }
explain-look-at = look at { $places }
explain-counts-cells = { $moves } ({ $format } counts cells: { $cells })
explain-left = { $budgets } left
explain-leg-by = +{ $moves }, by { $ways }
explain-way-at = { $way } at { $at }
