def extend(prefix, n):
    # Your code goes here.
    pass


n = int(input())
extend("", n)
