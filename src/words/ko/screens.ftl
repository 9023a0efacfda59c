## The title line, and the answer

best = 최단 { $moves }
best-with-cells = 최단 { $length }
best-between = 최단 { $low }~{ $high }
best-between-moves = 최단 { $low }~{ $high }회 이동
best-at-least = 최단 { $low } 이상
best-at-least-moves = 최단 { $low } 이상
no-route = 경로 없음
solving = 푸는 중...
solving-between = 푸는 중... { $low }~{ $high }
solving-at-least = 푸는 중... { $low } 이상
past-memory-limit = 메모리 한도 초과
solving-states = 푸는 중: 지금까지 상태 { $states }개.
solving-route = 푸는 중: 지금까지 찾은 경로는 { $high }, 최단은 적어도 { $low }입니다.
solving-bound = 푸는 중: 경로가 있다면 { $low } 이상입니다.
searching-states = 탐색 중: 지금까지 상태 { $states }개. Esc 취소
no-route-because = 경로 없음: { $cause }.
no-answer-because = 답을 구하지 못함: { $cause }.
route-length = 최단 경로: { $length }.
route-length-found = 찾은 경로: { $length }.
route-unproved = { $mib } MiB로는 최단임을 증명하지 못했습니다. 더 찾으려면 --max-memory를 올리세요.
estimate-between = 최단은 { $low }~{ $high }입니다. 정확한 답에는 { $mib } MiB보다 큰 --max-memory가 필요합니다.
estimate-at-least = 경로가 있다면 { $low } 이상입니다. 정확한 답에는 { $mib } MiB보다 큰 --max-memory가 필요합니다.
more = { $count }개 더

timeline-step = 단계 { $step }/{ $total }
timeline-play = 재생 { $speed }/초
timeline-pause = 멈춤 { $speed }/초

## The bits

breaks-left = 남은 부수기
jumps-left = 남은 점프
bits-none = 이 미로에는 줍거나 쓰거나 누를 것이 없습니다. 상태가 칸뿐이라 visited[row][col]로 충분합니다.
bits-none-short = 여기서는 상태가 칸뿐입니다.
idle-mask = 이 칸 옆에는 마스크를 바꾸는 것이 없어, 이웃도 같은 마스크를 가집니다.
idle-short = 여기에는 가진 것을 바꾸는 것이 없습니다.

## The legend

sign-popped = 꺼냄
sign-walker = 현재 위치
sign-you = 나
sign-queued = 큐에 있음
sign-visited = 방문함
sign-pushed = 넣음
sign-path = 온 길
sign-route = 경로
sign-trail = 자취
sign-your-route = 내 경로
sign-best-route = 최단 경로
sign-parted = 갈라진 곳
sign-this-leg = 이 구간
sign-earlier = 지나옴
sign-ahead = 남은 길
sign-distance = (숫자는 거리)
sign-stopped = 막힘
sign-cause = 경로가 없는 이유
sign-hint = 최선의 이동
sign-jump-offer = 숫자를 눌러 점프
sign-shut = 잠긴 문
sign-open = 열린 문
sign-key = 열쇠
sign-taken = 주움
sign-paid = 연 관문

## Edit

tool-pen = 펜
tool-line = 선
tool-rectangle = 사각형
tool-fill = 채우기
tool-select = 선택
tool-pointer = 커서
advice-letter = 글자나 기호를 입력하세요: a-z는 열쇠, A-Z는 문
advice-pen = 펜 내림: 움직이면 { $brush } 칠하기. p 펜 들기
advice-line = { $brush } 선: 움직인 뒤 Enter. Esc 취소
advice-rectangle = { $brush } 사각형: 움직인 뒤 Enter. Esc 취소
advice-moving = 옮기는 중: Enter 놓기, Esc 취소
advice-selected = { $rows }x{ $cols } 선택: y 복사, X 자르기, m 옮기기, # 채우기, Esc

## Search

nothing-popped = 아직 꺼낸 것 없음
how-a-step-goes = 단계마다 큐의 맨 앞을 꺼내고, 아직 방문하지 않은 이웃을 넣습니다.
popped = { $at } 꺼냄
distance = 거리 { $count }
popped-distance = { $popped }, { $moves }
brief-seen = 방문함
brief-blocked = 막힘
this-is-the-goal = 여기가 목표라서 탐색이 멈춥니다.
blocked-jumps = 착지할 수 없는 점프 { $count }개
queue = 큐
queue-hidden = ... { $count }개 더
queue-front-first = { $count }개, 앞부터
cell-states = { $count ->
    [0] { $at }: 아직 닿지 않음
   *[other] { $at }: 상태 { $count }개
}
cell-next-visit = c 다음 방문

layers = 층
layers-in-use = { $all }개 중 { $used }개 사용
layers-by-mask = 마스크마다 방문 배열 하나
layers-by-breaks = 남은 부수기 횟수마다 방문 배열 하나
layers-by-jumps = 남은 점프 횟수마다 방문 배열 하나
layers-by-switch = 스위치 값마다 하나
layers-by-all = 가진 것의 조합마다 방문 배열 하나
layers-only-one = 방문 배열 하나면 충분
layer-visited = { $count }칸 방문
layer-pinned = { $layer } 층을 고정했습니다. f 다시 탐색 따라가기
layer-pinned-short = 이 층을 고정했습니다. f 고정 풀기

