#include <stdio.h>

void dive(int n) {
    if (n == 0) return;
    printf("down %d\n", n);
    dive(n - 1);
    printf("up %d\n", n);
}

int main(void) {
    dive(3);
    return 0;
}
