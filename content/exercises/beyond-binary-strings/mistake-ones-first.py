def extend(prefix, n):
    if n == 0:
        print(prefix)
        return
    extend(prefix + "1", n - 1)
    extend(prefix + "0", n - 1)


n = int(input())
extend("", n)
