#include <iostream>
using namespace std;

void hanoi(int n, char from, char spare, char to) {
    // Your code goes here.
}

int main() {
    int n;
    cin >> n;
    hanoi(n, 'A', 'B', 'C');
}
