def cross(n, source, middle, target):
    # Your code goes here.
    pass


n = int(input())
cross(n, "A", "B", "C")
