## `--help`. The command line holds these ids, and `cli/usage.rs` looks them up.

usage = 열쇠, 문, 아이템이 있는 미로의 플레이그라운드: 미로를 고치고, 그것을 푸는 비트마스킹 BFS를 한 단계씩 봅니다
usage-examples =
    예:
      keymaze                  내장 예제 열기. ?를 누르면 단축키 목록
      keymaze mine.txt         미로 고치기, 또는 새로 만들기
      keymaze solve mine.txt   답 출력

usage-learn = 플레이그라운드 안에서 짧은 열 개의 장으로 비트마스킹 BFS 배우기
usage-learn-examples =
    예:
      keymaze learn     처음부터 시작
      keymaze learn 4   OR와 AND로 바로 가기
usage-learn-chapter = 처음 볼 장의 번호, 1부터 10까지

usage-play = 답을 가린 채 레벨을 차례로 풀기
usage-play-examples =
    예:
      keymaze play
      keymaze play pack.txt
usage-solve = 최단 경로의 길이 출력, 없으면 -1
usage-solve-examples =
    예:
      keymaze solve mazes/sample.txt --explain
      keymaze solve < input.txt

usage-check = 설계 메모 출력: 하는 일이 없는 것과, 플레이어가 막힐 수 있는 곳
usage-check-examples =
    경로가 없거나 하는 일이 없는 열쇠나 문이 있으면 종료 코드는 1입니다.
    일부러 둔 미끼는 미로 위에 `decoys: c e`처럼 적습니다.

    예:
      keymaze check mazes/walk-round-the-door.txt

usage-worksheet = 정답이 딸린 인쇄용 학습지 만들기
usage-worksheet-examples =
    예:
      keymaze worksheet --count 4 --seed 1 -o sheet.html
      keymaze worksheet --keys 3 --shuffle --trap visited-by-cell -o sheet.html
      keymaze worksheet mazes/double-back.txt mazes/sample.txt -o sheet.html

usage-convert = 미로를 다른 형식으로 출력
usage-convert-examples =
    예:
      keymaze convert mazes/two-exits.txt --to native

usage-practice = 내 편집기로 문제를 풀고, 저장할 때마다 채점과 힌트 받기
usage-practice-examples =
    예:
      keymaze practice
      keymaze practice 1194 --language python
usage-problem = 문제 설명 출력, 또는 배우기 좋은 순서로 문제 목록 출력
usage-problem-examples =
    예:
      keymaze problem
      keymaze problem 1194

usage-code = Python, C++, Java로 된 완전한 풀이 출력
usage-code-examples =
    예:
      keymaze code --format boj1194 --language cpp > main.cpp
      keymaze code --format boj2206 --what-if visited-by-cell

usage-render = 미로와 경로 또는 탐색을 SVG나 PNG로 그리기
usage-render-examples =
    예:
      keymaze render mazes/sample.txt -o route.svg
      keymaze render mazes/sample.txt -o handout.svg --no-route
      keymaze render mazes/sample.txt -o step.png --step 49

usage-generate = 경로가 있고 모든 열쇠가 필요한 무작위 퍼즐 출력
usage-generate-examples =
    예:
      keymaze generate --keys 4 --style rooms > puzzle.txt
      keymaze generate --moves 30-40 --shuffle --decoys 1
      keymaze generate --format boj17244 --size 20x30 --items 5 --seed 7

usage-mistakes = 탐색에서 흔히 하는 실수의 목록, 또는 그중 하나의 설명
usage-mistakes-examples =
    예:
      keymaze mistakes --format boj2206
      keymaze mistakes plus-not-or

usage-stress = 내 풀이가 할 수 있는 것과 없는 것을 알아보고 작은 반례를 찾습니다
usage-stress-examples =
    프로그램은 샌드박스 없이 내 권한으로 실행되어 내 파일을 읽고 바꾸고 지울 수 있습니다.
    직접 실행해도 될 코드만 시험하세요.

    예:
      keymaze stress --format boj1194 mine.py
      keymaze stress --format boj1194 Main.java --case counterexample.txt
      keymaze stress --format boj1600 --csv --reports reports class.zip
      keymaze stress --format boj1600 --count 20 --export cases
      keymaze stress --format boj2206 --timeout 2 -- node mine.js

usage-completions = 셸에서 keymaze의 인자를 자동 완성하는 스크립트 출력
usage-completions-examples =
    예:
      source <(keymaze completions bash)

