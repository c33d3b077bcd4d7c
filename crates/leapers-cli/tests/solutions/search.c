/* A right solution to the three founding problems. The tests put mistakes into it. */
#include <stdio.h>
#include <stdlib.h>

#define SIDE 300
static int moves[SIDE][SIDE], head, tail, room;
static struct Entry { int row, column, depth; } *queue;

static void push(int row, int column, int depth) {
    if (tail == room) queue = realloc(queue, (room = 2 * room + 1) * sizeof *queue);
    queue[tail++] = (struct Entry){row, column, depth};
    moves[row][column] = depth;
}

static int search(int side, int count, int steps[][2], int row, int column, int goal_row, int goal_column) {
    for (int r = 0; r < side; r++)
        for (int c = 0; c < side; c++) moves[r][c] = -1;
    head = tail = 0;
    push(row, column, 0);
    while (head < tail) {
        struct Entry at = queue[head++];
        if (at.row == goal_row && at.column == goal_column) return at.depth;
        for (int k = 0; k < count; k++) {
            int r = at.row + steps[k][0], c = at.column + steps[k][1];
            if (r < 0 || c < 0 || r >= side || c >= side) continue;
            if (moves[r][c] < 0) push(r, c, at.depth + 1);
        }
    }
    return -1;
}

static int leaper(int side, int a, int b, int row, int column, int goal_row, int goal_column) {
    int steps[8][2] = {{a, b}, {b, a}, {b, -a}, {a, -b}, {-a, -b}, {-b, -a}, {-b, a}, {-a, b}};
    return search(side, 8, steps, row, column, goal_row, goal_column);
}

int main(void) {
    int side, cases = 1, r1, c1, r2, c2;
#if defined(KNIGHTL)
    scanf("%d", &side);
    for (int a = 1; a < side; a++, puts(""))
        for (int b = 1; b < side; b++) printf("%d ", leaper(side, a, b, 0, 0, side - 1, side - 1));
#elif defined(DEATH_KNIGHT)
    int steps[6][2] = {{-2, -1}, {-2, 1}, {0, -2}, {0, 2}, {2, -1}, {2, 1}};
    scanf("%d %d %d %d %d", &side, &r1, &c1, &r2, &c2);
    printf("%d\n", search(side, 6, steps, r1, c1, r2, c2));
#else
    for (scanf("%d", &cases); cases--;) {
        scanf("%d %d %d %d %d", &side, &r1, &c1, &r2, &c2);
        printf("%d\n", leaper(side, 1, 2, r1, c1, r2, c2));
    }
#endif
}
