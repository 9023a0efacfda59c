## Each mistake's title, and its explanation

mistake-visited-by-cell = 방문 배열에 세 번째 차원이 없음
about-visited-by-cell = 한 번 방문한 칸에는 열쇠가 늘었거나 남은 횟수가 더 많거나 스위치를 눌렀어도 다시 들어가지 못합니다. 그래서 열쇠나 스위치에 갔다가 돌아올 수 없습니다. 방문 배열의 인덱스로 상태 전체를 쓰세요.

mistake-visited-by-count = 방문 배열에 주운 개수만 기록함
about-visited-by-count = a만 가진 것과 b만 가진 것이 둘 다 1이라서, 여는 문이 다른데도 먼저 온 쪽이 다른 쪽을 막습니다. 방문 배열의 인덱스로 마스크 자체를 쓰세요.

mistake-visited-by-flag = 방문 배열이 썼는지 여부만 기억함
about-visited-by-flag = 한 번 쓴 상태와 다 쓴 상태가 똑같아 보여서, 낭비하고 먼저 온 쪽이 더 갈 수 있는 쪽을 막습니다. 방문 배열의 인덱스로 남은 횟수를 쓰세요.

mistake-visited-cleared = 주울 때마다 방문 배열을 초기화함
about-visited-cleared = 초기화하면 새 열쇠를 들고 되돌아갈 수는 있지만, 큐 안의 모든 상태가 배열 하나를 함께 씁니다. 다른 상태가 지나야 할 칸에 표시를 하고, 몇 번이고 다시 지우기도 합니다. 마스크마다 배열을 따로 두고 아무것도 지우지 마세요.

mistake-visited-latest-mask = 칸마다 마지막 마스크만 기억함
about-visited-latest-mask = 마스크가 다른 두 상태가 서로의 표시를 덮어써서, 같은 칸을 자꾸 처음 보는 칸으로 여깁니다. 큐가 불어나고, 경로가 없으면 끝나지 않을 수도 있습니다. 마스크마다 표시를 남기세요.

mistake-plus-not-or = 주울 때 비트를 더함
about-plus-not-or = 덧셈은 처음 한 번만 맞습니다. 같은 열쇠를 또 밟으면 올림이 생겨 a + a가 주운 적 없는 b가 되고, 마스크는 곧 배열 범위를 넘습니다. OR는 켜진 비트를 그대로 둡니다.

mistake-xor-not-or = 주울 때 비트를 뒤집음
about-xor-not-or = XOR는 꺼진 비트는 켜지만 켜진 비트는 끕니다. 그래서 열쇠 칸을 다시 지나면 열쇠를 내려놓게 됩니다. OR는 켜진 비트를 그대로 둡니다.

mistake-or-not-xor = 스위치를 OR로 처리함
about-or-not-xor = 한 번 주우면 계속 가지는 열쇠에는 OR가 맞습니다. 하지만 스위치는 두 번 누르면 차단벽이 원래대로 돌아오는데, OR는 비트를 끄지 못해서 처음 누른 것만 반영됩니다. XOR는 누를 때마다 비트를 뒤집습니다.

mistake-mask-overwritten = 주울 때 마스크를 덮어씀
about-mask-overwritten = 새 마스크가 새 비트뿐이라서, 주울 때마다 전에 주운 것을 모두 잊습니다. 이전 마스크에 비트를 OR하세요.

mistake-equals-one = 문을 (mask & bit) == 1로 검사함
about-equals-one = AND는 비트를 제자리에 남기므로 결과가 열쇠 b는 2, 열쇠 c는 4입니다. 문 A만 열리게 됩니다. 결과를 0과 비교하세요.

mistake-no-shift = 시프트 없이 번호를 비트로 씀
about-no-shift = 번호 0은 아무 비트도 켜지 않고, 번호 3은 1과 2의 비트를 합친 것입니다. 그래서 어떤 것은 주워도 사라지고 어떤 것은 서로를 대신합니다. 비트는 1 << 번호입니다.

