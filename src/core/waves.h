// Brings on the enemies whose time has come.
#ifndef CORE_WAVES_H
#define CORE_WAVES_H

void waves_spawn(void);

#endif
