#include <stdio.h>

// How many calls does the solver make, this one included?
int calls(int n, int base) {
    if (n == base) return 1;
    return 1 + calls(n - 1, base) + calls(n - 1, base);
}

int main(void) {
    printf("stopping at 0: %d\n", calls(10, 0));
    printf("stopping at 1: %d\n", calls(10, 1));
    return 0;
}