mistake-mask-leaks = 꺼낸 상태의 변수를 직접 바꿈
about-mask-leaks = 한 이웃에서 줍거나 쓰거나 누른 것이 다음 이웃을 볼 때도 변수에 남아, 오른쪽으로 가는데 왼쪽에 있던 열쇠를 갖게 됩니다. 이웃마다 새 복사본에서 시작하세요.

mistake-key-erased = 주운 것을 미로에서 지움
about-key-erased = 큐 안의 모든 상태가 미로 하나를 함께 씁니다. 먼저 닿은 상태가 열쇠나 아이템을 가져가면, 더 좋은 경로에 있는 상태도 줍지 못합니다. 미로는 그대로 두세요. 가진 것은 마스크가 말해 줍니다.

mistake-door-erased = 연 문을 빈 칸으로 바꿈
about-door-erased = 큐 안의 모든 상태가 미로 하나를 함께 쓰므로, 하나가 문을 열면 나머지는 열쇠 없이 지나갑니다. 미로는 그대로 두고 매번 마스크를 검사하세요.

mistake-key-used-up = 문을 열면 열쇠가 사라짐
about-key-used-up = 열쇠는 계속 가지고 있으면서 같은 글자의 문을 모두 엽니다. 비트를 끄면 다음 문도, 이 문으로 돌아오는 길도 막힙니다. 마스크를 그대로 두세요.

mistake-start-blocked = 시작 칸에 다시 들어가지 못함
about-start-blocked = 시작 칸은 기호가 따로 있어서, 갈 수 있는 칸을 나열하는 조건에서 빠뜨리기 쉽습니다. 무언가를 줍거나 스위치를 누른 뒤 시작 칸을 다시 지나는 경로는 흔합니다. 빈 칸으로 취급하세요.

mistake-first-exit-only = 첫 번째 출구만 인정함
about-first-exit-only = 출구는 여러 개일 수 있고, 입력에서 처음 나온 출구가 가장 가깝거나 닿을 수 있다는 보장은 없습니다. 기억해 둔 좌표 하나가 아니라 칸의 기호를 검사하세요.

mistake-exit-too-early = 아이템을 다 모으지 않아도 출구를 인정함
about-exit-too-early = 모두 가지기 전까지 출구는 그냥 빈 칸입니다. 칸만 검사하면 덜 모으고 가장 먼저 도착한 상태에서 멈춥니다. 무엇을 가졌는지도 함께 검사하세요.

mistake-nearest-first = 늘 가장 가까운 것부터 주움
about-nearest-first = 가장 가까운 것이 나가는 길에 있으면, 먼저 주웠다가 그 길을 두 번 걷게 됩니다. 모든 상태를 큐에 두면 탐색이 모든 순서를 한꺼번에 해 봅니다.

mistake-stack-not-queue = 가장 나중에 넣은 상태를 꺼냄
about-stack-not-queue = 넣은 쪽 끝에서 꺼내면 깊이 우선 탐색이 됩니다. 한 길을 끝까지 따라가므로 처음 찾은 경로가 최단 경로라는 보장이 없습니다. 가장 오래된 상태를 꺼내세요.

mistake-mark-on-pop = 꺼낼 때에야 방문 표시를 함
about-mark-on-pop = 큐에서 기다리는 동안은 표시가 없어서 이웃마다 그 상태를 또 넣고, 복사본마다 더 많이 넣습니다. 답은 맞지만 넓은 곳에서는 시간 초과와 메모리 초과가 납니다. 큐에 넣을 때 표시하세요.

mistake-goal-on-push = 이웃에서만 목표를 검사함
about-goal-on-push = 시작 상태는 누구의 이웃도 아니어서 검사받지 않습니다. 시작이 곧 목표이면 놓칩니다. 꺼낼 때 검사하거나, 시작을 먼저 검사하세요.

mistake-too-few-masks = 세 번째 차원이 너무 작음
about-too-few-masks = 열쇠나 아이템이 N개면 마스크는 2^N개로, 여섯 개면 64개, 열 개면 1024개입니다. K번 쓸 수 있으면 횟수는 0부터 K까지 K + 1개입니다. 이보다 작으면 가장 큰 인덱스가 배열 밖입니다. C++에서는 런타임 에러 대신 오답이 나올 수도 있습니다.

