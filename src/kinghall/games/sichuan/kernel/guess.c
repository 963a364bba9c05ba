#include "guess.h"

#include <stdlib.h>

static unsigned roll(uint64_t *dice, unsigned bound) {
    *dice = *dice * 6364136223846793005u + 1442695040888963407u;
    return (*dice >> 32) * bound >> 32;
}

static void exchange(uint8_t *a, uint8_t *b) {
    uint8_t was = *a;
    *a = *b;
    *b = was;
}

static int company(const uint8_t *hand, int count, int tile, int void_suit) {
    int sum = 0;
    if (tile / SUIT == void_suit) return 0;
    for (int at = 0; at < count; at++)
        if (hand[at] / SUIT == tile / SUIT && abs(hand[at] - tile) < 3) sum += 3 - abs(hand[at] - tile);
    return sum;
}

// In a hundred of its turns, how many a rival has won by the next. It rises as the wall runs down.
static unsigned wins_in_100(int wall) { return wall > 40 ? 0 : wall > 16 ? (40 - wall) * 5 / 6 : 20; }

void guess(Guess *into, const Sight *sight, uint64_t *dice) {
    uint8_t tiles[4 * KINDS + 1], *hands[RIVALS], in_play[RIVALS];
    int total = 0, next = 0, rivals = 0;
    for (int tile = 0; tile < KINDS; tile++)
        for (int copy = 0; copy < sight->unseen[tile]; copy++) tiles[total++] = tile;
    for (int at = 0; at < total; at++) exchange(&tiles[at], &tiles[at + roll(dice, total - at)]);
    // A rival is soon rid of its void suit, which leaves more of that in the wall.
    int tries = sight->wall > 48 ? 1 : 6;
    for (int rival = 0; rival < RIVALS; rival++) {
        hands[rival] = &tiles[next];
        rivals += in_play[rival] = sight->in_play[rival];
        for (int end = next + sight->counts[rival]; next < end; next++)
            for (int try = 0; try < tries && tiles[next] / SUIT == sight->voids[rival]; try++)
                exchange(&tiles[next], &tiles[next + roll(dice, total - next)]);
    }
    into->length = 0;
    into->replacement = tiles[total - 1];
    for (int turn = sight->first; next < total && rivals; turn = (turn + 1) % (RIVALS + 1)) {
        if (turn == RIVALS) {
            into->ahead[into->length++] = (Happening){DRAW, tiles[next++], rivals};
            continue;
        }
        if (!in_play[turn]) continue;
        uint8_t *drawn = &tiles[next++], *hand = hands[turn];
        int count = sight->counts[turn], void_suit = sight->voids[turn];
        for (int try = 0; try < 2; try++) {
            uint8_t *other = &hand[roll(dice, count)];
            if (company(hand, count, *other, void_suit) - 3 < company(hand, count, *drawn, void_suit) &&
                *drawn / SUIT != void_suit)
                exchange(other, drawn);
        }
        into->ahead[into->length++] = (Happening){DISCARD, *drawn, rivals};
        if (!sight->plays_on && roll(dice, 100) < wins_in_100(total - next)) {
            in_play[turn] = 0;
            into->ahead[into->length++] = (Happening){RIVAL_WINS, 0, rivals--};
        }
    }
    into->rivals_at_end = rivals;
}
