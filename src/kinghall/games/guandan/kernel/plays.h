// What a hand can play, and what beats what, as in plays.py and choices.py.
#pragma once

#include "cards.h"

typedef enum { PASS, SINGLE, PAIR, TRIPLE, FULL_HOUSE, STRAIGHT, TUBE, PLATE, BOMB, FLUSH, JOKERS, KINDS } Kind;
enum { MOST_PLAYS = 512 };

typedef struct {
    Tally cards;
    int8_t kind, top, size;
    int8_t suit;  // of a straight flush
} Play;

typedef struct {
    int number;
    Play at[MOST_PLAYS];
} Plays;

static inline bool is_run(Kind kind) { return (kind >= STRAIGHT && kind <= PLATE) || kind == FLUSH; }
static inline int copies_in(Kind run) { return run == TUBE ? 2 : run == PLATE ? 3 : 1; }
static inline int length_of(Kind run) { return run == TUBE ? 3 : run == PLATE ? 2 : 5; }
static inline int height(Play play, Rank level) { return is_run(play.kind) ? play.top : power(play.top, level); }

static inline int blast(Play play) {
    if (play.kind == BOMB) return play.size - (play.size <= 5 ? 3 : 2);
    return play.kind == FLUSH ? 3 : play.kind == JOKERS ? 9 : 0;
}

// The tops of the runs of which these ranks, each marked by a 1, hold at least so many.
static inline Tally tops_with(Tally marks, int length, int least) {
    Tally ladder = (marks & BELOW(SMALL_JOKER)) << 4 | count(marks, ACE), sums = 0;
    for (int step = 0; step < length; step++) sums += ladder << 4 * step;
    return at_least(sums >> 4 & BELOW(SMALL_JOKER), least) & ~BELOW(length - 2);
}

// The tops of the runs of a kind that lack no more than so many cards.
static inline Tally run_tops(Tally cards, Kind kind, int lacking) {
    Tally useful = 0;
    for (int copy = 1; copy <= copies_in(kind); copy++) useful += at_least(cards, copy);
    return tops_with(useful, length_of(kind), length_of(kind) * copies_in(kind) - lacking);
}

// Wild cards fill what the others leave open.
static inline Play run_from(Tally cards, Kind kind, Rank top, int suit) {
    int length = length_of(kind), copies = copies_in(kind);
    Tally ladder = (ONE_OF_EACH & BELOW(length)) << 4 * (top + 2 - length);
    Tally ranks = (ladder >> 4) + (ladder & 1) * ONE(ACE), used = 0;
    for (int copy = 1; copy <= copies; copy++) used += at_least(cards, copy) & ranks;
    return (Play){used + (length * copies - size(used)) * ONE(WILD), kind, top, length * copies, suit};
}

bool beats(Play play, Play other, Rank level);

// A wild card stands only for a card that the hand lacks.
void list_plays(const Cards *hand, Play to_beat, Rank level, Plays *plays);

// The very cards for a play. Those in `spared`, which a straight flush does without, go last.
Cards take(const Cards *hand, Play play, const Cards *spared);
