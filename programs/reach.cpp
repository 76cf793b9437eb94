// $input
#include <algorithm>
#include <cstdlib>
#include <iostream>
using namespace std;

const int DR[] = {-1, -1, -1, 0, 0, 1, 1, 1};
const int DC[] = {-1, 0, 1, -1, 1, -1, 0, 1};
long long rows, cols, row, col;
// @if blocked

const long long blocked[][2] = {
  $blocked
};
// @end

long long ray(int dr, int dc) {
  long long room = max(rows, cols);
  if (dr < 0) room = min(room, row - 1);
  if (dr > 0) room = min(room, rows - row);
  if (dc < 0) room = min(room, col - 1);
  if (dc > 0) room = min(room, cols - col);
  // @if blocked
  for (auto& b : blocked) {
    long long d = max(llabs(b[0] - row),
                      llabs(b[1] - col));
    if (b[0] == row + d * dr &&
        b[1] == col + d * dc)
      room = min(room, d - 1);
  }
  // @end
  return room;
}

long long answer() {
  long long queen = 0; // @start
  long long king = 0; // @start-king
  for (int i = 0; i < 8; i++) { // @loop
    long long length = ray(DR[i], DC[i]); // @ray
    queen += length; // @add-queen
    if (length > 0) // @any
      king++; // @add-king
  }
  return queen - king; // @report
}

int main() {
  int cases;
  cin >> cases;
  while (cases-- > 0) {
    cin >> rows >> cols >> row >> col;
    cout << answer() << endl;
  }
}
