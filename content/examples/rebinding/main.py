def rebind(peg):
    peg = peg + [7]  # the name now means another list


def mutate(peg):
    peg.append(7)  # the caller's own list changes


goal = []
rebind(goal)
print("disks after rebind:", len(goal))
mutate(goal)
print("disks after mutate:", len(goal))