usage-lang = 메시지의 언어 [기본값: KEYMAZE_LANG, 없으면 시스템 언어]

usage-playground-file = 열 미로. 새 이름이면 빈 미로로 시작하고, 생략하면 내장 예제를 엽니다
usage-playground-what-if = 이 실수가 있는 탐색을 답이 틀어지는 단계에서 열기. FILE이 없으면 실수가 드러나는 미로를 씁니다
usage-playground-program = 이 Python, C++, Java 프로그램이 하는 탐색을 한 단계씩 보고, 저장할 때마다 다시 실행합니다. 프로그램은 샌드박스 없이 내 권한으로 실행됩니다
usage-playground-log = 내 프로그램이 남긴 `row col mask` 줄을 읽어, 처음 틀리는 곳까지 한 단계씩 보기
usage-playground-ascii = 선과 블록 대신 ASCII로만 그리기
usage-playground-no-mouse = 마우스를 터미널에 맡기기
usage-playground-theme = 어두운 배경용 또는 밝은 배경용 색. auto는 터미널에 물어봅니다
usage-playground-colors = 쓸 색의 수 [기본값: NO_COLOR와 TERM에 따름]

usage-completions-shell = 스크립트를 쓸 셸

usage-reading-cells = 시작, 출구, 벽, 빈 칸, 아이템의 다른 기호. 예: start=S,exit=G,wall=X
usage-reading-word-lines = 격자에 붙어 있고 너비도 같은 낱말을 행으로 볼지 제목으로 볼지
usage-reading-format = 형식을 알아내지 않고 이 형식으로 읽기

usage-budget-max-memory = 탐색 하나가 쓸 수 있는 메모리. 넘으면 추측하지 않고 알립니다

usage-solve-files = 미로 파일. 생략하거나 -이면 표준 입력
usage-solve-json = 미로마다 경로와 주운 것이 담긴 JSON 객체 하나 출력
usage-solve-explain = 경로를 구간별로, 없으면 그 이유를 출력
usage-solve-all = 파일 안의 모든 미로를 한 줄에 하나씩 풀기
usage-solve-what-if = 이 실수가 있는 탐색의 답 또는 crash 출력. 이름은 keymaze mistakes에 있습니다

usage-mistakes-name = 설명할 실수 [기본값: 목록 출력]
usage-mistakes-format = 실수 목록이나 코드 줄을 볼 문제

usage-one-file = 미로 파일. -이면 표준 입력
usage-convert-to = 출력할 형식
usage-convert-drop-title = native에만 담을 수 있는 제목과 미끼 빼기

usage-practice-problem = 문제의 이름이나 번호 [기본값: 목록에서 고르기]
usage-practice-language = 시작 파일의 프로그래밍 언어 [기본값: 마지막으로 고른 언어]
usage-play-levels = 미로가 여러 개 든 파일, 또는 그런 파일의 폴더 [기본값: 내장 레벨]
usage-problem-problem = 문제의 이름이나 번호 [기본값: 전체 목록]

usage-code-format = 풀 문제
usage-code-language = 프로그래밍 언어
usage-code-what-if = 이 실수를 넣고 그 줄에 표시하기

usage-render-out = .svg나 .png로 끝나는 그림 파일 [기본값: 표준 출력에 SVG]
usage-render-no-route = 나눠 줄 수 있게 미로만 그리기
usage-render-step = 탐색의 이 단계를 비트, 큐와 함께 그리기
usage-render-layers = --step 단계의, 없으면 마지막 단계의 모든 층 그리기
usage-render-what-if = 이 실수가 들어간 탐색을 --step 단계에서, 없으면 답이 틀어지는 단계에서 그리기. 이름은 keymaze mistakes로 볼 수 있습니다
usage-force = keymaze가 만든 파일이 아니어도 덮어씁니다

usage-check-files = 미로 파일. -이면 표준 입력
usage-check-json = 미로마다 JSON 객체 하나 출력

usage-worksheet-files = 문제로 낼 미로 [기본값: 손으로 탐색할 만한 크기로 생성]
usage-worksheet-out = 쓸 페이지 [기본값: 표준 출력]
usage-worksheet-answer-key = 정답지를 학습지에서 빼고 이 파일에 따로 저장
usage-worksheet-count = 생성할 미로의 수 [기본값: 4]
usage-worksheet-title = 페이지의 제목
usage-worksheet-language = 틀린 줄의 프로그래밍 언어

