/* Runs a C Maze(...) as a Lampless solver. Compile it beside the file that defines Maze:
 *
 *   cc -O2 -o walker shim.c maze.c
 *   lampless solve tower:8x8x3:1 --exec ./walker
 *
 * For a file in C++, use c++. Then, or if the file relies on Boolean, MoveProc, TRUE
 * or FALSE without declaring them, add: -include maze.h
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "maze.h"

/* The real standard output. Whatever Maze prints goes to standard error instead. */
static int commands;

static void tell(const char *line) {
  if (write(commands, line, strlen(line)) < 0) exit(1);
}

static void fail(const char *why) {
  fprintf(stderr, "shim: %s\n", why);
  exit(1);
}

static void ask(const char *query, long *x, long *y, long *z) {
  tell(query);
  if (scanf("%ld %ld %ld", x, y, z) != 3) fail("no reply; run this with lampless solve MAZE --exec");
}

/* It returns an int, which reads rightly however narrow the solver's own Boolean is. */
static int makeAMove(long dx, long dy, long dz, long *x, long *y, long *z) {
  char line[80], word[8];
  snprintf(line, sizeof line, "move %ld %ld %ld\n", dx, dy, dz);
  tell(line);
  if (scanf("%7s %ld %ld %ld", word, x, y, z) != 4) fail("no reply to a move");
  return strcmp(word, "exit") == 0;
}

int main(void) {
  long x, y, z, xSize, ySize, zSize;
  commands = dup(STDOUT_FILENO);
  dup2(STDERR_FILENO, STDOUT_FILENO);
  ask("mineSize\n", &xSize, &ySize, &zSize);
  ask("position\n", &x, &y, &z);
  char *map = (char *)calloc((size_t)(xSize * ySize * zSize), 1);
  if (map == NULL) fail("out of memory");
  Maze(x, y, z, xSize, ySize, zSize, (MoveProc)(void (*)(void))makeAMove, map);
  free(map);
  return 0;
}