mistake-sides-swapped = 가로와 세로를 바꿔 읽음
about-sides-swapped = 세로를 먼저 주는 문제도 있고 가로를 먼저 주는 문제도 있습니다. 거꾸로 읽으면 같은 칸들이 다른 미로로 잘립니다. 정사각형 예제에서는 드러나지 않으니 직사각형으로 시험하세요.

mistake-off-by-one = 이동 횟수와 칸 수를 혼동함
about-off-by-one = 경로의 칸 수는 이동 횟수보다 하나 많습니다. 문제마다 묻는 것이 달라서 시작 칸의 거리는 1이거나 0입니다. 가장 작은 예제로 확인하세요.

## What a wrong search gives

mistaken-crash = 런타임 에러
mistaken-endless = 끝나지 않음

## The step that loses the answer

why-state = { $at } { $held }
why-dropped = { $step }단계에서 최단 경로에 필요한 [{ $state }] 상태를 방문했다며 버립니다.
why-refused = { $step }단계에서 최단 경로에 필요한 { $at } 칸으로의 올바른 이동을 거부합니다.
why-wrong-mask = { $step }단계에서 { $at } 칸에 [{ $held }] 상태로 도착하지만, [{ $right }] 상태여야 합니다.
why-erased = { $step }단계에서 { $at } 칸에 주울 것이 없습니다. { $earlier }단계에서 지웠기 때문입니다.
why-abandoned = { $step }단계에서 최단 경로에 필요한 [{ $state }] 상태를 버립니다.
why-overtaken = 더 짧은 경로의 [{ $state }] 상태가 기다리는데 { $step }단계에서 탐색을 끝냅니다.
why-goal-missed = { $step }단계에서 목표인 { $at } 칸을 꺼내고도 알아채지 못합니다.
why-no-key = { $step }단계에서 { $key } 없이 { $at }의 { $door } 칸을 지나갑니다.
why-no-coin = { $step }단계에서 쓸 동전이 없는데도 { $at }의 관문을 지나갑니다.
why-barrier = { $step }단계에서 이 경로로는 닫혀 있는 { $at }의 차단벽을 지나갑니다.
why-illegal = { $step }단계에서 규칙상 갈 수 없는 { $at } 칸으로 갑니다.
why-false-goal = { $step }단계에서 다 모으지 않았는데 { $at } 칸에서 멈춥니다.
why-crashed = { $step }단계에서 크기가 { $entries }인 차원의 { $index }번 인덱스를 씁니다.
why-crashed-at-once = 시작을 표시하면서 크기가 { $entries }인 차원의 { $index }번 인덱스를 씁니다.
why-copy = { $step }단계에서 [{ $state }] 상태를 두 번째로 넣습니다.
why-endless = { $step }단계에서 탐색을 포기했습니다.
why-misread = 첫 단계 전에 칸들을 { $rows }행 { $cols }열로 잘라 다른 미로가 됩니다.
why-miscounted = 첫 단계 전부터 시작 칸의 거리가 1만큼 어긋나, 뒤의 거리도 모두 어긋납니다.

## `keymaze mistakes`, and `solve --what-if`

mistakes-formats = 이 실수가 생기는 형식: { $formats }
mistakes-not-in-format = { $mistake } 실수는 { $format }에서는 생기지 않고 { $formats }에서만 생깁니다
mistakes-lines = { $format }에서 틀린 줄(-)과 맞는 줄(+):
mistakes-example = 이 실수가 드러나는 { $format } 미로:
mistakes-right = 정답: { $answer }, { $pops }단계.
mistakes-wrong = 오답: { $answer }, { $pops }단계.
mistakes-open = 한 단계씩 보려면 미로를 maze.txt로 저장하고 실행하세요:
mistakes-not-in-maze = { $file }: { $mistake } 실수는 이 { $format } 미로에서는 생기지 않습니다. 생기는 곳을 보려면: keymaze mistakes { $mistake }
mistakes-no-end = { $file }: { $mistake } 실수가 있는 탐색이 한도 안에 끝나지 않아 { $pops }단계에서 포기했습니다
