lines = []


def hanoi(n, source, spare, target):
    if n == 0:
        return
    hanoi(n - 1, source, target, spare)
    lines.append(f"{source} {target}")
    hanoi(n - 1, spare, source, target)


n = int(input())
lines.append(str(int(2.0**n - 1)))
if n <= 20:
    hanoi(n, 1, 2, 3)
print("\n".join(lines))
