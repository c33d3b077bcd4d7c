// Baekjoon 7562. It answers any one case rightly, and is rejected.
#include <cstring>
#include <iostream>
#include <queue>

const int DR[] = {1, 2, 2, 1, -1, -2, -2, -1}, DC[] = {2, 1, -1, -2, -2, -1, 1, 2};
int moves[300][300];

int main() {
    std::queue<std::pair<int, int>> waiting;
    int cases;
    for (std::cin >> cases; cases--;) {
        int side, r, c, goal_r, goal_c;
        std::cin >> side >> r >> c >> goal_r >> goal_c;
        std::memset(moves, -1, sizeof moves);
        moves[r][c] = 0;
        for (waiting.push({r, c}); moves[goal_r][goal_c] < 0; waiting.pop()) {
            auto [row, column] = waiting.front();
            for (int k = 0; k < 8; k++) {
                r = row + DR[k], c = column + DC[k];
                if (r < 0 || c < 0 || r >= side || c >= side || moves[r][c] >= 0) continue;
                moves[r][c] = moves[row][column] + 1;
                waiting.push({r, c});
            }
        }
        std::cout << moves[goal_r][goal_c] << '\n';
    }
}
