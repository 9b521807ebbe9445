#include "core/state.h"

#ifdef __SDCC
__at(STATE_ADDRESS)
#endif
    State state;
