## Before and while testing

stress-no-program = name the program to test after --
stress-bad-out = --out { $path } is not a place for a file
stress-searching = case { $number } of { $count }
stress-shrinking = { $verdict }; shrinking: { $size } after { $runs } runs (Ctrl-C settles for it)
stress-out-of-time = testing ran out of time
stress-all-passed = All passed: { $count ->
    [one] 1 case
   *[other] { $count } cases
} of { $format } (seed { $seed }).

stress-cannot-run = cannot run `{ $program }`: { $error }
stress-cannot-run-so = cannot run `{ $program }`: { $error }; { $advice }
stress-no-shell = there is no shell, so give each word as its own argument
stress-compile-first = compile it first, and name the result
stress-try = try `{ $command }`

## Verdicts

verdict-wrong-answer = wrong answer
verdict-time-limit = time limit
verdict-crash = crash

## The report of a failure

stress-found = Found a failure: { $verdict }, on case { $number } (seed { $seed }).
stress-found-and-shrunk = Found a failure: { $verdict }, on case { $number } (seed { $seed }), shrunk from { $first } to { $size }.
stress-shrinking-timed-out = Shrinking ran out of time, so a smaller case may exist.
stress-shrinking-cut-short = Shrinking was cut short, so a smaller case may exist.
stress-input =
    Input:
    { $input }
stress-input-too-long = Input: { $size }, too long to show
stress-answers =
    Right answer: { $right }
    Your answer:  { $yours }
stress-printed-nothing = nothing was printed
stress-printed-lines = more than one line; debugging output belongs on standard error
stress-flood = a flood of output
stress-timed-out = none within the time limit of { $seconds } s
stress-crashed = none; it crashed with { $how }
stress-right-route = Right route: { $route }
stress-no-route = There is no route: { $cause }
stress-cells = Cells: { $cells }
stress-first-case = That was the very first case. Is the command right, and is this the format that it reads?
stress-saved = Saved to { $path }. To step through it:
stress-saved-beside = Saved to { $path }, as { $wanted } exists. To step through it:
stress-not-saved = Not saved to { $path }: { $error }
