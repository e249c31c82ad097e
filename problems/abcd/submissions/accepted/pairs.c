/* Under each pair of columns go the two letters that it lacks, in an order that differs from the cell on the left. */
#include <stdio.h>

static char top[100001], bottom[100001];

int main(void) {
    int n;
    if (scanf("%d %100000s", &n, top) != 2)
        return 1;
    for (int i = 0; i < 2 * n; i += 2) {
        char *next = bottom + i;
        for (const char *letter = "ABCD"; *letter; letter++)
            if (*letter != top[i] && *letter != top[i + 1])
                *next++ = *letter;
        if (i > 0 && bottom[i] == bottom[i - 1]) {
            bottom[i] = bottom[i + 1];
            bottom[i + 1] = bottom[i - 1];
        }
    }
    puts(bottom);
    return 0;
}
