# Python's integers never overflow, so we imitate ones that do.
def wrap(value, bits):
    half = 2 ** (bits - 1)
    return (value + half) % (2 * half) - half


int32, double, int64 = 0, 0.0, 0

for n in range(1, 65):
    int32 = wrap(2 * int32 + 1, 32)
    double = 2 * double + 1
    int64 = wrap(2 * int64 + 1, 64)
    if n in (31, 32):
        print(f"int    T({n}) = {int32}")
    if n in (53, 54):
        print(f"double T({n}) = {double:.0f}")
    if n in (63, 64):
        print(f"long   T({n}) = {int64}")
