"""A solution to the boj1194 format with one mistake, which counterexamples.md finds."""

from collections import deque


def shortest(grid: list[str]) -> int:
    rows, cols = len(grid), len(grid[0])
    start = divmod("".join(grid).index("0"), cols)
    queue, seen = deque([(*start, 0, 0)]), {start}
    while queue:
        row, col, keys, moves = queue.popleft()
        if grid[row][col] == "1":
            return moves
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            cell = grid[r][c] if 0 <= r < rows and 0 <= c < cols else "#"
            if cell == "#" or cell in "ABCDEF" and not keys & 1 << "ABCDEF".index(cell):
                continue
            held = keys | 1 << "abcdef".index(cell) if cell in "abcdef" else keys
            if (r, c) not in seen:
                seen.add((r, c))
                queue.append((r, c, held, moves + 1))
    return -1


print(shortest([input() for _ in range(int(input().split()[0]))]))
