def cross(n, source, middle, target):
    if n == 0:
        return
    cross(n - 1, source, middle, target)
    print(f"{source} --> {middle}")
    print(f"{middle} --> {target}")
    cross(n - 1, source, middle, target)


n = int(input())
cross(n, "A", "B", "C")
