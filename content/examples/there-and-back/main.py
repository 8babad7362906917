def dive(n):
    if n == 0:
        return
    print("down", n)
    dive(n - 1)
    print("up", n)


dive(3)
