## The code pane

code-advice = i 다음 줄  t 언어  p 숨기기
code-advice-short = i 다음 줄
code-marks-in-a-set = 여기서 visited는 집합이고, 하는 일은 배열과 같습니다.
value-yes = 참
value-no = 거짓
value-open = { $anded }: 열림
value-shut = { $anded }: 잠김
value-visited = 방문함
value-new = 처음
value-out-of-range = 범위 초과

## What if

what-if-title = 탐색에 실수가 있다면?
what-if-row = { $name }: { $reply } (정답은 { $right })
what-if-row-alone = { $name }: { $reply }
what-if-row-same = { $name }: 여기서는 답이 같음
what-if-row-slow = { $name }: 답은 같지만 { $pops }번 꺼냄
what-if-row-waits = { $name }: ...
what-if-row-unknown = { $name }: 메모리 한도 초과
what-if-advice = Enter 한 단계씩 보기, Esc 닫기
what-if-not-here = { $name } 실수는 이 미로의 규칙에서는 생기지 않습니다. w 가능한 실수 목록
nothing-matters = 이 탐색에는 정답을 놓치는 단계가 없습니다
ask-example = 이 미로에서는 드러나지 않는 실수
ask-example-text = "{ $name }" 실수를 해도 여기서는 정답이 나옵니다. 이 실수가 드러나는 작은 미로가 있습니다.
answer-open-example = 그 미로 열기
answer-step-here = 여기서 따라가기
what-if-not-in-file = { $mistake } 실수는 { $name }의 규칙에서는 생기지 않습니다. 이 실수가 드러나는 미로를 열려면: `keymaze --what-if { $mistake }`
what-if-matters = e 잘못되는 { $step }단계로, w 올바른 탐색으로
what-if-back = w 올바른 탐색으로
what-if-shown = 실수 { $name }: { $reply }
plain-bfs = 기본 BFS
code-no-room = 코드를 보일 자리가 없습니다. z 미로 줄이기
