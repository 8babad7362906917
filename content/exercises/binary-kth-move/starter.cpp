#include <iostream>
using namespace std;

void printMove(int n, long long k, char from, char spare, char to) {
    // Your code goes here.
}

int main() {
    int n;
    long long k;
    cin >> n >> k;
    printMove(n, k, 'A', 'B', 'C');
}
