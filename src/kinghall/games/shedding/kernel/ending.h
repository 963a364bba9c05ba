// Exact search of a Dou Dizhu ending.
#pragma once

#include "plays.h"
#include "sight.h"

enum { ENDING_CARDS = 16 };  // in all the hands

// The plays after which the seat's side wins, however the hidden cards lie and whatever the others do, its partner
// too. Failing those, the plays that would win every way that the cards may lie, if all then played with them face up.
void list_winners(const Story *story, Plays *winners);
