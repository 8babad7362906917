#include <stdio.h>

void fragile(int n, char from, char spare, char to) {
    if (n == 1) {
        printf("%c --> %c\n", from, to);
        return;
    }
    fragile(n - 1, from, to, spare);
    printf("%c --> %c\n", from, to);
    fragile(n - 1, spare, from, to);
}

int main(void) {
    fragile(0, 'A', 'B', 'C');
    return 0;
}
