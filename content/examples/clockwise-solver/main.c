#include <limits.h>
#include <stdio.h>

typedef struct { char name; int size; int disks[64]; } Peg;

// An empty peg counts as larger than any disk.
int top(const Peg *peg) {
    return peg->size > 0 ? peg->disks[peg->size - 1] : INT_MAX;
}

void move(Peg *from, Peg *to) {
    to->disks[to->size++] = from->disks[--from->size];
    printf("%c --> %c\n", from->name, to->name);
}

void clockwise(int n) {
    // The pegs, in clockwise order.
    const char *names = n % 2 == 1 ? "ACB" : "ABC";
    Peg pegs[3] = {{names[0], n}, {names[1], 0}, {names[2], 0}};
    for (int i = 0; i < n; i++) pegs[0].disks[i] = n - i;

    int i = 0; // the pointer
    while (n > 0) {
        Peg *here = &pegs[i];
        Peg *next = &pegs[(i + 1) % 3], *other = &pegs[(i + 2) % 3];
        move(here, next); // 1. disk 1 goes clockwise
        if (next->size == n) return; // 2. finished?
        // 3. the forced move
        if (top(here) < top(other)) move(here, other);
        else move(other, here);
        i = (i + 1) % 3; // 4. advance the pointer
    }
}

int main(void) {
    clockwise(3);
    return 0;
}
