// Guesses at the hidden cards, and what each choice comes to over many of them.
#include "playout.h"

#include "../../export.h"

enum { TRIES = 30 };

// What one seat knows.
typedef struct {
    Cards known[PLACES], hidden, trick[SEATS];
    int room[PLACES];  // for hidden cards
    int voids[PLACES]; // a bit for each suit
    int seat, dealer, played, score, is_burying;
} Sight;

typedef struct {
    float chance, bases, points;
} Outlook;

Deck deck;
Faces in_suit[SUITS];

// How readily a card is in a place, out of 20. Dealers seldom bury trumps, aces or points.
static int liking(const Sight *sight, int place, int card) {
    if (place != KITTY) return sight->voids[place] >> deck.suit[card] & 1 ? 0 : 20;
    return deck.suit[card] == TRUMPS || deck.height[card] == ACE ? 1 : deck.points[card] ? 12 : 45;
}

// False if a card is left with nowhere to go. A lax guess forgets who is void, and so never fails.
static bool guess(const Sight *sight, const int *cards, int number, bool is_lax, Cards held[PLACES], Dice *dice) {
    int room[PLACES];
    for (int place = 0; place < PLACES; place++) held[place] = sight->known[place], room[place] = sight->room[place];
    for (int at = 0; at < number; at++) {
        int weights[PLACES], sum = 0, place;
        for (place = 0; place < PLACES; place++)
            sum += weights[place] = room[place] * (is_lax ? 1 : liking(sight, place, cards[at]));
        if (!sum) return false;
        int lot = roll_below(dice, sum);
        for (place = 0; lot >= weights[place]; place++) lot -= weights[place];
        held[place] = plus(held[place], single(cards[at])), room[place]--;
    }
    return true;
}

// The hidden cards in the order in which to place them: first those that the fewest seats can hold.
static int lined_up(const Sight *sight, int cards[2 * FACES]) {
    int number = 0;
    for (int wanted = SEATS; wanted >= 0; wanted--)
        for (int suit = SUITS - 1; suit >= 0; suit--) {
            int voids = 0;
            for (int seat = 0; seat < SEATS; seat++) voids += seat != sight->seat && sight->voids[seat] >> suit & 1;
            if (voids != wanted) continue;
            EACH(card, sight->hidden.any & in_suit[suit]) cards[number++] = card;
            EACH(card, sight->hidden.pairs & in_suit[suit]) cards[number++] = card;
        }
    return number;
}

// The table as it stands, given everyone's cards. The trick so far is laid again.
static void recall(const Sight *sight, Table *table) {
    table->dealer = sight->dealer, table->score = sight->score;
    table->on_turn = (sight->seat + SEATS - sight->played) % SEATS;
    for (int at = 0; at < sight->played; at++) {
        table->held[table->on_turn] = plus(table->held[table->on_turn], sight->trick[at]);
        lay(table, sight->trick[at]);
    }
}

// To the attackers, as in climb.py.
static int bases_for(int score) { return score <= 0 ? -3 : score < 80 ? score / 40 - 2 : score < 200 ? score / 40 - 1 : 4; }

EXPORT void foresee(const Deck *order, const Sight *sight, const Cards *choices, int number, int guesses, Dice dice,
                    Outlook *outlooks) {
    deck = *order;
    for (int suit = 0; suit < SUITS; suit++) in_suit[suit] = 0;
    for (int card = 0; card < FACES; card++) in_suit[deck.suit[card]] |= bit(card);
    int cards[2 * FACES], hidden = lined_up(sight, cards), sign = sight->seat % 2 == sight->dealer % 2 ? -1 : 1;
    for (int round = 0; round < guesses; round++) {
        Table guessed = {0};
        for (int tried = 0; !guess(sight, cards, hidden, tried == TRIES, guessed.held, &dice) && tried < TRIES;) tried++;
        recall(sight, &guessed);
        Dice luck = roll(&dice);
        for (int at = 0; at < number; at++) {
            Table table = guessed;
            if (sight->is_burying)
                table.held[sight->seat] = minus(table.held[sight->seat], table.held[KITTY] = choices[at]);
            else
                lay(&table, choices[at]);
            int score = play_out(&table, luck), bases = sign * bases_for(score);
            outlooks[at].chance += bases > 0, outlooks[at].bases += bases, outlooks[at].points += sign * score;
        }
    }
    for (int at = 0; at < number; at++)
        outlooks[at].chance /= guesses, outlooks[at].bases /= guesses, outlooks[at].points /= guesses;
}
