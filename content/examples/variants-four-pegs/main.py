best = [0]  # best[n] is the count for n disks on four pegs

for n in range(1, 11):
    best.append(2**n - 1)  # park nothing
    for k in range(1, n):
        moves = 2 * best[k] + 2 ** (n - k) - 1  # park k disks
        best[n] = min(best[n], moves)
    print(f"F({n}) = {best[n]}, up by {best[n] - best[n - 1]}")
