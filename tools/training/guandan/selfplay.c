// The player learns by policy gradient, and the other three nets from the hands that it plays.
#include <math.h>

#include "../learner.h"

enum { HANDS_IN_A_STEP = 32, MOST_DECISIONS = 400, MOST_WEIGHED = 4000 };
enum { HABIT_ONE_HAND_IN = 5, FORECAST_ONE_IN = 8, READ_ONE_IN = 6 };
static const float FORESIGHT = 0.75f;  // the share of a decision's worth that is taken from beyond the next one
static const float RARE = 0.02f;       // no gradient is worked out for a play less likely than this

typedef struct {
    Features features;
    Layers layers;
} Thought;

typedef struct {
    Thought thought;
    float chance;
    bool is_taken;
} Weighed;

typedef struct {
    Thought critic;
    Features shared;
    Weighed *first, *end;
    float value, entropy;
    int seat;
} Decision;

static struct {
    Learner learners[ROLES];
    Dice dice;
} run;

static Decision decisions[MOST_DECISIONS];
static Weighed weighed[MOST_WEIGHED + MOST_CHOICES];

static float think(int role, Thought *thought, const float *start) {
    return opinion(&run.learners[role].net, &thought->features, start, &thought->layers);
}

static void push(int role, const Thought *thought, float amount, float *blame) {
    push_opinion(&run.learners[role], &thought->features, &thought->layers, amount, blame);
}

static float logistic(float logarithm) { return 1 / (1 + expf(-fmaxf(-30, logarithm))); }

static Table dealt(void) {
    Table table = {.level = roll_below(&run.dice, ACE + 1)};
    Cards deck;
    for (int suit = 0; suit < SUITS; suit++) deck.suits[suit] = 2 * (ONE_OF_EACH & BELOW(SMALL_JOKER));
    deck.suits[0] += FOUR_JOKERS + 2 * ONE(WILD);
    deck.suits[1] -= 2 * ONE(table.level);
    Pile pile = shuffled(&deck, &run.dice);
    for (int seat = 0; seat < SEATS; seat++) {
        Cards hand = {0};
        while (table.counts[seat] < DEALT_EACH) put_card(&hand, pile.at[--pile.number], 1), table.counts[seat]++;
        give_hand(&table, seat, hand);
    }
    table.turn = table.holder = roll_below(&run.dice, SEATS);
    return table;
}

// The reader learns to tell a seat's hand from as many cards drawn from all those in play.
static void teach_reader(const Table *table) {
    int seat = roll_below(&run.dice, SEATS);
    if (!table->counts[seat]) return;
    Cards all = {0}, drawn = {0};
    for (int other = 0; other < SEATS; other++) add_cards(&all, &table->held[other]);
    Pile pile = shuffled(&all, &run.dice);
    for (int place = 0; place < table->counts[seat]; place++) put_card(&drawn, pile.at[place], 1);
    Thought shared, guess;
    float blame[WIDE] = {0};
    Threat threat = describe_seat(table, seat, &shared.features);
    sum_up(&run.learners[READER].net, &shared.features, 0, shared.layers.wide);
    for (int is_real = 0; is_real < 2; is_real++) {
        describe_guess(&threat, is_real ? &table->held[seat] : &drawn, table->level, shared.features.taken, &guess.features);
        push(READER, &guess, is_real - logistic(think(READER, &guess, shared.layers.wide)), blame);
    }
    push_features(&run.learners[READER], &shared.features, blame);
}

