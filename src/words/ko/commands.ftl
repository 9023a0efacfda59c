## Reading and solving. Editors and scripts look for `warning:` and `seed`, so those stay.

cli-paste-prompt = 미로를 붙여 넣고 { $key } 키를 누르세요.
cli-warning = { $file }:{ $line }:1: warning: { $text }
cli-solving = { $file } 푸는 중: 상태 { $states }개
cli-raise-memory = { $file }: { $error }. --max-memory로 한도를 올리세요
cli-drop-title = { $file }: { $misfit }. 빼고 쓰려면 --drop-title을 붙이세요
cli-seed = seed { $seed }

## `code`. All but the first are comments in a program. They stay ASCII, which any compiler reads.

code-does-not-apply = { $mistake } 실수는 { $format }에서는 생기지 않습니다. 생기는 문제를 보려면: keymaze mistakes { $mistake }
code-wrong-on-purpose = This program is wrong on purpose: { $mistake }
code-wrong-line = WRONG
code-right-line = RIGHT: { $code }

## `solve --explain`

explain-no-route = 경로 없음: { $cause }
explain-look-at = 살펴볼 칸: { $places }
explain-counts-cells = { $moves } ({ $format }의 답은 칸 수: { $cells })
explain-leg-by = +{ $moves }, 거치는 곳: { $ways }
explain-way-at = { $way } { $at }
