// Every actor's turn, in the order of their slots: move, animate, run the script, look for hits.
#ifndef CORE_TURNS_H
#define CORE_TURNS_H

void turns_take(void);

#endif
