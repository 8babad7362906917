#include <iostream>
#include <vector>

void rebind(std::vector<int> peg) { // no &, so this is another list
    peg.push_back(7);
}

void mutate(std::vector<int>& peg) {
    peg.push_back(7); // the caller's own list changes
}

int main() {
    std::vector<int> goal;
    rebind(goal);
    std::cout << "disks after rebind: " << goal.size() << '\n';
    mutate(goal);
    std::cout << "disks after mutate: " << goal.size() << '\n';
}
