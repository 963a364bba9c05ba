// Sets of cards from two decks. A card's number rises with its height, suit by suit.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { SEATS = 4, KITTY = SEATS, PLACES, SUITS = 5, TRUMPS = 4, FACES = 54, ACE = 11 };

typedef uint64_t Faces;

typedef struct {
    Faces any, pairs; // held at least once, and twice
} Cards;

typedef struct {
    int8_t suit[FACES], height[FACES], points[FACES];
} Deck;

// Of the hand being thought about.
extern Deck deck;
extern Faces in_suit[SUITS];

#define EACH(card, faces) for (Faces left_ = (faces), card; left_ && (card = lowest(left_), 1); left_ &= left_ - 1)

static inline Faces bit(int card) { return (Faces)1 << card; }
static inline int lowest(Faces faces) { return __builtin_ctzll(faces); }
static inline int highest(Faces faces) { return 63 - __builtin_clzll(faces); }

// Not the builtin, which on a baseline processor needs a library that the spare compiler leaves out.
static inline int count(Faces faces) {
    faces -= faces >> 1 & 0x5555555555555555;
    faces = (faces & 0x3333333333333333) + (faces >> 2 & 0x3333333333333333);
    return ((faces + (faces >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56;
}

static inline int size(Cards cards) { return count(cards.any) + count(cards.pairs); }
static inline Cards only(Cards cards, Faces faces) { return (Cards){cards.any & faces, cards.pairs & faces}; }
static inline Cards single(int card) { return (Cards){bit(card), 0}; }
static inline Cards paired(Faces faces) { return (Cards){faces, faces}; }
static inline Cards plus(Cards a, Cards b) { return (Cards){a.any | b.any, a.pairs | b.pairs | (a.any & b.any)}; }
static inline Cards minus(Cards a, Cards b) { return (Cards){(a.any & ~b.any) | (a.pairs & ~b.pairs), a.pairs & ~b.any}; }

static inline int points(Cards cards) {
    int sum = 0;
    EACH(card, cards.any) sum += deck.points[card] << (cards.pairs >> card & 1);
    return sum;
}
