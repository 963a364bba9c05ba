#include "plays.h"

#include "plan.h"

// Where cards read in several ways, the first shape here is meant, and then the highest body.
const Shape DOUDIZHU_SHAPES[] = {
    {SINGLE, 1, 1, 0, 0},        {PAIR, 1, 1, 0, 0},          {BOMB, 1, 1, 0, 0},
    {TRIPLE, 1, 1, 0, 0},        {TRIPLE_SINGLE, 1, 1, 1, 0}, {TRIPLE_PAIR, 1, 1, 0, 1},
    {STRAIGHT, 5, 12, 0, 0},     {PAIR_RUN, 3, 10, 0, 0},     {PLANE, 2, 6, 0, 0},
    {PLANE_SINGLES, 2, 5, 1, 0}, {PLANE_PAIRS, 2, 4, 0, 1},   {FOUR_SINGLES, 1, 1, 2, 0},
    {FOUR_PAIRS, 1, 1, 0, 2},    {0},
};
static const Shape PAODEKUAI_SHAPES[] = {
    {SINGLE, 1, 1, 0, 0},        {PAIR, 1, 1, 0, 0},          {BOMB, 1, 1, 0, 0},
    {STRAIGHT, 5, 12, 0, 0},     {PAIR_RUN, 2, 8, 0, 0},      {FOUR_SINGLES, 1, 1, 3, 0},
    {TRIPLE_SINGLE, 1, 1, 2, 0}, {PLANE_SINGLES, 2, 5, 2, 0}, {0},
};

int width_of(Kind kind) {
    static const int8_t WIDTHS[KINDS] = {0, 1, 2, 3, 3, 3, 1, 2, 3, 3, 3, 4, 4, 4, 1};
    return WIDTHS[kind];
}

static void add(Plays *plays, Play play) {
    if (plays->number < MOST_PLAYS) plays->at[plays->number++] = play;
}

bool allows(const Rules *rules, Play core, Tally extras) {
    if (!is_doudizhu(rules)) return true;
    bool shares_a_rank = at_least(extras, 1) & at_least(core.cards, 1);
    if (!rules->strict) return !(shares_a_rank && core.kind == TRIPLE_SINGLE);
    Tally ranks = at_least(core.cards, 1), beside = below(ranks << 4 | ranks >> 4, TWO);
    bool has_rocket = (extras & BOTH_JOKERS) == BOTH_JOKERS;
    return !(shares_a_rank || has_rocket || at_least(extras, 4) || (at_least(extras, 3) & beside));
}

// Every way to add so many more from the pool, each of which stands for `width` cards.
static void load(const Rules *rules, Play core, Tally extras, Tally pool, int number, int width, Plays *plays) {
    if (number == 0) {
        if (!allows(rules, core, extras)) return;
        core.cards += extras;
        for (int place = 0; place < plays->number; place++) {
            if (plays->at[place].cards == core.cards) return;
        }
        add(plays, core);
        return;
    }
    while (size(pool) >= number) {
        Rank rank = lowest(pool);
        load(rules, core, extras + width * ONE(rank), pool - ONE(rank), number - 1, width, plays);
        pool = above(pool, rank);
    }
}

// The few cards worth giving away: the plan's lowest odd ones, and if those run short the lowest of all.
static Tally cheap_singles(const Rules *rules, Tally spare, int number) {
    if (size(spare) <= number) return spare;
    Tally loose = plan(rules, spare)->loose & ~BOTH_JOKERS;
    Tally pool = lowest_cards(exactly(loose, 1), number + 1);
    if (number > 1 || size(pool) <= number) pool += 2 * lowest_cards(exactly(loose, 2), 1);
    return pool + lowest_cards((spare & ~BOTH_JOKERS) - pool, number - size(pool));
}

static Tally cheap_pairs(const Rules *rules, Tally spare, int number) {
    Tally pool = lowest_cards(exactly(plan(rules, spare)->loose, 2), number + 1);
    return pool + lowest_cards(pairs_in(spare) - pool, number - size(pool));
}

static void add_with_extras(const Table *table, const Shape *shape, Play core, Extras extras, Plays *plays) {
    const Rules *rules = &table->rules;
    Tally spare = table->held[table->turn] - core.cards;
    int singles = shape->singles * core.length, pairs = shape->pairs * core.length;
    if (pairs) {
        load(rules, core, 0, extras == ANY_EXTRAS ? pairs_in(spare) : cheap_pairs(rules, spare, pairs), pairs, 2, plays);
        return;
    }
    // In Pao De Kuai, triples that empty the hand may go short.
    if (!is_doudizhu(rules) && core.kind != FOUR_SINGLES) singles = min(singles, size(spare));
    load(rules, core, 0, extras == ANY_EXTRAS ? spare : cheap_singles(rules, spare, singles), singles, 1, plays);
}

static void add_shape(const Table *table, const Shape *shape, Extras extras, Plays *plays) {
    Play to_beat = table->to_beat;
    bool follows = to_beat.kind == shape->kind;
    int width = width_of(shape->kind);
    int shortest = follows ? to_beat.length : shape->shortest, longest = follows ? to_beat.length : shape->longest;
    for (int length = shortest; length <= longest; length++) {
        Tally ends = above(tops(table->held[table->turn], width, length), follows ? to_beat.top : NO_RANK);
        if (!ends) return;
        for (; ends; ends -= ONE(highest(ends))) {
            Play core = {body(width, length, highest(ends)), shape->kind, length, highest(ends)};
            if (shape->singles || shape->pairs) add_with_extras(table, shape, core, extras, plays);
            else add(plays, core);
        }
    }
}

void list_plays(const Table *table, Extras extras, Plays *plays) {
    const Rules *rules = &table->rules;
    int led = table->to_beat.kind;
    bool must_block = !is_doudizhu(rules) && table->counts[after(table, table->turn)] == 1, can_block = false;
    plays->number = 0;
    for (const Shape *shape = is_doudizhu(rules) ? DOUDIZHU_SHAPES : PAODEKUAI_SHAPES; shape->kind && led != ROCKET; shape++) {
        if (led != PASS && shape->kind != led && shape->kind != BOMB) continue;
        if (shape->kind == FOUR_SINGLES && !is_doudizhu(rules) && !rules->four_three) continue;
        add_shape(table, shape, extras, plays);
        if (shape->kind == SINGLE && must_block && plays->number) {
            plays->number = 1;  // 报单: only the highest
            can_block = true;
        }
    }
    if ((table->held[table->turn] & BOTH_JOKERS) == BOTH_JOKERS) add(plays, (Play){BOTH_JOKERS, ROCKET, 1, BIG_JOKER});
    if (led != PASS && !can_block && !(rules->must_beat && plays->number)) add(plays, (Play){0});
}
