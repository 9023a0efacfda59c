## Before and while testing

stress-no-program = 시험할 소스 파일이나 폴더를 쓰거나, -- 뒤에 명령을 쓰세요
stress-sources-and-command = 소스 파일과 -- 뒤의 명령 중 하나만 쓰세요
stress-no-sources = { $path }에 { $extensions } 파일이 없습니다
stress-cannot-read = { $path } 경로를 읽을 수 없습니다
stress-unfit-case = { $path } 파일은 { $format }의 테스트 케이스가 될 수 없습니다: { $reason }
stress-cannot-export = { $path } 경로에 쓸 수 없습니다
stress-export-exists = { $path } 파일이 이미 있어 아무것도 내보내지 않았습니다. 새 폴더를 정하세요
stress-exported = { $format } 케이스 { $count }개(시드 { $seed })를 { $path }에 썼습니다.
stress-of-solution = { $solution }: { $stage }
stress-not-judged = { $solution }: { $error }
stress-preparing = 준비 중
stress-trying-given = 주어진 케이스 { $number }
stress-trying-worst = 최악의 케이스: { $strain }
stress-naming = 실수를 가려내려고 미로를 더 넣어 보는 중
stress-longest-answer = 가장 긴 답
stress-most-states = 가장 많은 상태
stress-longest-queue = 가장 긴 큐
stress-bad-out = --out { $path }: 파일을 둘 수 없는 곳입니다
stress-searching = 케이스 { $number }/{ $count }
stress-shrinking = { $verdict }. 반례 줄이는 중: { $runs }번 실행, { $size } (Ctrl-C 여기까지만)
stress-out-of-time = 시험할 시간이 다 되었습니다
stress-all-passed = 모두 통과: { $format } 케이스 { $count }개 (시드 { $seed }).

stress-given-passed = 그 전에 직접 준 케이스 { $count }개도 통과했습니다.
stress-worst-skipped = 최대 크기의 최악 케이스는 건너뛰었습니다.
stress-only-one-ran =
    프로그램은 하나만 실행되었고 나머지 파일은 그 인자였습니다. 각각 시험하려면:
    {"  "}{ $command }

## Time and memory

stress-time = 최대 시간:   { $seconds }초. 채점 서버에서의 시간 제한은 { $limit }초입니다.
stress-time-unpublished = 최대 시간:   { $seconds }초. 시간 제한은 알 수 없습니다.
stress-memory = 최대 메모리: { $peak } MiB. 메모리 제한은 { $limit } MiB입니다.
stress-memory-unpublished = 최대 메모리: { $peak } MiB. 제한을 알 수 없어 안전 한도는 { $limit } MiB입니다.
stress-memory-unmeasured = 최대 메모리: 재지 못했습니다.
stress-unknown-language = 언어를 알 수 없어 가장 넉넉한 제한을 적용했습니다. 소스 파일을 주면 그 언어의 제한을 씁니다.

## A class

stress-column-verdict = 결과
stress-column-seconds = 초
stress-column-memory = MiB
stress-row-compile-error = 컴파일 에러
stress-row-not-run = 실행 못 함
stress-row-passed = 통과
stress-class-passed = { $format }: { $count }개 중 { $passed }개 통과 (시드 { $seed }).
stress-by-mistake = 실수별 실패 수:
stress-unnamed = { $verdict }, 실수는 가려내지 못함

## A command that does not start

stress-cannot-run = `{ $program }` 명령을 실행할 수 없습니다: { $error }
stress-cannot-run-so = `{ $program }` 명령을 실행할 수 없습니다: { $error }. { $advice }
stress-no-shell = 셸을 거치지 않으니 낱말마다 따로 인자로 주세요
stress-compile-first = 먼저 컴파일하고 그 결과 파일을 쓰세요
stress-try = 이렇게 해 보세요: `{ $command }`

## Verdicts

verdict-wrong-answer = 틀렸습니다
verdict-time-limit = 시간 초과
verdict-crash = 런타임 에러

## The report of a failure

stress-found-given = 반례 발견: { $verdict }. 입력은 { $path }.
stress-shrinking-timed-out = 줄일 시간이 다 되었습니다. 더 작은 반례가 있을 수 있습니다.
stress-input =
    입력:
    { $input }
stress-input-too-long = 입력: { $size }, 너무 길어 생략
stress-answers =
    정답:    { $right }
    내 출력: { $yours }
stress-answers-several =
    정답:    { $right }
    내 출력: { $yours }
