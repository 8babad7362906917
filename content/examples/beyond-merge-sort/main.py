def merge_sort(cards):
    if len(cards) <= 1:
        return cards  # smallest case
    middle = len(cards) // 2
    left = merge_sort(cards[:middle])  # smaller problem
    right = merge_sort(cards[middle:])  # smaller problem

    # combine: keep taking the smaller of the two front cards
    merged = []
    i = j = 0
    while i < len(left) and j < len(right):
        if left[i] <= right[j]:
            merged.append(left[i])
            i += 1
        else:
            merged.append(right[j])
            j += 1
    return merged + left[i:] + right[j:]


print(*merge_sort([5, 2, 7, 4, 8, 1, 6, 3]))
