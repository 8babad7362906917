#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    // best[n] is the count for n disks on four pegs
    std::vector<int> best = {0};

    for (int n = 1; n <= 10; n++) {
        best.push_back((1 << n) - 1); // park nothing
        for (int k = 1; k < n; k++) {
            int moves = 2 * best[k] + (1 << (n - k)) - 1; // park k disks
            best[n] = std::min(best[n], moves);
        }
        std::cout << "F(" << n << ") = " << best[n] << ", up by "
                  << best[n] - best[n - 1] << '\n';
    }
}
