## The lesson. A page fits five lines of 58 columns. A term stands between underscores where it is
## defined, and is not used before.

chapter-plain = 미로 탐색하기
chapter-key = 열쇠가 생기면 기본 BFS는 틀린다
chapter-number = 열쇠 집합을 수 하나로
chapter-or-and = OR와 AND
chapter-dimension = 방문 배열에 차원 더하기
chapter-sixty-four = 왜 64인가
chapter-items = 아이템
chapter-count = 횟수를 세 번째 차원으로
chapter-switch = 스위치와 XOR
chapter-code = 풀이 작성하기

lesson-maze = 위는 미로입니다. @에서 출구 >까지 가장 적게 움직여 가 봅시다. 한 번에 상하좌우로 한 _칸_ 움직이고, 벽으로는 못 갑니다. 칸은 (행,열)로 부르므로 @는 (1,2)에 있습니다. 오른쪽 위의 "최단"이 가장 적은 이동 횟수입니다.
lesson-queue = _너비 우선 탐색_, 곧 _BFS_는 가까운 칸부터 살핍니다. 칸들이 차례를 기다리는 줄이 _큐_입니다. 줄 맨 뒤에 _넣고_(push), 맨 앞에서 _꺼냅니다_(pop). 처음에는 시작 칸만 기다리고 있습니다.
lesson-step = 한 _단계_마다 칸 하나를 꺼내고, 그 옆의 갈 수 있는 칸, 곧 _이웃_을 넣습니다. 넣은 칸은 _방문 배열_(visited)에 표시해 두고 다시는 넣지 않습니다. 위는 1단계입니다. 좌우 방향키로 언제든 단계를 넘기고, Esc로 돌아옵니다.
lesson-shortest = 칸은 거리 순서로 나옵니다. 거리 1인 칸이 모두 나온 뒤에 거리 2인 칸이 나오는 식입니다. 그래서 출구를 꺼낸 순간 더 짧은 경로는 있을 수 없고, BFS는 멈춥니다. 선이 그 경로입니다.
lesson-plain-loop = BFS는 이 반복문 하나가 전부입니다. 칸은 시작에서의 거리와 함께 큐에서 기다립니다. 뒤의 장에서도 이 반복문은 그대로이고, 큐에 넣는 것만 달라집니다.

lesson-door = 이번에는 _문_ A가 있습니다. _열쇠_ a를 밟기 전에는 잠겨 있고, 열쇠는 한 번 얻으면 계속 가집니다. 그러니 왼쪽에서 열쇠를 얻고 되돌아와야 합니다. 기본 BFS로 될까요?
lesson-stuck = 기본 BFS는 열쇠를 얻었지만, 돌아갈 길이 이미 방문한 칸으로 표시되어 있습니다. 큐가 비어 버려 "경로 없음"이라고 답합니다. 틀렸습니다. 눈으로 봐도 길이 있으니까요.
lesson-twice = 이것이 진짜 경로입니다. 어떤 칸은 두 번 지납니다. 한 번은 열쇠 없이, 한 번은 열쇠를 들고. 문을 열 수 있는 것은 한쪽뿐이니 두 방문은 다릅니다. 그래서 가진 열쇠를 기억해야 합니다. 위의 0과 1이 그것이고, 3장에서 배웁니다.

lesson-bit = 열쇠는 가졌거나 안 가졌거나 둘 중 하나입니다. 가졌으면 1, 아니면 0인 숫자 하나면 되고, 이것이 _비트_입니다. 위는 열쇠 a부터 f까지의 비트 여섯 개로, a가 맨 오른쪽입니다. 아직 열쇠가 없어 모두 0입니다.
lesson-mask = 열쇠 a를 밟아서 그 비트가 1이 되었습니다. 이 비트 줄이 _비트마스크_, 줄여서 _마스크_입니다. 000001은 열쇠 a만 있다는 뜻입니다. 큐 안의 칸마다 자기 마스크가 있고, 위는 방금 꺼낸 칸의 것입니다.
lesson-binary = 마스크는 _이진수_로 쓴 수이기도 합니다. 비트의 값은 오른쪽부터 1, 2, 4, 8, 16, 32이고, 1인 것만 더합니다. 열쇠 c와 a는 000101, 곧 4 + 1 = 5입니다. 이렇게 집합을 정수 하나에 담는 것이 _비트마스킹_입니다.

