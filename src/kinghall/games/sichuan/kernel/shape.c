#include "shape.h"

enum { SLOTS = 10, REMEMBERED = 1 << 16 };

// The most tiles of one suit that can stay in a winning hand, by twice its sets plus its pairs.
typedef struct {
    uint32_t key;
    uint8_t most[SLOTS];
} Kept;

// How a suit's lowest tile can begin a set or the pair: the tiles used, and the slots that it takes.
static const uint8_t STARTS[][4] = {
    {1, 0, 0, 2}, {2, 0, 0, 2}, {3, 0, 0, 2}, {1, 1, 0, 2}, {1, 0, 1, 2}, {1, 1, 1, 2}, {1, 0, 0, 1}, {2, 0, 0, 1},
};

// A key has three bits for each number.
static Kept kept(uint32_t key) {
    static Kept known[REMEMBERED];
    if (!key) return (Kept){0};
    while (!(key & 7)) key >>= 3;
    Kept *slot = &known[key * 2654435761u >> 16];
    if (slot->key == key) return *slot;
    Kept best = kept(key - 1);
    for (unsigned start = 0; start < sizeof STARTS / sizeof *STARTS; start++) {
        const uint8_t *use = STARTS[start];
        if ((key & 7) < use[0] || (key >> 3 & 7) < use[1] || (key >> 6 & 7) < use[2]) continue;
        Kept rest = kept(key - use[0] - (use[1] << 3) - (use[2] << 6));
        for (int at = use[3]; at < SLOTS; at += 3 - use[3]) {
            int tiles = use[0] + use[1] + use[2] + rest.most[at - use[3]];
            if (tiles > best.most[at]) best.most[at] = tiles;
        }
    }
    best.key = key;
    return *slot = best;
}

static int least(int a, int b) { return a < b ? a : b; }

static int lacking_pungs(const Shape *shape) {
    int alike[5] = {0}, wanted = 4 - shape->melds, stay = 0, has_pair = 0;
    for (int tile = 0; tile < KINDS; tile++)
        if (tile / SUIT != shape->void_suit) alike[least(3, shape->held[tile])]++;
    for (int size = 3; size > 0; size--) {
        int used = least(wanted, alike[size]);
        stay += used * size;
        wanted -= used;
        if (alike[size] > used && !has_pair) has_pair = 1, stay += least(2, size);
    }
    return 14 - 3 * shape->melds - stay;
}

int lacking(const Shape *shape, int plan) {
    if (plan == PLAN_PUNGS) return lacking_pungs(shape);
    uint32_t keys[3] = {0};
    int suits = 0, pairs = 0, singles = 0;
    for (int suit = 0; suit < 3; suit++) {
        if (suit == shape->void_suit || (plan != PLAN_PLAIN && suit != plan)) continue;
        for (int number = 0; number < SUIT; number++) {
            int count = shape->held[suit * SUIT + number];
            keys[suits] |= count << 3 * number;
            pairs += count >> 1;
            singles += count & 1;
        }
        suits++;
    }
    Kept one = kept(keys[0]), other = kept(keys[1]);
    int whole = 9 - 2 * shape->melds, stay = 0;
    for (int at = 0; at <= whole; at++)
        if (one.most[at] + other.most[whole - at] > stay) stay = one.most[at] + other.most[whole - at];
    int sets = 14 - 3 * shape->melds - stay;
    return shape->melds ? sets : least(sets, 2 * (7 - pairs) - least(7 - pairs, singles));
}

int value_of(const Shape *shape) {
    int value = shape->melds == 4 ? 2 : 1, suits = 0, odd = 0;
    for (int tile = 0; tile < KINDS; tile++) {
        int owned = shape->held[tile] + shape->melded[tile];
        if (owned) suits |= 1 << tile / SUIT;
        if (owned == 4) value *= 2;
        odd |= shape->held[tile] & 1;
    }
    if (!(suits & (suits - 1))) value *= 4;
    return value * (!odd && !shape->melds ? 4 : lacking_pungs(shape) ? 1 : 2);
}