stress-printed-nothing = 출력 없음
stress-printed-lines = 여러 줄 출력. 디버깅 출력은 표준 오류로 보내세요
stress-last-line-right = 마지막 줄은 맞습니다. 그 앞의 줄은 표준 오류로 보내세요
stress-out-of-memory = 없음. 메모리 초과 (제한 { $limit } MiB)
stress-errors = 표준 오류의 끝부분:
stress-flood = 출력 초과
stress-timed-out = 없음. 시간 초과 (제한 { $seconds }초)
stress-crashed = 없음. 런타임 에러: { $how }
stress-right-route = 올바른 경로: { $route }
stress-no-route = 경로 없음: { $cause }
stress-cells = 지나는 칸: { $cells }
stress-not-saved = { $path }에 저장하지 못했습니다: { $error }
stress-log-not-saved = 프로그램의 로그를 저장하지 못했습니다: { $error }
stress-log-too-long = 너무 길어 다 담을 수 없습니다
stress-add-log =
    내 탐색을 한 단계씩 보려면 큐에서 꺼낸 직후에 이 줄을 넣고 다시 시험하세요:
    {"  "}{ $line }
stress-measuring = 시간이 어떻게 늘어나는지 재는 중
stress-found-skill = 반례 발견: { $verdict }. 항목은 "{ $skill }".
stress-found-small = 반례 발견: { $verdict }. 작은 미로입니다.
stress-found = 반례 발견: { $verdict }. { $number }번째 무작위 미로.
stress-found-worst = 반례 발견: { $verdict }. 최악의 케이스({ $strain }).
stress-found-to-name = 반례 발견: { $verdict }. 아래의 실수로 설명되는 미로입니다.
stress-shrunk = { $first }에서 { $size }까지 줄였습니다.
stress-cut-short = 시험이 중단되었습니다. 더 작거나 더 기본적인 반례가 있을 수 있습니다.
stress-left-over = 미로를 하나씩 주면 맞는데 다른 미로 뒤에 주면 틀립니다. 방문 배열, 큐, 아이템 목록, 최솟값처럼 앞 미로의 값이 남아 있는지 찾아보세요.
stress-right-alone = 미로를 하나씩 주면 맞는데 함께 주면 틀립니다. 입력을 끝까지 읽는지, 미로마다 새로 준비하는지, 답마다 줄을 바꾸는지 확인하세요.
stress-no-case-right = 맞힌 케이스가 하나도 없습니다. 명령이 맞는지, 프로그램이 읽는 형식이 이것인지 확인하세요.
stress-look-at-limit = 이 미로에서 탐색이 끝나는지, 상태를 큐에 넣을 때 방문 표시를 하는지, 상태마다 하는 일이나 복사하는 양이 얼마나 되는지 확인하세요.
stress-debugging-output = 여러 줄을 출력합니다. 채점 서버에서는 오답이니 답이 아닌 줄은 표준 오류로 보내세요. 위 목록은 무작위 미로와 가장 큰 미로를 빼고는 마지막 줄만 보고 매겼습니다.
stress-debugging-after = 답 뒤에 다른 줄을 출력합니다. 채점 서버에서는 오답이니 표준 오류로 보내세요. 위 목록은 무작위 미로와 가장 큰 미로를 빼고는 첫 줄만 보고 매겼습니다.
stress-warnings = 컴파일러 경고:
stress-saved = { $path }에 저장했습니다.
stress-saved-beside = { $wanted } 파일이 이미 있어 { $path }에 저장했습니다.
stress-to-step = 한 단계씩 보려면:
stress-to-step-own = 내 탐색을 한 단계씩 보려면:

## The checklist

stress-checklist = 내 프로그램이 할 수 있는 것 ({ $format }, 시드 { $seed }):
stress-count = { $tried }개 중 { $passed }개
stress-skill-not-run = 실행 안 함
stress-partly-run = { $passed }개 맞음, 나머지는 실행 안 함
stress-not-waited-for = 끝까지 기다리지 않음
stress-fails-singly = 판정 못 함: 따로 줘도 틀림
stress-always = 항상 { $how }
stress-otherwise = 나머지는 { $how }
stress-either = { $one } 또는 { $other }
stress-several-ways = 여러 가지로 틀림
wrong-one-too-many = 1만큼 큼
wrong-one-too-few = 1만큼 작음
wrong-too-long = 너무 큼
wrong-too-short = 너무 작음
wrong-huge = 엄청 큰 수
wrong-false-route = 없는 경로를 찾음
wrong-nothing = 출력 없음
wrong-not-a-number = 수가 아님
wrong-extra-lines = 줄이 더 많음
wrong-missing-lines = 줄이 모자람
wrong-crash = 런타임 에러
wrong-out-of-time = 시간 초과
wrong-out-of-memory = 메모리 초과
wrong-flood = 출력 초과

