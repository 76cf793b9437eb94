# $input
# @if deep
import sys

sys.setrecursionlimit(2000)
# @end
n = int(input())
x = [0] * n
count = 0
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
# @if pinned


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
    return k == n - 1


def show():
    global count
    count += 1
    print("solutia", count)
    for c in x:
        after = n - 1 - c
        print("* " * c + "$letter " + "* " * after)
    print()


def possible(k):
    # @if marked
    if not allowed(k):  # @allowed
        return False  # @not-allowed
    # @end
    for i in range(k):  # @earlier
        # @if columns
        if x[k] == x[i]:  # @column
            return False  # @same-column
        # @end
        # @if diagonals
        if abs(x[k] - x[i]) == k - i:  # @diagonal
            return False  # @same-diagonal
        # @end
    # @if pinned
    if not spares(k):  # @spares
        return False  # @attacks-pin
    # @end
    return True  # @accept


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
    for c in range(n):  # @next
        x[k] = c  # @try
        if possible(k):  # @call
            if solution(k):  # @full
                show()  # @report
            else:
                back(k + 1)  # @descend
    return  # @return


back(0)  # @start
# @end
