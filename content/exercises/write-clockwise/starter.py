pegs = {"A": [], "B": [], "C": []}


def top_of(peg):
    return pegs[peg][-1] if pegs[peg] else float("inf")


def move_disk(source, target):
    pegs[target].append(pegs[source].pop())
    print(f"{source} --> {target}")


def solve(n):
    # Your code goes here.
    pass


n = int(input())
pegs["A"].extend(range(n, 0, -1))
solve(n)