usage-generate-format = 출력할 형식. 채점 문제의 형식이면 그 문제의 제한을 지킵니다 [기본값: native]
usage-generate-size = 크기 [기본값: 13x21, 열쇠나 아이템이 많으면 31x51]
usage-generate-keys = a부터 쓰는 열쇠의 수 [기본값: 열쇠가 있는 형식이면 3]
usage-generate-items = 아이템의 수 [기본값: boj17244와 boj4991은 3, programmers159993은 1, 나머지는 0]
usage-generate-style = 벽의 모양 [기본값: corridors, 학습지는 rooms]
usage-generate-moves = 최단 경로의 길이. --size가 없으면 크기도 이에 맞춥니다
usage-generate-shuffle = 열쇠의 순서를 섞고, 다음에 주울 것을 고를 수 있게 하기
usage-generate-decoys = 하는 일 없이 더 놓을 열쇠와 문의 수
usage-generate-breaks = 벽 부수기 횟수. 최단 경로에 모두 필요합니다
usage-generate-jumps = 나이트 점프 횟수. 최단 경로에 모두 필요합니다
usage-generate-trap = 이 실수가 오답을 내는 미로 만들기. 이름은 keymaze mistakes에 있습니다
usage-generate-seed = keymaze 버전과 시드가 같으면 미로도 같습니다 [기본값: 새 시드, 표준 오류로 알림]

usage-stress-format = 프로그램이 푸는 문제
usage-stress-count = 항목별 미로 다음에 넣어 볼 무작위 미로의 수
usage-stress-seed = 시드가 같으면 케이스도 같습니다 [기본값: 새 시드, 결과와 함께 알림]
usage-stress-timeout = 케이스 하나의 CPU 시간 제한 [기본값: 5, 최악의 케이스는 문제와 언어에 따라 10에서 120]
usage-stress-quick = 최대 크기의 최악 케이스 건너뛰기
usage-stress-case = 이 미로부터 시험하기. 그중 소스 파일이나 폴더는 SOURCE로 봅니다
usage-stress-json = 풀이마다 JSON 객체 한 줄 출력
usage-stress-csv = 스프레드시트용으로 풀이마다 한 행 출력
usage-stress-export = 케이스를 이 폴더에 번호 붙은 .in, .out 파일로 쓰기. 풀이는 없어도 됩니다
usage-stress-sources = .py, .c, .cpp, .java, .rs, .js, .kt 풀이 파일, 또는 그것이 든 폴더나 zip
usage-stress-out = 반례를 저장할 곳. 이전 실행이 저장한 것이 아닌 파일은 그대로 두고 새 파일에 번호를 붙입니다 [기본값: counterexample.txt, 학급은 저장하지 않음]
usage-stress-reports = 풀이마다 전체 보고서와 점수를 이 폴더에 파일로 저장
usage-stress-command = SOURCE 대신 쓰는 프로그램 하나와 그 인자. 표준 입력으로 케이스를 읽고 답을 출력해야 합니다

## Values that are refused

usage-bad-size = 크기는 15x31처럼 행x열로 쓰세요
usage-bad-seconds = 0.001 이상 86400 이하의 초를 쓰세요
usage-bad-moves = 범위는 30-40처럼 작은 수부터 최소-최대로 쓰세요

## What the argument parser says by itself

parser-usage = 사용법:
parser-commands = 명령:
parser-arguments = 인자:
parser-options = 옵션:
parser-help-command = 이 도움말이나 명령의 도움말 출력
parser-help = 도움말 출력
parser-version = 버전 출력
parser-default = 기본값: { $value }

parser-unknown = 알 수 없는 인자입니다: { $argument }
parser-bad-value = { $argument }에 쓸 수 없는 값입니다: '{ $value }'
parser-missing = 꼭 필요한 인자가 없습니다: { $argument }
parser-conflict = 함께 쓸 수 없는 인자입니다: { $argument }, { $other }
parser-twice = { $argument } 인자는 한 번만 쓸 수 있습니다
parser-no-value = { $argument }에 값이 필요합니다
parser-not-number = 너무 크지 않은 0 이상의 정수를 쓰세요
parser-out-of-range = 1 이상 { $most } 이하의 수를 쓰세요
parser-choices = 가능한 값: { $values }
parser-suggestion = 혹시 이것인가요? { $suggestion }
parser-more = 자세한 사용법은 --help로 보세요.
