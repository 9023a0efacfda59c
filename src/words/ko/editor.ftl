## Edits that are refused

refusal-too-many-items = 아이템은 { $limit }개까지만 놓을 수 있습니다
refusal-bad-size = 한 변은 1칸에서 { $limit }칸 사이여야 합니다
refusal-no-room-to-rotate = 회전하면 선택 영역이 미로 밖으로 나갑니다

## What an edit took out

removal-last-exit = 마지막 출구를 지웠습니다. 이제 목표는 모두 모으기입니다
removal-things = 지움: { $things }
removal-more = 그 밖의 것

## Why a file cannot be replaced

unwritable-folder = 파일이 아니라 폴더입니다
unwritable-special = 일반 파일이 아닙니다
unwritable-read-only = 읽기 전용 파일입니다

## Puzzles that cannot be made

puzzle-keys = 열쇠
puzzle-items = 아이템
puzzle-rows = 행
puzzle-columns = 열
puzzle-decoys = 미끼
puzzle-breaks = 벽 부수기
puzzle-jumps = 점프
puzzle-not-found = 조건을 모두 만족하는 미로를 찾지 못했습니다. --moves 범위를 넓히거나, 개수를 줄이거나, --style이나 --seed를 바꿔 보세요
puzzle-not-found-at-size = 조건을 모두 만족하는 { $rows }x{ $cols } 미로를 찾지 못했습니다. --size를 빼거나, --moves 범위를 넓히거나, 개수를 줄여 보세요
puzzle-order-with-switches = 스위치가 있는 퍼즐은 native 또는 abc420d 형식이고, 크기, 스타일, 시드와 --trap or-not-xor만 정할 수 있습니다
puzzle-trap-only-slow = { $mistake } 실수는 느릴 뿐 답은 맞아서 함정 미로가 없습니다. 시간 초과는 keymaze stress로 찾을 수 있습니다
puzzle-has-none = { $format }에는 { $things } 규칙이 없습니다
puzzle-out-of-range = { $format }의 { $things } 수는 { $least } 이상 { $most } 이하입니다 (요청: { $count })
puzzle-no-room = { $rows }x{ $cols } { $style } 미로는 열쇠 { $keys }개와 아이템 { $items }개를 놓기에 좁습니다. 크기를 늘리거나 개수를 줄이세요

## What a command did

did-fill = { $count }칸을 채웠습니다: { $brush }
did-paint = { $count }칸을 칠했습니다: { $brush }
did-cut = 잘라 내어 { $count }칸을 비웠습니다. P 붙여넣기
did-paste = 붙여 넣어 { $count }칸이 바뀌었습니다
did-move = 선택 영역을 옮겨 { $count }칸이 바뀌었습니다
did-insert-row = { $at }행을 넣었습니다
did-insert-column = { $at }열을 넣었습니다
did-delete-row = { $at }행을 지웠습니다
did-delete-column = { $at }열을 지웠습니다
did-mirror = { $part }의 좌우를 뒤집었습니다
did-flip = { $part }의 상하를 뒤집었습니다
did-rotate = { $part }의 방향을 시계 방향으로 돌렸습니다
whole-maze = 미로
selected-part = 선택 영역
did-crop = 미로를 { $rows }x{ $cols } 크기로 잘랐습니다
did-resize = 미로를 { $rows }x{ $cols } 크기로 바꿨습니다
did-undo = { $count }칸을 되돌렸습니다
did-redo = { $count }칸을 다시 바꿨습니다
did-undo-size = 되돌려서 미로가 다시 { $rows }x{ $cols } 크기입니다
did-redo-size = 다시 실행해서 미로가 { $rows }x{ $cols } 크기입니다
how-to-undo = 되돌리기: u
how-to-redo = 다시 실행: U

## The panels of Edit

bits-at-cursor = 커서에서 가진 열쇠
bits-at-cursor-short = 커서에서 가진 것
cursor-in-wall = 벽 속
cursor-out-of-reach = 닿을 수 없음
cursor-not-known-yet = 계산 중
cursor-not-known = 알 수 없음
cursor-hidden = 가림
walk-begins = 여기에서 출발합니다.
walk-takes = 여기까지 최단 거리: { $length }.
walk-none = 닿을 수 없는 칸입니다. 방향키로 커서를 옮기세요.
walk-not-known-yet = 여기까지 가는 최단 경로를 찾는 중...
walk-not-known = 상태가 너무 많아 여기까지 가는 길을 알 수 없습니다.
palette-title = 입력해서 놓기
palette-click = 클릭하면 { $brush }
palette-keys = 열쇠
palette-doors = 문
palette-more = g-z
first-steps = 처음인가요?
first-search = 탐색을 한 단계씩 보기
first-search-short = 탐색 보기
first-lesson = 강의 듣기 (또는 keymaze learn 실행)
first-lesson-short = 강의 듣기: keymaze learn
first-menu = 메뉴에서 강의, 문제 연습, 모든 명령 찾기
first-menu-short = 강의, 문제 연습, 모든 명령
refusal-too-many-coins = 동전은 { $limit }개까지만 놓을 수 있습니다
refusal-too-many-gates = 관문은 { $limit }개까지만 놓을 수 있습니다