static const Choice *try_a_choice(const Table *table, Choices *choices, Decision *decision) {
    static Thought thoughts[MOST_CHOICES];
    Layers start;
    Threat threat = describe_table(table, &decision->shared);
    sum_up(&run.learners[PLAYER].net, &decision->shared, 0, start.wide);
    for (int place = 0; place < choices->number; place++) {
        describe_choice(table, &threat, &choices->at[place], decision->shared.taken, &thoughts[place].features);
        choices->at[place].score += think(PLAYER, &thoughts[place], start.wide);
    }
    float odds[MOST_CHOICES], total = 0, best = best_of(choices)->score;
    for (int place = 0; place < choices->number; place++) {
        total += odds[place] = expf(fmaxf(-30, choices->at[place].score - best));
    }
    int taken = 0;
    for (float left = total * roll_fraction(&run.dice); taken < choices->number - 1 && (left -= odds[taken]) >= 0;) taken++;
    decision->entropy = 0;
    for (int place = 0; place < choices->number; place++) {
        float chance = odds[place] / total;
        if (chance < RARE && place != taken) continue;
        decision->entropy -= chance * logf(chance);
        *decision->end++ = (Weighed){thoughts[place], chance, place == taken};
    }
    return &choices->at[taken];
}

static void teach_player(const Decision *decision, float advantage, float curiosity) {
    if (decision->end - decision->first < 2) return;
    float blame[WIDE] = {0}, total = 0;
    for (const Weighed *one = decision->first; one < decision->end; one++) total += one->chance;
    for (const Weighed *one = decision->first; one < decision->end; one++) {
        float chance = one->chance / total, surprise = -logf(one->chance) - decision->entropy / total;
        push(PLAYER, &one->thought, advantage * (one->is_taken - chance) + curiosity * chance * surprise, blame);
    }
    push_features(&run.learners[PLAYER], &decision->shared, blame);
}

static void learn_from(const Decision *end, int steps, float curiosity) {
    float ahead = steps;  // for seats 0 and 2
    for (const Decision *decision = end; decision-- > decisions;) {
        int sign = sign_for(decision->seat);
        float advantage = sign * ahead - decision->value;
        push(CRITIC, &decision->critic, advantage, 0);
        teach_player(decision, advantage, curiosity);
        if (!roll_below(&run.dice, FORECAST_ONE_IN)) {
            Thought forecast = {decision->critic.features};
            push(FORECASTER, &forecast, (sign * steps > 0) - logistic(think(FORECASTER, &forecast, 0)), 0);
        }
        ahead = FORESIGHT * ahead + (1 - FORESIGHT) * sign * decision->value;
    }
}

// The steps that seats 0 and 2 won.
static int play_a_hand(bool against_habit, float curiosity) {
    static Choices choices;
    Table table = dealt();
    table.by_habit[1] = table.by_habit[3] = against_habit;
    Decision *decision = decisions;
    Weighed *unused = weighed;
    while (!table.steps) {
        list_choices(&table, &choices);
        const Choice *choice = best_of(&choices);
        if (choices.number > 1 && unused < weighed + MOST_WEIGHED) {
            decision->seat = table.turn, decision->first = decision->end = unused;
            describe_face_up(&table, &decision->critic.features);
            decision->value = think(CRITIC, &decision->critic, 0);
            if (!table.by_habit[table.turn]) choice = try_a_choice(&table, &choices, decision);
            if (!roll_below(&run.dice, READ_ONE_IN)) teach_reader(&table);
            unused = decision++->end;
        }
        make(&table, choice);
    }
    learn_from(decision, table.steps, curiosity);
    return table.steps;
}

EXPORT void begin(Dice seed) {
    run.dice = seed;
    for (int role = 0; role < ROLES; role++) begin_learning(&run.learners[role], &run.dice);
}

// The mean of the steps won against rules of thumb.
EXPORT float train(int first_role, int roles, int hands, float rate, float curiosity) {
    int won = 0;
    for (int hand = 1; hand <= hands; hand++) {
        bool against_habit = hand % HABIT_ONE_HAND_IN == 0;
        won += against_habit * play_a_hand(against_habit, curiosity);
        if (hand % HANDS_IN_A_STEP) continue;
        for (int role = first_role; role < first_role + roles; role++) {
            if (role <= CRITIC || hand % (4 * HANDS_IN_A_STEP) == 0) take_step(&run.learners[role], rate);
        }
    }
    return (float)won * HABIT_ONE_HAND_IN / hands;
}

EXPORT const Net *weights_of(int role) { return &run.learners[role].net; }
EXPORT void *progress(void) { return &run; }
EXPORT int size_of_progress(void) { return sizeof run; }
