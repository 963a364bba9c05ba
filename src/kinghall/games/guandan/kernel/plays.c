#include "plays.h"

bool beats(Play play, Play other, Rank level) {
    if (other.kind == PASS) return true;
    if (blast(play) != blast(other)) return blast(play) > blast(other);
    return play.kind == other.kind && height(play, level) > height(other, level);
}

// Of one size, whatever they beat.
static int list_sets(Tally hand, int number, Rank level, Play found[RANKS]) {
    int wilds = count(hand, WILD), total = 0;
    Tally ranks = at_least(hand, min(8, max(1, number - wilds))) | (number <= wilds) * ONE(level);
    EACH_RANK(rank, ranks) {
        int plain = min(number, count(hand, rank)), lacking = number - plain;
        if (lacking > (rank <= ACE ? wilds : 0)) continue;
        found[total++] = (Play){plain * ONE(rank) + lacking * ONE(WILD), number <= 3 ? number : BOMB, rank, number};
    }
    return total;
}

static void offer(Play play, Play to_beat, Rank level, Plays *plays) {
    if (beats(play, to_beat, level)) plays->at[plays->number++] = play;
}

static void offer_full_houses(Tally hand, Play to_beat, Rank level, Plays *plays) {
    Play triples[RANKS], pairs[RANKS];
    int triple_number = list_sets(hand, 3, level, triples), pair_number = list_sets(hand, 2, level, pairs);
    for (Play *triple = triples; triple < triples + triple_number; triple++) {
        for (Play *pair = pairs; pair < pairs + pair_number; pair++) {
            Tally cards = triple->cards + pair->cards;
            if (pair->top == triple->top || count(cards, WILD) > count(hand, WILD)) continue;
            offer((Play){cards, FULL_HOUSE, triple->top, 5}, to_beat, level, plays);
        }
    }
}

void list_plays(const Cards *cards, Play to_beat, Rank level, Plays *plays) {
    Tally hand = tally(cards);
    int wilds = count(hand, WILD);
    bool leads = to_beat.kind == PASS;
    plays->number = 0;
    for (int number = 1; number <= 10; number++) {
        if (number <= 3 && !leads && to_beat.kind != number) continue;
        Play sets[RANKS];
        int found = list_sets(hand, number, level, sets);
        if (!found) break;
        for (int place = 0; place < found; place++) offer(sets[place], to_beat, level, plays);
    }
    if (leads || to_beat.kind == FULL_HOUSE) offer_full_houses(hand, to_beat, level, plays);
    for (int kind = STRAIGHT; kind <= PLATE; kind++) {
        if (!leads && to_beat.kind != kind) continue;
        EACH_RANK(top, run_tops(hand, kind, wilds)) offer(run_from(hand, kind, top, 0), to_beat, level, plays);
    }
    for (int suit = 0; suit < SUITS; suit++) {
        Tally suited = cards->suits[suit];
        EACH_RANK(top, run_tops(suited, FLUSH, wilds)) offer(run_from(suited, FLUSH, top, suit), to_beat, level, plays);
    }
    if ((hand & FOUR_JOKERS) == FOUR_JOKERS) offer((Play){FOUR_JOKERS, JOKERS, BIG_JOKER, 4}, to_beat, level, plays);
}

Cards take(const Cards *hand, Play play, const Cards *spared) {
    Cards taken = {{play.cards & ~BELOW(SMALL_JOKER)}};
    Tally suited = play.cards & BELOW(SMALL_JOKER);
    if (play.kind == FLUSH) {
        taken.suits[play.suit] += suited;
        return taken;
    }
    EACH_RANK(rank, suited) {
        for (int copy = 0; copy < count(suited, rank); copy++) {
            int best = 0, best_ease = 0;
            for (int suit = 0; suit < SUITS; suit++) {
                int left = count(hand->suits[suit] - taken.suits[suit], rank);
                int ease = left + 2 * (left > count(spared->suits[suit], rank));
                if (ease > best_ease) best = suit, best_ease = ease;
            }
            taken.suits[best] += ONE(rank);
        }
    }
    return taken;
}
