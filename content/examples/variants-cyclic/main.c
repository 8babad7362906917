#include <stdio.h>

// A disk may only go A to B, B to C, or C to A.
void two_steps(int n, char from, char spare, char to);

void one_step(int n, char from, char spare, char to) {
    if (n == 0) return;
    two_steps(n - 1, from, to, spare);
    printf("%c --> %c\n", from, to);
    two_steps(n - 1, spare, from, to);
}

void two_steps(int n, char from, char spare, char to) {
    if (n == 0) return;
    two_steps(n - 1, from, spare, to);
    printf("%c --> %c\n", from, spare); // halfway there
    one_step(n - 1, to, spare, from);
    printf("%c --> %c\n", spare, to); // and the rest of the way
    two_steps(n - 1, from, spare, to);
}

int main(void) {
    two_steps(2, 'A', 'B', 'C');
    return 0;
}
