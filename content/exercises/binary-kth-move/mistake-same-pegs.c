#include <stdio.h>

void printMove(int n, long long k, char from, char spare, char to) {
    long long middle = 1LL << (n - 1);
    if (k < middle) printMove(n - 1, k, from, to, spare);
    else if (k > middle) printMove(n - 1, k - middle, from, spare, to);
    else printf("%d %c --> %c\n", n, from, to);
}

int main(void) {
    int n;
    long long k;
    scanf("%d %lld", &n, &k);
    printMove(n, k, 'A', 'B', 'C');
    return 0;
}
