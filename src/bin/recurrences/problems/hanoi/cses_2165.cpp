#include <bits/stdc++.h>
using namespace std;

string moves;

// Moves n - 1 discs to the spare peg, then the largest, then the n - 1 onto it.
// O(2^n), the number of moves.
void move_tower(int n, char from, char to, char spare) {
    if (n == 0) return;
    move_tower(n - 1, from, spare, to);
    moves += {from, ' ', to, '\n'};
    move_tower(n - 1, spare, to, from);
}

int main() {
    int n;
    cin >> n;
    move_tower(n, '1', '3', '2');
    cout << (1 << n) - 1 << '\n' << moves;
}
