// $input
import static java.lang.Math.*;

import java.util.Scanner;

public class Main {
  static int[] DR = {-1, -1, -1, 0, 0, 1, 1, 1};
  static int[] DC = {-1, 0, 1, -1, 1, -1, 0, 1};
  static long rows, cols, row, col;
  // @if blocked

  static long[][] blocked = {
    $blocked
  };
  // @end

  static long ray(int dr, int dc) {
    long room = max(rows, cols);
    if (dr < 0) room = min(room, row - 1);
    if (dr > 0) room = min(room, rows - row);
    if (dc < 0) room = min(room, col - 1);
    if (dc > 0) room = min(room, cols - col);
    // @if blocked
    for (long[] b : blocked) {
      long d = max(abs(b[0] - row),
                   abs(b[1] - col));
      if (b[0] == row + d * dr &&
          b[1] == col + d * dc)
        room = min(room, d - 1);
    }
    // @end
    return room;
  }

  static long answer() {
    long queen = 0; // @start
    long king = 0; // @start-king
    for (int i = 0; i < 8; i++) { // @loop
      long length = ray(DR[i], DC[i]); // @ray
      queen += length; // @add-queen
      if (length > 0) // @any
        king++; // @add-king
    }
    return queen - king; // @report
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int t = in.nextInt(); t > 0; t--) {
      rows = in.nextLong();
      cols = in.nextLong();
      row = in.nextLong();
      col = in.nextLong();
      System.out.println(answer());
    }
  }
}
