#include "sight.h"

enum { FIRST_EXCHANGES = 200, EXCHANGES = 20 };

Table recall(const Sight *sight) {
    Table table = {.level = sight->level, .turn = sight->leader, .holder = sight->leader};
    for (int seat = 0; seat < SEATS; seat++) table.counts[seat] = sight->counts[seat], table.held[seat] = sight->known[seat];
    for (int turn = 0; turn < sight->turn_number; turn++) announce(&table, sight->turns[turn]);
    return table;
}

static float fit_of(const Guesser *guesser, int seat, const Cards *hand) {
    Features features;
    Layers layers;
    describe_guess(&guesser->readings[seat].threat, hand, guesser->table.level, guesser->readings[seat].taken, &features);
    return opinion(&nets[READER], &features, guesser->readings[seat].start, &layers);
}

// By Metropolis's rule, so that hands come up as often as the reader believes in them.
static void try_exchanges(Guesser *guesser, int number, Dice *dice) {
    Pile *pile = &guesser->pile;
    while (pile->number && number--) {
        int places[2] = {roll_below(dice, pile->number), 0};
        places[1] = roll_below(dice, pile->number);
        int seats[2] = {guesser->owners[places[0]], guesser->owners[places[1]]};
        if (seats[0] == seats[1]) continue;
        Cards hands[2];
        float fits[2], gain = 0;
        for (int one = 0; one < 2; one++) {
            hands[one] = guesser->table.held[seats[one]];
            put_card(&hands[one], pile->at[places[one]], -1);
            put_card(&hands[one], pile->at[places[!one]], 1);
            fits[one] = fit_of(guesser, seats[one], &hands[one]);
            gain += fits[one] - guesser->readings[seats[one]].fit;
        }
        if (roll_fraction(dice) >= odds_of(gain)) continue;
        for (int one = 0; one < 2; one++) {
            guesser->table.held[seats[one]] = hands[one];
            guesser->readings[seats[one]].fit = fits[one];
            guesser->owners[places[one]] = seats[!one];
        }
    }
}

void begin_guessing(Guesser *guesser, const Sight *sight, Dice *dice) {
    Table *table = &guesser->table;
    *table = recall(sight);
    guesser->pile = shuffled(&sight->hidden, dice);
    int dealt = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        while (size(tally(&table->held[seat])) < table->counts[seat]) {
            guesser->owners[dealt] = seat;
            put_card(&table->held[seat], guesser->pile.at[dealt++], 1);
        }
    }
    guesser->pile.number = dealt;
    for (int seat = 0; seat < SEATS; seat++) {
        Features features;
        guesser->readings[seat].threat = describe_seat(table, seat, &features);
        guesser->readings[seat].taken = features.taken;
        sum_up(&nets[READER], &features, 0, guesser->readings[seat].start);
        guesser->readings[seat].fit = fit_of(guesser, seat, &table->held[seat]);
    }
    give_hand(table, table->turn, table->held[table->turn]);
    try_exchanges(guesser, FIRST_EXCHANGES, dice);
}

Table guess(Guesser *guesser, Dice *dice) {
    try_exchanges(guesser, EXCHANGES, dice);
    Table table = guesser->table;
    for (int seat = 0; seat < SEATS; seat++) give_hand(&table, seat, table.held[seat]);
    return table;
}
