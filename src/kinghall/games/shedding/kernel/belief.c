// Metropolis walks among the ways that the cards may lie. Few fresh deals explain a long hand, but a deal that does
// has neighbours that do.
#include "belief.h"

#include "net.h"

static const float WHIM = 0.08f;  // the chance of a move that neither the net nor a beginner would make
static const float LAPSE = 0.01f;  // that of an adept's not taking the favourite
static const float AGAINST_THE_RULES = 1e-4f;
static const float LOPSIDED = 3;  // walkers for each one that still counts
enum { STEPS_APART = 6, STEPS_TO_A_GUESS = 2, MEMORY_BITS = 11 };
enum { STRIDE = 37 };  // from one guess's walker to the next, since copies lie side by side

// A guess's fit to the latest turns. Most guesses are given up after a few, and some come up again.
typedef struct {
    Tally one, other;
    uint32_t belief;
    int turns_left;
    Fit fits[MOST_SEATS];
} Reading;

static uint32_t beliefs;

static float chance_of(Play play, const Choices *choices, float *scores) {
    soften(scores, choices->number);
    for (int place = 0; place < choices->number; place++) {
        if (choices->at[place].play.cards == play.cards) return WHIM + (1 - WHIM) * scores[place];
    }
    return WHIM;
}

static Fit fit_of(const Table *table, Play play) {
    Choices choices;
    list_choices(table, &choices);
    if (play.kind == PASS && table->rules.must_beat && choices.at[0].play.kind != PASS) {
        return (Fit){AGAINST_THE_RULES, AGAINST_THE_RULES, AGAINST_THE_RULES};
    }
    if (choices.number == 1) return choices.at[0].play.cards == play.cards ? (Fit){1, 1, 1} : (Fit){LAPSE, WHIM, WHIM};
    add_opinions(table, &choices);
    float scores[MOST_CHOICES], habits[MOST_CHOICES];
    for (int place = 0; place < choices.number; place++) {
        scores[place] = choices.at[place].score;
        habits[place] = choices.at[place].habit;
    }
    float as_adept = favourite(&choices)->play.cards == play.cards ? 1 : LAPSE;
    return (Fit){as_adept, chance_of(play, &choices, scores), chance_of(play, &choices, habits)};
}

static float in_all(Fit fit) { return (fit.as_adept + fit.as_net + fit.as_beginner) / 3; }

// Never zero, since walkers divide by it.
static float likelihood(const Fit fits[MOST_SEATS]) {
    return in_all(fits[0]) * in_all(fits[1]) * in_all(fits[2]) + 1e-36f;
}

static Reading *reading_of(const Sight *sight, const Table *guess) {
    static Reading memory[1 << MEMORY_BITS];
    int next = after(guess, sight->seat);
    Tally one = guess->held[next], other = guess->held[after(guess, next)];
    Dice mixed = one;
    Reading *reading = &memory[roll(&mixed) >> (64 - MEMORY_BITS)];
    if (reading->belief != beliefs || reading->one != one || reading->other != other) {
        *reading = (Reading){one, other, beliefs, sight->turn_number, {{1, 1, 1}, {1, 1, 1}, {1, 1, 1}}};
    }
    return reading;
}

// The walker moves to the guess unless that is less likely than `least`. The last turns tell the most, so go first.
static void try_out(const Belief *belief, const Table *guess, float least, Walker *walker) {
    const Story *story = belief->story;
    const Sight *sight = story->sight;
    Reading *reading = reading_of(sight, guess);
    while (reading->turns_left > belief->first_turn && likelihood(reading->fits) >= least) {
        int turn = --reading->turns_left;
        Table then = story->before[turn];
        if (then.turn == sight->seat || then.counts[then.turn] > MOST_CARDS) continue;
        for (int seat = 0; seat < then.rules.seats; seat++) then.held[seat] += guess->held[seat] - story->now.held[seat];
        then.aside = guess->aside;
        Fit fit = fit_of(&then, sight->turns[turn]), *so_far = &reading->fits[then.turn];
        so_far->as_adept *= fit.as_adept;
        so_far->as_net *= fit.as_net;
        so_far->as_beginner *= fit.as_beginner;
    }
    if (likelihood(reading->fits) < least) return;
    *walker = (Walker){*guess, {reading->fits[0], reading->fits[1], reading->fits[2]}, likelihood(reading->fits)};
}

