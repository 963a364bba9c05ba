#include "net.h"

#include "lanes.h"

static const float FILE_UNIT = 1.0f / 4096;

Net nets[ROLES];

EXPORT int weights_in_a_net(void) { return sizeof(Net) / sizeof(float); }

EXPORT int weights_in_all(void) { return ROLES * weights_in_a_net(); }

EXPORT void load_nets(const int16_t *weights) {
    for (int place = 0; place < weights_in_all(); place++) ((float *)nets)[place] = FILE_UNIT * weights[place];
}

VECTORISED void sum_up(const Net *net, const Features *features, const float *start, float sum[WIDE]) {
    enum { PART = 64 };  // as many as the registers hold
    for (int from = 0; from < WIDE; from += PART) {
        Lanes total[PART / LANES];
        EACH_BLOCK(block, PART) total[block] = start ? BLOCKS(start + from)[block] : (Lanes){0};
        for (int place = 0; place < features->number; place++) {
            EACH_BLOCK(block, PART) total[block] += BLOCKS(net->first[features->at[place]] + from)[block];
        }
        EACH_BLOCK(block, PART) BLOCKS(sum + from)[block] = total[block];
    }
}

VECTORISED static float conclude(const Net *restrict net, Layers *restrict layers) {
    int number = 0;
    for (int unit = 0; unit < WIDE; unit++) {
        layers->firing[number] = unit;
        number += layers->wide[unit] > 0;
    }
    layers->firing_number = number;
    Lanes total[NARROW / LANES];
    EACH_BLOCK(block, NARROW) total[block] = BLOCKS(net->bias)[block];
    for (int place = 0; place < number; place++) {
        int from = layers->firing[place];
        EACH_BLOCK(block, NARROW) total[block] += layers->wide[from] * BLOCKS(net->second[from])[block];
    }
    EACH_BLOCK(block, NARROW) BLOCKS(layers->narrow)[block] = total[block];
    float parts[NARROW];
    for (int unit = 0; unit < NARROW; unit++) {
        layers->narrow[unit] = layers->narrow[unit] > 0 ? layers->narrow[unit] : 0;
        parts[unit] = layers->narrow[unit] * net->last[unit];
    }
    return sum_of(parts, NARROW);
}

float opinion(const Net *net, const Features *features, const float *start, Layers *layers) {
    sum_up(net, features, start, layers->wide);
    return conclude(net, layers);
}

void add_opinions(const Table *table, Choices *choices) {
    const Net *net = &nets[PLAYER];
    Features shared, own;
    Layers start, layers;
    Threat threat = describe_table(table, &shared);
    sum_up(net, &shared, 0, start.wide);
    for (Choice *choice = choices->at; choice < choices->at + choices->number; choice++) {
        describe_choice(table, &threat, choice, shared.taken, &own);
        choice->score = choice->habit + opinion(net, &own, start.wide, &layers);
    }
}
