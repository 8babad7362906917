#include <climits>
#include <iostream>
#include <vector>

struct Peg { char name; std::vector<int> disks; };

// An empty peg counts as larger than any disk.
int top(const Peg& peg) {
    return peg.disks.empty() ? INT_MAX : peg.disks.back();
}

void move(Peg& from, Peg& to) {
    to.disks.push_back(from.disks.back());
    from.disks.pop_back();
    std::cout << from.name << " --> " << to.name << '\n';
}

void clockwise(size_t n) {
    // The pegs, in clockwise order.
    const char* names = n % 2 == 1 ? "ACB" : "ABC";
    Peg pegs[3] = {{names[0], {}}, {names[1], {}}, {names[2], {}}};
    for (int disk = n; disk >= 1; disk--) pegs[0].disks.push_back(disk);

    int i = 0; // the pointer
    while (n > 0) {
        Peg& here = pegs[i];
        Peg& next = pegs[(i + 1) % 3];
        Peg& other = pegs[(i + 2) % 3];
        move(here, next); // 1. disk 1 goes clockwise
        if (next.disks.size() == n) return; // 2. finished?
        // 3. the forced move
        if (top(here) < top(other)) move(here, other);
        else move(other, here);
        i = (i + 1) % 3; // 4. advance the pointer
    }
}

int main() {
    clockwise(3);
}
