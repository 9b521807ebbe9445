// A behaviour's parameters, and the values that an enemy gives them.
#ifndef CONTENT_PARAMETER_H
#define CONTENT_PARAMETER_H

#include "content/definitions.h"

enum { PARAMETER_LIMIT = 64 }; // of a behaviour, and choices of one: the base game's use 14 and 6

// A value as it is written. It is judged later, as its behaviour may be in a file not yet read.
typedef struct {
    const char *where;
    bool refused;     // it has been reported
    const char *word; // or else
    double numbers[DIFFICULTIES];
} Argument;

typedef enum {
    PARAMETER_NUMBER,
    PARAMETER_SPEED,
    PARAMETER_CHOICE,
    PARAMETER_ENEMY,
    PARAMETER_SPRITE,
    PARAMETER_TUNE,
} ParameterType;

typedef struct {
    int type;        // a ParameterType
    double range[2]; // of a number or a speed
    LIST(const char *) choices;
    Argument standard;
} Parameter;

JsonReader parameter_read_all;       // Names of Parameter
JsonReader parameter_read_arguments; // Names of Argument

// Whether the value has the parameter's type and range. It does not look up a name.
bool parameter_accepts(const Parameter *parameter, const Argument *argument, Arena *arena,
                       Report *report);

#endif
