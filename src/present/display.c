#include "present/display.h"

const Display *const displays[DISPLAY_COUNT] = {&display_modern, &display_pc98, &display_msx1,
                                                &display_msx2};
