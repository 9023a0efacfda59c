## A statement's parts

statement-task = 문제
statement-input = 입력
statement-output = 출력
statement-limits = 제한
statement-cells = 칸의 종류
statement-sample = 예제 { $number }
statement-practise = 풀어 보려면: keymaze practice { $problem }

## The rules, the input, the output and the limits. A problem's record chooses among these.

rule-step = 미로는 H행 W열입니다. 한 번에 위, 아래, 왼쪽, 오른쪽으로 한 칸 이동하며, 미로 밖으로는 나갈 수 없습니다.
rule-corners = 시작은 맨 왼쪽 위 칸이고, 출구는 맨 오른쪽 아래 칸입니다.
rule-walls = 벽에는 들어갈 수 없습니다.
rule-breaks = 벽이 있는 칸으로 이동하면 그 벽을 부수며, 이것도 이동 한 번입니다. 벽은 최대 { $most }번 부술 수 있고, 부수지 않아도 됩니다.
rule-jumps = 이동 중 최대 K번은 점프로 할 수 있습니다. 점프는 체스의 나이트처럼 한 축으로 두 칸, 다른 축으로 한 칸 가며 모두 여덟 방향입니다. 벽을 넘을 수 있지만 벽에 내릴 수는 없습니다.
rule-keys = 열쇠가 있는 칸에 들어가면 그 열쇠를 줍습니다. 열쇠는 써도 없어지지 않습니다.
rule-doors = 문에는 같은 글자의 열쇠가 있어야 들어갈 수 있습니다. 열쇠 a는 문 A를, 열쇠 b는 문 B를 엽니다.
rule-barriers = 차단벽에는 열려 있을 때만 들어갈 수 있습니다. 미로에는 처음 상태가 적혀 있습니다.
rule-switches = 어느 스위치든 밟을 때마다 닫힌 차단벽은 모두 열리고, 열린 차단벽은 모두 닫힙니다.
rule-items = 아이템이 있는 칸에 들어가면 그 아이템을 줍습니다. 줍는 데에는 이동이 들지 않습니다.
rule-early-exit = 아이템을 모두 가지고 출구에 서면 끝납니다. 그 전까지 출구는 빈 칸과 같아서 지나갈 수 있습니다.
rule-any-exit = 어느 출구든 도착하면 끝납니다. 열쇠를 모두 주울 필요는 없습니다.
rule-no-exit = 출구는 없습니다. 마지막 것을 줍는 순간 그 자리에서 끝납니다.
rule-again = 시작 칸을 포함해 같은 칸을 몇 번이든 다시 지날 수 있습니다.

input-height-first = 세로 크기 H, 가로 크기 W
input-width-first = 가로 크기 W, 세로 크기 H(가로가 먼저)
input-sides-and-k = { $sides }, 그리고 K
input-size = 표준 입력으로 읽습니다. 첫째 줄에 { $sides } 값이 차례로 주어집니다.
input-k-then-size = 표준 입력으로 읽습니다. 첫째 줄에 K가, 둘째 줄에 { $sides } 값이 차례로 주어집니다.
input-cases = 표준 입력에 미로가 여러 개 주어집니다. 각 미로의 첫째 줄에 { $sides } 값이 차례로 주어집니다.
input-rows = 이어지는 H개의 줄에 문자 W개가 공백 없이 주어집니다.
input-spaced-rows = 이어지는 H개의 줄에 수 W개가 공백으로 구분되어 주어집니다.
input-end = 입력은 "0 0"인 줄로 끝나며, 이 줄에는 답하지 않습니다.
input-function = 입력을 직접 읽지 않습니다. 다음 함수를 작성하면 채점기가 미로마다 한 번씩 호출합니다.
input-method = { $language }, Solution 클래스 안에: { $signature }
input-strings = 미로는 문자열 H개의 배열로 주어지며, 각 문자열은 문자 W개로 된 한 행입니다.
input-numbers = 미로는 행 H개의 배열로 주어지며, 각 행은 수 W개의 배열입니다.
input-k-argument = 둘째 인자는 K이며, 예제에서는 둘째 줄에 적었습니다.
legend-keys = 열쇠
legend-doors = 문

