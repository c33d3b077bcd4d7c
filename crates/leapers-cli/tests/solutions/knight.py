"""A right solution to Baekjoon 7562, written the usual slow way."""

from collections import deque

STEPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]

for _ in range(int(input())):
    side = int(input())
    start = tuple(map(int, input().split()))
    goal = tuple(map(int, input().split()))
    moves = {start: 0}
    queue = deque([start])
    while goal not in moves:
        row, column = square = queue.popleft()
        for down, right in STEPS:
            landing = (row + down, column + right)
            if 0 <= landing[0] < side and 0 <= landing[1] < side and landing not in moves:
                moves[landing] = moves[square] + 1
                queue.append(landing)
    print(moves[goal])
