#include <iostream>
#include <string>
using namespace std;

void extend(string prefix, int n) {
    if (n == 0) {
        cout << prefix << "\n";
        return;
    }
    extend(prefix + "1", n - 1);
    extend(prefix + "0", n - 1);
}

int main() {
    int n;
    cin >> n;
    extend("", n);
}
