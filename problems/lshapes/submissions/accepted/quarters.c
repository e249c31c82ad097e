/* One tile at the centre gives each quarter of the floor a covered cell, so each is the same problem, half as wide.
 * Tiles within a 2 x 2 square are B or C, as on a chessboard; the others never touch each other, and are all A. */
#include <stdio.h>

static char floor_plan[2048][2049];

static void cover(int top, int left, int side, int covered_row, int covered_column) {
    int half = side / 2;
    for (int quarter = 0; quarter < 4 && half > 0; quarter++) {
        int down = quarter / 2, right = quarter % 2, row = covered_row, column = covered_column;
        if ((row >= top + half) != down || (column >= left + half) != right) {
            row = top + half - 1 + down;
            column = left + half - 1 + right;
            floor_plan[row][column] = (char)(half > 1 ? 'A' : 'B' + (top + left) / 2 % 2);
        }
        cover(top + down * half, left + right * half, half, row, column);
    }
}

int main(void) {
    int n, row, column;
    if (scanf("%d %d %d", &n, &row, &column) != 3)
        return 1;
    floor_plan[row - 1][column - 1] = '.';
    cover(0, 0, n, row - 1, column - 1);
    for (int i = 0; i < n; i++)
        puts(floor_plan[i]);
    return 0;
}
