from math import inf


def clockwise(n):
    # The pegs, in clockwise order.
    names = "ACB" if n % 2 == 1 else "ABC"
    pegs = [list(range(n, 0, -1)), [], []]

    # An empty peg counts as larger than any disk.
    def top(i):
        return pegs[i][-1] if pegs[i] else inf

    def move(i, j):
        pegs[j].append(pegs[i].pop())
        print(names[i], "-->", names[j])

    here = 0  # the pointer
    while n > 0:
        ahead, other = (here + 1) % 3, (here + 2) % 3
        move(here, ahead)  # 1. disk 1 goes clockwise
        if len(pegs[ahead]) == n:  # 2. finished?
            return
        if top(here) < top(other):  # 3. the forced move
            move(here, other)
        else:
            move(other, here)
        here = ahead  # 4. advance the pointer


clockwise(3)
