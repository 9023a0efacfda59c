## Design notes

key-has-no-door = { $key }: 맞는 문이 없어 필요 없음
key-out-of-reach = { $key }: 닿을 수 없어 필요 없음
key-never-needed = { $key }: 없어도 풀림
key-can-be-skipped = { $key }: 없어도 풀림. 다른 열쇠를 대신하는지는 경우가 너무 많아 알 수 없음
key-undecided = { $key }: 꼭 필요한지는 경우가 너무 많아 알 수 없음
either-key-needed = { $rest } 또는 { $last } 중 하나는 필요함
door-walked-round = { $at }의 { $door }: 우회할 수 있음
door-guards-nothing = { $at }의 { $door }: 지키는 것이 없음
decoy-is-needed = { $key }: 미끼로 적혀 있지만 모든 경로에 필요함

## What a selected note shows

evidence-keyless = { $door }에 맞는 열쇠가 없습니다. 그 너머는 빗금 친 곳입니다.
evidence-doorless = 미로에 없는 문: { $door }
evidence-out-of-reach = 빗금 친 칸에는 닿을 수 없습니다.
evidence-route = { $door } 없이 { $length }으로 푸는 경로입니다.
evidence-way-round = { $door }의 양쪽을 잇는 길입니다: { $length }
evidence-dead-end = 빗금 친 막다른 곳에는 아무것도 없습니다.
evidence-undecided = { $door } 없이 푸는 경로는 찾지 못했지만, 있을 수도 있습니다.
evidence-needed-decoy = 모든 경로가 여는 문: { $door }

design-notes = 설계 메모 { $count }개
design-notes-advice = / 이유 보기
design-no-notes = 보여 줄 설계 메모가 없습니다
sign-evidence = 근거
sign-noted = 메모 대상
sign-cut-off = 닿지 않음

## The lock graph

locks = 잠금
locks-order = 열리는 순서
locks-on-foot = 걸어서
lock-loop = 새 구역 없음
lock-shut = 잠김
lock-cut-off = 닿지 않음
locks-none = 잠금 그래프를 그리려면 시작 칸과 문이 있어야 합니다

## `check`

check-no-notes = 메모 없음. 최단 경로는 { $length }

## The line on the design, and the gap that leaks

design-all-needed = 모든 열쇠가 필요합니다.
design-no-faults = 설계 메모가 없습니다.
design-no-locks = 아직 잠금이 없습니다. 열쇠 a와 문 A를 놓아 보세요.
design-checking = 설계를 살펴보는 중...
design-too-large = 설계가 너무 커서 살펴볼 수 없습니다.
design-show-locks = 잠금 보기
gap-round-door = { $cells }에 벽을 놓으면 우회할 수 없습니다.
gap-past-key = { $cells }에 벽을 놓으면 이 열쇠가 꼭 필요해집니다.
sign-gap = 새는 틈

## Getting stuck, and what a best route does without

can-get-stuck = { $length } 만에 풀 수 없게 될 수 있음: { $deed }
can-get-stuck-somehow = 풀 수 없게 될 수 있음. 가장 짧은 길은 상태가 너무 많아 찾지 못함
may-get-stuck = 풀 수 없게 될 수 있는지는 상태가 너무 많아 알 수 없음
fatal-gate = { $at }의 { $gate }에 동전 내기
fatal-switch = { $at }의 스위치 누르기
fatal-break = { $at }의 벽 부수기
fatal-jump = { $at } 칸으로 점프하기
fatal-step = { $from }에서 { $at } 칸으로 가기
exit-out-of-reach = { $at }의 출구: 닿을 수 없음
exits-out-of-reach = { $at }의 출구 외 { $count }개: 닿을 수 없음
does-no-work = { $at }의 { $thing }: 하는 일이 없음
budget-not-needed = { $all }: 최단 경로에 필요 없음
budget-partly-needed = { $all } 중 { $count }번이면 최단 경로에 충분함
evidence-no-key = { $door }에 맞는 열쇠가 없습니다.
evidence-stuck = 이 길의 마지막 수 뒤에는 풀 수 없습니다: { $deed }
evidence-stuck-somehow = 치명적인 수는 찾았지만, 가장 짧은 길은 찾지 못했습니다.
evidence-may-get-stuck = 치명적인 수는 찾지 못했지만, 있을 수도 있습니다.
evidence-exits = 표시한 출구에는 어떻게 가도 닿을 수 없습니다.
evidence-idle-coin = 그 동전 없이 { $length }으로 푸는 최단 경로입니다. 함정도 그대로입니다.
evidence-idle = 빈 칸으로 바꿔도 이 경로({ $length })가 최단입니다. 함정도 아닙니다.
evidence-unspent = 그만큼만 쓰고 { $length }으로 푸는 최단 경로입니다.
design-never-stuck = 어떻게 움직여도 풀 수 있습니다.
locks-left-out = 동전이나 스위치가 있는 미로에는 잠금 그래프가 없습니다
sign-fatal = 치명적인 수
design-seeking-traps = 플레이어가 막힐 수 있는지 확인하는 중...
