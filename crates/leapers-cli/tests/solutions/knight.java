// A right solution to Baekjoon 7562. The class Main is not what the file is called.
import java.util.*;

public class Main {
    static class Square {
        int row, column;

        Square(int row, int column) {
            this.row = row;
            this.column = column;
        }
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        for (int cases = input.nextInt(); cases > 0; cases--) {
            int side = input.nextInt();
            Square start = new Square(input.nextInt(), input.nextInt());
            int[][] seen = new int[side][side];
            seen[start.row][start.column] = 1;
            Deque<Square> queue = new ArrayDeque<>(List.of(start));
            for (Square at; (at = queue.poll()) != null; )
                for (int down = -2; down <= 2; down++)
                    for (int right = -2; right <= 2; right++) {
                        int r = at.row + down, c = at.column + right;
                        if (Math.abs(down * right) != 2 || r < 0 || c < 0 || r >= side || c >= side) continue;
                        if (seen[r][c] > 0) continue;
                        seen[r][c] = seen[at.row][at.column] + 1;
                        queue.add(new Square(r, c));
                    }
            System.out.println(seen[input.nextInt()][input.nextInt()] - 1);
        }
    }
}
