def get_solution(n):
    moves = []

    def hanoi(n, source, spare, target):
        if n == 0:
            return
        hanoi(n - 1, source, target, spare)
        moves.append(f"move from {source} to {target}")  # add at the end
        hanoi(n - 1, spare, source, target)

    hanoi(n, "left", "mid", "right")
    return moves


for move in get_solution(int(input())):
    print(move)
