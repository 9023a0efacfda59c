## Before and while testing

stress-no-program = name a source file or a folder to test, or a command after --
stress-sources-and-command = name either source files or a command after --, not both
stress-no-sources = { $path } holds no { $extensions } file
stress-cannot-read = cannot read { $path }
stress-unfit-case = { $path } is no case for { $format }: { $reason }
stress-cannot-export = cannot write { $path }
stress-export-exists = { $path } exists, so nothing was exported; name a new folder
stress-exported = Wrote { $count ->
    [one] 1 case
   *[other] { $count } cases
} of { $format } (seed { $seed }) to { $path }.
stress-of-solution = { $solution }: { $stage }
stress-not-judged = { $solution }: { $error }
stress-preparing = preparing
stress-trying-given = given case { $number }
stress-trying-worst = worst case: { $strain }
stress-naming = asking more mazes, to name the mistake
stress-longest-answer = the longest answer
stress-most-states = the most states
stress-longest-queue = the longest queue
stress-bad-out = --out { $path } is not a place for a file
stress-searching = case { $number } of { $count }
stress-shrinking = { $verdict }; shrinking: { $size } after { $runs } runs (Ctrl-C settles for it)
stress-out-of-time = testing ran out of time
stress-all-passed = All passed: { $count ->
    [one] 1 case
   *[other] { $count } cases
} of { $format } (seed { $seed }).

stress-given-passed = Before them, { $count ->
    [one] the case that you gave
   *[other] the { $count } cases that you gave
} passed.
stress-worst-skipped = The full-size worst cases were skipped.
stress-only-one-ran =
    Only one program ran: the other files were just its arguments. To test each of them:
    {"  "}{ $command }

## Time and memory

stress-time = Slowest case: { $seconds } s; the judge allows { $limit } s, on its own machine.
stress-time-unpublished = Slowest case: { $seconds } s; the judge's limit is not known.
stress-memory = Peak memory:  { $peak } MiB; the judge allows { $limit }.
stress-memory-unpublished = Peak memory:  { $peak } MiB; the judge's limit is not known, so the safety limit is { $limit }.
stress-memory-unmeasured = Peak memory:  not measured.
stress-unknown-language = The language is unknown, so these are the most generous limits of any. A source file gets its own.

## A class

stress-column-verdict = Verdict
stress-column-seconds = Seconds
stress-column-memory = MiB
stress-row-compile-error = compile error
stress-row-not-run = not run
stress-row-passed = passed
stress-class-passed = { $passed } of { $count } passed { $format } (seed { $seed }).
stress-by-mistake = Failures by mistake:
stress-unnamed = { $verdict }, with no mistake named

## A command that does not start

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

stress-found-given = Found a failure: { $verdict }, on { $path }.
stress-shrinking-timed-out = Shrinking ran out of time, so a smaller case may exist.
stress-input =
    Input:
    { $input }
stress-input-too-long = Input: { $size }, too long to show
stress-answers =
    Right answer: { $right }
    Your answer:  { $yours }
stress-answers-several =
    Right answers: { $right }
    Your answers:  { $yours }
stress-printed-nothing = nothing was printed
stress-printed-lines = more than one line; debugging output belongs on standard error
stress-last-line-right = the last line is right, but the lines before it belong on standard error
stress-out-of-memory = none within the memory limit of { $limit } MiB
stress-errors = The end of standard error:
stress-flood = a flood of output
stress-timed-out = none within the time limit of { $seconds } s
stress-crashed = none; it crashed with { $how }
stress-right-route = Right route: { $route }
stress-no-route = There is no route: { $cause }
stress-cells = Cells: { $cells }
stress-not-saved = Not saved to { $path }: { $error }
stress-log-not-saved = Your program's log was not saved: { $error }
stress-log-too-long = it is too long to keep whole
stress-add-log =
    To step through your own search, add this line after each pop and test again:
    {"  "}{ $line }