lesson-shift = 코드에서는 열쇠 하나의 비트가 필요합니다. 열쇠에 0부터 번호를 붙입니다. a는 0, b는 1, c는 2. _시프트_ 1 << n은 1을 왼쪽으로 n자리 밉니다. 열쇠 c의 비트는 1 << 2, 곧 000100입니다. 위에서 그 비트를 줍고 있습니다.
lesson-or = _OR_는 |로 쓰고, 두 마스크를 자리마다 비교해 하나라도 1이면 1이 됩니다. 그래서 mask | bit는 가진 열쇠는 두고 새 열쇠를 줍습니다. 위는 열쇠 a를 줍는 모습입니다: 000100 | 000001 = 000101.
lesson-and = _AND_는 &로 쓰고, 둘 다 1인 자리만 1이 됩니다. 예를 들어 000011 & 000110 = 000010입니다. 문의 비트는 그 열쇠의 비트와 같습니다. 그래서 mask & bit는 다른 열쇠를 모두 지우고, 그 열쇠가 없으면 0이 됩니다.
lesson-not-zero = 열린 문의 결과는 000100, 곧 1이 아니라 4였습니다. 그러니 "1인가"가 아니라 "0이 아닌가"를 검사하세요. 계산은 이것이 전부입니다. mask | bit로 열쇠를 줍고, (mask & bit) != 0이면 문이 열립니다.

lesson-state = 기본 BFS가 틀렸던 미로로 돌아갑니다. 칸과 마스크를 합친 것이 _상태_입니다. 어디에 있고 무엇을 가졌는가. 이제 큐에 상태를 넣고, 방문도 상태마다 표시합니다. 그래서 visited[row][col]이 visited[row][col][mask]가 됩니다.
lesson-layer = 마스크마다 미로가 한 장씩 있다고 생각해 보세요. 그 한 장이 _층_이고, 층마다 방문 표시가 따로 있습니다. 걸을 때는 같은 층에 머물고, 새 열쇠를 주우면 다른 층으로 가서 같은 칸을 또 걸을 수 있습니다. 이것이 핵심입니다.
lesson-mask-loop = 1장의 반복문에서 칸마다 마스크가 붙었을 뿐입니다. 문을 검사하는 줄과 열쇠를 줍는 줄이 늘었습니다. 10장에서 이것을 실제 코드로 옮깁니다.

lesson-how-large = visited[row][col][mask]를 선언하려면 크기를 알아야 합니다. 마스크가 세 번째 인덱스이니, 칸마다 나올 수 있는 마스크의 수만큼 자리가 필요합니다. 세어 봅시다.
lesson-sixty-four = 여섯 번째 열쇠로 또 두 배, 0부터 63까지 64개입니다. 문제의 열쇠는 대개 a부터 f까지라 크기는 64입니다. 열쇠가 적어도 그대로 두세요. f 하나만으로 100000, 곧 32입니다. 50 x 50 미로의 상태는 많아야 50 x 50 x 64 = 160,000개라 금방 탐색합니다.

lesson-item = _아이템_(*)은 아무것도 열지 않습니다. 하지만 아이템을 모두 가져야 출구가 인정됩니다. 열쇠처럼 0부터 번호를 붙이고 비트를 하나씩 정합니다. 아이템 0은 오른쪽 비트, 아이템 1은 왼쪽 비트입니다.
lesson-full-mask = 아이템을 모두 가진 채 출구를 꺼내면 탐색이 끝납니다. 이때는 모든 비트가 1인 _꽉 찬 마스크_입니다. 아이템이 n개면 (1 << n) - 1이고, 여기서는 4 - 1 = 3, 곧 11입니다. 모으는 순서는 BFS가 전부 해 보니 직접 고를 필요가 없습니다.

