// The shedding games' nets, and their inputs.
#pragma once

#include "choices.h"

enum { INPUTS = 1120, MOST_FEATURES = 96 };

// The landlord, the seats after and before it, and Pao De Kuai for three and for two.
enum { DOUDIZHU_ROLES = 3, ROLES = 5 };

#include "../../net.h"

// features.c. A choice's inputs come after its table's.
int role(const Table *table);
void describe_table(const Table *table, Features *features);
void describe_choice(const Table *table, const Choice *choice, int taken, Features *features);

// net.c
void add_opinions(const Table *table, Choices *choices);
