// What one seat knows, and guesses at the rest. Python hands the kernel nothing but a sight.
#pragma once

#include "dice.h"
#include "table.h"

enum { MOST_TURNS = 162, UNSEEN = -2 };

// As in native.py.
typedef struct {
    Rules rules;
    int8_t seat, leader;
    int8_t bird;                  // the seat that was dealt it, NOBODY or UNSEEN
    int8_t counts[MOST_SEATS];    // with the bottom cards, for a landlord that has yet to take them
    int8_t boldness[MOST_SEATS];  // before play: 1 for a seat that claimed, -1 for one that passed
    bool is_clumped;              // the cards were dealt in packets, so a rank tends to lie together
    float most_times;             // that the play can multiply the stake by, or 0 where there is no limit
    Tally hand, hidden, kitty;
    Tally shown[MOST_SEATS];  // those of the hidden cards that a seat has laid open
    int turn_number;
    Play turns[MOST_TURNS];
} Sight;

// The table before each turn, and now. Of another seat's cards it holds only those played since.
typedef struct {
    const Sight *sight;
    Table before[MOST_TURNS], now;
} Story;

void recall(const Sight *sight, Story *story);

// The seat's `payoff` at the end of a hand, within its limit.
float gain(const Sight *sight, const Table *table);

// The table now, with the cards whose holder is known in their hands, and the rest aside.
Table as_known(const Story *story);

// A guess at the rest, as likely as the deal makes it.
Table fill_in(const Story *story, Dice *dice);

// Another guess, mostly a near one. Taken again and again, they too come as often as the deal makes them.
Table vary(const Story *story, const Table *known, Table guess, Dice *dice);