lesson-break = 새 규칙입니다. 벽을 한 번 _부수고_ 지날 수 있습니다. 벽은 다 똑같으니 몇 번 남았는지만 중요합니다. 상태는 칸과 그 횟수, 곧 visited[row][col][left]입니다. 비트는 필요 없습니다.
lesson-saved-break = 최단 경로는 첫 벽을 우회하고, 부수기는 마지막 벽에 씁니다. 칸만 표시했다면 이 경로를 놓쳤을 것입니다. K번 부술 수 있으면 횟수는 0부터 K까지이므로, 세 번째 차원의 크기는 K + 1입니다.

lesson-switch = _차단벽_은 닫혀 있거나(=) 열려 있습니다(~). ?로 그린 _스위치_를 밟을 때마다 모두 반대로 바뀝니다. 두 번 누르면 원래대로이므로, 누른 횟수가 홀수인지 짝수인지만 중요합니다. 비트 하나면 됩니다: visited[row][col][bit].
lesson-xor = _XOR_는 ^로 쓰고, 두 비트가 다르면 1이 됩니다. 그래서 bit ^ 1은 비트를 뒤집습니다. 위에서는 첫 스위치를 누릅니다: 0 ^ 1 = 1. 비트가 1인 동안에는 모든 차단벽이 처음과 반대입니다.
lesson-or-sticks = 이 탐색은 열쇠처럼 OR를 씁니다. 그런데 1 | 1 = 1이라서 두 번째로 눌러도 그대로입니다. 마지막 차단벽이 닫힌 채여서 경로를 찾지 못합니다. 계속 가지는 것에는 OR를, 오가는 것에는 XOR를 씁니다.
lesson-layer-again = 열쇠는 새 층으로 데려갈 뿐 되돌려 보내지 않습니다. 스위치는 양쪽으로 통합니다. 이 경로는 1층으로 갔다가 0층으로 돌아옵니다. 상태마다 표시하고 한 번만 넣으므로 탐색은 여전히 끝납니다.
lesson-any-problem = 이런 문제에서는 "내 칸 말고 또 무엇이 다음에 갈 곳을 정하는가?"를 물어보고, 그것을 상태와 방문 배열에 넣으세요. 원리는 이것이 전부입니다. 이제 코드로 쓰는 일만 남았습니다.

lesson-write = 이제 이 반복문으로 실제 문제 boj1194를 풉니다. 열쇠는 a부터 f까지, 한 변은 50 이하이고, 출구는 1로 적습니다. 미로는 크기가 rows x cols인 grid에 읽어 두었습니다. 시작은 (sr, sc)이고, MOVES는 네 방향입니다.
lesson-shared-rows = _행 공유_를 조심하세요. Python의 [row] * rows와 Java의 Arrays.fill(visited, row)는 row를 복사하지 않고 같은 행을 되풀이합니다. 한 행에 표시하면 모든 행에 표시되어 탐색이 일찍 끝납니다. C++의 배열과 vector는 공유하지 않습니다.
lesson-end = 탐색이 완성되었습니다. 이제 직접 써 보세요. Enter로 연습을 열고 boj1194를 고르면, 저장할 때마다 채점됩니다.

outline-plain =
    (시작, 거리 0)을 넣고, 시작에 방문 표시를 한다
    큐가 빌 때까지 반복:
        (칸, d)를 꺼낸다
        칸이 출구이면: 답은 d
        칸의 이웃마다:
            미로 밖이거나 벽이면: 건너뛴다
            visited[이웃]이 참이면: 건너뛴다
            방문 표시를 하고, (이웃, d + 1)을 넣는다
    경로가 없다

outline-masks =
    (시작, 마스크 0, 거리 0)을 넣고, 그 상태에 표시한다
    큐가 빌 때까지 반복:
        (칸, mask, d)를 꺼낸다
        칸이 출구이면: 답은 d
        칸의 이웃마다:
            미로 밖이거나 벽이면: 건너뛴다
            문이고 mask & 그 비트가 0이면: 건너뛴다
            nmask = 열쇠이면 mask | 그 비트, 아니면 mask
            visited[이웃][nmask]가 참이면: 건너뛴다
            그 상태에 표시하고, (이웃, nmask, d + 1)을 넣는다
    경로가 없다

