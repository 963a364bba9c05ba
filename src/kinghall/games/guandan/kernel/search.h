// Weighing plays by what follows them, over guesses at the hidden cards.
#pragma once

#include "sight.h"

typedef struct {
    float chance, steps;
} Outlook;

// With no samples, the player net's own choice.
Choice search(const Sight *sight, int samples, Dice *dice);

// The same dice give the same guesses for any play.
Outlook look_ahead(const Sight *sight, Play play, Cards cards, int samples, Dice *dice);
