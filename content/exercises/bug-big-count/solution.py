def move_count(n):
    return 2**n - 1


n = int(input())
print(move_count(n))