## Methods that cannot fit the limits

method-search-per-wall = 벽마다 탐색을 한 번씩 할 때처럼 벽의 수에 따라 시간이 늘어납니다(search-per-wall). { $side }x{ $side } 미로에서 벽이 하나면 CPU 시간이 { $base }초인데:
method-instead-of-search-per-wall = 탐색은 한 번이면 됩니다. 행과 열에 더해 남은 부수기 횟수를 상태에 넣고, 방문 배열도 이 셋으로 나누세요.
method-every-path = 모든 경로를 다 가 볼 때처럼 빈칸이 넓어지면 비용이 폭발합니다(every-path). 칸 수가 그 이상인 외길은 CPU 시간이 { $base }초인데, 높이가 세 칸인 빈방은:
method-instead-of-every-path = 모든 경로가 방문 배열 하나를 함께 쓰는 너비 우선 탐색을 하고, 방문 표시는 지우지 마세요. 처음 도착한 때가 가장 짧으니 상태마다 한 번만 보면 됩니다.
method-every-order = 모든 순서를 다 해 볼 때처럼 아이템이 하나 늘 때마다 시간이 몇 배가 됩니다(every-order). 같은 외길에서 아이템이 하나면 CPU 시간이 { $base }초인데:
method-instead-of-every-order = 중요한 것은 주운 순서가 아니라 어떤 아이템을 가졌는지입니다. 비트마스크로 상태에 넣으세요. 아이템 10개의 순서는 3,628,800가지지만 마스크는 1,024가지입니다.
method-took = { $seconds }초
method-more-than = { $seconds }초 넘음
method-walls = 벽 { $count }개: { $cost }
method-cells = { $count }칸: { $cost }
method-items = 아이템 { $count }개: { $cost }
stress-wrong-step = 내 탐색은 { $step }단계에서 틀립니다. { $what }
stress-watched-smaller = 
    그 미로는 기록하기에 너무 커서, 역시 틀리는 이 미로에서 탐색을 보았습니다:
    { $input }
stress-watching = 탐색을 지켜보는 중
stress-several-files-unrecorded = 여러 파일로 된 프로그램은 기록하지 않으므로 그 탐색 과정은 보여 주지 않습니다.
stress-module-named-main = { $file } 모듈의 이름이 시작 파일을 실행할 때 쓰는 이름과 같습니다. 다른 이름을 붙이세요

## A class, by student

stress-column-student = 학생
stress-column-score = 점수
stress-column-cause = 원인
class-empty = 제출한 파일이 없습니다
class-no-source = { $files }만 있고 { $extensions } 파일은 없습니다
class-unreadable = 읽을 수 없습니다: { $error }
class-damaged = zip이 손상되었거나 zip 파일이 아닙니다
class-encrypted = zip에 암호가 걸려 있습니다
class-compression = 압축 방식이 { $method }입니다. Deflate만 읽습니다
class-link = zip 안의 링크는 따라가지 않습니다
class-leads-outside = 경로가 zip 바깥을 가리킵니다
class-too-many = 파일과 폴더는 { $limit }개까지만 읽습니다
class-too-large = zip 하나도, 압축을 푼 소스와 안쪽 zip의 합도 { $mib } MiB까지만 읽습니다
class-too-deep = zip 안의 zip은 { $limit }겹까지만 읽습니다
class-passed-over = 풀이로 보지 않은 파일: { $files }
class-score = 점수: 100점 중 { $score }점 (항목 { $count }개 중 { $passed }개).
class-unjudged = 끝까지 채점하지 못해 아직 점수가 없는 항목: { $skills }.
class-score-note = * 점수는 통과한 항목의 비율입니다. 실패한 뒤 끝까지 채점하지 못한 항목에는 점수가 없습니다.
class-reports-written = 행마다 보고서를 { $path } 폴더에 저장했습니다.
class-try-reports = --reports FOLDER 옵션을 붙이면 돌려줄 보고서와 반례를 저장합니다.
stress-among-lines = { $answer }(다른 줄과 함께 출력)
