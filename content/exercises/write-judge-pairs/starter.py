n = int(input())
# Your code goes here.
