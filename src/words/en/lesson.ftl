## The lesson. A page fits five lines of 58 columns. A term stands between underscores where it is
## defined, and is not used before.

chapter-plain = Searching a maze
chapter-key = A key breaks it
chapter-number = A set of keys as a number
chapter-or-and = OR and AND
chapter-dimension = visited gains a dimension
chapter-sixty-four = Why 64
chapter-items = Items
chapter-count = A count as the third dimension
chapter-switch = A switch, and XOR
chapter-code = Writing the solution

lesson-maze = Above is a maze. Get from @ to the exit > in the fewest moves. A move goes one square, or _cell_, up, down, left or right, never into a wall. A cell is named (row,column), so @ is at (1,2). At the top right, "best" is the fewest moves that will do.
lesson-queue = _Breadth-first search_, or _BFS_, tries the nearest cells first. Cells wait their turn in a line, the _queue_. To _push_ is to join the back of the line. To _pop_ is to leave from the front. At first only the start is waiting.
lesson-step = Each _step_ pops one cell and pushes the open cells next to it, its _neighbours_. A pushed cell is marked as _visited_, and is never pushed again. Above is step 1. Left and Right step by hand at any time; Esc comes back here.
lesson-shortest = Cells are popped in order of distance: all those 1 move away, then all those 2 moves away, and so on. So when the exit is popped, no shorter route can exist, and BFS stops. The line shows that route.
lesson-plain-loop = Here is all of BFS: one loop. Each cell waits in the queue with its distance from the start. Every later chapter keeps this loop, and changes only what goes in the queue.

lesson-door = Now there is a _door_, A. It is shut until you have stepped on its _key_, a. You keep a key for good. So you must go left for the key, then walk back. Let us see whether plain BFS can do that.
lesson-stuck = Plain BFS has the key, but its way back is marked as visited. The queue runs empty, and it answers "no route". That is wrong: you can see a route yourself.
lesson-twice = The real route crosses some cells twice: once with no key, and once with the key. Those two visits differ, since only one can open the door. So the search must remember which keys it holds. The 0s and 1s above do that, as chapter 3 explains.

lesson-bit = Each key is either held or not. So one digit is enough for it: 1 for held, 0 for not held. Such a digit is a _bit_. Above are six bits, for keys a to f. Key a is at the right end. No key is held yet, so all are 0.
lesson-mask = We have stepped on key a, so its bit is now 1. The row of bits is a _bitmask_, or _mask_. This one is 000001. It says: key a, and no other. Each cell in the queue carries a mask of its own. Above is that of the one popped last.
lesson-binary = A mask is also a number, written in _binary_: from the right, its bits are worth 1, 2, 4, 8, 16 and 32. Add up the bits that are 1. Keys c and a are 000101, which is 4 + 1 = 5. So one integer holds a whole set of keys.

lesson-shift = Code needs the bit of one key alone. Number the keys from 0: a is 0, b is 1, c is 2. The _shift_ 1 << n moves a 1 left by n places. So the bit of key c is 1 << 2, which is 000100. Above, that bit is being picked up.
lesson-or = _OR_, written |, compares two masks place by place. It gives 1 where either has a 1. So mask | bit picks up a key and keeps the others. Above, key a is picked up: 000100 | 000001 = 000101.
lesson-and = _AND_, written &, gives 1 only where both masks have a 1. For example, 000011 & 000110 = 000010. A door has the same bit as its key. So mask & bit wipes out every other key, and is 0 unless that key is held.
lesson-not-zero = An open door gave 000100, which is 4, not 1. So test for "not 0", never for "equals 1". That is all the arithmetic: mask | bit picks up a key, and (mask & bit) != 0 opens a door.

lesson-state = Back to the maze that broke plain BFS. A cell and a mask together are a _state_: where you are, and what you hold. The queue now holds states, and we mark states. So visited[row][col] becomes visited[row][col][mask].
lesson-layer = Picture one copy of the maze for each mask. Each copy is a _layer_, with visited marks of its own. Walking stays in a layer. A new key leads to another layer, where you may walk the same cells again. That is the whole trick.
lesson-mask-loop = It is the loop of chapter 1, with a mask beside each cell. One new line tries a door, and one picks up a key. Chapter 10 turns it into real code.

lesson-how-large = To declare visited[row][col][mask], you need its size. The mask is the third index, so each cell needs one entry for every mask that can turn up. Let us count them.
lesson-sixty-four = A sixth key doubles it again: 64 masks, from 0 to 63. Most problems have keys a to f, so the size is 64. Keep it so with few keys too: f alone is 100000, which is 32. A 50 x 50 maze then has 50 x 50 x 64 = 160,000 states at most, which is quick to search.

