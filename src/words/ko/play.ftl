## A move

walk-moved = { $way } 방향으로 움직였습니다.
walk-jumped = 점프했습니다.
walk-took = 주웠습니다: { $thing }.
walk-opened = { $door }의 자물쇠를 열었습니다.
walk-paid = { $gate }에 동전을 내고 열었습니다.
walk-broke = 벽을 부수고 들어갔습니다.
walk-switched = 스위치가 차단벽을 뒤바꿨습니다.
walk-outside = 미로 밖으로는 나갈 수 없습니다.
walk-wall = 벽이 가로막고 있습니다.
walk-no-break = 벽 부수기를 다 썼습니다.
walk-no-jump = 남은 점프가 없습니다.
walk-jump-onto-wall = 벽 위로는 점프할 수 없습니다.
walk-locked = { $door }에는 { $key }만 맞습니다. 먼저 찾아 오세요.
walk-no-coin = { $gate }에 낼 동전이 없습니다.
walk-barrier = 그 차단벽은 닫혀 있습니다.

## The rules

play-rule-keys = 열쇠는 같은 글자의 문을 모두 열고, 써도 없어지지 않습니다.
play-rule-items = 아이템(*)은 밟으면 줍습니다. 모두 모아야 합니다.
play-rule-breaks = 벽에 들어설 때마다 부수기를 한 번 씁니다. 벽은 그대로 남습니다.
play-rule-jumps = 점프는 나이트처럼 무엇이든 넘습니다. 칸의 숫자를 누르세요.
play-rule-coins = 동전($) 하나를 내면 관문(%) 하나가 열리고, 계속 열려 있습니다.
play-rule-switches = 스위치(?)를 밟을 때마다 열린 차단벽과 닫힌 차단벽이 뒤바뀝니다.

## Winning, and being stuck

play-you-won = 성공!
play-is-stuck = 막혔습니다. 여기서는 풀 수 없습니다.
play-offer-undo =
    { $count ->
        [1] u를 누르면 방금 한 이동을 무릅니다.
       *[other] U를 누르면 { $count }번을 물러, 아직 풀 수 있던 곳으로 돌아갑니다.
    }
play-not-stuck = U는 막혔을 때 씁니다. 한 번 무르려면 u를 누르세요.
do-get-unstuck = 막혔을 때, 막히기 전으로 돌아가기

## Levels

do-play-levels = 레벨: 내장 퍼즐 풀기
task-choose-level = 레벨 옮겨 다니기
do-go-on = 푼 뒤에 다음으로 가기
do-list-levels = 레벨 고르기
do-next-level = 다음 레벨로 건너뛰기
do-previous-level = 이전 레벨로 가기
do-leave-levels = 편집하다 왔다면 그 화면으로 돌아가기
hint-levels = 레벨
hint-skip = 건너뛰기
hint-go-on = 다음

level-record = 내 기록 { $moves }
level-won = { $moves }으로 풀었습니다.
level-won-best = { $moves }, 최단 경로로 풀었습니다!
level-won-over = { $moves }으로 풀었습니다. 최단은 { $best }번입니다.
level-enter-goes-on = Enter를 누르면 넘어갑니다.
level-not-won-yet = 아직 풀지 못한 레벨입니다. 건너뛰려면 n을 누르세요.
level-cannot-be-won = 풀 수 없는 레벨입니다. n으로 건너뛰세요.
level-no-paste = 레벨에는 붙여 넣을 수 없습니다.

levels-title = 레벨
levels-advice = Enter로 레벨을 엽니다. 번호를 치면 찾아 줍니다.
level-score-best = { $moves }, 최단
level-score-over = { $moves }, 최단은 { $best }
level-not-won = 아직 못 풂
levels-summary-title = 끝
levels-summary = { $count }개 중 { $won }개를 풀었고, { $perfect }개는 최단 경로입니다.

levels-left-out = 빠진 레벨
level-no-route = { $file }:{ $line }: "{ $title }" 레벨은 풀 수 없습니다
level-no-task = { $file }:{ $line }: "{ $title }" 레벨은 움직이기도 전에 끝납니다
levels-none = { $name }에는 할 수 있는 레벨이 없습니다
levels-need-terminal = 레벨을 하려면 터미널이 필요합니다

## The built-in levels

level-title-keys = 가까운 열쇠
level-title-items = 아직은 나갈 수 없다
level-title-coins = 잔돈
level-title-coins-items = 동전 네 닢
level-title-switch = 다시 생각해 보니
level-title-switches = 홀수와 짝수
level-title-break = 감방 세 칸
level-title-jumps = 징검다리
level-title-coins-switch = 내고 나서 누르기
level-title-switch-break = 오도 가도 못할 때
level-title-switch-jump = 뛰기 전에 생각하라
level-title-all = 닿을 수 없는 곳
