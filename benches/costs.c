/* The knight on squares that cost 1 to 9, as a careful C programmer would write it: one thread, no input
 * validation.
 *
 *   costs MAP            how many squares lie at each total from 0,0, by Dial's buckets
 *   costs MAP QUERIES    least totals, by A* in buckets
 *
 * MAP is a square grid of digits and '#'. QUERIES has one "x,y,x,y" a line.
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BUCKETS = 16, UNKNOWN = 1 << 30 };
static const int LEGS[8][2] = {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};
static int pitch;
/* Each square's cost, or 0 for a wall, inside two rings of walls. */
static uint8_t *ground;
static uint32_t *buckets[BUCKETS];

static void read_map(const char *path) {
    static char row[1 << 16];
    FILE *file = fopen(path, "r");
    if (!file || !fgets(row, sizeof row, file)) exit(2);
    pitch = strlen(row) + 3;
    ground = calloc(pitch, pitch);
    uint8_t *next = ground + 2 * pitch + 2;
    do {
        for (int x = 0; x < pitch - 4; x++) next[x] = row[x] == '#' ? 0 : row[x] - '0';
        next += pitch;
    } while (fgets(row, sizeof row, file));
    for (int at = 0; at < BUCKETS; at++) buckets[at] = malloc(8 * (size_t)pitch * pitch);
}

/* A square is walled up once it has been queued, since the first move onto it is the cheapest. */
static void shells(uint8_t *restrict costs) {
    uint32_t *ends[BUCKETS];
    memcpy(ends, buckets, sizeof ends);
    *ends[0]++ = 2 * pitch + 2, costs[2 * pitch + 2] = 0;
    for (long total = 0, last = 0; total <= last + 9; total++) {
        uint32_t *first = buckets[total % BUCKETS], *end = ends[total % BUCKETS];
        for (uint32_t *at = first; at < end; at++)
            for (int leg = 0; leg < 8; leg++) {
                uint32_t to = *at + LEGS[leg][1] * pitch + LEGS[leg][0], cost = costs[to];
                if (cost) *ends[(total + cost) % BUCKETS]++ = to, costs[to] = 0;
            }
        if (first == end) continue;
        while (++last < total) puts("0");
        printf("%td\n", end - first);
        last = total, ends[total % BUCKETS] = first;
    }
}

static inline unsigned estimate(int dx, int dy) {
    unsigned x = abs(dx), y = abs(dy), halves = ((x > y ? x : y) + 1) / 2, thirds = (x + y + 2) / 3;
    return halves > thirds ? halves : thirds;
}

/* `totals` is 0 on a wall, so that one test also keeps off those. */
static uint32_t least_total(uint32_t *restrict totals, uint32_t *restrict seen, int x, int y, int u, int v) {
    uint32_t *ends[BUCKETS], *unseen = seen, level = estimate(x - u, y - v), idle = 0;
    memcpy(ends, buckets, sizeof ends);
    *ends[level % BUCKETS]++ = y << 16 | x, totals[*unseen++ = y * pitch + x] = 0;
    while (idle < BUCKETS && totals[v * pitch + u] > level) {
        if (ends[level % BUCKETS] == buckets[level % BUCKETS]) {
            level++, idle++;
            continue;
        }
        uint32_t entry = *--ends[level % BUCKETS];
        x = entry & 0xffff, y = entry >> 16, idle = 0;
        uint32_t here = totals[y * pitch + x];
        if (here + estimate(x - u, y - v) != level) continue;
        for (int leg = 0; leg < 8; leg++) {
            int to_x = x + LEGS[leg][0], to_y = y + LEGS[leg][1], to = to_y * pitch + to_x;
            if (here + ground[to] >= totals[to]) continue;
            if (totals[to] == UNKNOWN) *unseen++ = to;
            totals[to] = here + ground[to];
            *ends[(totals[to] + estimate(to_x - u, to_y - v)) % BUCKETS]++ = to_y << 16 | to_x;
        }
    }
    uint32_t found = totals[v * pitch + u];
    while (unseen > seen) totals[*--unseen] = UNKNOWN;
    return found;
}

int main(int count, char **arguments) {
    read_map(arguments[1]);
    if (count == 2) return shells(ground), 0;
    size_t area = (size_t)pitch * pitch;
    uint32_t *totals = malloc(4 * area), *seen = malloc(4 * area);
    for (size_t at = 0; at < area; at++) totals[at] = ground[at] ? UNKNOWN : 0;
    FILE *queries = fopen(arguments[2], "r");
    for (int x, y, u, v; fscanf(queries, "%d,%d,%d,%d", &x, &y, &u, &v) == 4;) {
        uint32_t total = least_total(totals, seen, x + 2, y + 2, u + 2, v + 2);
        if (total == UNKNOWN) puts("unreachable");
        else printf("%u\n", total);
    }
}
