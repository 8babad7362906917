#include <stdio.h>

int main(void) {
    int n;
    scanf("%d", &n);
    // Your code goes here.
    return 0;
}
