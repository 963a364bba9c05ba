// What native.py calls. The kernel keeps its workings in static memory, so one call runs at a time.
#include "search.h"

EXPORT void choose(const Sight *sight, int samples, Dice dice, Play *play, Cards *cards) {
    Choice choice = search(sight, samples, &dice);
    *play = choice.play, *cards = choice.cards;
}

EXPORT void foresee(const Sight *sight, const Play *play, const Cards *cards, int samples, Dice dice, Outlook *outlook) {
    *outlook = look_ahead(sight, *play, *cards, samples, &dice);
}

// These two let the tests hold the kernel to the Python rules.
EXPORT int legal_plays(const Sight *sight, Play found[MOST_PLAYS], Cards cards[MOST_PLAYS]) {
    Table table = recall(sight);
    Plays plays;
    list_plays(&table.held[table.turn], table.to_beat, table.level, &plays);
    for (int place = 0; place < plays.number; place++) {
        found[place] = plays.at[place];
        cards[place] = take(&table.held[table.turn], found[place], &(Cards){0});
    }
    return plays.number;
}

EXPORT int final_steps(const Sight *sight) { return recall(sight).steps; }
