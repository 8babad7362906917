#include <stdio.h>

int main(void) {
    // Signed overflow is undefined, so we count unsigned and convert.
    unsigned long long count = 0;
    double real = 0;

    for (int n = 1; n <= 64; n++) {
        count = 2 * count + 1;
        real = 2 * real + 1;
        if (n == 31 || n == 32)
            printf("int    T(%d) = %d\n", n, (int)count);
        if (n == 53 || n == 54)
            printf("double T(%d) = %.0f\n", n, real);
        if (n == 63 || n == 64)
            printf("long   T(%d) = %lld\n", n, (long long)count);
    }
    return 0;
}
