#include <iostream>
#include <string>
using namespace std;

void extend(string prefix, int n) {
    // Your code goes here.
}

int main() {
    int n;
    cin >> n;
    extend("", n);
}
