// A learner's knight search. It tests for the target only after a move.
import java.util.*;

public class Main {
  static int[] DR = {-2, -2, -1, -1, 1, 1, 2, 2};
  static int[] DC = {-1, 1, -2, 2, -2, 2, -1, 1};

  static int fewestMoves(int rows, int cols, int r1, int c1, int r2, int c2) {
    boolean[][] seen = new boolean[rows + 1][cols + 1];
    Queue<int[]> queue = new ArrayDeque<>();
    queue.add(new int[] {r1, c1, 0});
    seen[r1][c1] = true;
    while (!queue.isEmpty()) {
      int[] here = queue.remove();
      for (int i = 0; i < 8; i++) {
        int r = here[0] + DR[i], c = here[1] + DC[i];
        if (r == r2 && c == c2) return here[2] + 1;
        if (r < 1 || c < 1 || r > rows || c > cols || seen[r][c]) continue;
        seen[r][c] = true;
        queue.add(new int[] {r, c, here[2] + 1});
      }
    }
    return -1;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int cases = in.nextInt(); cases > 0; cases--) {
      int rows = in.nextInt(), cols = in.nextInt();
      System.out.println(fewestMoves(rows, cols, in.nextInt(), in.nextInt(), in.nextInt(), in.nextInt()));
    }
  }
}
