## Answers

answer-ok = 확인
answer-cancel = 취소
answer-close = 닫기
answer-later = 나중에
answer-save = 저장
answer-save-as-native = native로 저장
answer-save-elsewhere = 다른 곳에 저장
answer-discard = 버리기
answer-replace = 덮어쓰기
answer-recover = 복구
answer-pad = 벽으로 채우기
answer-quit = 종료
answer-wait = 기다리기

## Questions and notices

question-goes-on = 아래쪽 방향키로 더 봅니다.
ask-unsaved = 저장하지 않은 작업
ask-unsaved-text = { $name }의 바뀐 내용을 먼저 저장할까요?
ask-native = native로 저장할까요?
ask-native-text = { $reason }. keymaze의 기본 형식인 native에는 어떤 미로든 담을 수 있습니다.
ask-replace = 파일을 덮어쓸까요?
ask-replace-existing = { $name } 파일이 이미 있습니다.
ask-replace-changed = { $name } 파일을 연 뒤에 디스크의 내용이 바뀌었습니다.
ask-drop-text = 나머지 내용을 버릴까요?
ask-drop-text-text = { $name }에는 미로 말고도 코드나 글이 있습니다. 저장하면 사라집니다.
ask-drop-mazes = 다른 미로를 버릴까요?
ask-drop-mazes-text = { $name } 파일을 덮어쓰면 그 안의 다른 미로 { $count }개와 나머지 내용이 사라집니다.
ask-drop-symbols = 파일을 새로 쓸까요?
ask-drop-symbols-text = { $name } 파일은 기호나 배치가 형식과 다릅니다. 저장하면 형식에 맞게 바뀌고, 미로 주변의 코드나 글도 사라집니다.
ask-pad = 벽으로 채워서 열까요?
ask-pad-text =
    { $report }

    짧은 행을 벽으로 채우면 여기서 고칠 수 있습니다.
ask-recover = 저장하지 않은 작업을 복구할까요?
ask-recover-file = { $age } 전에 고친 { $name } ({ $rows }x{ $cols }) 내용이 저장되지 않았습니다.
ask-recover-untitled = { $age } 전에 고친 이름 없는 미로({ $rows }x{ $cols })가 저장되지 않았습니다.
ask-quit-exporting = 그림 없이 종료할까요?
ask-quit-exporting-text = 경로를 찾는 중이라 그림을 아직 내보내지 못했습니다.

notice-not-saved = 저장하지 못했습니다
notice-not-saved-text =
    { $name } 파일을 저장할 수 없습니다: { $reason }.
    원래 파일은 그대로이고, 고친 내용도 여기에 남아 있습니다.
notice-cannot-open = 열 수 없습니다
notice-not-regular-file = { $name }: 일반 파일이 아닙니다
notice-cannot-paste = 붙여 넣은 내용을 읽을 수 없습니다
notice-not-exported = 내보내지 못했습니다
notice-no-route-to-draw = 그릴 경로가 없습니다: { $reason }.
name-of-paste = 붙여넣기

age-in-seconds = { $count }초
age-in-minutes = { $count }분
age-in-hours = { $count }시간
age-in-days = { $count }일

## Forms

form-save-as = 다른 이름으로 저장
form-new = 새 미로
form-new-note = 모양, 열쇠, 아이템을 정하면 퍼즐을 만듭니다. 비워 둔 항목은 알아서 정합니다.
form-export = 그림 내보내기
form-export-note = 이름은 .svg나 .png로 끝나야 합니다.
form-swap = 두 글자 맞바꾸기
form-swap-note = 예: `a c`. 두 글자의 열쇠와 문이 서로 자리를 바꿉니다.
form-rules = 규칙
form-resize = 크기 바꾸기
form-go-to-step = 단계로 가기
form-next-field = Tab 다음 항목

field-file = 파일
field-format = 형식
field-rows = 행
field-columns = 열
field-style = 모양
field-keys = 열쇠
field-items = 아이템
field-seed = 시드
field-picture = 그림
field-decoys = 미끼
field-letters = 글자
field-title = 제목
field-goal = 목표
field-breaks = 부수기
field-jumps = 점프
field-step = 단계

field-needs-number = { $field }: { $least } 이상 { $most } 이하의 수를 쓰세요
field-needs-number-or-nothing = { $field }: 0 이상의 정수를 쓰거나 비워 두세요
field-needs-file-name = 파일 이름을 쓰세요
field-needs-letters = 미끼는 `c e`처럼 한 글자씩 띄어 쓰세요
field-needs-two-letters = `a c`처럼 두 글자를 쓰세요
export-needs-search = 화면에 탐색이 없습니다. 편집 모드에서 Enter로 실행하세요
field-needs-step = 단계 번호를 쓰세요

option-blank = 빈 미로
option-exit-if-any = 출구가 있으면 출구
option-route-drawn = 미로와 경로
option-route-left-out = 미로만
option-search = 지금 단계의 탐색
option-window = 창 전체

## Lists

