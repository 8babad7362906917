#include <stdio.h>
#include <stdlib.h>

typedef char Line[32];

void hanoi(int n, const char *from, const char *spare, const char *to,
           Line *moves, int *count) {
    if (n == 0) return;
    hanoi(n - 1, from, to, spare, moves, count);
    // add at the end
    sprintf(moves[(*count)++], "move from %s to %s", from, to);
    hanoi(n - 1, spare, from, to, moves, count);
}

Line *getSolution(int n, int *count) {
    Line *moves = malloc(sizeof(Line) << n);
    *count = 0;
    hanoi(n, "left", "mid", "right", moves, count);
    return moves;
}

int main(void) {
    int n = 0, count;
    scanf("%d", &n);
    Line *moves = getSolution(n, &count);
    for (int i = 0; i < count; i++) puts(moves[i]);
    free(moves);
    return 0;
}
