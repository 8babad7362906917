#include <stdio.h>

char moves[1 << 18][32];
int count;

int getSolution(int n) {
    count = 0;
    // Your code goes here.
    return count;
}

int main(void) {
    int n;
    scanf("%d", &n);
    int total = getSolution(n);
    for (int i = 0; i < total; i++) puts(moves[i]);
    return 0;
}
