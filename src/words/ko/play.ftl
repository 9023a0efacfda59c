## Being stuck

play-is-stuck = 막혔습니다. 여기서는 풀 수 없습니다.
play-offer-undo =
    { $count ->
        [1] u로 한 번 무르세요.
       *[other] u는 한 번, U는 막히기 전까지 { $count }번 무릅니다.
    }
play-not-stuck = U는 막혔을 때 씁니다. u는 한 번 무르기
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
level-enter-goes-on = Enter로 넘어갑니다.
level-not-won-yet = Enter는 푼 뒤에 누릅니다. n은 이 레벨 건너뛰기
level-cannot-be-won = 풀 수 없는 레벨입니다. n으로 건너뛰세요.
level-no-paste = 레벨에는 붙여 넣을 수 없습니다

level-new-keys = 열쇠는 같은 글자의 문을 모두 열고, 써도 없어지지 않습니다.
level-new-items = 아이템은 밟으면 줍습니다. 모두 모아야 합니다.
level-new-breaks = 벽에 들어설 때마다 부수기를 한 번 씁니다. 벽은 그대로 남습니다.
level-new-jumps = 점프는 나이트처럼 무엇이든 뛰어넘습니다. 도착할 칸의 숫자를 누르세요.
level-new-coins = 동전($) 하나를 내면 관문(%) 하나가 열리고, 계속 열려 있습니다.
level-new-switches = 스위치(?)를 밟을 때마다 열린 차단벽과 닫힌 차단벽이 뒤바뀝니다.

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
