/* A sample Maze(...), for shim.c. It tries an unknown cell if there is one
 * beside it, and otherwise enters the one that it has entered least. It is short
 * rather than good: it gives up when every way on is worn out. */
#include "maze.h"

enum { UNKNOWN = 0, WORN_OUT = 254, ROCK = 255 }; /* in between: how often a cell was entered */

Boolean Maze(long x, long y, long z, long xSize, long ySize, long zSize, MoveProc MakeAMove, char *mapStorage) {
  unsigned char *map = (unsigned char *)mapStorage;
  for (;;) {
    unsigned char *least = 0;
    long best[3] = {0, 0, 0};
    for (int i = 0; i < 27; i++) {
      const long dx = i % 3 - 1, dy = i / 3 % 3 - 1, dz = i / 9 - 1;
      const long tx = x + dx, ty = y + dy, tz = z + dz;
      if ((dx == 0 && dy == 0) || tx < 0 || ty < 0 || tz < 0 || tx >= xSize || ty >= ySize || tz >= zSize) continue;
      unsigned char *cell = &map[(tz * ySize + ty) * xSize + tx];
      if (*cell < WORN_OUT && (!least || *cell < *least)) {
        least = cell;
        best[0] = dx, best[1] = dy, best[2] = dz;
      }
    }
    if (!least) return false;

    const long fromX = x, fromY = y;
    if (MakeAMove(best[0], best[1], best[2], &x, &y, &z)) return true;
    *least = x == fromX && y == fromY ? ROCK : *least + 1;
  }
}
