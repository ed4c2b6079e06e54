/* Shows Lampless a mouse's wall arrays, from C or C++. Call showWalls whenever they may have changed.
 *
 *   horizontal: the wall north of (row, col) is bit cols * row + col
 *   vertical:   the wall east of (row, col) is bit rows * col + row
 *
 * Bit i is bit i % 8 of byte i / 8, and 1 is a wall. The outer wall is not stored.
 * On a little-endian machine, arrays of wider words have the same layout.
 */
#ifndef LAMPLESS_WALLS_H
#define LAMPLESS_WALLS_H

#include <stdio.h>

static inline void showBits(const void *array, int bits) {
  for (int i = 0; i < (bits + 7) / 8; i++) printf("%02x", ((const unsigned char *)array)[i]);
}

static inline void showWalls(const void *horizontal, const void *vertical, int rows, int cols) {
  printf("setWalls ");
  showBits(horizontal, (rows - 1) * cols);
  showBits(vertical, (cols - 1) * rows);
  printf("\n");
}

#endif
