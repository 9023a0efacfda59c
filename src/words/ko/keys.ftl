## Modes

name-of-edit = 편집
name-of-search = 탐색
name-of-route = 경로
name-of-play = 플레이

## The help and the reference

keys-title = 단축키
keys-command-column = 명령
keys-everywhere = 어디서나
keys-arrows = 방향키

## Tasks, each with its commands

task-solve = 풀기
do-confirm = BFS 실행, 또는 도형이나 옮기기 마치기
do-toggle-route = 경로 보이기/숨기기

task-check-design = 설계 점검
do-next-note = 다음 설계 메모와 그 근거 보기
do-toggle-locks = 잠금 그래프 보이기/숨기기
do-play-from-cursor = 커서 위치부터 플레이 (그때까지 얻는 열쇠 포함)

task-move-about = 움직이기
do-move = 커서 옮기기
do-move-five = 다섯 칸 옮기기
do-move-to-edge = 가장자리로 옮기기
do-toggle-pointer = 클릭으로 커서만 옮기기/칠하기

task-place-things = 놓기
do-toggle-wall = 벽과 빈 칸 바꾸기
do-place-wall = 벽 놓기
do-place-floor = 빈 칸 놓기
do-place-start = 시작 칸 놓기
do-place-exit = 출구 놓기
do-place-item = 아이템 놓기
do-place-key = 열쇠 놓기
do-place-door = 문 놓기
do-place-coin = 동전 놓기
do-place-gate = 관문(%) 놓기
do-place-switch = 스위치(?) 놓기
do-place-shut-barrier = 닫힌 차단벽(=) 놓기
do-place-open-barrier = 열린 차단벽(~) 놓기
do-place-letter = 무엇이든 놓기: 이어서 그 글자나 기호

task-draw = 붓으로 그리기
do-previous-brush = 이전 붓
do-next-brush = 다음 붓
do-paint = 붓으로 칠하기
do-pen = 펜 내리기/들기: 움직이며 칠함
do-line = 선 시작/마치기
do-rectangle = 사각형 시작/마치기
do-fill = 붓으로 채우기

task-rearrange = 되돌리기, 선택, 복사
do-undo = 되돌리기
do-redo = 다시 실행
do-select = 선택: 이어서 놓으면 영역을 채움
do-copy = 복사
do-cut = 잘라내기
do-paste = 커서에 붙여넣기
do-carry = 선택 영역이나 칸을 집기/놓기

task-reshape = 선택 영역이나 미로의 모양 바꾸기
do-mirror = 좌우 뒤집기
do-flip = 상하 뒤집기
do-rotate = 시계 방향으로 회전
do-crop = 선택 영역만 남기기, 또는 남는 벽 자르기
do-swap-letters = 미로 전체에서 두 글자 맞바꾸기

task-size-and-rules = 크기와 규칙 바꾸기
do-insert-row = 행 삽입
do-delete-row = 행 지우기
do-insert-column = 열 삽입
do-delete-column = 열 지우기
do-resize = 테두리 벽을 지키며 크기 바꾸기
do-rules = 규칙: 제목, 목표, 부수기, 점프, 미끼

task-step = 단계 넘기기와 재생
do-step-back = 한 단계 뒤로
do-step-forward = 한 단계 앞으로
do-play-pause = 재생/멈춤
do-faster = 더 빠르게
do-slower = 더 느리게

task-skip = 건너뛰기
do-nearer = 이전 거리로 건너뛰기
do-further = 다음 거리로 건너뛰기
do-previous-event = 이전 사건
do-next-event = 다음 사건: 새 층, 문, 목표
do-first-step = 첫 단계
do-last-step = 마지막 단계
do-go-to-step = 번호로 단계 찾아가기

task-look-at-a-cell = 칸 살펴보기
do-point = 칸을 가리키며 화면 옮기기
do-next-visit = 가리킨 칸의 다음 방문
do-previous-visit = 가리킨 칸의 이전 방문
do-follow = 현재 위치 다시 따라가기: 고정과 가리키기 풀기

task-compare-layers = 층 비교하기
do-what-if = 실수한다면? 실수 목록, 또는 올바른 탐색으로
do-first-wrong-step = 실수가 있는 탐색이나 내 프로그램이 틀리는 단계로 가기
do-toggle-code = 코드 보이기/숨기기
do-next-line = 코드 한 줄 앞으로
do-previous-line = 코드 한 줄 뒤로
do-next-language = Python, C++, Java 바꾸기
do-scroll-code-up = 코드 위로 넘기기
do-scroll-code-down = 코드 아래로 넘기기
task-follow-code = 코드 따라가기
hint-code = 코드
hint-line = 줄
do-overview = 모든 층 한눈에 보기
do-previous-layer = 이전 층 고정
do-next-layer = 다음 층 고정
do-open-layer = 고른 층 열기

task-compare-legs = 구간 비교하기
do-previous-leg = 이전 구간
do-next-leg = 다음 구간
do-toggle-legs = 구간 나란히 보기

task-walk = 미로 걷기
do-walk = 걷기
do-jump = 번호가 붙은 칸으로 점프
do-take-back = 한 번 무르기
do-hint = 힌트: 가장 좋은 다음 이동
do-restart = 처음부터 다시

task-change-view = 화면 바꾸기
do-next-mode = 다음 모드
do-previous-mode = 이전 모드
do-escape = 편집으로 돌아가기, 또는 취소
do-zoom = 확대/축소

task-files = 저장, 열기, 공유
do-save = 저장
do-save-as = 다른 이름으로 저장
do-open = 파일이나 예제 열기
do-new = 새 미로: 빈 미로나 자동 생성
do-copy-text = 미로를 텍스트로 복사
do-export = 그림 내보내기 (SVG, PNG)

task-help-and-quit = 도움말과 종료
do-menu = 모든 명령 메뉴
do-help = 도움말
do-quit = 종료
do-interrupt = 선택 영역 복사, 없으면 종료

## Commands that only the menu names

do-enter-mode = { $mode } 모드
do-place-thing = { $thing } 놓기
do-jump-by = { $offset }만큼 점프
do-towards = { $command }: { $direction }
do-switch-language = 언어 바꾸기 (language): English

## The hint line

hint-run-bfs = BFS 실행
hint-route = 경로
hint-locks = 잠금
hint-move = 이동
hint-wall = 벽
hint-key = 열쇠
hint-door = 문
hint-undo = 되돌리기
hint-rules = 규칙
hint-step = 단계
hint-play = 재생
hint-distance = 거리
hint-next-event = 다음 사건
hint-point = 가리키기
hint-what-if = 실수
hint-layers = 층
hint-leg = 구간
hint-legs = 나란히
hint-walk = 걷기
hint-take-back = 무르기
hint-hint = 힌트
hint-restart = 처음부터
hint-mode = 모드
hint-edit = 편집
hint-zoom = 확대
hint-save = 저장
hint-open = 열기
hint-menu = 메뉴
hint-help = 도움말
hint-quit = 종료
do-toggle-answer = 답을 가려 맞혀 보게 하거나 다시 보이기
hint-go-back = 돌아가기
hint-textbook = 교과서 탐색
hint-wrong-step = 틀린 단계
