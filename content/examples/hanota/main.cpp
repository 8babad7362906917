#include <iostream>
#include <vector>

using Peg = std::vector<int>;

void move(int n, Peg& from, Peg& spare, Peg& to) {
    if (n == 0) return;
    move(n - 1, from, to, spare);
    to.push_back(from.back()); // the only lines that touch a disk
    from.pop_back();
    move(n - 1, spare, from, to);
}

void hanota(Peg& A, Peg& B, Peg& C) {
    move(A.size(), A, B, C);
}

int main() {
    for (Peg A : {Peg{2, 1, 0}, Peg{1, 0}}) {
        Peg B, C;
        hanota(A, B, C);
        std::cout << "C = [";
        for (size_t i = 0; i < C.size(); i++)
            std::cout << (i ? ", " : "") << C[i];
        std::cout << "]\n";
    }
}
