#include <iostream>

void fragile(int n, char from, char spare, char to) {
    if (n == 1) {
        std::cout << from << " --> " << to << '\n';
        return;
    }
    fragile(n - 1, from, to, spare);
    std::cout << from << " --> " << to << '\n';
    fragile(n - 1, spare, from, to);
}

int main() {
    fragile(0, 'A', 'B', 'C');
}
