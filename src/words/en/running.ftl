## Building and running someone's solution

running-compile-error =
    it does not compile:
    { $text }
running-compile-too-slow = The compiler was stopped after { $seconds } s.
running-compile-too-large = The compiler was stopped when it passed { $mib } MiB.
running-too-long = The file is larger than { $mib } MiB.
running-not-text = The file is not text.
running-no-main = No class has a `main` method.
running-missing-compiler = `{ $compiler }` is not installed, or is not on the PATH
running-broken-compiler = cannot run `{ $compiler }`: { $error }
running-extensions = { $others } or { $last }
running-unknown-language = { $path } is not a { $extensions } file; to test any other program, put its command after --
running-unreadable = cannot read { $path }: { $error }
running-unusable-folder = the temporary folder { $path } cannot be used: { $error }; set TMPDIR (on Windows, TMP) to another
running-no-report = the process that watches it was ended, or the temporary folder is full
running-not-python = it does not start Python 3
running-old-java = this `java` is older than the `javac` that built the program, so it cannot run it; put the `java` and `javac` of one JDK first on the PATH
running-old-compiler = this compiler does not know `this auto`, which LeetCode's does; it needs GCC 14 or Clang 18
running-no-sorted-containers = LeetCode has `sortedcontainers`, and this Python does not; install it with `pip install sortedcontainers`
running-starved = the machine is too busy to judge it: it was ready to run for { $seconds } s, and hardly got a processor
running-interrupted = interrupted while compiling

verdict-memory-limit = memory limit

## Remarks on a run

running-opens-file = Your program opens { $file }, but the judge gives the maze on standard input and has no such file. Remove the line that opens it, and read standard input.
running-waited = It slept or waited for { $seconds } s, and used only { $used } s of processor time. Look for a sleep, or a wait for something other than standard input.
running-unwatched = It was stopped after { $seconds } s by the clock. If the machine was busy, try again.
running-needs-pypy = That is past the { $limit } s that the judge allows Python. If the method is sound, submit it as PyPy3, which usually runs such loops several times faster. To test it so, put `-- pypy3` before the file's name.

## How a program ended, and what the crash codes of Windows mean

crash-status = exit status: { $code }
crash-named = { $name } ({ $code })
crash-sanitizer = { $kind }, found by AddressSanitizer, which LeetCode uses too
crash-stack-overflow = a stack overflow
crash-access-violation = an access violation
crash-division-by-zero = a division by zero
crash-illegal-instruction = an illegal instruction
crash-heap-corruption = a corrupted heap
crash-abort = an abort or a stack buffer overrun
crash-missing-library = a missing DLL
running-no-recorder = Only a Python, C++ or Java source file can be watched as it searches.
running-recorder-unbuilt = Your search could not be watched, as the copy that records it does not build.
running-no-solution-class = The judge calls a method of `class Solution`, and this file has no class of that name.
running-no-main-function = The file has no `main` function.
running-old-kotlin = This `kotlinc` is { $version }, so it may refuse newer Kotlin that the judge takes.
running-log-lever = For `mask`, give 0 before the lever is pulled and 1 after.
