def print_move(n, k, source, spare, target):
    # Your code goes here.
    pass


n, k = map(int, input().split())
print_move(n, k, "A", "B", "C")
