/* The queen on a map, as a careful C programmer would write it: one thread, no input validation.
 *
 *   queen MAP            how many squares lie at each distance from 0,0
 *   queen MAP QUERIES    distances, by a search from both ends
 *
 * MAP is a square grid of '.' and '#'. QUERIES has one "x,y,x,y" a line.
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WALL = 0, VACANT = UINT16_MAX };
static int pitch;

/* The squares of the last layer are list[begin..end), and their marks are `layer`. */
struct Search {
    uint16_t *marks;
    uint32_t *list;
    size_t begin, end;
    int layer;
};

static struct Search read_map(const char *path) {
    static char row[1 << 16];
    FILE *file = fopen(path, "r");
    if (!file || !fgets(row, sizeof row, file)) exit(2);
    pitch = strlen(row) + 1;
    struct Search search = {calloc((size_t)pitch * pitch, 2), malloc(4 * (size_t)pitch * pitch)};
    for (uint16_t *marks = search.marks + pitch + 1;; marks += pitch) {
        for (int x = 0; x < pitch - 2; x++) marks[x] = row[x] == '#' ? WALL : VACANT;
        if (!fgets(row, sizeof row, file)) return search;
    }
}

static void restart(struct Search *search, int x, int y) {
    for (size_t at = 0; at < search->end; at++) search->marks[search->list[at]] = VACANT;
    search->list[0] = (y + 1) * pitch + x + 1;
    search->begin = 0, search->end = search->layer = search->marks[search->list[0]] = 1;
}

/* A ride ends at a wall or an earlier layer. The list grows without a branch. */
static void advance(struct Search *search) {
    const int steps[8] = {-pitch - 1, -pitch, -pitch + 1, -1, 1, pitch - 1, pitch, pitch + 1};
    uint16_t *restrict marks = search->marks, layer = ++search->layer;
    uint32_t *restrict list = search->list;
    size_t length = search->end;
    for (size_t at = search->begin; at < search->end; at++)
        for (int way = 0; way < 8; way++)
            for (uint32_t square = list[at] + steps[way]; marks[square] >= layer; square += steps[way]) {
                list[length] = square;
                length += marks[square] == VACANT;
                marks[square] = layer;
            }
    search->begin = search->end, search->end = length;
}

static int meets(const struct Search *one, const struct Search *other) {
    int met = 0;
    for (size_t at = one->begin; at < one->end; at++) met |= other->marks[one->list[at]] != VACANT;
    return met;
}

int main(int count, char **arguments) {
    struct Search forth = read_map(arguments[1]);
    if (count == 2) {
        for (restart(&forth, 0, 0); forth.begin < forth.end; advance(&forth)) printf("%zu\n", forth.end - forth.begin);
        return 0;
    }
    struct Search back = read_map(arguments[1]);
    FILE *queries = fopen(arguments[2], "r");
    for (int x, y, u, v; fscanf(queries, "%d,%d,%d,%d", &x, &y, &u, &v) == 4;) {
        restart(&forth, x, y), restart(&back, u, v);
        struct Search *last = &forth;
        while (last->begin < last->end && !meets(last, last == &forth ? &back : &forth))
            advance(last = forth.end - forth.begin <= back.end - back.begin ? &forth : &back);
        if (last->begin < last->end) printf("%d\n", forth.layer + back.layer - 2);
        else puts("unreachable");
    }
}
