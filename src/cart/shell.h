// The game round the levels: title, stages in order, continues, ending and demos.
#ifndef CART_SHELL_H
#define CART_SHELL_H

#include <stdbool.h>

_Noreturn void shell_run(bool sixty_hertz);

#endif
