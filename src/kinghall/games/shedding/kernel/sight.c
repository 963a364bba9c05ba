#include "sight.h"

#include "plan.h"

enum { TEN = 7, USUAL_COST = 190, COST_SPREAD = 100, TRIES = 20, MOST_SWAPPED = 2 };

void recall(const Sight *sight, Story *story) {
    Tally known[MOST_SEATS] = {0};
    for (int turn = 0; turn < sight->turn_number; turn++) {
        known[(sight->leader + turn) % sight->rules.seats] += sight->turns[turn].cards;
    }
    Table table = deal(sight->rules, known, sight->hidden, sight->kitty, sight->leader);
    table.held[sight->seat] += sight->hand;
    for (int seat = 0; seat < sight->rules.seats; seat++) table.counts[seat] += sight->counts[seat];
    if (sight->bird >= 0) table.has_bird[sight->bird] = true;
    for (int turn = 0; turn < sight->turn_number; turn++) {
        story->before[turn] = table;
        make(&table, sight->turns[turn]);
    }
    story->sight = sight;
    story->now = table;
}

float gain(const Sight *sight, const Table *table) {
    float net = payoff(table, sight->seat), most = sight->most_times * (sight->seat == table->rules.landlord ? 2 : 1);
    return !most ? net : net > most ? most : net < -most ? -most : net;
}

// A seat that had to beat a single and passed holds nothing higher.
static Rank ceiling(const Table *table, int seat) {
    Rank passed = table->conduct[seat].passed_single;
    return table->rules.must_beat && passed != NO_RANK ? passed : BIG_JOKER;
}

static void give(Table *table, int seat, Tally cards) {
    table->held[seat] += cards;
    table->aside -= cards;
}

static void top_up(const Sight *sight, Table *table, int seat, Dice *dice) {
    Tally allowed = below(table->aside, ceiling(table, seat) + 1);
    for (int room; sight->is_clumped && table->aside && (room = table->counts[seat] - size(table->held[seat])) > 0;) {
        Tally pile = table->aside, card = draw(dice, &pile, 1);
        give(table, seat, card * (roll_below(dice, 3) ? min(room, count(table->aside, lowest(card))) : 1));
    }
    give(table, seat, draw(dice, &allowed, table->counts[seat] - size(table->held[seat])));
}

Table as_known(const Story *story) {
    const Sight *sight = story->sight;
    Table table = story->now;
    int landlord = table.rules.landlord;
    for (int seat = 0; seat < table.rules.seats; seat++) give(&table, seat, sight->shown[seat]);
    if (landlord != NOBODY && landlord != sight->seat && !sight->shown[landlord]) give(&table, landlord, table.kitty);
    return table;
}

static Table deal_the_rest(const Story *story, Dice *dice) {
    Table table = as_known(story);
    int me = story->sight->seat, landlord = table.rules.landlord;
    if (landlord == me && size(table.held[me]) < table.counts[me]) {
        top_up(story->sight, &table, me, dice);
        table.kitty = table.held[me] - story->sight->hand;
    }
    int one = after(&table, me), other = after(&table, one);
    if (ceiling(&table, other) < ceiling(&table, one)) top_up(story->sight, &table, other, dice);
    top_up(story->sight, &table, one, dice);
    top_up(story->sight, &table, other, dice);
    return table;
}

// Whoever claimed probably has a cheap hand, and whoever passed a dear one.
static bool fits_the_bidding(const Sight *sight, const Table *table, Dice *dice) {
    for (int seat = 0; seat < table->rules.seats; seat++) {
        if (seat == sight->seat || !sight->boldness[seat]) continue;
        Tally dealt = table->held[seat] - (seat == table->rules.landlord ? table->kitty : 0);
        int felt = plan(&table->rules, dealt)->cost + roll_below(dice, 4 * COST_SPREAD) - 2 * COST_SPREAD;
        if ((felt < USUAL_COST) != (sight->boldness[seat] > 0)) return false;
    }
    return true;
}

static void place_the_bird(const Sight *sight, Table *table, Dice *dice) {
    int ten = roll_below(dice, count(sight->hidden, TEN));
    for (int seat = 0; seat < table->rules.seats; seat++) {
        if (seat != sight->seat) table->has_bird[seat] = ten >= 0 && (ten -= count(table->held[seat], TEN)) < 0;
    }
}

Table fill_in(const Story *story, Dice *dice) {
    Table table = deal_the_rest(story, dice);
    for (int tried = 1; tried < TRIES && !fits_the_bidding(story->sight, &table, dice); tried++) {
        table = deal_the_rest(story, dice);
    }
    if (story->sight->bird == UNSEEN) place_the_bird(story->sight, &table, dice);
    return table;
}

// Cards that may change places: those of another seat that are not known, or those aside.
typedef struct {
    Tally *all, loose;
    Rank ceiling;
} Pile;

Table vary(const Story *story, const Table *known, Table guess, Dice *dice) {
    const Sight *sight = story->sight;
    if (sight->is_clumped) return fill_in(story, dice);  // a swap would forget that ranks lie together
    Pile piles[MOST_SEATS];
    int number = 0;
    for (int seat = after(&guess, sight->seat); seat != sight->seat; seat = after(&guess, seat)) {
        piles[number++] = (Pile){&guess.held[seat], guess.held[seat] - known->held[seat], ceiling(&guess, seat)};
    }
    if (guess.aside || number == 1) piles[number++] = (Pile){&guess.aside, guess.aside, BIG_JOKER};
    int first = roll_below(dice, number);
    Pile one = piles[first], other = piles[(first + 1) % number];
    Tally could_go = below(one.loose, other.ceiling + 1), could_come = below(other.loose, one.ceiling + 1);
    int swapped = 1 + roll_below(dice, MOST_SWAPPED);
    swapped = min(swapped, min(size(could_go), size(could_come)));
    Tally gone = draw(dice, &could_go, swapped), come = draw(dice, &could_come, swapped);
    *one.all += come - gone;
    *other.all += gone - come;
    if (sight->bird == UNSEEN) place_the_bird(sight, &guess, dice);
    return guess;
}
