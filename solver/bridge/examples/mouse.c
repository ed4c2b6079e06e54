/* A flood-fill mouse that keeps its walls at one bit each, and shows Lampless those very bytes.
 *
 *   cc -O2 -o mouse mouse.c
 *   lampless mouse:16x16:3 --exec ./mouse
 *
 * It takes the start and the goal of mms. Its one command that mms lacks, setWalls, has no reply, so it runs there too.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "walls.h"

enum { NORTH, EAST, SOUTH, WEST };
enum { MOST = 32, FAR = MOST * MOST }; /* the longest side, and more than any distance */
static const int ROWS_ON[4] = {1, 0, -1, 0}, COLS_ON[4] = {0, 1, 0, -1};

static int rows, cols;
static unsigned char horizontal[MOST * MOST / 8], vertical[MOST * MOST / 8]; /* at 16x16, 30 bytes of each are used */
static int distance[MOST][MOST];

static const char *ask(const char *command) {
  static char reply[16];
  puts(command);
  fflush(stdout);
  if (scanf("%15s", reply) != 1) exit(1);
  return reply;
}

/* Returns the array that holds a side of a cell, and stores the index of its bit. The outer wall has none. */
static unsigned char *locate(int row, int col, int side, int *index) {
  if (side == SOUTH) row--;
  if (side == WEST) col--;
  if (side == NORTH || side == SOUTH) {
    *index = cols * row + col;
    return row >= 0 && row < rows - 1 ? horizontal : NULL;
  }
  *index = rows * col + row;
  return col >= 0 && col < cols - 1 ? vertical : NULL;
}

static int existWall(int row, int col, int side) {
  int i;
  const unsigned char *array = locate(row, col, side, &i);
  return array == NULL || (array[i / 8] >> i % 8 & 1);
}

static void setWall(int row, int col, int side) {
  int i;
  unsigned char *array = locate(row, col, side, &i);
  if (array != NULL) array[i / 8] |= 1 << i % 8;
}

/* Numbers each cell with its distance from the centre, as if every wall that it has not seen were absent. */
static void flood(void) {
  int queue[MOST * MOST], length = 0;
  for (int row = 0; row < rows; row++) {
    for (int col = 0; col < cols; col++) {
      const int central = abs(2 * row + 1 - rows) <= 1 && abs(2 * col + 1 - cols) <= 1;
      distance[row][col] = central ? 0 : FAR;
      if (central) queue[length++] = row * MOST + col;
    }
  }
  for (int head = 0; head < length; head++) {
    const int row = queue[head] / MOST, col = queue[head] % MOST;
    for (int side = NORTH; side <= WEST; side++) {
      const int nextRow = row + ROWS_ON[side], nextCol = col + COLS_ON[side];
      if (existWall(row, col, side) || distance[nextRow][nextCol] != FAR) continue;
      distance[nextRow][nextCol] = distance[row][col] + 1;
      queue[length++] = nextRow * MOST + nextCol;
    }
  }
}

static int downhill(int row, int col, int side) {
  return !existWall(row, col, side) && distance[row + ROWS_ON[side]][col + COLS_ON[side]] < distance[row][col];
}

int main(void) {
  static const char *const LOOKS[4] = {"wallFront", "wallRight", "wallBack", "wallLeft"};
  int row = 0, col = 0, heading = NORTH;
  cols = atoi(ask("mazeWidth"));
  rows = atoi(ask("mazeHeight"));
  if (rows > MOST || cols > MOST) {
    fprintf(stderr, "the maze is larger than %dx%d\n", MOST, MOST);
    return 1;
  }
  for (;;) {
    for (int turns = 0; turns < 4; turns++) {
      if (strcmp(ask(LOOKS[turns]), "true") == 0) setWall(row, col, (heading + turns) % 4);
    }
    showWalls(horizontal, vertical, rows, cols);
    flood();
    if (distance[row][col] == 0) return 0;
    if (distance[row][col] == FAR) {
      fprintf(stderr, "the goal cannot be reached\n");
      return 0;
    }
    int turns = 0;
    while (!downhill(row, col, (heading + turns) % 4)) turns++;
    if (turns == 3) ask("turnLeft");
    for (int i = 0; i < turns % 3; i++) ask("turnRight");
    heading = (heading + turns) % 4;
    ask("moveForward");
    row += ROWS_ON[heading];
    col += COLS_ON[heading];
  }
}
