def fragile(n, source, spare, target):
    if n == 1:
        print(source, "-->", target)
        return
    fragile(n - 1, source, target, spare)
    print(source, "-->", target)
    fragile(n - 1, spare, source, target)


fragile(0, "A", "B", "C")
