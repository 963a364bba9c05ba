// A quick hand with every card face up.
#pragma once

#include "../../splitmix.h"
#include "cards.h"

// A lead is known by its longest tractor and its number of pairs. That is exact unless a throw has two tractors.
typedef struct {
    int suit, size, pairs, longest;
    int played, holder, strength, points;
} Trick;

typedef struct {
    Cards held[PLACES];
    Trick trick;
    int on_turn, dealer, score;
} Table;

void lay(Table *table, Cards cards);

// The attackers' points at the end.
int play_out(Table *table, Dice dice);
