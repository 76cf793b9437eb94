// $input
#include <cstdlib>
#include <iostream>
using namespace std;

int n, x[1000];
long long found = 0;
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
// @if pinned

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
  return k == n - 1;
}

void show() {
  found++;
  cout << "solutia " << found << "\n";
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < n; j++)
      cout << (x[i] == j ? "$letter " : "* ");
    cout << "\n";
  }
  cout << "\n";
}

bool possible(int k) {
  // @if marked
  if (!allowed(k)) // @allowed
    return false; // @not-allowed
  // @end
  for (int i = 0; i < k; i++) { // @earlier
    // @if columns
    if (x[k] == x[i]) // @column
      return false; // @same-column
    // @end
    // @if diagonals
    if (abs(x[k] - x[i]) == k - i) // @diagonal
      return false; // @same-diagonal
    // @end
  }
  // @if pinned
  if (!spares(k)) // @spares
    return false; // @attacks-pin
  // @end
  return true; // @accept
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
  for (int c = 0; c < n; c++) { // @next
    x[k] = c; // @try
    if (possible(k)) { // @call
      if (solution(k)) // @full
        show(); // @report
      else
        back(k + 1); // @descend
    }
  }
} // @return
// @end

int main() {
  cin >> n;
  // @if iterative
  back(); // @start
  // @else
  back(0); // @start
  // @end
}
