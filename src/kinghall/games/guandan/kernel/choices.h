// The plays that the seat on turn thinks about.
#pragma once

#include "table.h"

enum { MOST_CHOICES = 96 };

typedef struct {
    Play play;
    Cards cards;
    Plan rest;
    float habit;  // by rule of thumb
    float score;  // with the net's opinion: the log of its odds
} Choice;

typedef struct {
    int number;
    Choice at[MOST_CHOICES];
} Choices;

void list_choices(const Table *table, Choices *choices);
Choice choice_of(const Table *table, Play play, Cards cards);
const Choice *best_of(const Choices *choices);
void make(Table *table, const Choice *choice);
