#include <stdio.h>

int main(void) {
    int best[11] = {0}; // best[n] is the count for n disks on four pegs

    for (int n = 1; n <= 10; n++) {
        best[n] = (1 << n) - 1; // park nothing
        for (int k = 1; k < n; k++) {
            int moves = 2 * best[k] + (1 << (n - k)) - 1; // park k disks
            if (moves < best[n]) best[n] = moves;
        }
        printf("F(%d) = %d, up by %d\n", n, best[n], best[n] - best[n - 1]);
    }
    return 0;
}
