# $usage
# @if reach
def queen_only(rows, cols, row, col):
# @end
# @if bounded
def fewest_moves(rows, cols, r1, c1, r2, c2):
# @end
# @if infinite
def fewest_moves(r1, c1, r2, c2):
# @end
    # $yours
    return 0


for _ in range(int(input())):
    numbers = map(int, input().split())
    # @if reach
    print(queen_only(*numbers))
    # @else
    print(fewest_moves(*numbers))
    # @end
