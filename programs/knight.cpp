// $input
#include <iostream>
#include <queue>
#include <set>
using namespace std;

using Square = pair<long long, long long>;

const int DR[] = {-2, -2, -1, -1, 1, 1, 2, 2};
const int DC[] = {-1, 1, -2, 2, -2, 2, -1, 1};
// @if bounded
long long rows, cols;
// @end
// @if blocked

const set<Square> blocked = {
  $blocked
};
// @end
// @if hindered

bool isFree(Square s) {
  // @if bounded
  if (s.first < 1 || s.first > rows)
    return false;
  if (s.second < 1 || s.second > cols)
    return false;
  // @end
  // @if blocked
  if (blocked.count(s))
    return false;
  // @end
  return true;
}
// @end

int fewestMoves(Square start, Square target) {
  queue<Square> q;
  set<Square> visited;
  q.push(start); // @start
  visited.insert(start); // @start-visited
  int level = 0; // @start-level
  while (!q.empty()) { // @loop
    for (int j = q.size(); j > 0; j--) { // @wave
      Square here = q.front();
      q.pop(); // @take
      if (here == target) // @target
        return level; // @found
      for (int i = 0; i < 8; i++) { // @move
        Square next(here.first + DR[i], // @land
                    here.second + DC[i]);
        // @if hindered
        if (!isFree(next)) // @free
          continue; // @skip
        // @end
        if (!visited.count(next)) { // @unseen
          visited.insert(next); // @visit
          q.push(next); // @add
        }
      }
    }
    level++; // @next-level
  }
  return -1; // @fail
}

int main() {
  int cases;
  cin >> cases;
  while (cases-- > 0) {
    Square start, target;
    // @if bounded
    cin >> rows >> cols;
    // @end
    cin >> start.first >> start.second;
    cin >> target.first >> target.second;
    cout << fewestMoves(start, target) << endl;
  }
}
