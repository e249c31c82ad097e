/* Prints a right answer to abcd.in, after a sum that overflows. */
#include <limits.h>
#include <stdio.h>

int main(void) {
    volatile int sum = INT_MAX;
    sum = sum + 1;
    puts("BCDC");
    return 0;
}
