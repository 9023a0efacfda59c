## What lies in a maze

floor = 빈 칸
wall = 벽
start = 시작
exit = 출구
start-on-exit = 출구 위의 시작
item = 아이템
numbered-item = 아이템 { $number }
key = 열쇠 { $letter }
door = 문 { $letter }
coin = 동전
numbered-coin = 동전 { $number }
gate = 관문
numbered-gate = 관문 { $number }
switch = 스위치
shut-barrier = 닫힌 차단벽
open-barrier = 열린 차단벽

no-start = 시작 칸이 없습니다
no-exit = 출구가 없습니다
no-start-or-exit = 시작 칸과 출구가 없습니다

## Moves

up = 위
down = 아래
left = 왼쪽
right = 오른쪽
break = 부수기
jump = 점프
jump-to = { $thing } 칸으로 점프

## Counts and lists

moves = { $count }회 이동
moves-and-cells = { $moves } ({ $cells }칸)
breaks = 부수기 { $count }번
jumps = 점프 { $count }번
list = { $rest }, { $last }
