#include <stdio.h>

void extend(char *prefix, int length, int n) {
    // Your code goes here.
}

int main(void) {
    int n;
    scanf("%d", &n);
    char prefix[17] = "";
    extend(prefix, 0, n);
    return 0;
}
