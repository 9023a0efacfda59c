## `--help`. The command line holds these ids, and `cli/usage.rs` looks them up.

usage = A playground for mazes with keys, doors and items: edit one, then step through the bitmask BFS that solves it
usage-examples =
    Examples:
      keymaze                  open the built-in sample; ? lists the keys
      keymaze mine.txt         edit a maze, or start one
      keymaze solve mine.txt   print its answer

usage-learn = Learn bitmask BFS in ten short chapters, inside the playground
usage-learn-examples =
    Examples:
      keymaze learn     start at the beginning
      keymaze learn 4   go straight to OR and AND
usage-learn-chapter = The chapter to open, from 1 to 10

usage-play = Play levels in turn, with no answer in sight
usage-play-examples =
    Examples:
      keymaze play
      keymaze play pack.txt
usage-solve = Print the length of the shortest route, or -1
usage-solve-examples =
    Examples:
      keymaze solve mazes/sample.txt --explain
      keymaze solve < input.txt

usage-check = Print design notes: what does no work, and where a player can get stuck
usage-check-examples =
    It ends with status 1 if a maze has no route, or a key or a door does no work.
    A line such as `decoys: c e` above the maze names letters that are meant to be idle.

    Example:
      keymaze check mazes/walk-round-the-door.txt

usage-worksheet = Make a page of exercises to print, with an answer key
usage-worksheet-examples =
    Examples:
      keymaze worksheet --count 4 --seed 1 -o sheet.html
      keymaze worksheet --keys 3 --shuffle --trap visited-by-cell -o sheet.html
      keymaze worksheet mazes/double-back.txt mazes/sample.txt -o sheet.html

usage-convert = Print a maze in another format
usage-convert-examples =
    Example:
      keymaze convert mazes/two-exits.txt --to native

usage-practice = Solve the problems in your own editor, with every save judged, and hints
usage-practice-examples =
    Examples:
      keymaze practice
      keymaze practice 1194 --language python
usage-problem = Print a problem's statement, or list the problems in an order that teaches
usage-problem-examples =
    Examples:
      keymaze problem
      keymaze problem 1194

usage-code = Print a complete solution in Python, C++ or Java
usage-code-examples =
    Examples:
      keymaze code --format boj1194 --language cpp > main.cpp
      keymaze code --format boj2206 --what-if visited-by-cell

usage-render = Draw a maze and its route, or its search, as SVG or PNG
usage-render-examples =
    Examples:
      keymaze render mazes/sample.txt -o route.svg
      keymaze render mazes/sample.txt -o handout.svg --no-route
      keymaze render mazes/sample.txt -o step.png --step 49

usage-generate = Print a random puzzle that has a route and needs every key
usage-generate-examples =
    Examples:
      keymaze generate --keys 4 --style rooms > puzzle.txt
      keymaze generate --moves 30-40 --shuffle --decoys 1
      keymaze generate --format boj17244 --size 20x30 --items 5 --seed 7

usage-mistakes = List the classic ways to get the search wrong, or explain one
usage-mistakes-examples =
    Examples:
      keymaze mistakes --format boj2206
      keymaze mistakes plus-not-or

usage-stress = Find what your own solution can and cannot do, with a small maze on which it goes wrong
usage-stress-examples =
    Programs run with your own rights, in no sandbox: they can read, change and delete your files.
    Test only code that you would run yourself.

    Examples:
      keymaze stress --format boj1194 mine.py
      keymaze stress --format boj1194 Main.java --case counterexample.txt
      keymaze stress --format boj1600 --csv --reports reports class.zip
      keymaze stress --format boj1600 --count 20 --export cases
      keymaze stress --format boj2206 --timeout 2 -- node mine.js

usage-completions = Print a script that completes keymaze's arguments in a shell
usage-completions-examples =
    Example:
      source <(keymaze completions bash)

