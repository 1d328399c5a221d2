"""old

Give the idea here, and why it is right.
"""

S = input()
Q = int(input())
score = len(S)
for _ in range(Q):
    kind, *words = map(int, input().split())
    if kind == 1:
        x = words[0]
        score += x
    elif kind == 2:
        print(score)
