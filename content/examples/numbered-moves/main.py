moves = 0  # one counter, shared by every call


def hanoi(n, source, spare, target):
    global moves
    if n == 0:
        return
    hanoi(n - 1, source, target, spare)
    moves += 1
    print(f"{moves}. Move disk {n} from {source} to {target}")
    hanoi(n - 1, spare, source, target)


hanoi(3, "X", "Y", "Z")
