def disk_of_move(k):
    if k % 2 == 1:
        return 1  # no zeros at the end
    return 1 + disk_of_move(k // 2)  # drop one zero, and count it


for k in range(1, 9):
    print(f"k = {k}: disk {disk_of_move(k)}")
