#include <stdio.h>

typedef struct { int size; int disks[14]; } Peg;

void move(int n, Peg *from, Peg *spare, Peg *to) {
    if (n == 0) return;
    move(n - 1, from, to, spare);
    // the only line that touches a disk
    to->disks[to->size++] = from->disks[--from->size];
    move(n - 1, spare, from, to);
}

void hanota(Peg *A, Peg *B, Peg *C) {
    move(A->size, A, B, C);
}

int main(void) {
    Peg towers[] = {{3, {2, 1, 0}}, {2, {1, 0}}};
    for (int t = 0; t < 2; t++) {
        Peg B = {0}, C = {0};
        hanota(&towers[t], &B, &C);
        printf("C = [");
        for (int i = 0; i < C.size; i++)
            printf("%s%d", i ? ", " : "", C.disks[i]);
        printf("]\n");
    }
    return 0;
}
