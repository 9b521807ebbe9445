#include "core/state.h"

State state;
