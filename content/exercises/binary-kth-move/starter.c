#include <stdio.h>

void printMove(int n, long long k, char from, char spare, char to) {
    // Your code goes here.
}

int main(void) {
    int n;
    long long k;
    scanf("%d %lld", &n, &k);
    printMove(n, k, 'A', 'B', 'C');
    return 0;
}