stress-measuring = measuring how its time grows
stress-found-skill = Found a failure: { $verdict }, on a maze for "{ $skill }".
stress-found-small = Found a failure: { $verdict }, on a small maze.
stress-found = Found a failure: { $verdict }, on random maze { $number }.
stress-found-worst = Found a failure: { $verdict }, on the worst case with { $strain }.
stress-found-to-name = Found a failure: { $verdict }, on a maze that the mistake below explains.
stress-shrunk = It was shrunk from { $first } to { $size }.
stress-cut-short = Testing was cut short, so a smaller or a more basic failure may exist.
stress-left-over = Each of these mazes alone is answered rightly, but one gets a wrong answer after another. Look for something left over from the maze before, such as visited, the queue, the list of items or the best answer.
stress-right-alone = Each of these mazes alone is answered rightly; only together do they fail. Check that the program reads on to the end of the input, sets each maze up anew, and gives each answer a line of its own.
stress-no-case-right = No case was answered rightly. Is the command right, and is this the format that it reads?
stress-look-at-limit = Check that the search ends on this maze, that each state is marked when it is pushed, and how much is done or copied for each state.
stress-debugging-output = Your program prints more than one line, which the judge rejects. Send all but the answer to standard error. Only the last line was counted above, but for the random and the largest mazes.
stress-debugging-after = Your program prints other lines after its answer, which the judge rejects. Send them to standard error. Only the first line was counted above, but for the random and the largest mazes.
stress-warnings = The compiler warned:
stress-saved = Saved to { $path }.
stress-saved-beside = Saved to { $path }, as { $wanted } exists.
stress-to-step = To step through it:
stress-to-step-own = To step through your own search:

## The checklist

stress-checklist = What your program can do ({ $format }, seed { $seed }):
stress-count = { $passed } of { $tried }
stress-skill-not-run = not run
stress-partly-run = { $passed } right, the rest not run
stress-not-waited-for = not waited for
stress-fails-singly = not judged: they fail singly too
stress-always = always { $how }
stress-otherwise = otherwise { $how }
stress-either = { $one } or { $other }
stress-several-ways = wrong in several ways
wrong-one-too-many = one too many
wrong-one-too-few = one too few
wrong-too-long = too many
wrong-too-short = too few
wrong-huge = huge
wrong-false-route = finds a route
wrong-nothing = prints nothing
wrong-not-a-number = not a number
wrong-extra-lines = extra lines
wrong-missing-lines = too few lines
wrong-crash = crashes
wrong-out-of-time = out of time
wrong-out-of-memory = out of memory
wrong-flood = floods the output

## Methods that cannot fit the limits

method-search-per-wall = Its time grows with the number of walls, as when a search is run for each wall (search-per-wall). On a { $side }x{ $side } grid, one wall takes { $base } s of processor time, but:
method-instead-of-search-per-wall = One search is enough. Put the number of breaks left into the state, beside the row and the column, and index visited by all three.
method-every-path = Its cost explodes with open floor, as when every path is tried (every-path). A corridor of at least as many cells takes { $base } s of processor time, but an open room three cells high:
method-instead-of-every-path = Search breadth first, with one visited array for all paths, and never unmark a state. The first arrival at a state is then the shortest, so each is searched once.
method-every-order = Its time multiplies with each item, as when every order is tried (every-order). In one corridor, one item takes { $base } s of processor time, but:
method-instead-of-every-order = Only which items are held matters, not the order that they came in. Keep them as a bitmask in the state: ten items have 1,024 masks, but 3,628,800 orders.
method-took = { $seconds } s
method-more-than = more than { $seconds } s
method-walls = { $count } walls: { $cost }
method-cells = { $count } cells: { $cost }
method-items = { $count } items: { $cost }
stress-wrong-step = Your own search goes wrong at step { $step }. { $what }
stress-watched-smaller = 
    That maze is too large to record, so your search was watched on this one,
    which it also fails:
    { $input }
stress-watching = watching its own search
stress-several-files-unrecorded = A program of several files is not recorded, so its own search is not shown.
stress-module-named-main = the module { $file } has the name that the main file is run under; give it another

## A class, by student

stress-column-student = Student
stress-column-score = Score
stress-column-cause = Cause
class-empty = nothing was handed in
class-no-source = only { $files }; no { $extensions } file
class-unreadable = it cannot be read: { $error }
class-damaged = the zip is damaged, or is no zip
class-encrypted = the zip needs a password
class-compression = it is packed with { $method }; only Deflate is read
class-link = it is a link, which a zip may not hold
class-leads-outside = its path leads out of the zip
class-too-many = the limit is { $limit } files and folders
class-too-large = the limit is { $mib } MiB for a zip, and for all the sources and inner zips once unpacked
class-too-deep = the limit is { $limit } zips, one inside another
class-passed-over = Not taken for anyone's solution: { $files }
class-score = Score: { $score } of 100, for { $passed } of { $count } skills.
class-unjudged = Not judged in full, so they earn nothing yet: { $skills }.
class-score-note = * The score is the share of skills passed. After a failure some were not judged in full, and they earn nothing.
class-reports-written = A report for each row is in { $path }.
class-try-reports = Add --reports FOLDER for a report and a counter-example to hand back.
stress-among-lines = { $answer }, with other lines
