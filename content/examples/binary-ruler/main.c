#include <stdio.h>

int disk_of_move(int k) {
    if (k % 2 == 1) return 1; // no zeros at the end
    return 1 + disk_of_move(k / 2); // drop one zero, and count it
}

int main(void) {
    for (int k = 1; k <= 8; k++) {
        printf("k = %d: disk %d\n", k, disk_of_move(k));
    }
    return 0;
}
