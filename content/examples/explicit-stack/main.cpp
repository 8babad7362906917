#include <iostream>
#include <stack>

// A job is a tower to move: its size, then from, spare and to.
struct Job { int n; char from, spare, to; };

int main() {
    std::stack<Job> todo;
    todo.push({3, 'A', 'B', 'C'});

    while (!todo.empty()) {
        auto [n, from, spare, to] = todo.top();
        todo.pop();
        if (n == 1) {
            std::cout << from << " --> " << to << '\n';
        } else if (n > 1) {
            todo.push({n - 1, spare, from, to}); // done last
            todo.push({1, from, spare, to});
            todo.push({n - 1, from, to, spare}); // done first
        }
    }
}
