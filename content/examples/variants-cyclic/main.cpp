#include <iostream>

// A disk may only go A to B, B to C, or C to A.
void twoSteps(int n, char from, char spare, char to);

void oneStep(int n, char from, char spare, char to) {
    if (n == 0) return;
    twoSteps(n - 1, from, to, spare);
    std::cout << from << " --> " << to << '\n';
    twoSteps(n - 1, spare, from, to);
}

void twoSteps(int n, char from, char spare, char to) {
    if (n == 0) return;
    twoSteps(n - 1, from, spare, to);
    std::cout << from << " --> " << spare << '\n'; // halfway there
    oneStep(n - 1, to, spare, from);
    std::cout << spare << " --> " << to << '\n'; // and the rest of the way
    twoSteps(n - 1, from, spare, to);
}

int main() {
    twoSteps(2, 'A', 'B', 'C');
}
