def getSolution(n):
    moves = []
    # Your code goes here.
    return moves


n = int(input())
for move in getSolution(n):
    print(move)
