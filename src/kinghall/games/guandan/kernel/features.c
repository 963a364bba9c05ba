// What the nets are told. Changing any of it calls for new weights.
#include "net.h"

static Threat threat_of(Tally cards, Rank level) {
    Tally powers = by_power(cards & BELOW(WILD), level) + count(cards, WILD) * ONE(LEVELS_POWER);
    return (Threat){{0, at_least(powers, 1), at_least(powers, 2), at_least(powers, 3)}};
}

static Tally in_play(const Table *table) {
    Tally cards = 0;
    for (int seat = 0; seat < SEATS; seat++) cards += tally(&table->held[seat]);
    return cards;
}

static int kind_and_height(Play play, Rank level) {
    int row = play.kind == BOMB && play.size > 4 ? KINDS + (play.size > 5) : play.kind;
    return row * RANKS + (play.kind == PASS ? 0 : height(play, level));
}
enum { KINDS_AND_HEIGHTS = (KINDS + 2) * RANKS };

static int bombs_in(const Plan *plan) {
    int bombs = size(at_least(plan->sets, 4)) + ((plan->sets & FOUR_JOKERS) == FOUR_JOKERS);
    for (int place = 0; place < plan->run_number; place++) bombs += plan->runs[place].kind == FLUSH;
    return bombs;
}

static void describe_plan(const Plan *plan, const Threat *threat, Features *features) {
    EACH_RANK(rank, plan->sets) {
        features->at[features->number++] = features->taken + 6 * rank + min(count(plan->sets, rank), 6) - 1;
    }
    features->taken += 6 * RANKS;
    int runs = 0, groups[4], beatable[4], bombs = bombs_in(plan);
    for (const Run *run = plan->runs; run < plan->runs + plan->run_number; run++) {
        features->at[features->number++] = features->taken + 13 * (run->kind == FLUSH ? 3 : run->kind - STRAIGHT) + run->top;
        runs += run->kind != FLUSH;
    }
    features->taken += 4 * 13;
    for (int copies = 1; copies <= 3; copies++) {
        Tally ranks = exactly(plan->sets, copies);
        groups[copies] = size(ranks);
        beatable[copies] = size(ranks & BELOW(max(0, highest(threat->sets[copies]))));
    }
    int turns = runs + groups[1] + max(groups[2], groups[3]);
    int losers = runs + beatable[1] + beatable[3] + max(0, beatable[2] - groups[3]);
    one_of(features, 10 * 4, 4 * min(turns, 9) + min(bombs, 3));
    one_of(features, 7 * 5, 5 * min(losers, 6) + min(bombs + turns - losers, 4));
    one_of(features, 5 * 3, 3 * min(beatable[1], 4) + min(beatable[2], 2));
    one_of(features, 32, (plan->worth + 6 * LEAD) / 35);
}

static void describe_trick(const Table *table, Features *features) {
    int seat = table->turn, holder = after(table->holder, SEATS - seat);
    features->number = features->taken = 0;
    one_of(features, KINDS_AND_HEIGHTS, kind_and_height(table->to_beat, table->level));
    one_of(features, SEATS * KINDS, holder * KINDS + table->to_beat.kind);
    int outs = 0;
    for (int step = 1; step < SEATS; step++) outs = 2 * outs + !table->counts[after(seat, step)];
    one_of(features, 8 * 2, 2 * outs + (table->out_number && table->out[0] == partner(seat)));
}

static void describe_conduct(const Conduct *conduct, Features *features) {
    one_of(features, RANKS + 1, conduct->declined[SINGLE]);
    one_of(features, RANKS + 1, conduct->declined[PAIR]);
    one_of(features, RANKS + 1, conduct->declined[FULL_HOUSE]);
    one_of(features, RANKS + 1, conduct->shed[SINGLE]);
    one_of(features, RANKS + 1, conduct->shed[PAIR]);
    one_of(features, KINDS * 3, 3 * conduct->led + conduct->led_height / 6);
    one_of(features, 4 * 4, 4 * min(conduct->bombs, 3) + min(conduct->passes / 2, 3));
}

// The other seats' cards count only as their sum, which the seat can work out.
Threat describe_table(const Table *table, Features *features) {
    int seat = table->turn;
    describe_trick(table, features);
    Tally unseen = in_play(table) - tally(&table->held[seat]), powers = by_power(unseen, table->level);
    for (int rank = 0; rank <= WILD; rank++) one_of(features, 7, count(powers, rank));
    for (int step = 1; step < SEATS; step++) {
        one_of(features, DEALT_EACH + 1, table->counts[after(seat, step)]);
        describe_conduct(&table->conduct[after(seat, step)], features);
    }
    one_of(features, 2 * 16, is_leading(table) ? 0 : 2 * min(table->counts[table->holder], 15) + is_partners(table));
    one_of(features, 32, (table->plans[seat].worth + 6 * LEAD) / 35);
    return threat_of(unseen, table->level);
}

