// $usage
import java.util.*;

public class Main {
  // @if reach
  static long queenOnly(long rows, long cols,
                        long row, long col) {
  // @end
  // @if bounded
  static int fewestMoves(int rows, int cols,
                         int r1, int c1, int r2, int c2) {
  // @end
  // @if infinite
  static int fewestMoves(int r1, int c1, int r2, int c2) {
  // @end
    // $yours
    return 0;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int cases = in.nextInt(); cases > 0; cases--) {
      // @if reach
      long rows = in.nextLong(), cols = in.nextLong();
      long row = in.nextLong(), col = in.nextLong();
      System.out.println(queenOnly(rows, cols, row, col));
      // @else
      // @if bounded
      int rows = in.nextInt(), cols = in.nextInt();
      // @end
      int r1 = in.nextInt(), c1 = in.nextInt();
      int r2 = in.nextInt(), c2 = in.nextInt();
      // @end
      // @if bounded
      System.out.println(fewestMoves(rows, cols, r1, c1, r2, c2));
      // @end
      // @if infinite
      System.out.println(fewestMoves(r1, c1, r2, c2));
      // @end
    }
  }
}
