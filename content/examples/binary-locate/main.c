#include <stdint.h>
#include <stdio.h>

void locate(int n, uint64_t k, char from, char spare, char to) {
    if (n == 0) return;
    uint64_t half = 1ULL << (n - 1); // the move on which disk n goes
    if (k < half) {
        printf("disk %d is on %c\n", n, from);
        locate(n - 1, k, from, to, spare); // still clearing the way
    } else {
        printf("disk %d is on %c\n", n, to);
        locate(n - 1, k - half, spare, from, to); // piling back on top
    }
}

int main(void) {
    locate(4, 11, 'A', 'B', 'C');
    return 0;
}
