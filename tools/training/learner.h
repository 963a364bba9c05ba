// A net that learns: gradients by backpropagation, and steps by Adam.
#pragma once

#include "dice.h"
#include "net.h"

typedef struct {
    Net net, gradient, mean, square;
    int steps;
} Learner;

void begin_learning(Learner *learner, Dice *dice);

// Ask for the opinion that left these layers to rise by `push`. Adds to `blame` what that asks of the first sum.
void push_opinion(Learner *learner, const Features *features, const Layers *layers, float push, float *blame);
void push_features(Learner *learner, const Features *features, const float *blame);
void take_step(Learner *learner, float rate);

// For the critic: the table with every card face up, for the seat on turn.
void describe_face_up(const Table *table, Features *features);
