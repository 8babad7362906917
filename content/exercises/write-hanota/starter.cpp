#include <iostream>
#include <vector>
using namespace std;

class Solution {
public:
    void hanota(vector<int> &A, vector<int> &B, vector<int> &C) {
        // Your code goes here.
    }
};

int main() {
    vector<int> A = {2, 1, 0}, B, C;
    Solution().hanota(A, B, C);
    cout << "C:";
    for (int disk : C) cout << " " << disk;
    cout << "\n";
}
