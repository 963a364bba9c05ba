// Plays a hand out over guesses at the hidden tiles, and the library's exports.
#include "guess.h"

#include "../../export.h"

// In bases: what a rival's win costs a seat that is still in play, and at an empty wall what each rival
// that is left costs a seat that is not ready, or pays for each point of a ready one's value.
static const float RIVALS_WIN = 1.9f, NOT_READY = 1.5f, READY = 0.35f;

static Sight sight;
static Guess guesses[MOST_GUESSES];

static int capped(int value) { return value < sight.cap ? value : sight.cap; }

// The value of the win that this tile makes, or 0.
static int winning(Shape *shape, int tile) {
    if (tile / SUIT == shape->void_suit || shape->held[tile] == 4) return 0;
    shape->held[tile]++;
    int value = lacking(shape, PLAN_PLAIN) ? 0 : value_of(shape);
    shape->held[tile]--;
    return value;
}

// Of a ready hand: over its waits, the unseen copies times a little more than the value.
static int prospects(Shape *shape) {
    int sum = 0;
    for (int tile = 0; tile < KINDS; tile++) {
        int value = sight.unseen[tile] ? winning(shape, tile) : 0;
        if (value) sum += sight.unseen[tile] * (capped(value) + 2);
    }
    return sum;
}

static int worth_keeping(const Shape *shape, int tile, int plan) {
    int number = tile % SUIT, worth = (shape->held[tile] > 1 ? 14 : 0) + 2 * sight.unseen[tile];
    if (shape->melded[tile]) worth += 12;
    if (plan == PLAN_PUNGS) return worth;
    if (plan != PLAN_PLAIN && tile / SUIT != plan) return worth - 100;
    for (int step = -2; step <= 2; step++)
        if (step && number + step >= 0 && number + step < SUIT)
            worth += (shape->held[tile + step] ? 5 : 0) * (step % 2 ? 2 : 1) + sight.unseen[tile + step] / 2;
    return worth;
}

// Returns what the hand then lacks.
static int discard(Shape *shape, int plan) {
    int best = 0, best_cost = 1 << 30;
    for (int tile = shape->void_suit * SUIT; tile < (shape->void_suit + 1) * SUIT; tile++)
        if (shape->held[tile]) return shape->held[tile]--, lacking(shape, plan);
    for (int tile = 0; tile < KINDS; tile++) {
        if (!shape->held[tile]) continue;
        int worth = worth_keeping(shape, tile, plan);
        shape->held[tile]--;
        int short_by = lacking(shape, plan), cost = short_by == 1 ? -prospects(shape) : 1000 * short_by + worth;
        shape->held[tile]++;
        if (cost < best_cost) best = tile, best_cost = cost;
    }
    shape->held[best]--;
    return lacking(shape, plan);
}

static Shape melding(Shape shape, int tile, int from_hand, int size) {
    shape.melds += !shape.melded[tile];
    shape.held[tile] -= from_hand;
    shape.melded[tile] = size;
    return shape;
}

static float play_out(Shape shape, int plan, const Guess *guess, int *has_won) {
    float gain = 0;
    int short_by = lacking(&shape, plan), may_win = lacking(&shape, PLAN_PLAIN) == 1;
    for (const Happening *next = guess->ahead; next < guess->ahead + guess->length; next++) {
        int tile = next->tile, is_own = next->what == DRAW, value;
        if (next->what == RIVAL_WINS) {
            gain -= RIVALS_WIN;
            continue;
        }
        if (may_win && (value = winning(&shape, tile))) {
            gain += !is_own ? capped(value) : next->rivals * (sight.doubles ? capped(2 * value) : capped(value) + 1);
            *has_won = 1;
            if (!sight.plays_on) return gain;
        }
        if (*has_won || tile / SUIT == shape.void_suit) continue;
        int owned = shape.held[tile] + (is_own ? shape.melded[tile] : 0);
        int suits_plan = plan >= PLAN_PLAIN || tile / SUIT == plan;
        Shape after = owned < 2 ? shape : melding(shape, tile, owned == 2 ? 2 : shape.held[tile], owned + 1);
        if (owned == 3 && suits_plan && lacking(&after, plan) <= short_by) {
            gain += !is_own ? 2 : next->rivals * (shape.melded[tile] ? 1 : 2);
            shape = after;
            if (shape.held[guess->replacement] < 4) shape.held[guess->replacement]++;
            else continue;
        } else if (is_own) {
            if (shape.held[tile] == 4) continue;
            shape.held[tile]++;
        } else if (owned == 2 && suits_plan && lacking(&after, plan) < short_by) {
            shape = after;
        } else {
            continue;
        }
        short_by = discard(&shape, plan);
        may_win = lacking(&shape, PLAN_PLAIN) == 1;
    }
    if (*has_won) return gain;
    int best = 0;
    for (int tile = 0; may_win && tile < KINDS; tile++)
        if (winning(&shape, tile) > best) best = winning(&shape, tile);
    return gain + guess->rivals_at_end * (best ? READY * capped(best) : -NOT_READY);
}

// Every later `foresee` meets these same guesses, so that their luck cancels.
EXPORT void imagine(const Sight *known, uint64_t seed) {
    sight = *known;
    for (int at = 0; at < MOST_GUESSES; at++) guess(&guesses[at], &sight, &seed);
}

// The mean gain in bases, and the share of wins, over the first `count` guesses.
EXPORT void foresee(const Shape *shape, int plan, int count, float *outcome) {
    float gain = 0, wins = 0;
    for (int at = 0; at < count; at++) {
        int has_won = 0;
        gain += play_out(*shape, plan, &guesses[at], &has_won);
        wins += has_won;
    }
    outcome[0] = gain / count;
    outcome[1] = wins / count;
}

EXPORT int shortfall(const Shape *shape, int plan) { return lacking(shape, plan); }

// The unseen tiles that would bring the hand nearer.
EXPORT int useful(const Shape *from, int plan, const uint8_t *unseen) {
    Shape shape = *from;
    int now = lacking(&shape, plan), sum = 0;
    for (int tile = 0; tile < KINDS; tile++) {
        if (!unseen[tile]) continue;
        shape.held[tile]++;
        if (lacking(&shape, plan) < now) sum += unseen[tile];
        shape.held[tile]--;
    }
    return sum;
}
