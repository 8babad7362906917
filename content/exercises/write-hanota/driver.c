// YOUR CODE

#include <stdio.h>
#include <string.h>

static Peg watchedPegs[3], seenPegs[3];

static void lookAtPegs(void) {
    for (int i = 0; i < 3; i++) {
        Peg *peg = &watchedPegs[i], *seen = &seenPegs[i];
        while (seen->size > 0 &&
               (seen->size > peg->size || memcmp(seen->disks, peg->disks, seen->size * sizeof(int))))
            printf("@ %c - %d\n", 'A' + i, seen->disks[--seen->size]);
        for (int at = seen->size; at < peg->size; at++) printf("@ %c + %d\n", 'A' + i, peg->disks[at]);
        *seen = *peg;
    }
}

int main(void) {
    int n;
    scanf("%d", &n);
    while (n > 0) watchedPegs[0].disks[watchedPegs[0].size++] = --n;
    seenPegs[0] = watchedPegs[0];
    onChange = lookAtPegs;
    hanota(&watchedPegs[0], &watchedPegs[1], &watchedPegs[2]);
    lookAtPegs();
    return 0;
}