lattice-plain = 줍거나 쓸 것이 없어 층이 하나입니다.
lattice-by-pickup = 걸으면 같은 층, 주우면 다른 층으로 갑니다.
lattice-by-break = 걸으면 같은 층, 벽을 부수면 다음 층으로 갑니다.
lattice-by-jump = 걸으면 같은 층, 점프하면 다음 층으로 갑니다.
lattice-by-switch = 스위치를 누르면 다른 층으로 가고, 또 누르면 돌아옵니다.
lattice-by-all = 걸으면 같은 층, 가진 것이 바뀌면 다른 층으로 갑니다.
lattice-by-all-and-back = 무엇이든 바뀌면 다른 층으로 갑니다. 돌아오는 길은 스위치뿐입니다.
lattice-chain = 최단 경로: { $steps }
lattice-chain-short = 최단 경로
lattice-from = 들어오는 층
lattice-to = 나가는 층
lattice-with-count = { $heading }, 방문 수
lattice-part = { $count }개 중 { $shown }개
census-pickups = 주운 수
census-changes = 변화
census-layers = 층
depth-keys = { $count ->
    [0] 열쇠 없음
   *[other] 열쇠 { $count }개
}
depth-pickups = { $count ->
    [0] 주운 것 없음
   *[other] { $count }개 주움
}
depth-spent = { $count ->
    [0] 쓰지 않음
   *[other] { $count }번 씀
}
depth-changes = { $count ->
    [0] 처음
   *[other] 변화 { $count }번
}

## Route

route-move = { $number }번째 이동, { $at }
route-leg = 구간 { $number }/{ $count }: { $errand }
route-cell-off = { $at } 칸은 경로 밖입니다.
route-cell-on = 경로가 { $at } 칸을 지나는 때: { $moves }번째 이동.
legs = 구간
legs-page = { $count }개 구간 중 { $first }~{ $last }. ] 다음

## Play

play-jumps = 숫자를 누르면 점프: { $jumps }
play-walk = 방향키로 걸으세요.
play-score = { $at }: { $moves }
play-score-against = { $at }: { $moves }, 최단 { $best }
play-won = 풀었습니다.
play-won-best = 최단 경로로 풀었습니다!
play-won-over = 풀었습니다. 최단보다 { $moves }만큼 깁니다.
play-parted = { $number }번째 이동 때 { $at }에서 길이 갈렸습니다. 나는 { $yours }, 최단 경로는 { $best }.
play-from-cursor = 커서에서 시작합니다. 여기까지 { $moves }하며 얻는 것은 가진 채입니다.
play-cursor-out-of-reach = 커서의 칸에서는 시작할 수 없어 시작 칸에서 출발합니다.
play-stuck = 여기서는 경로가 없습니다: { $cause }.
play-hint-go = { $way } 방향으로 가세요. 남은 거리: { $moves } (전체 { $total }회).
play-hint-jump = { $key } 키로 점프하세요. 남은 거리: { $moves } (전체 { $total }회).
play-exit-too-early = 아이템을 모두 모아야 출구가 인정됩니다.
best-hidden = 최단 ?
answer-hidden = 답을 가렸습니다. ~ 답 보이기
own-running = { $name } 빌드하고 실행하는 중...
own-advice = 저장하면 다시 실행
own-no-file = { $name }: 그런 소스 파일이 없습니다
own-misfit = 이 미로는 프로그램에 줄 수 없습니다: { $why }
own-no-format = 이 미로를 담을 수 있는 문제 형식이 없어서 프로그램에 줄 수 없습니다.
own-several-formats = 프로그램이 미로를 읽는 형식을 --format으로 정해서 다시 시작하세요. 이 미로에 맞는 형식: { $formats }
own-wrong-at = 처음 틀리는 곳은 { $step }단계입니다. e 그 단계로 가기
own-nothing-wrong = 이 실행에는 규칙을 어기는 단계가 없습니다
own-crashes = 프로그램이 오류로 끝납니다: { $message }.
own-cut-short = 기록이 한도에 닿았고, 프로그램은 아직 실행 중이었습니다.
own-prints = 출력 { $answer }
own-prints-nothing = 출력 없음
own-line = { $line }번째 줄
own-entry = 내 큐 항목 { $numbers }
own-number = 큐 항목에 칸과 함께 든 값: { $number }
own-number-means = 프로그램의 값 { $number }: { $meaning }
own-no-mask = 큐 항목에 마스크나 횟수가 없습니다.
own-queue-order = { $count }개, 넣은 순서대로
own-queue-of-log = 로그에서 나중에 꺼내는 { $count }개
own-sign-popped-earlier = 앞서 꺼냄
own-sign-wrong = 틀린 곳
own-sign-distance = (숫자는 프로그램의 거리)
own-only-in-textbook = 교과서 탐색에서 쓰는 기능입니다. w 교과서 탐색 보기
own-left-for-textbook = 교과서 탐색입니다. Esc 내 탐색으로 돌아가기
own-maze-is-fixed = 이 미로는 고칠 수 없습니다. Esc 돌아가기
own-cannot-run = 프로그램을 실행할 수 없습니다: { $error }
own-ends-at = 틀린 단계를 찾지 못했습니다. e 마지막인 { $step }단계로 가기
own-compile-error =
    프로그램이 컴파일되지 않습니다:
    { $text }
