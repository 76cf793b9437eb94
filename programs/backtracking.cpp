// $input
// @if filed
#include <cstdio>
// @end
#include <cstdlib>
#include <iostream>
// @if stored
#include <vector>
// @end
using namespace std;

int n, x[1000];
«counter-wraps:unsigned char¦long long» found = 0;
// @if taken
bool taken[3][2001];
// @end
// @if stored
vector<int*> kept;
// @end
// @if forbidden

const int forbidden[][2] = {
  $forbidden
};
// @end
// @if pinned

const int pinned[][2] = {
  $pinned
};
// @end
// @if marked

bool allowed(int k) {
  // @if forbidden
  for (auto& square : forbidden)
    if (square[0] == k && square[1] == x[k])
      return false;
  // @end
  // @if pinned
  for (auto& pin : pinned)
    if (pin[0] == k && pin[1] != x[k])
      return false;
  // @end
  return true;
}
// @end
// @if spares

bool spares(int k) {
  for (auto& pin : pinned) {
    int down = pin[0] - k;
    int across = abs(pin[1] - x[k]);
    // @if columns
    if (down > 0 && across == 0)
      return false;
    // @end
    // @if diagonals
    if (down > 0 && across == down)
      return false;
    // @end
  }
  return true;
}
// @end

bool solution(int k) {
  return k == n - «stops-a-row-early:2¦1»;
}

void show() {
  found++;
  cout << "solutia " << «counter-wraps:+¦»found << "\n";
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < n; j++)
      cout << («transposed:x[j] == i¦x[i] == j» ? "$letter " : "* ");
    cout << "\n";
  }
  cout << "\n";
  // @if first-only
  exit(0);
  // @end
}
// @if stored

void keep() {
  int* board = «shared-board:x¦new int[n]»;
  for (int i = 0; i < n; i++)
    board[i] = x[i];
  kept.push_back(board);
}
// @end
// @if taken

void mark(int k, bool held) {
  taken[0][x[k]] = held;
  taken[1][n + k - x[k]] = held;
  taken[2][k + x[k]] = held;
}
// @end

bool possible(int k) {
  // @if marked
  if (!allowed(k)) // @allowed
    return false; // @not-allowed
  // @end
  // @if taken
  // @if columns
  if (taken[0][x[k]]) // @column
    return false; // @same-column
  // @end
  // @if falling
  if (taken[1][n + k - x[k]]) // @diagonal
    return false; // @same-diagonal
  // @end
  // @if rising
  if (taken[2][k + x[k]]) // @diagonal
    return false; // @same-diagonal
  // @end
  // @else
  // @if flagged
  bool ok = true;
  // @end
  for (int i = «skips-first-row:1¦0»; i < k«skips-previous-row: - 1¦»; i++) { // @earlier
    // @if previous-row-only
    ok = true;
    // @end
    // @if joined
    if (x[k] == x[i] «and-for-or:&&¦||» // @column
        abs(x[k] - x[i]) == k - i) // @diagonal
      «flagged:ok = false¦return false»; // @same-column same-diagonal
    // @end
    // @if columns
    if (x[k] == x[i]) // @column
      «flagged:ok = false¦return false»; // @same-column
    // @end
    // @if diagonals
    if («one-diagonal:x[k] - x[i]¦other-diagonal:x[i] - x[k]¦abs(x[k] - x[i])» == k - i) // @diagonal
      «flagged:ok = false¦return false»; // @same-diagonal
    // @end
  }
  // @end
  // @if spares
  if (!spares(k)) // @spares
    return false; // @attacks-pin
  // @end
  return «flagged:ok¦true»; // @accept
}

// @if iterative
void back() {
  int k = 0; // @first-row
  x[k] = -1; // @first-column
  while (k >= 0) { // @loop
    bool valid = false; // @unset
    while (!valid && x[k] < n - 1) { // @next
      x[k]++; // @try
      valid = possible(k); // @call
    }
    if (!valid) { // @stuck
      k--; // @return
    } else if (solution(k)) { // @full
      show(); // @report
    } else {
      k++; // @descend
      x[k] = -1; // @reset
    }
  }
}
// @else
void back(int k) {
  for (int c = «misses-first-column:1¦0»; c «misses-last-column:< n - 1¦past-last-column:<= n¦< n»; c++) { // @next
    x[k] = c; // @try
    if (possible(k)) { // @call
      // @if taken
      mark(k, true);
      // @end
      if (solution(k)) // @full
        «stored:keep¦show»(); // @report
      else
        back(k + 1); // @descend
      // @if undoes
      mark(k, false);
      // @end
    }
  }
} // @return
// @end

int main() {
  «wrong-size:n = $n¦cin >> n»;
  // @if filed
  freopen("$file", "w", stdout);
  // @end
  // @if iterative
  back(); // @start
  // @else
  back(0); // @start
  // @end
  // @if stored
  for (int* board : kept) {
    for (int i = 0; i < n; i++)
      x[i] = board[i];
    show();
  }
  // @end
  // @if closes
  fclose(stdout);
  // @end
}
