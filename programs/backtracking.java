// $input
// @if filed
import java.io.*;
// @end
import java.util.«stored:*¦Scanner»;

public class Main {
  static int n;
  static int[] x;
  static «counter-wraps:byte¦long» count = 0;
  // @if taken
  static boolean[][] taken = new boolean[3][2001];
  // @end
  // @if stored
  static List<int[]> kept = new ArrayList<>();
  // @end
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
  // @if spares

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
    return k == n - «stops-a-row-early:2¦1»;
  }

  static void show() {
    count++;
    String text = "solutia " + count + "\n";
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < n; j++)
        text += «transposed:x[j] == i¦x[i] == j» ? "$letter " : "* ";
      text += "\n";
    }
    System.out.println(text);
    // @if first-only
    System.exit(0);
    // @end
  }
  // @if stored

  static void keep() {
    kept.add(«shared-board:x¦x.clone()»);
  }
  // @end
  // @if taken

  static void mark(int k, boolean held) {
    taken[0][x[k]] = held;
    taken[1][n + k - x[k]] = held;
    taken[2][k + x[k]] = held;
  }
  // @end

  static boolean possible(int k) {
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
    boolean ok = true;
    // @end
    for (int i = «skips-first-row:1¦0»; i < k«skips-previous-row: - 1¦»; i++) { // @earlier
      // @if previous-row-only
      ok = true;
      // @end
      // @if joined
      if (x[k] == x[i] «and-for-or:&&¦||» // @column
          Math.abs(x[k] - x[i]) == k - i) // @diagonal
        «flagged:ok = false¦return false»; // @same-column same-diagonal
      // @end
      // @if columns
      if (x[k] == x[i]) // @column
        «flagged:ok = false¦return false»; // @same-column
      // @end
      // @if diagonals
      if («one-diagonal:x[k] - x[i]¦other-diagonal:x[i] - x[k]¦Math.abs(x[k] - x[i])» == k - i) // @diagonal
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

  public static void main(String[] args)«filed: throws IOException¦» {
    n = «wrong-size:$n¦new Scanner(System.in).nextInt()»;
    // @if filed
    OutputStream file = new FileOutputStream("$file");
    System.setOut(new PrintStream(new BufferedOutputStream(file)));
    // @end
    x = new int[n];
    // @if iterative
    back(); // @start
    // @else
    back(0); // @start
    // @end
    // @if stored
    for (int[] board : kept) {
      x = board;
      show();
    }
    // @end
    // @if closes
    System.out.close();
    // @end
  }
}
