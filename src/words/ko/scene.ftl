## What a state holds

reading-keys = 열쇠 { $mask }
reading-items = 아이템 { $mask }
reading-coins = 동전 { $mask }
reading-gates = 관문 { $mask }
reading-switch = 스위치 { $bit }
reading-purse = 지갑 { $sum }
reading-left = { $amount } 남음
holding = 가진 것: { $things }
holding-no-key = 열쇠 없음
holding-no-item = 아이템 없음
holding-no-coin = 동전 없음
holding-gates = 관문 { $count }개 엶
holding-switch = 스위치 { $bit }
some-coins = 동전 { $count }개
some-keys = 열쇠 { $count }개
some-items = 아이템 { $count }개

## Beside the arithmetic, in at most 16 columns

sum-shifted = { $thing }: 1 << { $bit }
sum-unshifted = { $thing }: 그냥 { $bit }
sum-cleared = { $thing }: ~bit
sum-replaced = { $old } 대신 { $new }
sum-one = 1이라 열림
sum-not-one = 1이 아니라 잠김
sum-new-mask = 새 마스크 { $mask }
sum-shut = 0이라 잠김
sum-open = 0이 아니라 열림
sum-swapped = 차단벽이 바뀜
sum-pressed = 스위치 { $sum }: 차단벽이 바뀜
sum-not-swapped = 바뀌지 않음
sum-break = 벽 부수기
sum-jump = 점프하기

## What became of a move

try-outside = 미로 밖
try-no-break = 벽, 더는 못 부숨
try-no-jump = 남은 점프 없음
try-shut = { $door }, { $key } 없음: 잠김
try-no-coin = { $gate }, 지갑이 빔: 잠김
try-barrier = 차단벽, 스위치 { $bit }: 닫힘
try-stays-shut = { $door } 검사 실패: 잠김
try-start-blocked = 시작 칸을 벽으로 여김
try-goal = 목표: 탐색 끝
try-crashed = 방문 배열에 { $state } 자리 없음: 에러
try-pushed = 첫 방문: 넣음
try-seen = 이미 방문함
try-seen-with = [{ $state }] 상태로 방문함
try-deed-pushed = { $deed }: 넣음
try-deed-seen = { $deed }: 이미 방문함
try-dropped = [{ $state }] 상태는 처음인데 잘못 버림
deed-open = { $door } 열림
deed-pay = { $gate }에 동전 냄
deed-take = { $thing } 주움
deed-break = 벽 부숨
deed-switch = 스위치 누름

## What a step teaches. The short forms fit in 58 columns.

remark-start = 큐에는 시작 칸만 있습니다. 오른쪽 방향키로 꺼내고, 마침표(.) 키로 첫 새 층까지 건너뜁니다.
remark-start-short = 큐에는 시작 칸만 있습니다. 오른쪽 방향키로 꺼냅니다.
remark-memory = 메모리 한도: 이 탐색은 앞부분 단계만 기록했습니다.
remark-memory-short = 메모리 한도: 앞부분 단계만 기록했습니다.
remark-goal = 목표를 꺼냈습니다: { $length }. Tab으로 경로를 따라갑니다.
remark-goal-short = 목표를 꺼냈습니다: { $length }.
remark-no-route = 큐가 비었습니다. 이 탐색은 경로를 찾지 못합니다.
remark-stopped = 목표 검사를 통과해서 이 탐색은 여기서 멈춥니다.
remark-crashed = 인덱스가 방문 배열의 끝을 넘습니다: 런타임 에러.
remark-endless = 끝이 보이지 않아 이 탐색은 여기서 포기했습니다.
remark-copy = 또 { $at } 칸이고, 상태도 똑같습니다.
remark-wiped = 마스크가 바뀌어 모두의 방문 배열이 지워집니다.
remark-emptied = 큐를 비웁니다. 상태 { $count }개를 버립니다.
remark-erased = { $at } 칸은 이제 모든 상태에서 빈 칸입니다.
remark-new-layer = 새 층 { $state }: 방문 배열이 비어 있어 모든 칸에 다시 갈 수 있습니다.
remark-new-layer-short = 새 층: 방문 배열이 비어 있습니다.
remark-first-in-layer = { $state } 층에서 처음 꺼냈습니다. 이 층은 방문 배열이 따로 있습니다.
remark-first-in-layer-short = 이 층에서 처음 꺼냈습니다.
remark-again = { $at } 칸은 [{ $state }] 상태로 방문했지만, 이번은 다른 상태입니다.
remark-again-short = 또 { $at } 칸이지만 다른 상태입니다.

## Legs

stage-fetch = { $thing } 줍기
stage-pay = { $gate } 열기
stage-press = 스위치 누르기
stage-leave = 출구로 가기
stage-spends = { $amount } 사용
stage-through = { $doors } 통과

## The goal

task = 목표: { $goal }.
task-with = 목표: { $goal } ({ $allowed }까지).
task-exit = 출구에 도착하기
task-items-then-exit = 아이템을 모두 모아 출구에 도착하기
task-keys = 열쇠 모두 모으기
task-items = 아이템 모두 모으기
task-keys-and-items = 열쇠와 아이템 모두 모으기
wall-breaks = 벽 부수기 { $count }번
knight-jumps = 나이트 점프 { $count }번
