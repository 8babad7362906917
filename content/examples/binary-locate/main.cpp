#include <cstdint>
#include <iostream>

void locate(int n, std::uint64_t k, char from, char spare, char to) {
    if (n == 0) return;
    std::uint64_t half = 1ULL << (n - 1); // the move on which disk n goes
    if (k < half) {
        std::cout << "disk " << n << " is on " << from << '\n';
        locate(n - 1, k, from, to, spare); // still clearing the way
    } else {
        std::cout << "disk " << n << " is on " << to << '\n';
        locate(n - 1, k - half, spare, from, to); // piling back on top
    }
}

int main() {
    locate(4, 11, 'A', 'B', 'C');
}