void describe_choice(const Table *table, const Threat *threat, const Choice *choice, int taken, Features *features) {
    Play play = choice->play;
    const int8_t *counts = table->counts;
    int seat = table->turn, next = counts[after(seat, 1)], previous = counts[after(seat, 3)], friend = counts[partner(seat)];
    int copies = play.kind <= FULL_HOUSE ? min(play.kind, 3) : 0, above = 0, comes_back = 0;
    if (copies) {
        Tally higher = ~BELOW(height(play, table->level) + 1), own = exactly(choice->rest.sets, copies);
        above = size(threat->sets[copies] & higher);
        comes_back = !own ? 0 : highest(own) >= highest(threat->sets[copies]) ? 3 : 1 + (highest(own) >= HIGH_POWER);
    }
    int fits = 4 * (play.size == next) + 2 * (play.size == friend) + (play.size == previous);
    int shape = blast(play) ? 4 : min(play.size, 3);
    features->number = 0, features->taken = taken;
    one_of(features, KINDS_AND_HEIGHTS, kind_and_height(play, table->level));
    one_of(features, KINDS * 4, 4 * play.kind + min(above, 3));
    one_of(features, 5 * 4, copies ? 4 * play.kind + comes_back : 0);
    one_of(features, 5 * 9, 9 * shape + (play.size > max(next, previous) ? 8 : shape ? fits : 0));
    one_of(features, 5 * SEATS, SEATS * shape + after(table->holder, SEATS - seat));
    one_of(features, 2 * 3, 2 * (count(table->held[seat].suits[0], WILD) - count(play.cards, WILD)) + !count(play.cards, WILD));
    one_of(features, 24, (choice->rest.worth - table->plans[seat].worth + 3 * LEAD) / 18);
    one_of(features, DEALT_EACH + 1, counts[seat] - play.size);
    describe_plan(&choice->rest, threat, features);
}

void describe_face_up(const Table *table, Features *features) {
    describe_trick(table, features);
    Threat threats[2] = {0};  // by side
    for (int seat = 0; seat < SEATS; seat++) {
        Tally sets = table->plans[seat].sets;
        for (int copies = 1; copies <= 3; copies++) {
            threats[!(seat % 2)].sets[copies] |= at_least(sets, copies) & ~at_least(sets, 4);
        }
    }
    Play to_beat = table->to_beat;
    int balance = 0;
    for (int step = 0; step < SEATS; step++) {
        int seat = after(table->turn, step);
        const Plan *plan = &table->plans[seat];
        bool follows = to_beat.kind && to_beat.kind <= FULL_HOUSE &&
                       highest(exactly(plan->sets, min(to_beat.kind, 3))) > height(to_beat, table->level);
        for (const Run *run = plan->runs; run < plan->runs + plan->run_number; run++) {
            follows |= run->kind == to_beat.kind && run->top > to_beat.top;
        }
        one_of(features, DEALT_EACH + 1, table->counts[seat]);
        one_of(features, 2 * 2 * 3, 4 * count(table->held[seat].suits[0], WILD) + 2 * follows + table->by_habit[seat]);
        describe_plan(plan, &threats[seat % 2], features);
        balance += sign_for(step) * plan->worth;
    }
    one_of(features, 40, (balance + 10 * LEAD) / 50);
}

Threat describe_seat(const Table *table, int seat, Features *features) {
    const Conduct *conduct = &table->conduct[seat];
    const int8_t *counts = table->counts;
    features->number = features->taken = 0;
    describe_conduct(conduct, features);
    one_of(features, RANKS + 1, conduct->declined[TRIPLE]);
    one_of(features, RANKS + 1, conduct->shed[TRIPLE]);
    one_of(features, RANKS + 1, conduct->shed[FULL_HOUSE]);
    one_of(features, KINDS * RANKS, conduct->led * RANKS + max(0, conduct->led_height - 1));
    for (int step = 0; step < SEATS; step++) one_of(features, DEALT_EACH + 1, counts[after(seat, step)]);
    one_of(features, 2 * KINDS, 2 * table->to_beat.kind + (table->holder == seat));
    return threat_of(in_play(table), table->level);
}

void describe_guess(const Threat *threat, const Cards *hand, Rank level, int taken, Features *features) {
    Plan best = plan(hand, level);
    features->number = 0, features->taken = taken;
    one_of(features, 3, count(hand->suits[0], WILD));
    describe_plan(&best, threat, features);
}
