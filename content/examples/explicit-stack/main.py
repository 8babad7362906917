# A job is a tower to move: its size, then from, spare and to.
todo = [(3, "A", "B", "C")]

while todo:
    n, source, spare, target = todo.pop()
    if n == 1:
        print(source, "-->", target)
    elif n > 1:
        todo.append((n - 1, spare, source, target))  # done last
        todo.append((1, source, spare, target))
        todo.append((n - 1, source, target, spare))  # done first
