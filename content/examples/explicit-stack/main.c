#include <stdio.h>

// A job is a tower to move: its size, then from, spare and to.
typedef struct { int n; char from, spare, to; } Job;

int main(void) {
    Job todo[128] = {{3, 'A', 'B', 'C'}};
    int size = 1;

    while (size > 0) {
        Job job = todo[--size];
        int n = job.n;
        char from = job.from, spare = job.spare, to = job.to;
        if (n == 1) {
            printf("%c --> %c\n", from, to);
        } else if (n > 1) {
            todo[size++] = (Job){n - 1, spare, from, to}; // done last
            todo[size++] = (Job){1, from, spare, to};
            todo[size++] = (Job){n - 1, from, to, spare}; // done first
        }
    }
    return 0;
}
