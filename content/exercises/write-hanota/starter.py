class Solution:
    def hanota(self, A: list[int], B: list[int], C: list[int]) -> None:
        # Your code goes here.
        pass


A, B, C = [2, 1, 0], [], []
Solution().hanota(A, B, C)
print(A, B, C)
