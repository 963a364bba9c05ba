#include "search.h"

enum { RUNNERS = 4, LAP = 16 };
enum { HORIZON = 6 };                   // decisions played before the critic is asked
enum { PLAYED_OUT_FROM = 24 };          // cards on the table, with which it is not asked at all
static const float LONGEST_ODDS = 6;    // as a logarithm: a play that the net likes less is not tried
static const float TRUST = 0.015f;      // steps for each unit of the net's score
static const float SURE_AT_ERRORS = 2;  // standard errors behind the leader, at which a play leaves the race

typedef struct {
    Choice choice;
    float total;
    float squares[RUNNERS];  // of its differences from each other runner
    bool is_dropped;
} Runner;

static float judge(int role, const Features *features) {
    Layers layers;
    return opinion(&nets[role], features, 0, &layers);
}

// Every seat decides from its own view. The chance is worked out only if it is asked for.
static float play_on(Table table, const Choice *first, float *chance) {
    static Choices choices;
    int seat = table.turn, cards = table.counts[0] + table.counts[1] + table.counts[2] + table.counts[3];
    make(&table, first);
    for (int decisions = 0; !table.steps; make(&table, best_of(&choices))) {
        list_choices(&table, &choices);
        if (choices.number == 1) continue;
        if (decisions++ == HORIZON && cards > PLAYED_OUT_FROM) {
            Features features;
            describe_face_up(&table, &features);
            int sign = sign_for(seat + table.turn);
            if (chance) *chance = 1 / (1 + odds_of(-sign * judge(FORECASTER, &features)));
            return sign * judge(CRITIC, &features);
        }
        add_opinions(&table, &choices);
    }
    if (chance) *chance = sign_for(seat) * table.steps > 0;
    return sign_for(seat) * table.steps;
}

static int enter_runners(const Table *table, Runner runners[RUNNERS]) {
    Choices choices;
    list_choices(table, &choices);
    add_opinions(table, &choices);
    int number = 0;
    while (number < RUNNERS && choices.number) {
        const Choice *best = best_of(&choices);
        if (number && best->score < runners[0].choice.score - LONGEST_ODDS) break;
        runners[number++] = (Runner){*best};
        choices.at[best - choices.at] = choices.at[choices.number - 1];
        choices.number--;
    }
    return number;
}

static void run_once(const Table *table, Runner *runners, int number) {
    float steps[RUNNERS] = {0};
    for (int one = 0; one < number; one++) {
        if (runners[one].is_dropped) continue;
        steps[one] = play_on(*table, &runners[one].choice, 0) + TRUST * runners[one].choice.score;
        runners[one].total += steps[one];
    }
    for (int one = 0; one < number; one++) {
        for (int other = 0; other < number; other++) {
            runners[one].squares[other] += (steps[one] - steps[other]) * (steps[one] - steps[other]);
        }
    }
}

Choice search(const Sight *sight, int samples, Dice *dice) {
    Guesser guesser;
    Runner runners[RUNNERS];
    begin_guessing(&guesser, sight, dice);
    int number = enter_runners(&guesser.table, runners), left = number, leader = 0;
    for (int done = LAP; done <= samples && left > 1; done += LAP) {
        for (int sample = 0; sample < LAP; sample++) {
            Table table = guess(&guesser, dice);
            run_once(&table, runners, number);
        }
        for (int one = 0; one < number; one++) {
            if (!runners[one].is_dropped && runners[one].total > runners[leader].total) leader = one;
        }
        for (int one = 0; one < number; one++) {
            float gap = runners[leader].total - runners[one].total, spread = runners[one].squares[leader] - gap * gap / done;
            if (one == leader || runners[one].is_dropped || done == LAP) continue;
            if (gap * gap > SURE_AT_ERRORS * SURE_AT_ERRORS * spread) runners[one].is_dropped = true, left--;
        }
    }
    return runners[leader].choice;
}

Outlook look_ahead(const Sight *sight, Play play, Cards cards, int samples, Dice *dice) {
    Guesser guesser;
    begin_guessing(&guesser, sight, dice);
    Choice choice = choice_of(&guesser.table, play, cards);
    Outlook total = {0};
    for (int sample = 0; sample < samples; sample++) {
        float chance;
        total.steps += play_on(guess(&guesser, dice), &choice, &chance);
        total.chance += chance;
    }
    return (Outlook){total.chance / samples, total.steps / samples};
}
