// The script language. One row here and one handler make an instruction: the opcode, the dispatch
// table, the assembler and the test of the reference all follow from the row.
#ifndef CORE_OPCODES_H
#define CORE_OPCODES_H

#include "core/state.h"

// X(handler, spelling, operands). Each operand is `name:type`, and is stored in the order given.
//
//   Type      Written as                                       Stored as
//   digit     1 to 8, in place of the spelling's `#`           a byte
//   times     1 to 9 in place of the `#`, or nothing for 1     a byte
//   byte      -128 to 255                                      a value (below)
//   A..B      A to B                                           a value
//   speed     units a tick, -15.875 to 15.875                  a value, in eighths
//   pattern   a sprite's name, a number, or `none`             a value
//   variable  one that can be written                          its number
//   word      1 to 65535                                       a Word
//   place     PLACE_MIN to PLACE_MAX                           a Word, as a place
//   points    0 to 999999                                      AWARD_DIGITS digits
//   enemy     an enemy's name                                  its kind's number
//   tune      a tune's name, or `none`                         its number in the level
//   label     a label of code                                  a Word: its offset in the bank
//   handler   a label of code, or `none`                       the same, or NO_LABEL
//   table     a label of DATA                                  the offset of: last index, bytes
#define OPCODES(X)                                                                     \
    /* Classic. CEND is 0, so that a script that runs into empty memory ends there. */ \
    X(cend, "CEND", "")                                                                \
    X(cput, "CPUT", "")                                                                \
    X(sizeset, "SIZESET", "width:0..63, height:0..127")                                \
    X(ptnset, "PTNSET", "pattern:pattern")                                             \
    X(infset, "INFSET#", "n:digit, value:byte")                                        \
    X(inj1, "I#J1", "n:digit, target:label")                                           \
    X(cntini, "CNT#INI", "n:digit")                                                    \
    X(count, "COUNT#", "n:digit, value:byte")                                          \
    X(jlb, "JLB", "target:label")                                                      \
    X(jump, "JUMP", "target:label")                                                    \
    X(xinc, "XINC#", "cells:times")                                                    \
    X(xdec, "XDEC#", "cells:times")                                                    \
    X(yinc, "YINC#", "cells:times")                                                    \
    X(ydec, "YDEC#", "cells:times")                                                    \
    X(shot, "SHOT", "size:1..3, power:0..255, direction:0..31")                        \
    X(hit, "HIT", "damage:0..255")                                                     \
    X(bomb, "BOMB", "pattern:pattern, frames:1..127")                                  \
    /* Flow */                                                                         \
    X(wait, "WAIT", "ticks:1..255")                                                    \
    X(idle, "IDLE", "")                                                                \
    X(jnlb, "JNLB", "target:label")                                                    \
    X(jeq, "JEQ", "a:byte, b:byte, target:label")                                      \
    X(jne, "JNE", "a:byte, b:byte, target:label")                                      \
    X(jlt, "JLT", "a:byte, b:byte, target:label")                                      \
    X(jge, "JGE", "a:byte, b:byte, target:label")                                      \
    X(jneg, "JNEG", "a:byte, target:label")                                            \
    X(jbit, "JBIT", "a:byte, mask:byte, target:label")                                 \
    X(loop, "LOOP", "counter:variable, target:label")                                  \
    X(call, "CALL", "target:label")                                                    \
    X(ret, "RET", "")                                                                  \
    /* Arithmetic */                                                                   \
    X(set, "SET", "result:variable, value:byte")                                       \
    X(add, "ADD", "result:variable, value:byte")                                       \
    X(sub, "SUB", "result:variable, value:byte")                                       \
    X(mask, "AND", "result:variable, value:byte")                                      \
    X(merge, "OR", "result:variable, value:byte")                                      \
    X(toggle, "XOR", "result:variable, value:byte")                                    \
    X(shl, "SHL", "result:variable, bits:0..7")                                        \
    X(shr, "SHR", "result:variable, bits:0..7")                                        \
    X(sar, "SAR", "result:variable, bits:0..7")                                        \
    X(neg, "NEG", "result:variable")                                                   \
    X(random, "RANDOM", "result:variable, count:1..255")                               \
    X(lookup, "LOOKUP", "result:variable, table:table, index:0..255")                  \
    X(sine, "SINE", "result:variable, angle:byte, amplitude:0..127")                   \
    X(turn, "TURN", "result:variable, goal:byte, most:0..127")                         \
    /* Motion */                                                                       \
    X(move, "MOVE", "dx:-128..127, dy:-128..127")                                      \
    X(place, "PLACE", "x:place, y:place")                                              \
    X(velocity, "VELOCITY", "vx:speed, vy:speed")                                      \
    X(head, "HEAD", "angle:byte, speed:speed")                                         \
    X(fence, "FENCE", "margin_x:0..127, margin_y:0..87")                               \
    X(steer, "STEER", "table:table, margin_x:0..127, margin_y:0..87")                  \
    X(probe, "PROBE", "dx:-128..127, dy:-128..127")                                    \
    X(course8, "COURSE8", "x:0..255, y:0..255")                                        \
    X(course16, "COURSE16", "x:0..255, y:0..255")                                      \
    X(course32, "COURSE32", "x:0..255, y:0..255")                                      \
    X(shares, "SHARES", "count:0..32")                                                 \
    /* Family */                                                                       \
    X(spawn, "SPAWN", "enemy:enemy, dx:-128..127, dy:-128..127")                       \
    X(spawnb, "SPAWNB", "enemy:enemy, dx:-128..127, dy:-128..127")                     \
    X(follow, "FOLLOW", "dx:-128..127, dy:-128..127")                                  \
    X(orbit, "ORBIT", "angle:byte, radius:0..127")                                     \
    X(detach, "DETACH", "")                                                            \
    X(orphan, "ORPHAN", "")                                                            \
    /* Combat */                                                                       \
    X(anim, "ANIM", "pattern:pattern, frames:1..127, ticks:1..255")                    \
    X(loom, "LOOM", "pattern:pattern")                                                 \
    X(arm, "ARM", "damage:0..255")                                                     \
    X(disarm, "DISARM", "")                                                            \
    X(onhit, "ONHIT", "target:handler")                                                \
    X(ondeath, "ONDEATH", "target:handler")                                            \
    X(tough, "TOUGH", "toughness:word")                                                \
    X(trait, "TRAIT", "traits:0..255")                                                 \
    X(untrait, "UNTRAIT", "traits:0..255")                                             \
    X(muzzle, "MUZZLE", "dx:-128..127, dy:-128..127")                                  \
    X(bullet, "BULLET", "size:1..3, power:0..255, angle:byte, speed:speed")            \
    X(lob, "LOB", "power:0..255, dx:-128..127, dy:-128..127")                          \
    X(cancel, "CANCEL", "")                                                            \
    X(explode, "EXPLODE", "pattern:pattern, frames:1..127")                            \
    X(finale, "FINALE", "")                                                            \
    X(vanish, "VANISH", "")                                                            \
    /* The player */                                                                   \
    X(fire, "FIRE", "")                                                                \
    X(guard, "GUARD", "")                                                              \
    X(revive, "REVIVE", "")                                                            \
    X(repair, "REPAIR", "shield:0..255")                                               \
    X(charge, "CHARGE", "energy:0..255")                                               \
    X(give, "GIVE", "weapon:1..12")                                                    \
    X(score, "SCORE", "points:points")                                                 \
    /* The level */                                                                    \
    X(scroll, "SCROLL", "speed:speed")                                                 \
    X(hold, "HOLD", "")                                                                \
    X(release, "RELEASE", "")                                                          \
    X(sound, "SOUND", "sound:0..255")                                                  \
    X(music, "MUSIC", "tune:tune")                                                     \
    X(win, "WIN", "")

