def count(n):
    if n == 0:
        return 0  # smallest case
    before = count(n - 1)  # smaller problem
    after = count(n - 1)  # smaller problem
    return before + 1 + after  # combine


print(count(3))
