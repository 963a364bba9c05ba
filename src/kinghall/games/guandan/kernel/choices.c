#include "choices.h"

enum { FEW_CARDS = 8, PAIRS_TRIED = 3, NEARLY_OUT = 9 };
static const float HABIT_PER_LEAD = 2.5f;

// A partner is never bombed, and its high play is beaten only to run out, or to keep the next seat in.
static bool is_rude(const Table *table, Play play) {
    if (!is_partners(table)) return false;
    if (blast(play)) return true;
    if (height(table->to_beat, table->level) < HIGH_POWER || table->counts[after(table->turn, 1)] == play.size) return false;
    Cards rest = table->held[table->turn], taken = take(&rest, play, &(Cards){0});
    rest = without(rest, &taken);
    Plays plays;
    list_plays(&rest, (Play){0}, table->level, &plays);
    for (int place = 0; place < plays.number; place++) {
        if (plays.at[place].cards == tally(&rest)) return false;
    }
    return true;
}

// A full house takes one of the lowest pairs, or for want of any a part of a triple.
static bool has_cheap_pair(Tally hand, Play full_house, Rank level) {
    Tally others = ~(15 * ONE(full_house.top)), pair = exactly(full_house.cards & others, 2);
    Tally pairs = exactly(hand & others, 2), cheap = by_power(pairs ? pairs : exactly(hand & others, 3), level);
    pair = by_power(pair, level);
    return (cheap & pair) && size(cheap & (pair - 1)) < PAIRS_TRIED;
}

static bool is_planned(const Plan *plan, Play play, Rank level) {
    for (const Run *run = plan->runs; run < plan->runs + plan->run_number; run++) {
        if (run->kind == play.kind && run->top == play.top && run->suit == play.suit) return true;
    }
    return !is_run(play.kind) && count(plan->sets, power(play.top, level)) == play.size;
}

// Most of a large hand's plays waste a bomb or a wild card, and planning after each would take most of the time.
static bool is_wasteful(const Table *table, Tally hand, Play play) {
    if (table->counts[table->turn] <= FEW_CARDS || is_planned(&table->plans[table->turn], play, table->level)) return false;
    int held = count(hand, play.top), wilds = count(play.cards, WILD);
    bool is_urgent = !is_leading(table) && (blast(table->to_beat) || table->counts[table->holder] <= NEARLY_OUT);
    if (!is_urgent && wilds > (play.kind != BOMB && play.kind != FLUSH)) return true;
    if (is_run(play.kind) || play.kind == JOKERS) return false;
    if (play.kind == BOMB) return play.size < held - 1;
    if (play.kind == FULL_HOUSE && (wilds > 1 || !has_cheap_pair(hand, play, table->level))) return true;
    if (is_leading(table)) return held > 3 || (wilds && play.kind != FULL_HOUSE);
    return held == 4 && !is_urgent && play.kind != SINGLE;
}

static float habit_of(const Table *table, const Choice *choice) {
    if (choice->play.kind == PASS) return 0;
    float gain = (float)(choice->rest.worth - table->plans[table->turn].worth) / LEAD;
    if (is_partners(table)) gain -= 0.9f;
    else if (!is_leading(table)) gain += table->counts[table->holder] <= NEARLY_OUT ? 1.4f : 0.6f;
    return HABIT_PER_LEAD * gain;
}

Choice choice_of(const Table *table, Play play, Cards cards) {
    Cards rest = without(table->held[table->turn], &cards);
    Choice choice = {play, cards, play.kind == PASS ? table->plans[table->turn] : plan(&rest, table->level)};
    choice.score = choice.habit = habit_of(table, &choice);
    return choice;
}

void list_choices(const Table *table, Choices *choices) {
    const Cards *hand = &table->held[table->turn];
    Cards spared = suited_cards(&table->plans[table->turn]);
    Plays plays;
    list_plays(hand, table->to_beat, table->level, &plays);
    choices->number = 0;
    for (Play *play = plays.at + plays.number; play-- > plays.at;) {
        if (play->size < table->counts[table->turn]) continue;
        choices->at[choices->number++] = choice_of(table, *play, *hand);
        return;
    }
    if (!is_leading(table)) choices->at[choices->number++] = choice_of(table, (Play){0}, (Cards){0});
    for (Play *play = plays.at; play < plays.at + plays.number && choices->number < MOST_CHOICES; play++) {
        if (is_wasteful(table, tally(hand), *play) || is_rude(table, *play)) continue;
        choices->at[choices->number++] = choice_of(table, *play, take(hand, *play, &spared));
    }
}

const Choice *best_of(const Choices *choices) {
    const Choice *best = choices->at;
    for (const Choice *choice = best + 1; choice < choices->at + choices->number; choice++) {
        if (choice->score > best->score) best = choice;
    }
    return best;
}

void make(Table *table, const Choice *choice) {
    table->held[table->turn] = without(table->held[table->turn], &choice->cards);
    table->plans[table->turn] = choice->rest;
    announce(table, choice->play);
}
