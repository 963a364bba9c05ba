#include "plan.h"

enum { MEMORY_BITS = 12, PAIRS_KEPT_FROM = 11 };

// Of singles, pairs and triples, by power.
static const int8_t SET_WORTH[3][RANKS] = {
    {-100, -99, -97, -94, -90, -85, -80, -73, -65, -56, -44, -28, -5, 20, 60},
    {-100, -97, -93, -88, -83, -76, -68, -58, -46, -30, -11, 15, 45, 65, 110},
    {-90, -86, -81, -75, -68, -60, -50, -38, -23, -7, 11, 32, 55},
};

static int bomb_worth(Play play, int height) { return LEAD + 12 * blast(play) + height; }

static int run_worth(Play run) {
    return run.kind == FLUSH ? bomb_worth(run, run.top) : (run.kind == STRAIGHT ? -85 : -55) + 7 * run.top;
}

// Wild cards make bombs of the lowest triples, or else of a pair, or else count as the level's rank.
static Plan in_sets(Tally hand, Rank level) {
    int wilds = count(hand, WILD), worth = 0;
    Tally sets = by_power(hand & BELOW(WILD), level);
    for (int copies = 3; copies >= 2; copies--) {
        for (Tally ranks; wilds >= 4 - copies && (ranks = exactly(sets, copies) & BELOW(SMALL_JOKER)); wilds -= 4 - copies) {
            sets += (4 - copies) * ONE(lowest(ranks));
        }
    }
    sets += wilds * ONE(LEVELS_POWER);
    Tally loose = sets, pairs = exactly(sets, 2) & BELOW(PAIRS_KEPT_FROM);
    if ((sets & FOUR_JOKERS) == FOUR_JOKERS) loose -= FOUR_JOKERS, worth += bomb_worth((Play){.kind = JOKERS}, BIG_JOKER);
    for (int triples = size(exactly(sets, 3)); triples && pairs; triples--, pairs &= pairs - 1) loose -= 2 * ONE(lowest(pairs));
    EACH_RANK(rank, loose) {
        int copies = count(loose, rank);
        worth += copies <= 3 ? SET_WORTH[copies - 1][rank] : bomb_worth((Play){.kind = BOMB, .size = copies}, rank);
    }
    return (Plan){sets, worth};
}

static void keep_better(Plan *best, Plan rest, Play run) {
    rest.worth += run_worth(run);
    if (rest.worth <= best->worth) return;
    rest.runs[rest.run_number++] = (Run){run.kind, run.top, run.suit};
    *best = rest;
}

static Plan with_runs(Tally hand, Rank level) {
    static struct {
        Tally hand;
        Plan plan;
        Rank level;
    } memory[1 << MEMORY_BITS];
    __auto_type known = &memory[(hand + level) * 0x9e3779b97f4a7c15 >> (64 - MEMORY_BITS)];
    if (known->hand == hand && known->level == level) return known->plan;
    Plan best = in_sets(hand, level);
    for (int kind = STRAIGHT; kind <= PLATE; kind++) {
        // A run is worth trying only if it clears two ranks away, or more if it breaks a bomb, with at most one wild card.
        Tally cleared = exactly(hand, copies_in(kind)), breaking = tops_with(exactly(hand, 4), length_of(kind), 1);
        Tally clearing = (tops_with(cleared, length_of(kind), 2) & ~breaking) | tops_with(cleared, length_of(kind), 4);
        EACH_RANK(top, clearing & run_tops(hand, kind, count(hand, WILD) > 0)) {
            Play run = run_from(hand, kind, top, 0);
            keep_better(&best, with_runs(hand - run.cards, level), run);
        }
    }
    known->hand = hand, known->level = level;
    return known->plan = best;
}

static Plan with_flushes(const Cards *hand, Rank level, int first_suit) {
    Plan best = with_runs(tally(hand), level);
    for (int suit = first_suit; suit < SUITS; suit++) {
        EACH_RANK(top, run_tops(hand->suits[suit], FLUSH, count(hand->suits[0], WILD) > 0)) {
            Play flush = run_from(hand->suits[suit], FLUSH, top, suit);
            Cards taken = take(hand, flush, 0), rest = without(*hand, &taken);
            keep_better(&best, with_flushes(&rest, level, suit), flush);
        }
    }
    return best;
}

Plan plan(const Cards *hand, Rank level) { return with_flushes(hand, level, 0); }

Cards suited_cards(const Plan *plan) {
    Cards cards = {0};
    for (const Run *run = plan->runs; run < plan->runs + plan->run_number; run++) {
        if (run->kind == FLUSH) cards.suits[run->suit] += run_from(ONE_OF_EACH, FLUSH, run->top, run->suit).cards;
    }
    return cards;
}
