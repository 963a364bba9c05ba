// A hand of either game with every card face up, from the first lead to the score.
#pragma once

#include "tally.h"

#include "../../export.h"

enum { MOST_SEATS = 3, MOST_CARDS = 20, NOBODY = -1 };

// A `Brain` in Python names these in the same order.
typedef enum {
    PASS, SINGLE, PAIR, TRIPLE, TRIPLE_SINGLE, TRIPLE_PAIR, STRAIGHT, PAIR_RUN, PLANE, PLANE_SINGLES, PLANE_PAIRS,
    FOUR_SINGLES, FOUR_PAIRS, BOMB, ROCKET, KINDS
} Kind;

typedef struct {
    Tally cards;
    int8_t kind, length, top;
} Play;

typedef struct {
    int8_t seats;
    int8_t landlord;  // NOBODY makes it Pao De Kuai
    bool strict, must_beat, four_three;
} Rules;

// What everyone has seen a seat do. A rank is NO_RANK until there is one.
typedef struct {
    int8_t plays, bombs_won;
    int8_t passed_single, passed_pair;  // the lowest of an enemy's that it let by
    int8_t last_single, last_lead;
} Conduct;

typedef struct {
    Rules rules;
    int8_t turn, played_by, doublings;
    int8_t counts[MOST_SEATS];
    bool by_habit[MOST_SEATS];  // plays as a beginner does, without the net
    bool has_bird[MOST_SEATS];
    Conduct conduct[MOST_SEATS];
    Tally held[MOST_SEATS];
    Tally aside;  // dealt to nobody
    Tally kitty;  // the bottom cards that the landlord must still hold
    Play to_beat;
} Table;

static inline bool is_doudizhu(const Rules *rules) { return rules->landlord != NOBODY; }
static inline bool is_bomb(Play play) { return play.kind >= BOMB; }
static inline bool is_leading(const Table *table) { return table->to_beat.kind == PASS; }
static inline bool is_over(const Table *table) { return !table->counts[table->played_by]; }
static inline int after(const Table *table, int seat) { return seat + 1 < table->rules.seats ? seat + 1 : 0; }

static inline bool are_enemies(const Table *table, int seat, int other) {
    int landlord = table->rules.landlord;
    return seat != other && (landlord == NOBODY || landlord == seat || landlord == other);
}

// The cards that the seat on turn cannot see.
static inline Tally unseen(const Table *table) {
    return table->held[0] + table->held[1] + table->held[2] + table->aside - table->held[table->turn];
}

Table deal(Rules rules, const Tally held[MOST_SEATS], Tally aside, Tally kitty, int leader);
void make(Table *table, Play play);
bool has_won(const Table *table, int seat);
int payoff(const Table *table, int seat);  // in bases
float worth(const Table *table, int seat);  // what the bots play for; about 1 for an ordinary win
