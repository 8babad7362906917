#include <iostream>
#include <string>

void permute(const std::string& chosen, const std::string& rest) {
    if (rest.empty()) {
        std::cout << chosen << '\n'; // smallest case
        return;
    }
    for (std::size_t i = 0; i < rest.size(); i++) {
        std::string others = rest.substr(0, i) + rest.substr(i + 1);
        permute(chosen + rest[i], others); // smaller problem
    }
}

int main() {
    permute("", "TOP");
}