lesson-item = An _item_, drawn as *, opens nothing. But the exit counts only when you hold every item. Number the items from 0, and give each a bit, just as for keys. Item 0 is the right bit, and item 1 is the left bit.
lesson-full-mask = The search stops when it pops the exit with every bit set: the _full mask_. For n items that is (1 << n) - 1. Here it is 4 - 1 = 3, or 11. BFS has tried every order of collecting, so you never have to choose one.

lesson-break = A new rule: you may walk into one wall, which is a _break_. Walls are all alike, so it only matters how many breaks are left. The state is a cell and that count: visited[row][col][left]. No bits are needed.
lesson-saved-break = The best route walks round the first wall, and saves its break for the last. Marking cells alone would have lost it. With K breaks the count runs from 0 to K, so the third dimension has K + 1 entries.

lesson-switch = A _barrier_ is shut (=) or open (~). Each step onto a _switch_, drawn as ?, swaps them all. Two presses put them back, so it only matters whether the presses are odd or even. That is one bit: visited[row][col][bit].
lesson-xor = _XOR_, written ^, gives 1 where two bits differ. So bit ^ 1 flips a bit. Above, the first switch is pressed: 0 ^ 1 = 1. While the bit is 1, every barrier is the other way round.
lesson-or-sticks = This search uses OR, as for a key. But 1 | 1 = 1, so the second press does nothing. The last barrier stays shut, and it finds no route. OR is for what is kept. XOR is for what goes back and forth.
lesson-layer-again = A key leads to a new layer, and never back. A switch leads both ways: this route goes to layer 1 and returns to layer 0. The search still ends, as each state is marked, and pushed only once.
lesson-any-problem = In any such problem, ask: besides my cell, what decides where I can go next? Put that in the state, and in visited. That is the whole idea. What is left is to write it.

lesson-write = Now we write this loop for a real problem, boj1194. It has keys a to f, sides up to 50, and its exits are written 1. The maze is already in grid, of size rows by cols. The start is (sr, sc), and MOVES lists the four directions.
lesson-shared-rows = Beware of _shared rows_. Python's [row] * rows and Java's Arrays.fill(visited, row) do not copy row. They repeat one row, so a mark made in one shows in all, and the search gives up early. Arrays and vectors in C++ do not share.
lesson-end = That is the whole search. Now write it yourself: Enter opens practice, where you can choose boj1194 and have each save judged.

outline-plain =
    push (start, distance 0), and mark the start as visited
    while the queue is not empty:
        pop (cell, d)
        if cell is the exit: the answer is d
        for each neighbour of cell:
            if it is off the grid, or a wall: skip it
            if visited[neighbour]: skip it
            mark it, and push (neighbour, d + 1)
    there is no route

outline-masks =
    push (start, mask 0, distance 0), and mark that state
    while the queue is not empty:
        pop (cell, mask, d)
        if cell is an exit: the answer is d
        for each neighbour of cell:
            if it is off the grid, or a wall: skip it
            if it is a door, and mask & its bit is 0: skip it
            nmask = mask | its bit if it is a key, else mask
            if visited[neighbour][nmask]: skip it
            mark that state, and push (neighbour, nmask, d + 1)
    there is no route

## Questions

quiz-pushed = The next step pops { $at }. Which of its neighbours is pushed?
quiz-popped = These cells were pushed in this order, and still wait: { $cells }. Which cell is popped next?
quiz-plain-fate = Next, plain BFS pops { $from }, the cell of the key. What does it do with the neighbour { $at }?
quiz-fate = The next step pops { $from } with { $held }. Its neighbour { $at } was reached before, with { $before }. What happens to that neighbour now?
quiz-goal = At the front of the queue is the exit { $at }, with mask { $mask }. What does the search do when it pops that?
quiz-mask = The next step pops { $from } with mask { $mask }, and moves onto { $thing }. What is the mask there?
quiz-value = The next step pops { $from } with mask { $mask }, and moves onto { $thing }. What is the mask there, as an ordinary number?
quiz-door = The next step tries { $door }. What is { $mask } & { $bit }, the mask AND the door's bit?
quiz-breaks = The next step pops { $from } with { $left } left, and moves into the wall { $at }. How many breaks are left there?
quiz-switch = The next step pops { $from } with the bit at { $bit }, and moves onto the switch { $at }. What is the bit there?
quiz-masks = This maze has { $keys } keys, and you can fetch any of them without the others. How many different masks will the search meet?
quiz-visited = First comes visited[row][col][mask], all false. Which one makes it?
quiz-bounds = The loop pops a state, and tries each neighbour (nr, nc). The border need not be wall. Which test says that it is inside the grid?
quiz-bit = The cell is a letter. Key c and door C must both give 000100. Which does?
quiz-precedence = Brackets matter near <<. With none, what is 1 << 3 - 1?
quiz-shut = A key is picked up with OR. Otherwise it is a door. When is it shut?
quiz-distance = A new state is marked at once, and pushed. What is its distance?