## Questions

quiz-pushed = 다음 단계는 { $at } 칸을 꺼냅니다. 이웃 중 어느 칸을 넣을까요?
quiz-popped = 이 칸들이 이 순서로 들어가 기다리고 있습니다: { $cells }. 다음에 꺼낼 칸은 무엇일까요?
quiz-plain-fate = 기본 BFS는 다음에 열쇠가 있는 { $from } 칸을 꺼냅니다. 이웃 { $at } 칸은 어떻게 할까요?
quiz-fate = 다음 단계는 { $from } 칸을 [{ $held }] 상태로 꺼냅니다. 이웃 { $at } 칸에는 전에 [{ $before }] 상태로 간 적이 있습니다. 이번에는 이 이웃을 어떻게 할까요?
quiz-goal = 큐의 맨 앞은 출구 { $at }이고 마스크는 { $mask }입니다. 이것을 꺼내면 탐색은 어떻게 할까요?
quiz-mask = 다음 단계는 마스크가 { $mask }인 { $from } 칸을 꺼내고 { $thing } 칸으로 갑니다. 그곳의 마스크는 무엇일까요?
quiz-value = 다음 단계는 마스크가 { $mask }인 { $from } 칸을 꺼내고 { $thing } 칸으로 갑니다. 그곳의 마스크는 십진수로 얼마일까요?
quiz-door = 다음 단계는 { $door }에 들어가 보려 합니다. 마스크와 문의 비트를 AND한 { $mask } & { $bit }의 값은 무엇일까요?
quiz-breaks = 다음 단계는 부수기가 { $left }번 남은 { $from } 칸을 꺼내고, 벽 { $at } 칸으로 들어갑니다. 그곳에서는 몇 번 남을까요?
quiz-switch = 다음 단계는 비트가 { $bit }인 { $from } 칸을 꺼내고, 스위치 { $at } 칸으로 갑니다. 그곳에서 비트는 얼마일까요?
quiz-masks = 이 미로에는 열쇠가 { $keys }개 있고, 어느 것이든 따로 주울 수 있습니다. 탐색이 만나는 마스크는 몇 가지일까요?
quiz-visited = 먼저 모두 거짓인 visited[row][col][mask]를 만듭니다. 어느 것일까요?
quiz-bounds = 상태를 꺼내고 이웃 (nr, nc)를 하나씩 봅니다. 테두리가 벽이 아닐 수도 있습니다. 미로 안이라는 조건은 어느 것일까요?
quiz-bit = 칸이 글자입니다. 열쇠 c와 문 C가 모두 000100이 되는 식은 어느 것일까요?
quiz-precedence = << 옆에서는 괄호가 중요합니다. 괄호 없는 1 << 3 - 1은 얼마일까요?
quiz-shut = 열쇠는 OR로 줍습니다. 열쇠가 아니면 문입니다. 잠겨 있을 조건은 무엇일까요?
quiz-distance = 새 상태는 바로 표시하고 큐에 넣습니다. 그 거리는 얼마일까요?

choice-neighbour = { $at } { $way }
choice-blocked = 건너뜀: 길이 막힘
choice-visited = 건너뜀: 이미 방문함
choice-pushed = 넣음
choice-stop = 멈춘다
choice-go-on = 이웃을 넣는다
choice-dead-end = 이 상태를 버린다

## The right answer

