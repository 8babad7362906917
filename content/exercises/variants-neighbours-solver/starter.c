#include <stdio.h>

void cross(int n, char from, char middle, char to) {
    // Your code goes here.
}

int main(void) {
    int n;
    scanf("%d", &n);
    cross(n, 'A', 'B', 'C');
    return 0;
}
