// A stage boss's last explosion: rings of sparks that cross the whole field.
#ifndef MSX_FINALE_H
#define MSX_FINALE_H

void finale_draw(void);

#endif