choice-neighbour = { $at }, { $way }
choice-blocked = Skipped: the way is blocked
choice-visited = Skipped: already visited
choice-pushed = Pushed
choice-stop = It stops
choice-go-on = It pushes the neighbours
choice-dead-end = It drops this state

## The right answer

lesson-answered = You answered: { $answer }
lesson-right = Right.
solution-pushed = { $at } is pushed: it is open, and not yet visited.
solution-popped = { $at } is popped: it has waited longest, so it is at the front.
solution-plain-skips = Plain BFS skips { $at }: it was marked as visited on the way to the key.
solution-same-state = It is skipped: { $at } with { $now } is the very state that was marked before.
solution-new-state = It is pushed: { $at } was marked with { $before }, but with { $now } it is a new state.
solution-goal = The search stops at the exit only with every item. Until then it pushes the neighbours, as on any floor.
solution-mask = The mask is { $mask }: the bit of { $thing } turns to 1, and the others stay.
solution-held = The mask stays { $mask }. The bit of { $thing } is 1 already, and OR leaves it so.
solution-value = The mask is { $mask }, which is { $sum } = { $value }.
solution-open = It is { $result }: both have a 1 in that place. That is not 0, so { $door } opens.
solution-shut = It is { $result }: no place has a 1 in both. So { $door } stays shut.
solution-breaks = The wall costs one break, so { $at } is pushed with { $right } left.
solution-switch = It is { $bit } ^ 1 = { $right }. Every press flips the bit, whichever switch it is.
solution-masks = Each key is held or not, so each key doubles the count: { $product } = { $count } masks.
solution-visited = Every cell has 64 entries of its own, one for each mask, and all start as false.
solution-bounds = Rows run from 0 to rows - 1, and columns likewise. Test both ends, and do it before reading grid[nr][nc].
solution-bit = Letters have codes in a row, so taking away the code of a numbers them from 0. Then c is 2, and 1 << 2 is 000100.
solution-precedence = It is 4. In Python, C++ and Java alike, + and - are done before <<, so this is 1 << 2. The full mask needs its brackets: (1 << n) - 1.
solution-door-python = The door is shut when AND leaves 0. Python does & before ==, so it could do without the brackets. C++ and Java do == first, and need them.
solution-door = The door is shut when AND leaves 0. C++ and Java do == before &, so the brackets are needed. Only Python does & first.
solution-distance = It is d + 1: one move more than the state that it came from. Each state carries its own distance, so the exit is popped with the answer.

## What a wrong answer would have meant

