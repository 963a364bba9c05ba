// What the seat on turn may do.
#pragma once

#include "table.h"

enum { MOST_PLAYS = 1024 };  // twenty cards make about 500 at most

typedef struct {
    int number;
    Play at[MOST_PLAYS];
} Plays;

typedef struct {
    int8_t kind, shortest, longest;
    int8_t singles, pairs;  // the extras, for each rank in the body
} Shape;

extern const Shape DOUDIZHU_SHAPES[];

typedef enum { ANY_EXTRAS, CHEAP_EXTRAS } Extras;

// A pass, if it is allowed, comes last.
void list_plays(const Table *table, Extras extras, Plays *plays);

// The cards of each rank in a play's body.
int width_of(Kind kind);

// Whether these extras may go with this body.
bool allows(const Rules *rules, Play core, Tally extras);

static inline Tally pairs_in(Tally cards) { return at_least(cards, 2) + at_least(cards, 4); }
