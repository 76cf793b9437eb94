# $input
# @if deep
import sys

sys.setrecursionlimit(2000)
# @end
# @if filed
import sys

# @end
n = «wrong-size:$n¦int(input())»
# @if filed
sys.stdout = open("$file", "w")
# @end
x = [0] * n
count = 0
# @if taken
taken = [[False] * (2 * n + 1) for _ in range(3)]
# @end
# @if stored
kept = []
# @end
# @if forbidden

forbidden = [
    $forbidden
]
# @end
# @if pinned

pinned = [
    $pinned
]
# @end
# @if marked


def allowed(k):
    # @if forbidden
    if (k, x[k]) in forbidden:
        return False
    # @end
    # @if pinned
    for row, col in pinned:
        if row == k and col != x[k]:
            return False
    # @end
    return True
# @end
# @if spares


def spares(k):
    for row, col in pinned:
        down = row - k
        across = abs(col - x[k])
        # @if columns
        if down > 0 and across == 0:
            return False
        # @end
        # @if diagonals
        if down > 0 and across == down:
            return False
        # @end
    return True
# @end


def solution(k):
    return k == n - «stops-a-row-early:2¦1»


def show():
    global count
    count «counter-wraps:= (count + 1) % 256¦+= 1»
    print("solutia", count)
    for i in range(n):
        for j in range(n):
            here = «transposed:x[j] == i¦x[i] == j»
            print("$letter" if here else "*", end=" ")
        print()
    print()
    # @if first-only
    raise SystemExit
    # @end
# @if stored


def keep():
    kept.append(«shared-board:x¦x.copy()»)
# @end
# @if taken


def mark(k, held):
    taken[0][x[k]] = held
    taken[1][n + k - x[k]] = held
    taken[2][k + x[k]] = held
# @end


def possible(k):
    # @if marked
    if not allowed(k):  # @allowed
        return False  # @not-allowed
    # @end
    # @if taken
    # @if columns
    if taken[0][x[k]]:  # @column
        return False  # @same-column
    # @end
    # @if falling
    if taken[1][n + k - x[k]]:  # @diagonal
        return False  # @same-diagonal
    # @end
    # @if rising
    if taken[2][k + x[k]]:  # @diagonal
        return False  # @same-diagonal
    # @end
    # @else
    # @if flagged
    ok = True
    # @end
    for i in range(«skips-first-row:1, ¦»k«skips-previous-row: - 1¦»):  # @earlier
        # @if previous-row-only
        ok = True
        # @end
        # @if untested
        pass
        # @end
        # @if joined
        if (x[k] == x[i] «and-for-or:and¦or»  # @column
                abs(x[k] - x[i]) == k - i):  # @diagonal
            «flagged:ok = False¦return False»  # @same-column same-diagonal
        # @end
        # @if columns
        if x[k] == x[i]:  # @column
            «flagged:ok = False¦return False»  # @same-column
        # @end
        # @if diagonals
        if «one-diagonal:x[k] - x[i]¦other-diagonal:x[i] - x[k]¦abs(x[k] - x[i])» == k - i:  # @diagonal
            «flagged:ok = False¦return False»  # @same-diagonal
        # @end
    # @end
    # @if spares
    if not spares(k):  # @spares
        return False  # @attacks-pin
    # @end
    return «flagged:ok¦True»  # @accept


# @if iterative
def back():
    k = 0  # @first-row
    x[k] = -1  # @first-column
    while k >= 0:  # @loop
        valid = False  # @unset
        while not valid and x[k] < n - 1:  # @next
            x[k] += 1  # @try
            valid = possible(k)  # @call
        if not valid:  # @stuck
            k -= 1  # @return
        elif solution(k):  # @full
            show()  # @report
        else:
            k += 1  # @descend
            x[k] = -1  # @reset


back()  # @start
# @else
def back(k):
    for c in range(«misses-first-column:1, ¦»n«misses-last-column: - 1¦past-last-column: + 1¦»):  # @next
        x[k] = c  # @try
        if possible(k):  # @call
            # @if taken
            mark(k, True)
            # @end
            if solution(k):  # @full
                «stored:keep¦show»()  # @report
            else:
                back(k + 1)  # @descend
            # @if undoes
            mark(k, False)
            # @end
    return  # @return


back(0)  # @start
# @end
# @if stored
for x in kept:
    show()
# @end
# @if closes
sys.stdout.close()
# @end
