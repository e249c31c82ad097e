/* Follows the rule, step by step. */
#include <stdio.h>
#include <stdlib.h>

static char cabin[53][12];
static int rows;

static int empty_seats(int line, int from, int to) {
    int count = 0;
    for (int column = from; column <= to; column++)
        count += cabin[line][column] == '-';
    return count;
}

/* The higher the better: behind an exit, then emptier, then nearer an exit. */
static int rate(int line) {
    int middle = rows / 2 + 1, distance = abs(line - middle), empty = empty_seats(line, 0, 10);
    distance = line < distance ? line : distance;
    distance = rows + 2 - line < distance ? rows + 2 - line : distance;
    return empty ? 10000 * (line == 1 || line == middle + 1) + 100 * empty - distance : 0;
}

static void seat(char passenger) {
    static const int left_seats[] = {4, 2, 0, 5, 1};
    int best = 0, lean = 0;
    for (int line = 0; line < rows + 3; line++) {
        best = rate(line) > rate(best) ? line : best;
        lean += empty_seats(line, 0, 4) - empty_seats(line, 6, 10);
    }
    for (int i = 0; i < 5; i++) {
        char *left = &cabin[best][left_seats[i]], *right = &cabin[best][10 - left_seats[i]];
        if (*left == '-' || *right == '-') {
            *(*left == '-' && (*right != '-' || lean >= 0) ? left : right) = passenger;
            return;
        }
    }
}

int main(void) {
    int passengers;
    if (scanf("%d %d", &rows, &passengers) != 2)
        return 1;
    for (int line = 0; line < rows + 3; line++)
        if (scanf("%11s", cabin[line]) != 1)
            return 1;
    for (int i = 0; i < passengers; i++)
        seat((char)('a' + i));
    for (int line = 0; line < rows + 3; line++)
        puts(cabin[line]);
    return 0;
}
