// old
//
// Give the idea here, and why it is right.

#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    string S;
    cin >> S;
    int Q;
    cin >> Q;
    int score = S.size();
    for (int nth = 0; nth < Q; nth++) {
        int kind;
        cin >> kind;
        if (kind == 1) {
            int x;
            cin >> x;
            score += x;
        } else if (kind == 2) {
            cout << score << "\n";
        }
    }
}
