# How many calls does the solver make, this one included?
def calls(n, base):
    if n == base:
        return 1
    return 1 + calls(n - 1, base) + calls(n - 1, base)


print("stopping at 0:", calls(10, 0))
print("stopping at 1:", calls(10, 1))
