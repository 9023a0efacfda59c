## Naming the mistake behind a failure

naming-one = The mistake looks like { $name }: { $title }.
naming-lines = In { $language }, look for something like the wrong lines (-), and write the right ones (+):
naming-evidence = A search with this mistake replies as your program did on { $agreed } mazes, { $wrong } of them wrongly, and no maze went against it. Your source was not read.
naming-open = To see the step where it goes wrong:
naming-several = Each of these mistakes fits your program's replies, and { $mazes } mazes did not tell them apart:
naming-read-more = To read about one: keymaze mistakes NAME --format { $format }
naming-none = No single mistake in the catalogue explains your program's replies. It may have another one, or two at once.
naming-see-catalogue = For the catalogue: keymaze mistakes --format { $format }
