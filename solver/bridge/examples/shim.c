/* Runs a C Maze(...) as a Lampless solver, and times it. Compile it beside the file that defines Maze:
 *
 *   cc -O2 -o walker shim.c maze.c
 *   lampless solve tower:8x8x3:1 --exec ./walker
 *   lampless bench caves:32x32x16:1-100 --exec ./walker --solver prospector --rank time
 *
 * For a file in C++, use c++. Then, or if the file relies on Boolean, MoveProc, TRUE
 * or FALSE without declaring them, add: -include maze.h
 */
#define _DEFAULT_SOURCE 1

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef _WIN32
#include <windows.h>
#else
#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <time.h>
#endif

#include "maze.h"

/* A callback returns an int, which reads rightly however narrow the solver's own Boolean is. */
typedef int Callback(long dx, long dy, long dz, long *x, long *y, long *z);

/* One move and its reply. */
typedef struct {
  short x, y, z;
  char move, isExit;
} Step;

static long start[3], size[3];
static char *map;
static int commands; /* the real standard output; whatever Maze prints goes to standard error instead */

static void runMaze(Callback *move) {
  Maze(start[0], start[1], start[2], size[0], size[1], size[2], (MoveProc)(void (*)(void))move, map);
}

static char moveNumber(long dx, long dy, long dz) { return (char)(dx + 3 * dy + 9 * dz); }

static void say(const char *line) {
  if (write(commands, line, strlen(line)) < 0) exit(1);
}

static void fail(const char *why) {
  fprintf(stderr, "shim: %s\n", why);
  exit(1);
}

static void ask(const char *query, long reply[3]) {
  say(query);
  if (scanf("%ld %ld %ld", &reply[0], &reply[1], &reply[2]) != 3) fail("no reply; run this with lampless solve MAZE --exec");
}

/* The clock, in nanoseconds. */

#ifdef _WIN32
static long long now(void) {
  LARGE_INTEGER ticks, perSecond;
  QueryPerformanceCounter(&ticks);
  QueryPerformanceFrequency(&perSecond);
  return (long long)(1e9 * (double)ticks.QuadPart / (double)perSecond.QuadPart);
}
#else
static long long now(void) {
  struct timespec t;
#ifdef __APPLE__ /* whose usual clock counts whole microseconds */
  clock_gettime(CLOCK_MONOTONIC_RAW, &t);
#else
  clock_gettime(CLOCK_MONOTONIC, &t);
#endif
  return t.tv_sec * 1000000000LL + t.tv_nsec;
}
#endif

static long long clockCost, resumedAt, totalThought;

static void measureClock(void) {
  int i;
  for (i = 0; i < 100; i++) {
    const long long before = now(), cost = now() - before;
    if (i == 0 || cost < clockCost) clockCost = cost;
  }
}

/* Returns how long Maze has run since it last had a reply. */
static long long thought(void) {
  const long long since = now() - resumedAt, own = since > clockCost ? since - clockCost : 0;
  totalThought += own;
  return own;
}

/* The second run. Between moves the processor serves the pipe, and so Maze comes back to cold caches, which can
 * double its time. So a copy of this process, made before Maze began, runs it again on the recorded replies with no pause.
 * If Maze then makes other moves, or there is no fork, the times of the first run stand. */

static FILE *record; /* takes each Step to the copy, if there is one */

#ifdef _WIN32
static void prepareSecondRun(void) {}
static void awaitSecondRun(void) {}
#else
static pid_t copy;
static const Step *next, *end;

static int repeatMove(long dx, long dy, long dz, long *x, long *y, long *z) {
  if (next == end || next->move != moveNumber(dx, dy, dz)) _exit(0);
  const Step step = *next++;
  *x = step.x, *y = step.y, *z = step.z;
  return step.isExit;
}

static void secondRun(FILE *recorded) {
  Step *steps = NULL;
  size_t count = 0, room;
  for (room = 1024; !feof(recorded); room *= 2) {
    if ((steps = (Step *)realloc(steps, room * sizeof(Step))) == NULL || ferror(recorded)) return;
    count += fread(steps + count, sizeof(Step), room - count, recorded);
  }
  next = steps, end = steps + count;
  if (!freopen("/dev/null", "w", stdout) || !freopen("/dev/null", "w", stderr)) return;
  mlockall(MCL_CURRENT); /* so that loading the program is not counted either */
  alarm(5);
  resumedAt = now();
  runMaze(repeatMove);
  const long long inAll = thought();
  char line[40];
  snprintf(line, sizeof line, "thoughtInAll %lld\n", inAll);
  if (next == end) say(line);
}

static void prepareSecondRun(void) {
  int ends[2];
  fflush(NULL);
  if (pipe(ends) != 0 || (copy = fork()) < 0) return;
  close(ends[copy == 0]);
  if (copy == 0) {
    secondRun(fdopen(ends[0], "r"));
    _exit(0);
  }
  record = fdopen(ends[1], "w");
}

static void awaitSecondRun(void) {
  if (record == NULL) return;
  const int worthIt = totalThought < 2000000000;
  fflush(record);
  if (!worthIt) kill(copy, SIGKILL);
  fclose(record);
  waitpid(copy, NULL, 0);
}
#endif

/* The first run. */

static int makeAMove(long dx, long dy, long dz, long *x, long *y, long *z) {
  const long long own = thought();
  char line[120], word[8];
  fflush(stdout); /* so that what it printed is logged at this step */
  snprintf(line, sizeof line, "thought %lld\nmove %ld %ld %ld\n", own, dx, dy, dz);
  say(line);
  if (scanf("%7s %ld %ld %ld", word, x, y, z) != 4) fail("no reply to a move");
  const Step step = {(short)*x, (short)*y, (short)*z, moveNumber(dx, dy, dz), (char)(strcmp(word, "exit") == 0)};
  if (record) fwrite(&step, sizeof step, 1, record);
  resumedAt = now();
  return step.isExit;
}

int main(void) {
  commands = dup(STDOUT_FILENO);
  dup2(STDERR_FILENO, STDOUT_FILENO);
  setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
  ask("mineSize\n", size);
  ask("position\n", start);
  if ((map = (char *)calloc((size_t)(size[0] * size[1] * size[2]), 1)) == NULL) fail("out of memory");
  measureClock();
  prepareSecondRun();
  resumedAt = now();
  runMaze(makeAMove);
  char line[40];
  snprintf(line, sizeof line, "thought %lld\n", thought());
  fflush(stdout);
  say(line);
  awaitSecondRun();
  free(map);
  return 0;
}
