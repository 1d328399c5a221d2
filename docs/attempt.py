"""A first try at paiza's territory game. It has one bug: can you see it before `make check` does?"""

from collections import deque

height, width = map(int, input().split())
first = input()
board = [list(input()) for _ in range(height)]
queue = deque((y, x) for y in range(height) for x in range(width) if board[y][x] in "AB")
while queue:
    y, x = queue.popleft()
    for ny, nx in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
        if 0 <= ny < height and 0 <= nx < width and board[ny][nx] == ".":
            board[ny][nx] = board[y][x]
            queue.append((ny, nx))
a, b = (sum(row.count(player) for row in board) for player in "AB")
print(a, b)
print("A" if a > b else "B")
