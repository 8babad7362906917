#include <iostream>

void dive(int n) {
    if (n == 0) return;
    std::cout << "down " << n << '\n';
    dive(n - 1);
    std::cout << "up " << n << '\n';
}

int main() {
    dive(3);
}
