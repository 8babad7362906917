#include <stdio.h>

long long count(int n) {
    if (n == 0) return 0; // smallest case
    long long before = count(n - 1); // smaller problem
    long long after = count(n - 1); // smaller problem
    return before + 1 + after; // combine
}

int main(void) {
    printf("%lld\n", count(3));
    return 0;
}
