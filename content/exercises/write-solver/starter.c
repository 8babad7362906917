#include <stdio.h>

void hanoi(int n, char from, char spare, char to) {
    // Your code goes here.
}

int main(void) {
    int n;
    scanf("%d", &n);
    hanoi(n, 'A', 'B', 'C');
    return 0;
}
