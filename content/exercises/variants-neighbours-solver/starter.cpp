#include <iostream>
using namespace std;

void cross(int n, char from, char middle, char to) {
    // Your code goes here.
}

int main() {
    int n;
    cin >> n;
    cross(n, 'A', 'B', 'C');
}
