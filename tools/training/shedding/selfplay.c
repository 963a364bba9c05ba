// Policy gradient: play a hand, then make likelier each move after which the critic thought better of it.
#include <math.h>

#include "../learner.h"

enum { MOST_DECISIONS = 160, HANDS_IN_A_STEP = 192 };
static const float FORESIGHT = 0.6f;    // how much of a seat's later luck a move answers for (the lambda of GAE)
static const float NEGLIGIBLE = 0.04f;  // a push too small to be worth its time
static const Tally FULL_DECK = 0x114444444444444, PAODEKUAI_DECK = 0x1344444444444;

typedef struct {
    Features features;
    Layers layers;
} Trace;

typedef struct {
    int seat, role, number, chosen;
    float value, chances[MOST_CHOICES];
    Features shared;
    Trace critic, *traces;
} Decision;

// All that a run needs to carry on after a stop.
static struct {
    Learner actors[ROLES], critics[ROLES];
    Dice dice;
} school;
static Decision decisions[MOST_DECISIONS];
static Trace traces[MOST_DECISIONS * MOST_CHOICES];

EXPORT void begin(uint64_t seed) {
    school.dice = seed;
    for (int role = 0; role < ROLES; role++) {
        begin_learning(&school.actors[role], &school.dice);
        begin_learning(&school.critics[role], &school.dice);
    }
}

EXPORT const void *progress(void) { return &school; }
EXPORT int size_of_progress(void) { return sizeof school; }
EXPORT const float *weights_of(int role) { return (float *)&school.actors[role].net; }

static Table deal_doudizhu(void) {
    Tally deck = FULL_DECK, held[MOST_SEATS];
    for (int seat = 0; seat < MOST_SEATS; seat++) held[seat] = draw(&school.dice, &deck, 17);
    held[0] += deck;
    return deal((Rules){.seats = 3, .landlord = 0, .strict = roll_below(&school.dice, 2)}, held, 0, deck, 0);
}

static Table deal_paodekuai(void) {
    Rules rules = {.seats = roll_below(&school.dice, 4) ? 3 : 2, .landlord = NOBODY};
    rules.must_beat = roll_below(&school.dice, 4);
    rules.four_three = !roll_below(&school.dice, 4);
    Tally deck = PAODEKUAI_DECK, held[MOST_SEATS];
    for (int seat = 0; seat < rules.seats; seat++) held[seat] = draw(&school.dice, &deck, 16);
    return deal(rules, held, deck, 0, 0);
}

// Beginners sit at real tables, so some hands are played against one side of them, or beside one.
static void seat_beginners(Table *table) {
    int lot = roll_below(&school.dice, 10), chosen = roll_below(&school.dice, table->rules.seats);
    for (int seat = 0; seat < table->rules.seats; seat++) {
        table->by_habit[seat] = lot < 3 ? are_enemies(table, chosen, seat) : lot == 3 && seat == chosen;
    }
}

static int pick(const float *chances, int number) {
    float lot = roll_fraction(&school.dice);
    int place = 0;
    while (place < number - 1 && (lot -= chances[place]) >= 0) place++;
    return place;
}

static int pick_by_habit(const Choices *choices) {
    float chances[MOST_CHOICES];
    for (int place = 0; place < choices->number; place++) chances[place] = choices->at[place].habit;
    soften(chances, choices->number);
    return pick(chances, choices->number);
}

static int decide(const Table *table, const Choices *choices, Decision *decision) {
    const Net *net = &school.actors[decision->role = role(table)].net;
    const Net *critic = &school.critics[decision->role].net;
    Layers start;
    decision->seat = table->turn;
    decision->number = choices->number;
    describe_table(table, &decision->shared);
    sum_up(net, &decision->shared, 0, start.wide);
    for (int place = 0; place < choices->number; place++) {
        Trace *trace = &decision->traces[place];
        describe_choice(table, &choices->at[place], decision->shared.taken, &trace->features);
        decision->chances[place] = choices->at[place].habit + opinion(net, &trace->features, start.wide, &trace->layers);
    }
    soften(decision->chances, choices->number);
    describe_face_up(table, &decision->critic.features);
    decision->value = opinion(critic, &decision->critic.features, 0, &decision->critic.layers);
    return decision->chosen = pick(decision->chances, choices->number);
}

// `curiosity` pays for entropy, so that no move is given up too early.
static void learn(const Decision *decision, float advantage, float curiosity) {
    Learner *actor = &school.actors[decision->role];
    float surprises[MOST_CHOICES], entropy = 0, blame[WIDE] = {0};
    for (int place = 0; place < decision->number; place++) {
        surprises[place] = -logf(decision->chances[place] + 1e-9f);
        entropy += decision->chances[place] * surprises[place];
    }
    bool has_pushed = false;
    for (int place = 0; place < decision->number; place++) {
        float chance = decision->chances[place];
        float push = advantage * ((place == decision->chosen) - chance) + curiosity * chance * (surprises[place] - entropy);
        if (fabsf(push) < NEGLIGIBLE) {  // rounded up or down at random, which keeps the mean
            if (roll_fraction(&school.dice) * NEGLIGIBLE >= fabsf(push)) continue;
            push = copysignf(NEGLIGIBLE, push);
        }
        push_opinion(actor, &decision->traces[place].features, &decision->traces[place].layers, push, blame);
        has_pushed = true;
    }
    if (has_pushed) push_features(actor, &decision->shared, blame);
    push_opinion(&school.critics[decision->role], &decision->critic.features, &decision->critic.layers, advantage, 0);
}

static void play_and_learn(Table *table, float curiosity) {
    Choices choices;
    Trace *free_traces = traces;
    int made = 0;
    while (!is_over(table)) {
        list_choices(table, &choices);
        int chosen = 0;
        if (choices.number > 1 && table->by_habit[table->turn]) {
            chosen = pick_by_habit(&choices);
        } else if (choices.number > 1) {
            decisions[made].traces = free_traces;
            free_traces += choices.number;
            chosen = decide(table, &choices, &decisions[made++]);
        }
        make(table, choices.at[chosen].play);
    }
    float outlook[MOST_SEATS];
    for (int seat = 0; seat < table->rules.seats; seat++) outlook[seat] = worth(table, seat);
    while (made--) {
        const Decision *decision = &decisions[made];
        float advantage = outlook[decision->seat] - decision->value;
        learn(decision, advantage, curiosity);
        outlook[decision->seat] = decision->value + FORESIGHT * advantage;
    }
}

// Returns the mean worth of the hands that a learner played against beginners, as a sign of progress.
EXPORT float train(int first_role, int roles, int hands, float rate, float curiosity) {
    float sum = 0, against_beginners = 0;
    for (int hand = 1; hand <= hands; hand++) {
        Table table = first_role < DOUDIZHU_ROLES ? deal_doudizhu() : deal_paodekuai();
        seat_beginners(&table);
        play_and_learn(&table, curiosity);
        for (int seat = 0; seat < table.rules.seats; seat++) {
            if (table.by_habit[seat] || !table.by_habit[after(&table, seat)]) continue;
            if (!are_enemies(&table, seat, after(&table, seat))) continue;
            sum += worth(&table, seat);
            against_beginners++;
        }
        for (int role = first_role; hand % HANDS_IN_A_STEP == 0 && role < first_role + roles; role++) {
            take_step(&school.actors[role], rate);
            take_step(&school.critics[role], rate);
        }
    }
    return sum / against_beginners;
}
