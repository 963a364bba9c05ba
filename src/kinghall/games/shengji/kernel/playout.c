#include "playout.h"

enum { RUFF = 100, WITHHOLD = 2, FEED = -2 };

static int after(int seat, int steps) { return (seat + steps) % SEATS; }

// So many of the pairs in a row, down from this one. None if they break off.
static Faces run_from(Faces pairs, int top, int length) {
    Faces run = bit(top);
    for (int wanted = deck.height[top] - 1; --length > 0; wanted--) {
        pairs &= bit(top) - 1;
        while (pairs && deck.height[highest(pairs)] > wanted) pairs ^= bit(highest(pairs));
        if (!pairs || deck.height[top = highest(pairs)] != wanted) return 0;
        run |= bit(top);
    }
    return run;
}

static Faces longest_run(Faces pairs, int most) {
    for (int length = count(pairs) < most ? count(pairs) : most; length > 0; length--)
        EACH(top, pairs) {
            Faces run = run_from(pairs, top, length);
            if (run) return run;
        }
    return 0;
}

static Trick led_by(Cards cards) {
    int longest = count(longest_run(cards.pairs, FACES));
    return (Trick){deck.suit[lowest(cards.any)], size(cards), count(cards.pairs), longest, .strength = -1};
}

static int strength_of(const Trick *trick, int card) {
    return deck.height[card] + (deck.suit[card] == trick->suit ? 0 : RUFF);
}

// The cards of a hand that could top a play in the lead's shape.
static Faces tops(const Trick *trick, Cards hand) {
    Cards own = only(hand, in_suit[hand.any & in_suit[trick->suit] ? trick->suit : TRUMPS]);
    if (trick->size == 1) return own.any;
    if (size(own) < trick->size || count(own.pairs) < trick->pairs) return 0;
    if (!trick->pairs) return own.any;
    Faces found = 0;
    EACH(top, own.pairs) if (run_from(own.pairs, top, trick->longest)) found |= bit(top);
    return found;
}

static int utmost(const Trick *trick, Cards hand) {
    Faces found = tops(trick, hand);
    return found ? strength_of(trick, highest(found)) : -1;
}

void lay(Table *table, Cards cards) {
    Trick *trick = &table->trick;
    if (!trick->played) *trick = led_by(cards);
    int strength = utmost(trick, cards);
    if (strength > trick->strength) trick->strength = strength, trick->holder = table->on_turn;
    trick->points += points(cards);
    table->held[table->on_turn] = minus(table->held[table->on_turn], cards);
    table->on_turn = after(table->on_turn, 1);
    if (++trick->played < SEATS) return;
    trick->played = 0, table->on_turn = trick->holder;
    if (trick->holder % 2 == table->dealer % 2) return;
    table->score += trick->points;
    if (!table->held[trick->holder].any)
        table->score += points(table->held[KITTY]) * (trick->longest ? 4 * trick->longest : 2);
}

static int worth(Cards hand, int card) {
    int height = deck.height[card], pair = 6 * (hand.pairs >> card & 1);
    if (deck.suit[card] == TRUMPS) return 16 + height + (height > ACE ? 3 * (height - ACE) : 0) + pair;
    return height + 12 * (height == ACE) + pair;
}

static int cheapest(Cards hand, Faces among, int per_point) {
    int best = 0, least = 1000;
    EACH(card, among) {
        int cost = worth(hand, card) + per_point * deck.points[card];
        if (cost < least) best = card, least = cost;
    }
    return best;
}

// Makes a legal play of some cards, with the pairs that are owed and then the cheapest of a suit.
static Cards completed(const Trick *trick, Cards hand, Cards play, int suit, int per_point) {
    for (int missing; (missing = trick->size - size(play)) > 0;) {
        Cards left = minus(hand, play), own = only(left, in_suit[suit]);
        if (missing > 1 && own.pairs && count(play.pairs) < trick->pairs)
            play = plus(play, paired(bit(cheapest(left, own.pairs, per_point))));
        else
            play = plus(play, single(cheapest(left, own.any ? own.any : left.any, per_point)));
    }
    return play;
}

