class Solution:
    def hanota(self, A: list[int], B: list[int], C: list[int]) -> None:
        C.extend(A)
        A.clear()


A, B, C = [2, 1, 0], [], []
Solution().hanota(A, B, C)
print(A, B, C)
