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
puzzle-trap-only-slow = { $mistake } 실수는 느릴 뿐 답은 맞아서 함정 미로가 없습니다. 시간 초과는 keymaze stress로 찾을 수 있습니다
puzzle-has-none = { $format }에는 { $things } 규칙이 없습니다
puzzle-out-of-range = { $format }의 { $things } 수는 { $least } 이상 { $most } 이하입니다 (요청: { $count })
puzzle-no-room = { $rows }x{ $cols } { $style } 미로는 열쇠 { $keys }개와 아이템 { $items }개를 놓기에 좁습니다. 크기를 늘리거나 개수를 줄이세요
