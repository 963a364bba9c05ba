// Every action open to a Dou Dizhu seat in play, spelled by ranks: "pass,play 33344,play BR".
#include <stddef.h>

#include "plays.h"

// Leads are listed in this order, and within a kind by length, by top, and by the highest extras.
static const Kind LEADS[] = {
    SINGLE,        STRAIGHT,    PAIR,         PAIR_RUN,   TRIPLE, TRIPLE_SINGLE, TRIPLE_PAIR, PLANE,
    PLANE_SINGLES, PLANE_PAIRS, FOUR_SINGLES, FOUR_PAIRS, BOMB,   PASS,
};

// Enough for the whole deck, as a test shows. A hand touches only the first few pages.
enum { MOST_LETTERS = 1 << 22, LONGEST_ACTION = 32 };
static wchar_t text[MOST_LETTERS];
static wchar_t *end;

static void say(const char *word, Tally cards) {
    if (end - text > MOST_LETTERS - LONGEST_ACTION) return;
    while (*word) *end++ = *word++;
    EACH_RANK(rank, cards) {
        for (int copies = count(cards, rank); copies; copies--) *end++ = "3456789TJQKA2BR"[rank];
    }
    *end++ = ',';
}

// Every way to add so many more from the pool, each of which stands for `width` cards.
static void say_loaded(const Rules *rules, Play core, Tally extras, Tally pool, int number, int width) {
    if (number == 0) {
        if (allows(rules, core, extras)) say("play ", core.cards + extras);
        return;
    }
    EACH_RANK(rank, pool) {
        for (int copies = 1; copies <= min(count(pool, rank), number); copies++) {
            say_loaded(rules, core, extras + copies * width * ONE(rank), below(pool, rank), number - copies, width);
        }
    }
}

static void say_plays(const Rules *rules, Tally hand, const Shape *shape, int length, Rank to_pass) {
    int width = width_of(shape->kind);
    EACH_RANK(top, above(tops(hand, width, length), to_pass)) {
        Play core = {body(width, length, top), shape->kind, length, top};
        Tally spare = hand - core.cards;
        if (shape->pairs) say_loaded(rules, core, 0, pairs_in(spare), shape->pairs * length, 2);
        else say_loaded(rules, core, 0, spare, shape->singles * length, 1);
    }
}

static const Shape *shape_of(Kind kind) {
    const Shape *shape = DOUDIZHU_SHAPES;
    while (shape->kind != (int)kind) shape++;
    return shape;
}

static Tally tally_of(uint64_t held) {
    uint64_t by_halves = held - (held >> 1 & 5 * ONE_OF_EACH);
    return (by_halves & 3 * ONE_OF_EACH) + (by_halves >> 2 & 3 * ONE_OF_EACH);
}

// The hand is a holding, as in holding.py. It comes in two halves, since ctypes is quickest with plain ints.
// A leader has a PASS to beat. With loose extras, cards that read in two ways are listed twice.
// NULL if there is no play.
EXPORT const wchar_t *name_actions(int low, int high, int strict, int led, int length, Rank top) {
    Rules rules = {.seats = MOST_SEATS, .landlord = 0, .strict = strict};
    Tally hand = tally_of((uint64_t)high << 30 | low);
    end = text;
    if (led != PASS) say("pass", 0);
    const wchar_t *plays = end;
    if (led == PASS) {
        for (const Kind *kind = LEADS; *kind != PASS && at_least(hand, width_of(*kind)); kind++) {
            const Shape *shape = shape_of(*kind);
            for (length = shape->shortest; length <= shape->longest; length++) {
                say_plays(&rules, hand, shape, length, NO_RANK);
            }
        }
    } else if (led != ROCKET) {
        say_plays(&rules, hand, shape_of(led), length, top);
        if (led != BOMB) say_plays(&rules, hand, shape_of(BOMB), 1, NO_RANK);
    }
    if (led != ROCKET && (hand & BOTH_JOKERS) == BOTH_JOKERS) say("play ", BOTH_JOKERS);
    if (end == plays) return NULL;
    end[-1] = 0;
    return text;
}