lesson-answered = 나의 답: { $answer }
lesson-right = 맞았습니다.
solution-pushed = { $at } 칸을 넣습니다. 갈 수 있고, 아직 방문하지 않았습니다.
solution-popped = { $at } 칸을 꺼냅니다. 가장 오래 기다려서 맨 앞에 있습니다.
solution-plain-skips = 기본 BFS는 { $at } 칸을 건너뜁니다. 열쇠로 가는 길에 방문 표시를 했기 때문입니다.
solution-same-state = 건너뜁니다. { $at } 칸의 [{ $now }] 상태는 전에 표시한 바로 그 상태입니다.
solution-new-state = 넣습니다. { $at } 칸은 [{ $before }] 상태로만 표시했고, [{ $now }] 상태는 처음입니다.
solution-goal = 탐색은 아이템을 모두 가졌을 때만 출구에서 멈춥니다. 그 전에는 여느 빈 칸처럼 이웃을 넣습니다.
solution-mask = 마스크는 { $mask }입니다. { $thing }의 비트가 1이 되고 나머지는 그대로입니다.
solution-held = 마스크는 { $mask } 그대로입니다. { $thing }의 비트는 이미 1이고, OR는 그것을 바꾸지 않습니다.
solution-value = 마스크는 { $mask }, 곧 { $sum } = { $value }입니다.
solution-open = { $result }입니다. 그 자리가 둘 다 1입니다. 0이 아니므로 { $door }의 잠금이 풀립니다.
solution-shut = { $result }입니다. 둘 다 1인 자리가 없습니다. 그래서 { $door }에는 못 들어갑니다.
solution-breaks = 벽을 한 번 부수므로, { $at } 칸은 부수기가 { $right }번 남은 상태로 넣습니다.
solution-switch = { $bit } ^ 1 = { $right }입니다. 어느 스위치든 누를 때마다 비트가 뒤집힙니다.
solution-masks = 열쇠마다 있거나 없거나이니, 하나 늘 때마다 두 배입니다: { $product } = { $count }가지.
solution-visited = 칸마다 마스크 하나에 하나씩, 자기만의 자리 64개가 있고 모두 거짓으로 시작합니다.
solution-bounds = 행은 0부터 rows - 1까지이고 열도 마찬가지입니다. 양쪽 끝을 모두, grid[nr][nc]를 읽기 전에 검사하세요.
solution-bit = 글자의 코드는 연속이어서 a의 코드를 빼면 0부터 번호가 붙습니다. c는 2이고, 1 << 2는 000100입니다.
solution-precedence = 4입니다. Python, C++, Java 모두 +와 -를 <<보다 먼저 계산하므로 1 << 2가 됩니다. 꽉 찬 마스크에는 괄호가 꼭 필요합니다: (1 << n) - 1.
solution-door-python = AND의 결과가 0이면 문이 잠겨 있습니다. Python은 &를 ==보다 먼저 계산하므로 괄호가 없어도 되지만, C++와 Java는 ==가 먼저라서 괄호가 꼭 필요합니다.
solution-door = AND의 결과가 0이면 문이 잠겨 있습니다. C++와 Java는 ==를 &보다 먼저 계산하므로 괄호가 꼭 필요합니다. &가 먼저인 것은 셋 중 Python뿐입니다.
solution-distance = d + 1입니다. 직전 상태보다 한 번 더 움직였습니다. 상태마다 자기 거리를 가지고 다니므로, 출구를 꺼낼 때의 d가 답입니다.

## What a wrong answer would have meant