output-moves = 답은 최소 이동 횟수입니다.
output-cells = 답은 최단 경로에 있는 칸의 수입니다. 첫 칸과 마지막 칸도 세므로 이동 횟수보다 1 큽니다.
output-nothing-to-collect = 주울 것이 없으면 0입니다.
output-no-route = 경로가 없으면 -1입니다.
output-print = 답만 출력합니다.
output-print-each = 미로마다 한 줄에 답만 출력합니다.
output-return = 답은 출력하지 말고 반환합니다.

limit-open-corners = 시작과 출구는 빈 칸입니다.
limit-open-start = 시작은 빈 칸입니다. 출구는 벽일 수도 있으며, 그러면 경로가 없습니다.
limit-two-cells = H와 W가 모두 1인 경우는 없습니다.
limit-one-start = 시작은 정확히 하나입니다.
limit-one-exit = 출구는 정확히 하나입니다.
limit-exits = 출구는 하나 이상입니다.
limit-walled = 출구는 테두리에 있고, 나머지 테두리는 모두 벽입니다.
limit-items = 아이템은 { $least }개 이상 { $most }개 이하입니다.
limit-items-exactly = 아이템은 정확히 { $count }개입니다.
limit-pairs = 열쇠는 { $least }개 이상 { $most }개 이하이며, 알파벳의 처음 글자부터 차례로 씁니다. 글자마다 열쇠와 문이 정확히 하나씩 있습니다.
limit-any-letters = 같은 글자의 열쇠나 문이 여러 개일 수도, 없을 수도 있습니다. 맞는 열쇠가 미로에 없는 문도 있을 수 있습니다.
limit-solvable = 경로는 항상 있습니다.
limit-time-and-memory = { $language }: { $seconds }초, { $mib } MB
limit-unpublished = 시간과 메모리 제한은 알 수 없습니다.

## The comment in a starter. Each is one line of it.

starter-search = TODO: 아래의 0 대신, (sr, sc)에서 시작하는 탐색을 작성하세요.
starter-characters = grid의 칸은 수가 아니라 문자 '0'과 '1'입니다.
starter-moves = 최소 이동 횟수를 반환합니다.
starter-cells = 최단 경로의 칸 수를 반환합니다. 첫 칸과 마지막 칸도 셉니다.
starter-no-route = 경로가 없으면 -1을 반환합니다.

## Each problem's opening, and the explanations of its samples

task-boj2178 = 미로의 한쪽 끝에서 반대쪽 끝까지 가는 최단 경로를 구하세요.
sample-boj2178-1 = 오른쪽 1칸, 아래 2칸, 오른쪽 2칸을 갑니다. 이동은 5번이고 지나는 칸은 6개입니다.
sample-boj2178-2 = 하나뿐인 경로는 위로도 올라갑니다. 아래 2칸, 오른쪽 2칸, 위 2칸, 오른쪽 2칸, 아래 2칸입니다. 이동은 10번이고 지나는 칸은 11개입니다.

task-programmers1844 = 미로의 한쪽 끝에서 반대쪽 끝까지 가는 최단 경로를 구하세요. 경로가 없을 수도 있습니다.
sample-programmers1844-1 = 아래 1칸, 오른쪽 2칸, 아래 1칸, 오른쪽 1칸을 갑니다. 이동은 5번이고 지나는 칸은 6개입니다.
sample-programmers1844-2 = 출구에 붙은 두 칸이 모두 벽이고, 대각선으로는 이동할 수 없습니다.

task-programmers159993 = 레버를 당겨야 출구가 열리는 미로가 있습니다. 레버가 하나뿐인 아이템입니다. 레버를 거쳐 출구까지 가는 최단 경로를 구하세요.
sample-programmers159993-1 = 출구를 지나쳐 오른쪽으로 4칸 가서 레버를 당기고, 왼쪽으로 2칸 돌아옵니다. 이동은 6번입니다.
sample-programmers159993-2 = 출구에는 갈 수 있지만 레버가 벽에 둘러싸여 있습니다.

task-boj2206 = 벽을 한 번 부술 수 있을 때, 미로의 한쪽 끝에서 반대쪽 끝까지 가는 최단 경로를 구하세요.
sample-boj2206-1 = 시작 옆의 벽을 부수며 오른쪽으로 4칸, 아래로 2칸 갑니다. 이동은 6번이고 지나는 칸은 7개입니다. 벽을 부수지 않으면 11개입니다.
sample-boj2206-2 = 어느 길로 가도 벽을 두 번 부숴야 합니다.

