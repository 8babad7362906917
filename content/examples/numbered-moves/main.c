#include <stdio.h>

int moves = 0; // one counter, shared by every call

void hanoi(int n, char from, char spare, char to) {
    if (n == 0) return;
    hanoi(n - 1, from, to, spare);
    moves++;
    printf("%d. Move disk %d from %c to %c\n", moves, n, from, to);
    hanoi(n - 1, spare, from, to);
}

int main(void) {
    hanoi(3, 'X', 'Y', 'Z');
    return 0;
}