menu-title = 명령
menu-advice = 글자를 치면 목록이 좁혀집니다. Esc 닫기
browser-title = 열기: { $folder }
browser-advice = 이름, 파일 경로 또는 `예제`를 치세요. Esc 닫기
browser-sample = 예제
browser-caption = { $rows }x{ $cols } { $format }: { $problem }
browser-several = 미로 여러 개: Enter로 목록 보기
browser-too-large = 너무 커서 미리 볼 수 없음
browser-no-such-file = 그런 파일이 없습니다
help-goes-on = { $count }개 더: 아래쪽 방향키나 Space로 넘기기. Esc 닫기
help-ends = Esc 닫기

## Choosing a maze or a reading

gallery-mazes = 미로 { $count }개 중 어느 것을 열까요?
gallery-readings = { $count }가지로 읽힙니다. 어느 쪽인가요?
gallery-maze = 미로 { $number }
gallery-maze-at = 미로 { $number }, { $line }번째 줄
gallery-reading = 해석 { $number }
gallery-answer = 답: { $answer }
gallery-no-route = 답: -1, 경로 없음
gallery-solving = 푸는 중...
gallery-too-large = 너무 커서 여기서는 풀 수 없음
gallery-draft-no-start = 시작 칸이 없는 초안
gallery-draft-no-exit = 출구가 없는 초안
gallery-advice-first = 방향키 고르기. Enter 열기. Esc 첫 번째 열기
gallery-advice-cancel = 방향키 고르기. Enter 열기. Esc 취소
gallery-advice-faulty = 이것은 열 수 없습니다. 방향키로 다른 것을 고르세요.

## The status line, after a file action

told-saved = { $name } 저장함 ({ $format } 형식)
told-new-file = 아직 없는 파일이라 빈 미로로 시작합니다. s 저장
told-warning = { $line }번째 줄: { $warning }
told-pasted = { $rows }x{ $cols } { $format } 미로를 새 문서로 붙여 넣었습니다. 돌아가기: u
told-answer-first = 먼저 질문에 답한 뒤 다시 붙여 넣으세요
told-mistake-not-here = { $mistake } 실수는 이 미로에서는 생기지 않습니다
told-generated = 미로를 만들었습니다 (시드 { $seed })
told-copied = 미로를 { $format } 형식으로 터미널의 클립보드에 보냈습니다
told-too-large-to-copy = 터미널의 클립보드에 넣기에는 너무 큽니다. S 파일로 저장
told-exported = { $name } 내보냄
told-export-waits = { $name }에 그릴 경로를 찾는 중
told-recovered = 복구했습니다. s 저장, u 되돌리기
told-untitled-waits = 저장하지 않은 이름 없는 미로가 있습니다. keymaze만 실행하면 복구됩니다
told-no-recovery-copy = 지금 저장하세요. 복구용 사본을 쓰지 못했습니다 ({ $reason })

## The status line, after a key or a click

told-korean-input = 한글 입력 중: { $typed } = { $keys }. 대문자는 한/영 전환 후 누르세요
told-too-far-to-paint = 커서는 { $at }. 너무 축소되어 칠할 수 없습니다. z 확대
told-clicks-point = 이제 클릭하면 칠하지 않고 커서만 옮깁니다
told-clicks-paint = 이제 클릭하면 다시 칠합니다
told-swapped = 맞바꿈: { $one }, { $other }
mend-with-exit = 미로에 { $lack }: > 키로 출구를 놓으세요
mend-with-start = 미로에 { $lack }: @ 키로 시작 칸을 놓으세요
cells-taken = { $rows }x{ $cols } 칸을 복사해 두었습니다. P 붙여넣기
nothing-to-paste = 붙여 넣을 것이 없습니다. v 선택, y 복사
nothing-to-undo = 되돌릴 것이 없습니다
nothing-to-redo = 다시 실행할 것이 없습니다
playback-speed-set = 1초에 { $count }단계
no-earlier-visit = 이보다 앞에는 그 칸을 꺼내는 단계가 없습니다
no-later-visit = 이보다 뒤에는 그 칸을 꺼내는 단계가 없습니다
route-has-no-more-visits = 그 방향으로는 경로가 그 칸을 더 지나지 않습니다
no-move-to-take-back = 무를 이동이 없습니다
solved-already = 이미 풀었습니다. r 처음부터, u 한 번 무르기
window-needs-size = 창이 너무 작습니다. 필요한 크기: { $width }x{ $height }

## Before the playground opens

playground-log-of-several = { $name }에는 미로가 { $count }개 있는데, 로그는 탐색 하나의 기록입니다. --log 없이 열어 미로 하나를 새 이름으로 저장하고, 그 미로로 로그를 남기세요
playground-needs-terminal = 플레이그라운드에는 터미널과 파일이 필요합니다. 답만 보려면: `keymaze solve { $name }`
ask-reload = 파일을 다시 불러올까요?
ask-reload-text = { $name } 파일이 디스크에서 바뀌었고, 여기에는 저장하지 않은 편집이 있습니다. 불러온 뒤에도 u 키로 되돌릴 수 있습니다.
answer-reload = 불러오기
answer-keep-mine = 내 편집 유지
told-reloaded = 디스크에서 바뀐 { $name } 파일을 다시 불러왔습니다. 되돌리기: u
told-not-reloaded = 디스크에서 바뀌었지만 불러오지 못했습니다: { $report }
notice-not-a-picture = { $name } 파일은 그림이 아니어서 덮어쓰지 않습니다. 다른 이름을 고르세요.