static void walk(const Belief *belief, Walker *walker, int steps, Dice *dice) {
    while (steps--) {
        Table near = vary(belief->story, &belief->known, walker->table, dice);
        try_out(belief, &near, roll_fraction(dice) * walker->likelihood, walker);
    }
}

// Each walker gives way to as many copies as its weight earns, which then walk apart.
static void breed(Belief *belief, const float weights[], Dice *dice) {
    static Walker parents[MOST_WALKERS];
    int number = belief->walker_number;
    for (int place = 0; place < number; place++) parents[place] = belief->walkers[place];
    float owed = roll_fraction(dice) / number;
    for (int place = 0, parent = 0; place < number; place++, owed += 1.0f / number) {
        while (parent < number - 1 && owed >= weights[parent]) owed -= weights[parent++];
        belief->walkers[place] = parents[parent];
        walk(belief, &belief->walkers[place], STEPS_APART, dice);
    }
}

// The turns are taken in one at a time, so that no walker has to stumble on a deal that explains them all.
static void begin(Belief *belief, Dice *dice) {
    float weights[MOST_WALKERS];
    int number = belief->walker_number = min(MOST_WALKERS, (belief->samples + LAP - 1) / LAP * LAP);
    beliefs++;
    belief->known = as_known(belief->story);
    for (int place = 0; place < number; place++) {
        belief->walkers[place] = (Walker){fill_in(belief->story, dice), .likelihood = 1};
        weights[place] = 1;
    }
    for (belief->first_turn = belief->story->sight->turn_number; belief->first_turn > 0;) {
        belief->first_turn--;
        float sum = 0, squares = 0;
        for (int place = 0; place < number; place++) {
            Walker *walker = &belief->walkers[place], before = *walker;
            try_out(belief, &before.table, 0, walker);
            sum += weights[place] *= walker->likelihood / before.likelihood;
        }
        for (int place = 0; place < number; place++) {
            weights[place] /= sum;
            squares += weights[place] * weights[place];
        }
        if (belief->first_turn && squares * number < LOPSIDED) continue;
        breed(belief, weights, dice);
        for (int place = 0; place < number; place++) weights[place] = 1;
    }
}

// Decides who plays the guess out as a beginner.
static Table cast(const Sight *sight, const Walker *walker, Dice *dice) {
    Table guess = walker->table;
    for (int seat = 0; seat < guess.rules.seats; seat++) {
        Fit fit = walker->fits[seat];
        guess.by_habit[seat] = roll_fraction(dice) * 3 * in_all(fit) < fit.as_beginner && seat != sight->seat;
    }
    return guess;
}

// Before the first turn there is nothing to explain, and each rival is as likely a beginner as not.
static void deal_a_lap(const Story *story, Table guesses[LAP], Dice *dice) {
    const Sight *sight = story->sight;
    // A stake is raised only on a hand that would beat good players.
    bool is_staking = is_doudizhu(&sight->rules) && sight->boldness[sight->rules.landlord];
    for (Table *guess = guesses; guess < guesses + LAP; guess++) {
        *guess = fill_in(story, dice);
        for (int seat = 0; seat < sight->rules.seats && !is_staking; seat++) {
            guess->by_habit[seat] = roll_fraction(dice) < 0.5f && seat != sight->seat;
        }
    }
    roll(dice);  // part of what a seed means to every level's bids
}

void guess_a_lap(Belief *belief, Table guesses[LAP], Dice *dice) {
    if (!belief->story->sight->turn_number) {
        deal_a_lap(belief->story, guesses, dice);
        return;
    }
    if (!belief->guessed) begin(belief, dice);
    for (int place = 0; place < LAP; place++) {
        Walker *walker = &belief->walkers[STRIDE * belief->guessed++ % belief->walker_number];
        walk(belief, walker, STEPS_TO_A_GUESS, dice);
        guesses[place] = cast(belief->story->sight, walker, dice);
    }
}
