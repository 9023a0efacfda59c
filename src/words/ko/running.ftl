## Building and running someone's solution

running-compile-error =
    컴파일 에러:
    { $text }
running-compile-too-slow = { $seconds }초가 지나 컴파일러를 멈췄습니다.
running-compile-too-large = { $mib } MiB를 넘어 컴파일러를 멈췄습니다.
running-too-long = 파일이 { $mib } MiB보다 큽니다.
running-not-text = 텍스트 파일이 아닙니다.
running-no-main = `main` 메서드가 있는 클래스가 없습니다.
running-missing-compiler = `{ $compiler }` 프로그램이 설치되어 있지 않거나 PATH에 없습니다
running-broken-compiler = `{ $compiler }` 프로그램을 실행할 수 없습니다: { $error }
running-extensions = { $others }, { $last }
running-unknown-language = { $path }: { $extensions } 파일이 아닙니다. 다른 프로그램은 -- 뒤에 명령을 쓰세요
running-unreadable = { $path } 파일을 읽을 수 없습니다: { $error }
running-unusable-folder = 임시 폴더({ $path })를 쓸 수 없습니다: { $error }. TMPDIR(Windows에서는 TMP)을 다른 폴더로 정하세요
running-no-report = 지켜보던 프로세스가 종료되었거나 임시 폴더가 가득 찼습니다
running-not-python = Python 3이 시작되지 않습니다
running-old-java = 이 `java`는 프로그램을 컴파일한 `javac`보다 오래되어 실행할 수 없습니다. 같은 JDK의 `java`와 `javac`를 PATH 맨 앞에 두세요
running-old-compiler = LeetCode와 달리 이 컴파일러는 `this auto`를 모릅니다. GCC 14나 Clang 18이 필요합니다
running-no-sorted-containers = LeetCode에는 `sortedcontainers`가 있지만 이 Python에는 없습니다. `pip install sortedcontainers`로 설치하세요
running-starved = 컴퓨터가 너무 바빠 채점할 수 없습니다. { $seconds }초 동안 CPU를 거의 받지 못했습니다
running-interrupted = 컴파일 중에 중단되었습니다

verdict-memory-limit = 메모리 초과

## Remarks on a run

running-opens-file = 프로그램이 { $file } 파일을 엽니다. 채점기는 미로를 표준 입력으로 주며, 그런 파일은 없습니다. 파일을 여는 줄을 지우고 표준 입력을 읽으세요.
running-waited = { $seconds }초 동안 잠들거나 기다렸고, CPU 시간은 { $used }초만 썼습니다. sleep이 있는지, 표준 입력이 아닌 것을 기다리는지 살펴보세요.
running-unwatched = 실제 시간으로 { $seconds }초가 지나 멈췄습니다. 컴퓨터가 바빴다면 다시 해 보세요.
running-needs-pypy = 채점기가 Python에 허용하는 { $limit }초를 넘습니다. 방법이 맞다면 PyPy3로 제출하세요. 이런 반복문은 보통 몇 배 빨라집니다. 그렇게 시험하려면 파일 이름 앞에 `-- pypy3`를 쓰세요.

## How a program ended, and what the crash codes of Windows mean

crash-status = 종료 코드 { $code }
crash-named = { $name } ({ $code })
crash-sanitizer = { $kind } (LeetCode도 쓰는 AddressSanitizer가 발견)
crash-stack-overflow = 스택 오버플로
crash-access-violation = 잘못된 메모리 접근
crash-division-by-zero = 0으로 나누기
crash-illegal-instruction = 잘못된 명령어
crash-heap-corruption = 힙 손상
crash-abort = 강제 종료 또는 스택 버퍼 오버런
crash-missing-library = DLL을 찾을 수 없음
running-no-recorder = 탐색 과정은 Python, C++, Java 소스 파일에서만 볼 수 있습니다.
running-recorder-unbuilt = 탐색을 기록하는 사본이 빌드되지 않아 탐색 과정을 볼 수 없습니다.
running-no-solution-class = 채점기는 `class Solution`의 메서드를 호출하는데, 이 파일에는 그 이름의 클래스가 없습니다.
running-no-main-function = `main` 함수가 없습니다.
running-old-kotlin = 이 `kotlinc`의 버전은 { $version }입니다. 채점기가 받는 새 Kotlin 문법을 거부할 수 있습니다.
running-log-lever = `mask` 자리에는 레버를 당기기 전이면 0, 당긴 뒤면 1을 넣으세요.
