#include <iostream>
#include <vector>

std::vector<int> mergeSort(const std::vector<int>& cards) {
    if (cards.size() <= 1) return cards; // smallest case
    auto middle = cards.begin() + cards.size() / 2;
    auto left = mergeSort({cards.begin(), middle}); // smaller problem
    auto right = mergeSort({middle, cards.end()}); // smaller problem

    // combine: keep taking the smaller of the two front cards
    std::vector<int> merged;
    std::size_t i = 0, j = 0;
    while (i < left.size() && j < right.size()) {
        merged.push_back(left[i] <= right[j] ? left[i++] : right[j++]);
    }
    while (i < left.size()) merged.push_back(left[i++]);
    while (j < right.size()) merged.push_back(right[j++]);
    return merged;
}

int main() {
    std::vector<int> sorted = mergeSort({5, 2, 7, 4, 8, 1, 6, 3});
    for (std::size_t i = 0; i < sorted.size(); i++) {
        std::cout << (i > 0 ? " " : "") << sorted[i];
    }
    std::cout << '\n';
}