lesson-wrong = { $answer }: 정답이 아닙니다.
lesson-wrong-choice = { $number }번은 아닙니다.
lesson-offer-answer = Enter만 누르면 정답을 봅니다.
wrong-wall = { $at } 칸은 벽입니다. 넣으면 경로가 벽을 뚫고 가게 됩니다.
wrong-visited = { $at } 칸은 이미 방문했습니다. 또 넣으면 탐색이 왔다 갔다 하게 됩니다.
wrong-popped-already = { $at } 칸은 방금 꺼냈습니다. 이제 큐에 없습니다.
wrong-newest = { $at } 칸은 마지막에 넣었습니다. 새것부터 꺼내면 한 길로만 깊이 들어가 더 짧은 길을 놓칠 수 있습니다.
wrong-out-of-turn = { $at } 칸은 새치기입니다. { $front } 칸을 먼저 넣었습니다.
wrong-blocked = 길을 막는 것은 벽과 잠긴 문뿐인데, { $at } 칸은 둘 다 아닙니다.
wrong-plain-pushes = 열쇠를 얻었으니 돌아가는 것이 맞습니다. 하지만 기본 BFS는 칸만 기억하고 열쇠는 기억하지 않습니다.
wrong-pushed-again = 그러면 같은 상태를 두 번 넣게 되어, 탐색이 끝없이 왔다 갔다 할 수 있습니다.
wrong-by-cell = 그것은 기본 BFS의 방식입니다. 칸만 보기 때문에 경로를 놓칩니다.
wrong-too-early = 그러면 아이템 { $count }개를 미로에 남겨 둔 채 끝납니다.
wrong-past-the-goal = 아이템을 모두 가졌으니, 계속해 봐야 더 긴 경로만 나옵니다.
wrong-exit-as-wall = 그러면 출구가 벽처럼 되어, 그 너머의 것은 가져올 수 없습니다.
wrong-unchanged = 그것은 이전 마스크입니다. { $thing }의 비트가 빠졌습니다.
wrong-overwritten = 그것은 { $thing }뿐입니다. 전에 가진 것을 모두 버린 셈입니다.
wrong-added = 그것은 mask + bit입니다. 이미 1인 비트를 더하면 올림이 생겨 다른 열쇠가 됩니다.
wrong-toggled = 그러면 비트가 꺼집니다. { $thing } 칸을 다시 밟아 도로 내려놓은 셈입니다.
wrong-mirrored = 올바른 마스크를 거꾸로 썼습니다. 첫 비트는 맨 오른쪽입니다.
wrong-not-binary = 십진수로는 맞는 값입니다. 이제 0과 1로 써 보세요.
wrong-not-decimal = 비트는 맞습니다. 이제 십진수로 바꾸세요. 비트의 값은 오른쪽부터 1, 2, 4 순입니다.
wrong-held = { $mask }, 곧 { $value }의 뜻은 "{ $things } 있음"입니다.
wrong-nothing-held = 0은 아무것도 가지지 않았다는 뜻입니다.
wrong-too-wide = { $width }비트 마스크에는 담을 수 없는 수입니다: { $value }.
wrong-or = 그것은 하나라도 1이면 1인 OR입니다. 0이 될 수 없으니 모든 문이 열립니다.
wrong-whole-mask = 그것은 마스크 전체입니다. 그러면 아무 열쇠로나 이 문이 열립니다.
wrong-door-bit = 그것은 문의 비트입니다. 마스크에도 있을 때만 남습니다.
wrong-shut = 0은 열쇠가 없다는 뜻인데, 마스크에서 그 비트는 1입니다.
wrong-one = AND는 참을 1로 답하지 않습니다. 비트는 제자리에 남고, 맨 끝자리는 열쇠 a의 것입니다.
wrong-shared = AND는 둘 다 1인 자리만 1인데, { $mask }에는 그 밖의 자리에 1이 있습니다.
wrong-free-break = 그러면 공짜로 부수는 셈이라 모든 벽이 뚫립니다.
wrong-breaks = { $count }번은 원래보다 많습니다. 횟수는 줄기만 합니다.
wrong-switch-sticks = 그것은 OR의 결과입니다. 차단벽이 그대로 있게 되는데, 실제로는 누를 때마다 바뀝니다.
wrong-not-a-bit = 비트는 0 아니면 1입니다. 누른 횟수를 세는 것이 아니라 홀수인지를 나타냅니다.
wrong-one-each = 그것은 열쇠마다 마스크 하나입니다. 하지만 여러 개를 함께 가질 수도, 하나도 없을 수도 있습니다.
wrong-only-counted = 그것은 가진 열쇠의 개수만 센 것입니다. a만 가진 것과 b만 가진 것은 다른 마스크입니다.
wrong-two-each = 그것은 열쇠마다 2를 더한 것입니다. 선택끼리 모두 짝지을 수 있으니 곱해야 합니다.
wrong-no-empty-mask = 그것은 가장 큰 마스크입니다. 열쇠가 없는 마스크 0도 세어야 합니다.
wrong-too-few = { $count }가지뿐이면 자기 마스크가 없는 열쇠 집합이 생깁니다.
wrong-too-many = 이 열쇠들로 만들 수 있는 집합은 { $count }가지가 되지 않습니다.
wrong-shared-lists = *는 리스트를 복사하지 않고 같은 것을 되풀이합니다. 모든 칸이 표시 64개를 함께 쓰게 됩니다.
wrong-six-entries = 그것은 열쇠마다 한 자리입니다. 인덱스는 마스크이고 63까지 커집니다.
wrong-not-cleared = 함수 안에서 이렇게 만든 배열은 초기화되지 않습니다. 아무 상태나 방문한 것처럼 보일 수 있습니다.
wrong-sixty-three = 그러면 자리가 0부터 62까지입니다. 열쇠 여섯 개를 다 가지면 마스크는 63입니다.
wrong-minus-one-python = -1이 통과합니다. Python에서 grid[-1]은 마지막 행이라, 경로가 반대편으로 넘어갈 수 있습니다.
wrong-minus-one-cpp = -1이 통과합니다. C++는 인덱스를 검사하지 않아서 무슨 일이 생길지 알 수 없습니다.
wrong-minus-one-java = -1이 통과하고, grid[-1]에서 예외가 납니다.
wrong-past-the-end = nr가 rows여도 통과하는데, 그것은 마지막 행의 다음입니다.
wrong-no-shift = 그것은 열쇠의 번호 2, 곧 000010이어서 열쇠 b의 비트입니다.
wrong-whole-code = 글자의 코드만큼 밀게 됩니다. c의 코드는 2가 아니라 99입니다.
wrong-shift-first = 그것은 (1 << 3) - 1입니다. 하지만 시프트가 먼저가 아닙니다.
wrong-no-minus = 그것은 1 << 3입니다. 빼기가 빠졌습니다.
wrong-not-one = 열쇠가 있을 때 문 C의 결과는 1이 아니라 4입니다. 문 A만 열리게 됩니다.
wrong-bare-and-cpp = C++는 이것을 mask & (bit == 0)으로 읽고, 그 값은 늘 0입니다. 모든 문이 열립니다.
wrong-bare-and-java = Java는 이것을 mask & (bit == 0)으로 읽습니다. int와 boolean의 AND라서 컴파일되지 않습니다.
wrong-same-distance = 그러면 모든 상태의 거리가 시작과 같은 0이 됩니다.
wrong-queue-length = 그것은 여러 경로에서 기다리는 상태의 수이지, 이 경로의 이동 횟수가 아닙니다.

