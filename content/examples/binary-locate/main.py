def locate(n, k, source, spare, target):
    if n == 0:
        return
    half = 2 ** (n - 1)  # the move on which disk n goes
    if k < half:
        print(f"disk {n} is on {source}")
        locate(n - 1, k, source, target, spare)  # still clearing the way
    else:
        print(f"disk {n} is on {target}")
        locate(n - 1, k - half, spare, source, target)  # piling back on top


locate(4, 11, "A", "B", "C")
