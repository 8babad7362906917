moved = [0] * 21


def hanoi(n, source, spare, target):
    # Your code goes here.
    pass


n = int(input())
hanoi(n, "A", "B", "C")
for disk in range(1, n + 1):
    print(f"disk {disk}: {moved[disk]}")
print(f"total: {sum(moved)}")