## The panel, and the ways in and out

lesson-heading = { $chapter }/{ $chapters }장: { $title }
lesson-page = { $page }/{ $pages }쪽
lesson-outline = 반복문
lesson-other-language = t 언어
lesson-type-bits = 비트를 쓰세요:
lesson-type-number = 수를 쓰세요:
lesson-hint-next = 다음
lesson-hint-finish = 연습하기
lesson-hint-answer = 답
lesson-hint-again = 다시 답하기
lesson-hint-reveal = 정답 보기
lesson-hint-line = 줄
lesson-hint-back = 이전
lesson-hint-skip = 건너뛰기
lesson-hint-step = 단계
lesson-hint-return = 원래 단계로
lesson-hint-chapters = 목차
lesson-hint-leave = 나가기
lesson-chapters = 목차
lesson-chapters-advice = Enter로 장을 엽니다. 번호를 치면 찾아 줍니다.
lesson-chapter-entry = { $number }. { $title }
lesson-chapter-here = 지금 여기
lesson-chapter-done = 완료
lesson-practise = 문제 연습: 직접 풀이를 쓰고 채점받기
lesson-leave = 강의에서 나가기
lesson-left = 강의에서 나왔습니다. T를 누르면 돌아갑니다.
lesson-answer-first = 먼저 답하세요. PgDn을 누르면 문제를 건너뜁니다.
lesson-maze-is-fixed = 강의의 미로는 고칠 수 없습니다. q 강의에서 나가기
do-lesson = 강의 듣기, 또는 목차 보기
hint-lesson = 강의

learn-needs-terminal = 강의에는 터미널이 필요합니다. 글로 된 강의(영어)는 docs/lesson.md에 있습니다