lesson-wrong = Not { $answer }.
lesson-wrong-choice = Not [{ $number }].
lesson-offer-answer = Enter alone shows the answer.
wrong-wall = { $at } is a wall. Pushing it would let the route pass through walls.
wrong-visited = { $at } is visited already. Pushing it again would send the search back and forth.
wrong-popped-already = { $at } has just been popped. It has left the queue for good.
wrong-newest = { $at } was pushed last. Taking the newest first runs deep down one path, and can miss a shorter one.
wrong-out-of-turn = { $at } would jump the queue: { $front } was pushed before it.
wrong-blocked = Only a wall or a shut door blocks the way, and { $at } is neither.
wrong-plain-pushes = Going back is what we want, now that the key is held. But plain BFS remembers only cells, not keys.
wrong-pushed-again = That would push one state twice, and the search could go back and forth for ever.
wrong-by-cell = That is what plain BFS does. It looks at the cell alone, and so loses the route.
wrong-too-early = { $count ->
    [one] That would end the route with 1 item still lying in the maze.
   *[other] That would end the route with { $count } items still lying in the maze.
}
wrong-past-the-goal = Every item is held, so going on could only find longer routes.
wrong-exit-as-wall = That treats the exit as a wall, so nothing behind it could be fetched.
wrong-unchanged = That is the old mask, as if { $thing } had been left lying there.
wrong-overwritten = That is { $thing } alone, as if all that was held before had been dropped.
wrong-added = That is mask + bit. Adding a bit that is 1 already carries into the next place, which is another key.
wrong-toggled = That turns the bit off, as if stepping on { $thing } again gave it back.
wrong-mirrored = That is the right mask backwards. The first bit is at the right end.
wrong-not-binary = That is the right value, as an ordinary number. Now write it in 0s and 1s.
wrong-not-decimal = Those are the right bits. Now add up what they are worth: 1, 2, 4 and so on, from the right.
wrong-held = { $mask }, or { $value }, would mean that you hold { $things }.
wrong-nothing-held = 0 would mean that you hold nothing at all.
wrong-too-wide = { $value } needs more than the { $width } bits of this mask.
wrong-or = That is OR: a 1 where either has one. It is never 0, so every door would open.
wrong-whole-mask = That is the whole mask, so any key would open this door.
wrong-door-bit = That is the door's own bit. It is kept only if the mask has it too.
wrong-shut = 0 would mean that the key is not held, but its bit is 1 in the mask.
wrong-one = AND does not answer yes with a 1. It keeps a bit in its place, and the last place is key a's.
wrong-shared = { $mask } has a 1 in a place where the two do not both have one.
wrong-free-break = That would make the break free, and open every wall.
wrong-breaks = { $count } would be more than you had. The count only goes down.
wrong-switch-sticks = That is what OR gives. It would leave the barriers as they are, but every press swaps them.
wrong-not-a-bit = A bit is 0 or 1. It does not count the presses, but says whether they are odd.
wrong-one-each = That is one mask for each key. But you can hold several keys at once, or none.
wrong-only-counted = That counts how many keys are held. But key a alone and key b alone are different masks.
wrong-two-each = That adds 2 for each key. But each choice goes with every other choice, so they multiply.
wrong-no-empty-mask = That is the largest mask. Mask 0, with no key, counts too.
wrong-too-few = With only { $count }, some sets of keys would have no mask of their own.
wrong-too-many = There are not { $count } different sets of these keys.
wrong-shared-lists = Here * repeats one list and does not copy it. Every cell would share the same 64 marks.
wrong-six-entries = That is one entry for each key. The index is a mask, which runs up to 63.
wrong-not-cleared = Inside a function, such an array is not cleared. Any state might seem visited.
wrong-sixty-three = That has the entries 0 to 62. Holding all six keys is mask 63.
wrong-minus-one-python = That lets -1 through. Python reads grid[-1] as the last row, so the route could wrap round.
wrong-minus-one-cpp = That lets -1 through. C++ does not check an index, so anything could happen.
wrong-minus-one-java = That lets -1 through, and grid[-1] throws an exception.
wrong-past-the-end = That lets nr be rows, which is one past the last row.
wrong-no-shift = That is the key's number, 2, which is 000010: the bit of key b.
wrong-whole-code = That shifts by the letter's whole code, which for c is 99, not 2.
wrong-shift-first = That is (1 << 3) - 1. But the shift is not done first.
wrong-no-minus = That is 1 << 3, as if nothing were taken away.
wrong-not-one = With its key, door C gives 4, not 1. Only door A could ever open.
wrong-bare-and-cpp = C++ reads that as mask & (bit == 0), which is always 0. No door would be shut.
wrong-bare-and-java = Java reads that as mask & (bit == 0), an int AND a boolean. It does not compile.
wrong-same-distance = Then every state would have distance 0, as the start does.
wrong-queue-length = That counts the states that wait, on all routes together, and not the moves of this one.

## The panel, and the ways in and out

lesson-heading = Chapter { $chapter }/{ $chapters }: { $title }
lesson-page = page { $page }/{ $pages }
lesson-outline = The loop
lesson-other-language = t language
lesson-type-bits = Type the bits:
lesson-type-number = Type a number:
lesson-hint-next = next
lesson-hint-finish = practise
lesson-hint-answer = answer
lesson-hint-again = try again
lesson-hint-reveal = show me
lesson-hint-line = line
lesson-hint-back = back
lesson-hint-skip = skip
lesson-hint-step = step
lesson-hint-return = return
lesson-hint-chapters = chapters
lesson-hint-leave = leave
lesson-chapters = Chapters
lesson-chapters-advice = Enter opens a chapter. Type its number to find it.
lesson-chapter-entry = { $number }. { $title }
lesson-chapter-here = you are here
lesson-chapter-done = done
lesson-practise = Practice: write solutions, and have them judged
lesson-leave = Leave the lesson
lesson-left = You have left the lesson. T takes you back to it.
lesson-answer-first = Answer first, or press PgDn to skip the question.
lesson-maze-is-fixed = The lesson's maze is fixed. q leaves the lesson.
do-lesson = Take the lesson, or list its chapters
hint-lesson = lesson

learn-needs-terminal = the lesson needs a terminal; docs/lesson.md is the written one
