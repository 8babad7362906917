def collect(n, source, spare, target, moves):
    if n == 0:
        return
    collect(n - 1, source, target, spare, moves)
    moves.append(f"move from {source} to {target}")
    collect(n - 1, spare, source, target, moves)


def getSolution(n):
    moves = []
    collect(n, "left", "right", "mid", moves)
    return moves


n = int(input())
for move in getSolution(n):
    print(move)
