#include <iostream>

// How many calls does the solver make, this one included?
int calls(int n, int base) {
    if (n == base) return 1;
    return 1 + calls(n - 1, base) + calls(n - 1, base);
}

int main() {
    std::cout << "stopping at 0: " << calls(10, 0) << '\n';
    std::cout << "stopping at 1: " << calls(10, 1) << '\n';
}