task-boj1194 = 잠긴 문과 그 문을 여는 열쇠가 있는 미로입니다. 시작에서 출구까지 가는 최단 경로를 구하세요.
sample-boj1194-1 = 문 A가 길을 막고 있습니다. 왼쪽 1칸, 아래 2칸을 가서 열쇠 a를 줍고, 3번 이동해 시작으로 돌아온 뒤 오른쪽으로 3칸 갑니다. 이동은 9번입니다.
sample-boj1194-2 = 왼쪽 출구로 가려면 열쇠 b가 필요합니다. 그 열쇠와 오른쪽 출구는 문 A 뒤에 있는데, 열쇠 a가 없습니다.

task-leetcode864 = 미로에 열쇠들이 있고, 잠긴 문 뒤에 놓인 열쇠도 있을 수 있습니다. 열쇠를 모두 줍는 최단 경로를 구하세요.
sample-leetcode864-1 = 왼쪽으로 2칸 가서 열쇠 a를 줍고, 문 A를 지나 오른쪽으로 4칸 가서 열쇠 b를 줍습니다. 이동은 6번입니다. 문 B는 열지 않아도 됩니다.
sample-leetcode864-2 = 문 A와 문 B가 시작을 막고 있고, 두 열쇠는 모두 그 바깥에 있습니다.

task-boj17244 = 미로의 아이템을 순서에 상관없이 모두 줍고 출구로 나가는 최단 경로를 구하세요.
sample-boj17244-1 = 왼쪽 아이템까지 2번, 오른쪽 아이템까지 4번, 출구까지 2번으로 모두 8번 이동합니다. 반대 순서로는 10번입니다.
sample-boj17244-2 = 아이템이 없으므로 오른쪽으로 3칸 가면 출구입니다. 이 미로는 가로가 5, 세로가 3입니다.

task-boj4991 = 미로에 더러운 칸들이 있고, 이 칸들이 아이템입니다. 순서에 상관없이 모두 들르는 최단 경로를 구하세요.
sample-boj4991-1 = 왼쪽으로 2칸, 오른쪽으로 6칸 가면 8번입니다. 매번 가장 가까운 아이템으로 가면 10번이 걸립니다.
sample-boj4991-2 = 첫째 미로에서는 아래 1칸, 위 1칸, 오른쪽 2칸을 갑니다. 둘째 미로는 벽이 아이템을 막고 있습니다. 셋째 미로에는 아이템이 없습니다.

task-leetcode1293 = 벽을 K번까지 부술 수 있을 때, 미로의 한쪽 끝에서 반대쪽 끝까지 가는 최단 경로를 구하세요.
sample-leetcode1293-1 = 벽 하나를 부수며 오른쪽으로 2칸, 이어서 아래 2칸, 오른쪽 1칸을 갑니다. 이동은 5번입니다.
sample-leetcode1293-2 = 벽 세 개가 길을 막고 있는데 K는 2입니다.

task-boj14442 = 벽을 K번까지 부술 수 있을 때, 큰 미로의 한쪽 끝에서 반대쪽 끝까지 가는 최단 경로를 구하세요.
sample-boj14442-1 = 벽 두 개를 부수며 오른쪽으로 4칸, 아래로 2칸 갑니다. 이동은 6번이고 지나는 칸은 7개입니다.
sample-boj14442-2 = 어느 길에나 벽이 세 개 이상 있는데 K는 2입니다.

task-boj1600 = 점프를 K번까지 할 수 있을 때, 미로의 한쪽 끝에서 반대쪽 끝까지 가는 최단 경로를 구하세요.
sample-boj1600-1 = 오른쪽으로 2칸 간 뒤 벽을 넘어 출구로 점프합니다. 이동은 3번입니다. 처음부터 점프해 버리면 그 벽을 넘을 점프가 남지 않습니다.
sample-boj1600-2 = 점프 한 번이면 출구에 닿지만 K가 0이고, 걸어서는 벽을 지날 수 없습니다.
task-abc420d = 스위치로 열리고 닫히는 차단벽을 지나 시작 칸에서 출구까지 가세요.
sample-abc420d-1 = 아래의 스위치를 밟고 돌아와서, 열린 차단벽을 지나갑니다.
sample-abc420d-2 = 두 차단벽은 동시에 열리지 않고, 그 사이에는 스위치가 없습니다.
