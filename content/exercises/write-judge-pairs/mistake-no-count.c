#include <stdio.h>

void hanoi(int n, int from, int spare, int to) {
    if (n == 0) return;
    hanoi(n - 1, from, to, spare);
    printf("%d %d\n", from, to);
    hanoi(n - 1, spare, from, to);
}

int main(void) {
    int n;
    scanf("%d", &n);
    hanoi(n, 1, 2, 3);
    return 0;
}
