// $input
import java.util.Scanner;

public class Main {
  static int n;
  static int[] x;
  static long count = 0;
  // @if forbidden

  static int[][] forbidden = {
    $forbidden
  };
  // @end
  // @if pinned

  static int[][] pinned = {
    $pinned
  };
  // @end
  // @if marked

  static boolean allowed(int k) {
    // @if forbidden
    for (int[] square : forbidden)
      if (square[0] == k && square[1] == x[k])
        return false;
    // @end
    // @if pinned
    for (int[] pin : pinned)
      if (pin[0] == k && pin[1] != x[k])
        return false;
    // @end
    return true;
  }
  // @end
  // @if pinned

  static boolean spares(int k) {
    for (int[] pin : pinned) {
      int down = pin[0] - k;
      int across = Math.abs(pin[1] - x[k]);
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

  static boolean solution(int k) {
    return k == n - 1;
  }

  static void show() {
    count++;
    String text = "solutia " + count + "\n";
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < n; j++)
        text += x[i] == j ? "$letter " : "* ";
      text += "\n";
    }
    System.out.println(text);
  }

  static boolean possible(int k) {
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
      if (Math.abs(x[k] - x[i]) == k - i) // @diagonal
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
  static void back() {
    int k = 0; // @first-row
    x[k] = -1; // @first-column
    while (k >= 0) { // @loop
      boolean valid = false; // @unset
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
  static void back(int k) {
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

  public static void main(String[] args) {
    n = new Scanner(System.in).nextInt();
    x = new int[n];
    // @if iterative
    back(); // @start
    // @else
    back(0); // @start
    // @end
  }
}
