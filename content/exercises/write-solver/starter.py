def hanoi(n, source, spare, target):
    # Your code goes here.
    pass


n = int(input())
hanoi(n, "A", "B", "C")
