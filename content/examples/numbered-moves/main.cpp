#include <iostream>

int moves = 0; // one counter, shared by every call

void hanoi(int n, char from, char spare, char to) {
    if (n == 0) return;
    hanoi(n - 1, from, to, spare);
    moves++;
    std::cout << moves << ". Move disk " << n
              << " from " << from << " to " << to << '\n';
    hanoi(n - 1, spare, from, to);
}

int main() {
    hanoi(3, 'X', 'Y', 'Z');
}