static Cards yielding(const Trick *trick, Cards hand, int per_point) {
    Faces run = trick->longest > 1 ? longest_run(hand.pairs & in_suit[trick->suit], trick->longest) : 0;
    return completed(trick, hand, paired(count(run) > 1 ? run : 0), trick->suit, per_point);
}

static Cards topped_by(const Trick *trick, Cards hand, int top) {
    int suit = deck.suit[top];
    Cards body = trick->pairs ? paired(run_from(hand.pairs & in_suit[suit], top, trick->longest)) : single(top);
    return completed(trick, hand, body, suit, -1);
}

// Feeds a trick that its side will take, takes one that is worth the cards, and otherwise gives least.
static Cards follow(const Table *table) {
    const Trick *trick = &table->trick;
    int seat = table->on_turn;
    Cards hand = table->held[seat];
    int threat = trick->played < 3 ? utmost(trick, table->held[after(seat, 1)]) : -1;
    int bar = threat > trick->strength ? threat : trick->strength;
    bool is_ours = trick->holder == after(seat, 2) && threat <= trick->strength;
    if (is_ours || (trick->played == 1 && utmost(trick, table->held[after(seat, 2)]) > bar))
        return yielding(trick, hand, FEED);
    Faces enough = 0;
    EACH(top, tops(trick, hand)) {
        int strength = strength_of(trick, top);
        if (strength > trick->strength && strength >= threat) enough |= bit(top);
    }
    if (enough) {
        int top = cheapest(hand, enough, -1);
        bool is_dear = deck.height[top] > ACE + 1 && !trick->points && size(hand) > 2 * trick->size;
        if (!is_dear) return topped_by(trick, hand, top);
    }
    return yielding(trick, hand, WITHHOLD);
}

static int appeal(const Table *table, Cards cards) {
    Trick trick = led_by(cards);
    int seat = table->on_turn, top = highest(cards.any), own = deck.height[top];
    int next = utmost(&trick, table->held[after(seat, 1)]), last = utmost(&trick, table->held[after(seat, 3)]);
    int partner = utmost(&trick, table->held[after(seat, 2)]), rivals = next > last ? next : last;
    bool is_trump = trick.suit == TRUMPS;
    if (own >= rivals) return is_trump ? (trick.pairs ? 26 : 4) : 40 + 2 * trick.size;
    if (partner > next && partner >= last) return (is_trump ? 14 : 24) + points(cards) / 2 - own / 2;
    return 10 - points(cards) - worth(table->held[seat], top) / 4;
}

// The best of each suit's top card, cheapest card and longest run, with some chance in it.
static Cards lead(const Table *table, Dice *dice) {
    Cards hand = table->held[table->on_turn], best = {0};
    int most = -1000;
    for (int suit = 0; suit < SUITS; suit++) {
        Cards own = only(hand, in_suit[suit]);
        if (!own.any) continue;
        Faces run = longest_run(own.pairs, FACES), odd = own.any & ~own.pairs;
        Cards tries[] = {
            paired(count(run) == 1 ? bit(highest(own.pairs)) : run),
            odd ? single(highest(odd)) : (Cards){0},
            count(odd) > 1 ? single(cheapest(hand, odd, WITHHOLD)) : (Cards){0},
        };
        for (int at = 0; at < 3; at++) {
            if (!tries[at].any) continue;
            int liking = appeal(table, tries[at]) + roll_below(dice, 8);
            if (liking > most) best = tries[at], most = liking;
        }
    }
    return best;
}

int play_out(Table *table, Dice dice) {
    while (table->held[table->on_turn].any) lay(table, table->trick.played ? follow(table) : lead(table, &dice));
    return table->score;
}
