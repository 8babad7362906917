#include <stdio.h>

unsigned long long moveCount(int n) {
    return (1 << n) - 1;
}

int main(void) {
    int n;
    scanf("%d", &n);
    printf("%llu\n", moveCount(n));
    return 0;
}
