// $input
import java.util.*;

public class Main {
  static int[] DR = {-2, -2, -1, -1, 1, 1, 2, 2};
  static int[] DC = {-1, 1, -2, 2, -2, 2, -1, 1};
  // @if bounded
  static long rows, cols;
  // @end

  static class Square {
    final long r, c;

    Square(long r, long c) {
      this.r = r;
      this.c = c;
    }

    public boolean equals(Object other) {
      Square s = (Square) other;
      return r == s.r && c == s.c;
    }

    public int hashCode() {
      return Long.hashCode(r * 100003 + c);
    }
  }
  // @if blocked

  static long[][] blocked = {
    $blocked
  };
  // @end
  // @if hindered

  static boolean isFree(Square s) {
    // @if bounded
    if (s.r < 1 || s.r > rows)
      return false;
    if (s.c < 1 || s.c > cols)
      return false;
    // @end
    // @if blocked
    for (long[] b : blocked)
      if (b[0] == s.r && b[1] == s.c)
        return false;
    // @end
    return true;
  }
  // @end

  static int fewestMoves(Square start,
                         Square target) {
    Queue<Square> q = new ArrayDeque<>();
    Set<Square> visited = new HashSet<>();
    q.add(start); // @start
    visited.add(start); // @start-visited
    int level = 0; // @start-level
    while (!q.isEmpty()) { // @loop
      for (int j = q.size(); j > 0; j--) { // @wave
        Square here = q.remove(); // @take
        if (here.equals(target)) // @target
          return level; // @found
        for (int i = 0; i < 8; i++) { // @move
          Square next = new Square( // @land
              here.r + DR[i], here.c + DC[i]);
          // @if hindered
          if (!isFree(next)) // @free
            continue; // @skip
          // @end
          if (!visited.contains(next)) { // @unseen
            visited.add(next); // @visit
            q.add(next); // @add
          }
        }
      }
      level++; // @next-level
    }
    return -1; // @fail
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int t = in.nextInt(); t > 0; t--) {
      // @if bounded
      rows = in.nextLong();
      cols = in.nextLong();
      // @end
      Square start =
          new Square(in.nextLong(), in.nextLong());
      Square target =
          new Square(in.nextLong(), in.nextLong());
      System.out.println(fewestMoves(start, target));
    }
  }
}
