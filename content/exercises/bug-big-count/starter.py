import math


def move_count(n):
    return int(math.pow(2, n) - 1)


n = int(input())
print(move_count(n))