usage-lang = The language of messages [default: KEYMAZE_LANG, or else the system's]

usage-playground-file = The maze to open; a new name starts a blank maze, and none opens a built-in sample
usage-playground-what-if = Open the search with this mistake in it, at the step where it goes wrong; with no FILE, on a maze that shows it
usage-playground-program = Step through this Python, C++ or Java program's own search, and run it again on each save. It runs with your own rights, in no sandbox
usage-playground-log = Step through your own program's search, from its lines of `row col mask`, up to the first thing that is wrong
usage-playground-ascii = Draw with ASCII in place of lines and blocks
usage-playground-no-mouse = Leave the mouse to the terminal
usage-playground-theme = Colours for a dark or a light background; auto asks the terminal
usage-playground-colors = How many colours to use [default: from NO_COLOR and TERM]

usage-completions-shell = The shell to write the script for

usage-reading-cells = Other symbols for start, exit, wall, floor or item, as in start=S,exit=G,wall=X
usage-reading-word-lines = How to read a word just above or below the grid that is as wide as its rows
usage-reading-format = Read the input in this format instead of detecting it

usage-budget-max-memory = The memory that one search may use; past it there is a message, never a guess

usage-solve-files = The mazes; none, or -, reads standard input
usage-solve-json = Print one JSON object a maze, with the route and the pickups
usage-solve-explain = Print the route leg by leg, or why there is none
usage-solve-all = Answer every maze in a file, a line each
usage-solve-what-if = Print the answer of a search with this mistake, or crash; keymaze mistakes lists the names

usage-mistakes-name = The mistake to explain [default: list them]
usage-mistakes-format = The problem whose mistakes to list, or whose lines to show

usage-one-file = The maze; - reads standard input
usage-convert-to = The format to write
usage-convert-drop-title = Leave out the title and the decoys, which only native can hold

usage-practice-problem = The problem, by its name or its number [default: choose from the list]
usage-practice-language = The language of the starter file [default: the last one chosen]
usage-play-levels = A file of mazes, or a folder of such files [default: the built-in levels]
usage-problem-problem = The problem, by its name or its number [default: list them all]

usage-code-format = The problem to solve
usage-code-language = The language to write it in
usage-code-what-if = Put this mistake in, and mark its lines

usage-render-out = The picture to write, ending in .svg or .png [default: SVG on standard output]
usage-render-no-route = Draw the maze alone, as a handout
usage-render-step = Draw this step of the search, with its bits and its queue
usage-render-layers = Draw every layer of visited, at --step or else at the end
usage-render-what-if = Draw the search with this mistake in it, at --step or else where it goes wrong; keymaze mistakes lists the names
usage-force = Replace the file even if keymaze did not write it

usage-check-files = The mazes; - reads standard input
usage-check-json = Print one JSON object a maze

usage-worksheet-files = Mazes to ask about [default: generated ones, small enough to search by hand]
usage-worksheet-out = The page to write [default: standard output]
usage-worksheet-answer-key = Write the answer key to this file, and leave it off the page
usage-worksheet-count = How many mazes to generate [default: 4]
usage-worksheet-title = The heading of the page
usage-worksheet-language = The language of the wrong lines

usage-generate-format = The format to write; a judge's format keeps to that judge's limits [default: native]
usage-generate-size = The size [default: 13x21, or 31x51 for many keys or items]
usage-generate-keys = How many keys, from a on [default: 3 where the format has keys]
usage-generate-items = How many items [default: 3 in boj17244 and boj4991, 1 in programmers159993, else 0]
usage-generate-style = What the walls look like [default: corridors, and rooms on a worksheet]
usage-generate-moves = How long the shortest route is; with no --size, the size follows from it
usage-generate-shuffle = Put the keys in any order, with a choice of which to fetch next
usage-generate-decoys = How many more keys and doors to add that do no work
usage-generate-breaks = How many wall breaks; the best route needs them all
usage-generate-jumps = How many knight jumps; the best route needs them all
usage-generate-trap = Make a maze on which this mistake gives a wrong answer; keymaze mistakes lists the names
usage-generate-seed = In one version of keymaze, the same seed gives the same maze [default: a new one, reported on standard error]

usage-stress-format = The problem that the program solves
usage-stress-count = How many random mazes to try, after the small ones that test each skill
usage-stress-seed = The same seed gives the same cases [default: a new one, reported with the result]
usage-stress-timeout = The limit of processor time for one case [default: 5, and for a worst case 10 to 120, by the problem and the language]
usage-stress-quick = Skip the full-size worst cases
usage-stress-case = Try these mazes first; a source file or a folder among them is taken as a SOURCE
usage-stress-json = Print one JSON object a line for each solution
usage-stress-csv = Print a row for each solution, for a spreadsheet
usage-stress-export = Write the cases to this folder as numbered .in and .out files; needs no solution
usage-stress-sources = Solutions in .py, .c, .cpp, .java, .rs, .js or .kt files, or folders or zips of them
usage-stress-out = Where to save the failing input; any file but an earlier run's is kept, and the new one gets a number [default: counterexample.txt, and none for a class]
usage-stress-reports = Write each solution's full report and score to a file of its own in this folder
usage-stress-command = In place of a SOURCE, one program and its arguments; it reads a case on standard input and prints the answer

## Values that are refused

usage-bad-size = write the size as ROWSxCOLS, such as 15x31
usage-bad-seconds = give a number of seconds from 0.001 to 86400
usage-bad-moves = write the range as MIN-MAX with the smaller number first, such as 30-40

## What the argument parser would say by itself. In English, it does.

parser-usage = Usage:
parser-commands = Commands:
parser-arguments = Arguments:
parser-options = Options:
parser-help-command = Print this message or the help of the given subcommand(s)
parser-help = Print help
parser-version = Print version
parser-default = default: { $value }

parser-unknown = unknown argument: { $argument }
parser-bad-value = invalid value for { $argument }: '{ $value }'
parser-missing = a required argument is missing: { $argument }
parser-conflict = these cannot be used together: { $argument }, { $other }
parser-twice = { $argument } can be given only once
parser-no-value = { $argument } needs a value
parser-not-number = give a whole number that is not too large
parser-out-of-range = give a number from 1 to { $most }
parser-choices = possible values: { $values }
parser-suggestion = did you mean { $suggestion }?
parser-more = For more, try --help.
