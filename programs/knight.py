# $input
from collections import deque

DR = [-2, -2, -1, -1, 1, 1, 2, 2]
DC = [-1, 1, -2, 2, -2, 2, -1, 1]
# @if blocked

blocked = {
    $blocked
}
# @end
# @if hindered


def is_free(square):
    # @if bounded
    r, c = square
    if not (1 <= r <= rows and 1 <= c <= cols):
        return False
    # @end
    # @if blocked
    if square in blocked:
        return False
    # @end
    return True
# @end


def fewest_moves(start, target):
    q = deque([start])  # @start
    visited = {start}  # @start-visited
    level = 0  # @start-level
    while q:  # @loop
        for _ in range(len(q)):  # @wave
            r, c = q.popleft()  # @take
            if (r, c) == target:  # @target
                return level  # @found
            for i in range(8):  # @move
                next = (r + DR[i], c + DC[i])  # @land
                # @if hindered
                if not is_free(next):  # @free
                    continue  # @skip
                # @end
                if next not in visited:  # @unseen
                    visited.add(next)  # @visit
                    q.append(next)  # @add
        level += 1  # @next-level
    return -1  # @fail


for _ in range(int(input())):
    numbers = map(int, input().split())
    # @if bounded
    rows, cols, r1, c1, r2, c2 = numbers
    # @else
    r1, c1, r2, c2 = numbers
    # @end
    print(fewest_moves((r1, c1), (r2, c2)))
