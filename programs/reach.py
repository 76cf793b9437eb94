# $input
DR = [-1, -1, -1, 0, 0, 1, 1, 1]
DC = [-1, 0, 1, -1, 1, -1, 0, 1]
# @if blocked

blocked = [
    $blocked
]
# @end


def ray(dr, dc):
    room = max(rows, cols)
    if dr < 0:
        room = min(room, row - 1)
    if dr > 0:
        room = min(room, rows - row)
    if dc < 0:
        room = min(room, col - 1)
    if dc > 0:
        room = min(room, cols - col)
    # @if blocked
    for r, c in blocked:
        d = max(abs(r - row), abs(c - col))
        if (r, c) == (row + d * dr, col + d * dc):
            room = min(room, d - 1)
    # @end
    return room


def answer():
    queen = 0  # @start
    king = 0  # @start-king
    for i in range(8):  # @loop
        length = ray(DR[i], DC[i])  # @ray
        queen += length  # @add-queen
        if length > 0:  # @any
            king += 1  # @add-king
    return queen - king  # @report


for _ in range(int(input())):
    numbers = map(int, input().split())
    rows, cols, row, col = numbers
    print(answer())