#define OPCODE_CONSTANT(handler, spelling, operands) OP_##handler,
enum { OPCODES(OPCODE_CONSTANT) OPCODE_COUNT };

// Variables that are not plain bytes. Scripts may write the first list. X(name, meaning)
#define PROPERTIES(X)                                         \
    X(x, "The actor's centre, held within 0 to 255")          \
    X(y, "Likewise, downwards")                               \
    X(vx, "Its velocity in eighths of a unit a tick, signed") \
    X(vy, "Likewise, downwards")                              \
    X(depth, "How far away it is")                            \
    X(vz, "Its speed away from the ship, in eighths, signed") \
    X(frame, "The number of the pattern that it shows")

#define SENSORS(X)                                                                      \
    X(dx, "From the actor to the ship, signed, held within -128 to 127")                \
    X(dy, "Likewise, downwards")                                                        \
    X(distance, "To the ship, within 12%, held at 255")                                 \
    X(aim, "The angle from its muzzle to the ship")                                     \
    X(ship_x, "The ship's centre")                                                      \
    X(ship_y, "Likewise, downwards")                                                    \
    X(sight_y, "The reticle's row in the depth view, which is above the ship")          \
    X(toughness, "What is left, held at 255")                                           \
    X(hit_by, "The weapon that last hit the actor: 0 for none")                         \
    X(hit_by_beam, "1 if that was a beam, else 0")                                      \
    X(crowd, "How many actors there are, with the ship and itself")                     \
    X(member, "Its place in its wave, from 0; a child's is one more than its parent's") \
    X(pad, "The sum of the buttons held: `pad_up` and the rest")                        \
    X(stick, "The same without `pad_fire`: 0 to 31")                                    \
    X(tick, "Ticks since the level began, modulo 256")                                  \
    X(difficulty, "`easy`, `normal`, `hard` or `expert`: 0 to 3")                       \
    X(shield, "The ship's")                                                             \
    X(energy, "The ship's")                                                             \
    X(in_depth, "1 in the depth view, else 0")                                          \
    X(on_field, "1 while the actor's centre is on the field, else 0")

#define VARIABLE_CONSTANT(name, meaning) VAR_##name,
enum {
    VAR_INFO = WORK_INFO,                  // i1 to i8
    VAR_COUNTERS = WORK_COUNTERS,          // c1 to c8
    VAR_OWN = WORK_VARIABLES,              // v1 to v8
    VAR_PARENT = WORK_SIZE,                // p1 to p8: the parent's v1 to v8
    VAR_GLOBALS = VAR_PARENT + WORK_GROUP, // g1 to g16
    VAR_LAST_BYTE = VAR_GLOBALS + GLOBAL_LIMIT - 1,
    PROPERTIES(VARIABLE_CONSTANT) SENSORS(VARIABLE_CONSTANT) VARIABLE_COUNT,
    VAR_FIRST_PROPERTY = VAR_x,
    VAR_FIRST_SENSOR = VAR_dx,
};

// A value is one byte that stands for itself, or VALUE_ESCAPE and then one of:
//   a variable's number;
//   VALUE_ESCAPE again, for that number itself;
//   VALUE_BY_DIFFICULTY and a byte for each difficulty.
enum { VALUE_ESCAPE = 0x80, VALUE_BY_DIFFICULTY = 0x81 };

// Jumps, calls and returns that one actor may make in one tick: enough for a loop over every bullet
// six times, and few enough that a loop with no WAIT is caught at once.
enum { JUMP_LIMIT = 255 };

#endif
