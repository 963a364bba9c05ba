#include "learner.h"

#include <math.h>


enum { WEIGHTS = sizeof(Net) / sizeof(float) };
static const float MEAN_KEEPS = 0.9f, SQUARE_KEEPS = 0.998f, LARGEST_WEIGHT = 7.9f;

static void scatter(float *weights, int number, float reach, Dice *dice) {
    for (int place = 0; place < number; place++) weights[place] = reach * (2 * roll_fraction(dice) - 1);
}

void begin_learning(Learner *learner, Dice *dice) {
    Net *net = &learner->net;
    scatter(*net->first, INPUTS * WIDE, 0.1f, dice);
    scatter(*net->second, WIDE * NARROW, 0.2f, dice);
    scatter(net->last, NARROW, 0.2f, dice);
}

void push_features(Learner *learner, const Features *features, const float *restrict blame) {
    for (int place = 0; place < features->number; place++) {
        Lanes *row = BLOCKS(learner->gradient.first[features->at[place]]);
        EACH_BLOCK(block, WIDE) row[block] += BLOCKS(blame)[block];
    }
}

void push_opinion(Learner *learner, const Features *features, const Layers *layers, float push, float *blame) {
    const Net *restrict net = &learner->net;
    Net *restrict gradient = &learner->gradient;
    float narrow[NARROW], wide[WIDE] = {0};
    for (int unit = 0; unit < NARROW; unit++) {
        gradient->last[unit] += push * layers->narrow[unit];
        narrow[unit] = layers->narrow[unit] > 0 ? push * net->last[unit] : 0;
        gradient->bias[unit] += narrow[unit];
    }
    for (int place = 0; place < layers->firing_number; place++) {
        int from = layers->firing[place];
        float sum = 0, strength = layers->wide[from];
        EACH_BLOCK(block, NARROW) BLOCKS(gradient->second[from])[block] += strength * BLOCKS(narrow)[block];
        for (int unit = 0; unit < NARROW; unit++) sum += net->second[from][unit] * narrow[unit];
        wide[from] = sum;
    }
    push_features(learner, features, wide);
    for (int unit = 0; blame && unit < WIDE; unit++) blame[unit] += wide[unit];
}

void take_step(Learner *learner, float rate) {
    float *restrict weights = (float *)&learner->net, *restrict gradient = (float *)&learner->gradient;
    float *restrict mean = (float *)&learner->mean, *restrict square = (float *)&learner->square;
    learner->steps++;
    rate *= sqrtf(1 - powf(SQUARE_KEEPS, learner->steps)) / (1 - powf(MEAN_KEEPS, learner->steps));
    for (int place = 0; place < WEIGHTS; place++) {
        mean[place] += (1 - MEAN_KEEPS) * (gradient[place] - mean[place]);
        square[place] += (1 - SQUARE_KEEPS) * (gradient[place] * gradient[place] - square[place]);
        float weight = weights[place] + rate * mean[place] / sqrtf(square[place] + 1e-4f);
        weights[place] = fmaxf(-LARGEST_WEIGHT, fminf(LARGEST_WEIGHT, weight));
        gradient[place] = 0;
    }
}
