// Winning by threats. Each attacking move makes a four or, with `threes`, threatens two ways to five.
// `moves` counts the attacker's own, the five included. Out of nodes, the answer is no.
#pragma once
#include "board.h"

void forget_threats(void);
int attack(int moves, bool threes);                       // a cell that wins, or NOWHERE
int quickest_attack(int most, bool threes, int *needed);  // the same, by the fewest moves
bool is_doomed(int moves, bool threes);                   // the defender is to move
