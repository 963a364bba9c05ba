// The critic sees every hand, so it can tell a good move from a good deal. It is used only in training.
#include "../learner.h"

static Threat true_threat(const Table *table, int seat) {
    Threat threat = {0};
    Tally layers[5] = {0};  // by copies: the ranks of which one enemy has so many
    for (int other = 0; other < table->rules.seats; other++) {
        if (!are_enemies(table, seat, other)) continue;
        threat.most = max(threat.most, table->counts[other]);
        for (int copies = 1; copies <= 4; copies++) layers[copies] |= at_least(table->held[other], copies);
    }
    threat.cards = layers[1] + layers[2] + layers[3] + layers[4];
    return threat;
}

static void describe_seat(const Table *table, int seat, Features *features) {
    Tally hand = table->held[seat];
    Plan best = *plan(&table->rules, hand);
    int beatable = beatable_groups(&best, true_threat(table, seat));
    EACH_RANK(rank, hand) features->at[features->number++] = features->taken + 4 * rank + count(hand, rank) - 1;
    features->taken += 4 * RANKS;
    one_of(features, 2 * (MOST_CARDS + 1), 2 * table->counts[seat] + table->by_habit[seat]);
    one_of(features, 11 * 3, 3 * min(best.turns, 10) + min(best.bombs, 2));
    one_of(features, 32, (best.cost + 400) / 40);
    one_of(features, 8 * 5, 5 * min(beatable, 7) + min(max(best.turns - beatable, 0), 4));
    one_of(features, RANKS + 1, lowest(best.singles) + 1);
    one_of(features, RANKS + 1, lowest(best.singles & (best.singles - 1)) + 1);
    one_of(features, RANKS + 1, lowest(best.pairs) + 1);
    one_of(features, RANKS + 1, highest(hand) + 1);
    one_of(features, 3 * 2 * 3,
           6 * min(table->conduct[seat].plays, 2) + 3 * (answers((Threat){hand, table->counts[seat]}, table->to_beat) > 0) +
               min(table->conduct[seat].bombs_won, 2));
}

void describe_face_up(const Table *table, Features *features) {
    features->number = features->taken = 0;
    one_of(features, 2 * KINDS, 2 * table->to_beat.kind + (table->played_by == after(table, table->turn)));
    one_of(features, RANKS + 1, is_leading(table) ? 0 : table->to_beat.top + 1);
    one_of(features, 5 * 2, 2 * min(table->doublings, 4) + table->rules.must_beat);
    for (int seat = table->turn, step = 0; step < table->rules.seats; seat = after(table, seat), step++) {
        describe_seat(table, seat, features);
    }
}
