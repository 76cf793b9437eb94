// $usage
#include <iostream>
using namespace std;

// @if reach
long long queenOnly(long long rows, long long cols,
                    long long row, long long col) {
// @end
// @if bounded
int fewestMoves(int rows, int cols,
                int r1, int c1, int r2, int c2) {
// @end
// @if infinite
int fewestMoves(int r1, int c1, int r2, int c2) {
// @end
  // $yours
  return 0;
}

int main() {
  int cases;
  cin >> cases;
  while (cases-- > 0) {
    // @if reach
    long long rows, cols, row, col;
    cin >> rows >> cols >> row >> col;
    cout << queenOnly(rows, cols, row, col) << endl;
    // @end
    // @if bounded
    int rows, cols, r1, c1, r2, c2;
    cin >> rows >> cols >> r1 >> c1 >> r2 >> c2;
    cout << fewestMoves(rows, cols, r1, c1, r2, c2) << endl;
    // @end
    // @if infinite
    int r1, c1, r2, c2;
    cin >> r1 >> c1 >> r2 >> c2;
    cout << fewestMoves(r1, c1, r2, c2) << endl;
    // @end
  }
}
