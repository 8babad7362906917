def move(n, source, spare, target):
    if n == 0:
        return
    move(n - 1, source, target, spare)
    target.append(source.pop())  # the only line that touches a disk
    move(n - 1, spare, source, target)


def hanota(A, B, C):
    move(len(A), A, B, C)


for A in [2, 1, 0], [1, 0]:
    C = []
    hanota(A, [], C)
    print("C =", C)
