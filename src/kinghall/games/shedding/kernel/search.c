// The master: the net's favourite plays race each other over the same guesses at the hidden cards.
#include "search.h"

#include "belief.h"
#include "ending.h"
#include "net.h"
#include "players.h"

enum { MOST_RUNNERS = 10, MOST_GUESSES = 100 * LAP };
static const float WORTH_A_TRY = 24;  // log odds behind the favourite. The net is far surer than it should be
static const float TRUST = 0.005f;    // the worth of one of those, which settles a close race
static const float CLEARLY = 1.8f;    // standard errors
static const float SURPRISE = 0.5f;   // the variance of what no guess has shown yet
static const float OUT_FIRST = 1;     // worth, beside the cards that Pao De Kuai pays for

typedef struct {
    Play play;
    float bonus, total;
    float worths[MOST_GUESSES];
} Runner;

typedef struct {
    int number;
    Runner *at[MOST_RUNNERS];
} Field;

static Table guesses[MOST_GUESSES];

static Table played_out(Table table, const Play *play, Dice dice) {
    if (play) make(&table, *play);
    play_out(&table, dice);
    return table;
}

static float prize(const Table *table, int seat) {
    return worth(table, seat) + OUT_FIRST * (!is_doudizhu(&table->rules) && has_won(table, seat));
}

static void keep_the_winners(const Plays *winners, Choices *choices) {
    int kept = 0;
    for (const Choice *choice = choices->at; choice < choices->at + choices->number; choice++) {
        bool wins = false;
        for (int place = 0; place < winners->number; place++) wins |= winners->at[place].cards == choice->play.cards;
        if (wins) choices->at[kept++] = *choice;
    }
    if (!kept) choices->at[kept++].play = winners->at[0];  // a win comes before manners
    choices->number = kept;
}

static Field line_up(Choices *choices) {
    static Runner runners[MOST_RUNNERS];
    Field field = {0};
    float best = favourite(choices)->score;
    while (field.number < MOST_RUNNERS && choices->number) {
        Choice *next = favourite(choices);
        if (next->score < best - WORTH_A_TRY) break;
        Runner *runner = field.at[field.number] = &runners[field.number];
        runner->play = next->play;
        runner->bonus = TRUST * (next->score - best);
        runner->total = 0;
        field.number++;
        *next = choices->at[--choices->number];
    }
    return field;
}

// With no beginner in it, a guess always ends the same way.
static bool end_alike(const Table *one, const Table *other) {
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        if (one->held[seat] != other->held[seat] || one->has_bird[seat] != other->has_bird[seat]) return false;
        if (one->by_habit[seat] || other->by_habit[seat]) return false;
    }
    return true;
}

static void run(const Field *field, int guess, int seat, Dice luck) {
    int twin = guess - 1;
    while (twin >= 0 && !end_alike(&guesses[twin], &guesses[guess])) twin--;
    for (int place = 0; place < field->number; place++) {
        Runner *runner = field->at[place];
        if (twin >= 0) {
            runner->worths[guess] = runner->worths[twin];
        } else {
            Table table = played_out(guesses[guess], &runner->play, luck);
            runner->worths[guess] = prize(&table, seat);
        }
        runner->total += runner->worths[guess];
    }
}

static Runner *leader(const Field *field, int tried) {
    Runner *best = field->at[0];
    for (int place = 1; place < field->number; place++) {
        Runner *runner = field->at[place];
        if (runner->total + tried * runner->bonus > best->total + tried * best->bonus) best = runner;
    }
    return best;
}

// Guess by guess, so that the luck of the guesses cancels.
static bool is_beaten(const Runner *runner, const Runner *best, int tried) {
    float mean = (best->total - runner->total) / tried, squares = SURPRISE;
    for (int place = 0; place < tried; place++) {
        float off = best->worths[place] - runner->worths[place] - mean;
        squares += off * off;
    }
    return tried * (mean + best->bonus - runner->bonus) > CLEARLY * __builtin_sqrtf(squares);
}

static void drop_the_beaten(Field *field, int tried) {
    Runner *best = leader(field, tried);
    int kept = 0;
    for (int place = 0; place < field->number; place++) {
        if (!is_beaten(field->at[place], best, tried)) field->at[kept++] = field->at[place];
    }
    field->number = kept;
}

Play search(const Story *story, int samples, Dice *dice) {
    Choices choices;
    Plays winners;
    list_choices(&story->now, &choices);
    list_winners(story, &winners);
    if (winners.number) keep_the_winners(&winners, &choices);
    if (choices.number == 1) return choices.at[0].play;
    add_opinions(&story->now, &choices);
    Field field = line_up(&choices);
    Belief belief = {story, samples};
    int tried = 0;
    while (field.number > 1 && tried < min(samples, MOST_GUESSES)) {
        guess_a_lap(&belief, guesses + tried, dice);
        for (int place = 0; place < LAP; place++) run(&field, tried++, story->sight->seat, roll(dice));
        drop_the_beaten(&field, tried);
    }
    return leader(&field, tried)->play;
}

Outlook look_ahead(const Story *story, const Play *play, int samples, Dice *dice) {
    Belief belief = {story, samples};
    int seat = story->sight->seat, number = 0;
    for (; number < min(samples, MOST_GUESSES); number += LAP) guess_a_lap(&belief, guesses + number, dice);
    float wins = 0, gains = 0;
    for (const Table *guess = guesses; guess < guesses + number; guess++) {
        Table table = played_out(*guess, play, roll(dice));
        wins += has_won(&table, seat);
        gains += gain(story->sight, &table);
    }
    return (Outlook){wins / number, gains / number};
}
