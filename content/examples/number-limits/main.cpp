#include <cstdint>
#include <iostream>
using namespace std;

int main() {
    // Signed overflow is undefined, so we count unsigned and convert.
    uint64_t count = 0;
    double real = 0;

    for (int n = 1; n <= 64; n++) {
        count = 2 * count + 1;
        real = 2 * real + 1;
        if (n == 31 || n == 32)
            cout << "int    T(" << n << ") = " << int32_t(count) << '\n';
        if (n == 53 || n == 54)
            cout << "double T(" << n << ") = " << int64_t(real) << '\n';
        if (n == 63 || n == 64)
            cout << "long   T(" << n << ") = " << int64_t(count) << '\n';
    }
}
