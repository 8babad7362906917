#include <iostream>
using namespace std;

unsigned long long moveCount(int n) {
    return (1 << n) - 1;
}

int main() {
    int n;
    cin >> n;
    cout << moveCount(n) << "\n";
}
