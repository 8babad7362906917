def permute(chosen, rest):
    if rest == "":
        print(chosen)  # smallest case
        return
    for i, letter in enumerate(rest):
        others = rest[:i] + rest[i + 1 :]
        permute(chosen + letter, others)  # smaller problem


permute("", "TOP")
