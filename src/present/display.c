#include "present/display.h"

const Display *const displays[DISPLAY_COUNT] = {&display_pc98, &display_msx1};
