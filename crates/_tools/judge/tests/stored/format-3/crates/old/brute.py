S = input()
queries = [[*map(int, input().split())] for _ in range(int(input()))]
for end, query in enumerate(queries):
    if query == [2]:
        print(len(S) + sum(earlier[1] for earlier in queries[:end] if earlier[0] == 1))
