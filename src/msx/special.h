// The special weapon, on the name table.
#ifndef MSX_SPECIAL_H
#define MSX_SPECIAL_H

void special_open(void);
void special_draw(void);

#endif
