#include <stdio.h>

typedef struct { int size; int disks[14]; } Peg;

void rebind(Peg *peg) {
    Peg copy = *peg;
    peg = &copy; // the name now means another list
    peg->disks[peg->size++] = 7;
}

void mutate(Peg *peg) {
    peg->disks[peg->size++] = 7; // the caller's own list changes
}

int main(void) {
    Peg goal = {0};
    rebind(&goal);
    printf("disks after rebind: %d\n", goal.size);
    mutate(&goal);
    printf("disks after mutate: %d\n", goal.size);
    return 0;
}
