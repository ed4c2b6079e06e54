/* The C form of a mine solver. shim.c makes a program of any file that defines Maze. */
#ifndef LAMPLESS_MAZE_H
#define LAMPLESS_MAZE_H

#include <stdbool.h>

#ifndef TRUE
#define TRUE 1
#endif
#ifndef FALSE
#define FALSE 0
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef unsigned char Boolean;

/* Tries one move, stores the resting position, and returns true at an exit. */
typedef Boolean (*MoveProc)(long xMove, long yMove, long zMove, long *newXPos, long *newYPos, long *newZPos);

/* Returns true once MakeAMove has, or false if no exit can be reached.
   mapStorage is one zeroed byte a cell. */
Boolean Maze(long xPos, long yPos, long zPos, long xSize, long ySize, long zSize, MoveProc MakeAMove, char *mapStorage);

#ifdef __cplusplus
}
#endif

#endif
