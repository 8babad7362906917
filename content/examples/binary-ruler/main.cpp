#include <iostream>

int diskOfMove(int k) {
    if (k % 2 == 1) return 1; // no zeros at the end
    return 1 + diskOfMove(k / 2); // drop one zero, and count it
}

int main() {
    for (int k = 1; k <= 8; k++) {
        std::cout << "k = " << k << ": disk " << diskOfMove(k) << '\n';
    }
}
