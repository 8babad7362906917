def hanoi(n, source, spare, target):
    if n == 0:  # nothing to move
        return
    hanoi(n - 1, source, target, spare)  # 1. clear the way
    print(source, "-->", target)  # 2. move the largest
    hanoi(n - 1, spare, source, target)  # 3. pile back on top


hanoi(3, "A", "B", "C")
