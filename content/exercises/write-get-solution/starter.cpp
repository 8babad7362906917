#include <iostream>
#include <string>
#include <vector>
using namespace std;

vector<string> getSolution(int n) {
    vector<string> moves;
    // Your code goes here.
    return moves;
}

int main() {
    int n;
    cin >> n;
    for (const string &move : getSolution(n)) cout << move << "\n";
}
