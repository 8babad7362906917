# A disk may only go A to B, B to C, or C to A.
def one_step(n, source, spare, target):
    if n == 0:
        return
    two_steps(n - 1, source, target, spare)
    print(f"{source} --> {target}")
    two_steps(n - 1, spare, source, target)


def two_steps(n, source, spare, target):
    if n == 0:
        return
    two_steps(n - 1, source, spare, target)
    print(f"{source} --> {spare}")  # halfway there
    one_step(n - 1, target, spare, source)
    print(f"{spare} --> {target}")  # and the rest of the way
    two_steps(n - 1, source, spare, target)


two_steps(2, "A", "B", "C")
