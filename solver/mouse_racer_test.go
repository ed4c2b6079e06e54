package solver_test

import (
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"

	"lampless/bitmap/corpus"
	"lampless/bitmap/format"
	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
	"lampless/solver/clock"
	"lampless/solver/referee"
)

func checkRace(tb testing.TB, maze world.World, robot clock.Robot) referee.Result {
	tb.Helper()
	racer, _ := referee.Find("racer", world.KindWalls)
	got := referee.Run(maze, racer, referee.Options{Robot: &robot})
	if math.Abs(got.BestTime-got.Fastest) > 0.00015 || got.Bumps != 0 || (got.Outcome == referee.Solved) != (got.Shortest >= 0) {
		tb.Fatalf("%+v, %+v\n%s", got, *got.Times, drawn(maze))
	}
	return got
}

func TestRacerDrivesTheFastestRoute(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 0))
	for _, list := range []string{"", "top=6,accel=20", "turn=0.3"} {
		robot, _ := clock.ParseRobot(list)
		for range 150 {
			checkRace(t, randomWallMaze(rng, 12), robot)
		}
	}
	checkRace(t, testworld.Of(t, "mouse:64x64:1"), clock.Robot{}) // past 1,024 cells it follows up routes that it knows to be blocked
}

// binaryMazes returns one in so many of them.
func binaryMazes(tb testing.TB, oneIn int) (mazes []world.World, peerMoves []int) {
	for i, row := range corpus.Expected(tb, "mazes") {
		if i%oneIn == 0 && strings.HasPrefix(row.Fields["file"], "binary/") {
			maze, _, err := format.Read(row.Read(), format.Options{})
			if err != nil {
				tb.Fatal(err)
			}
			moves, _ := strconv.Atoi(row.Fields["peer_moves"]) // which is blank where there is no route
			mazes, peerMoves = append(mazes, maze), append(peerMoves, moves)
		}
	}
	return mazes, peerMoves
}

// racerAgainstPeer returns its searching moves, which are all before the speed run, over the peer's.
func racerAgainstPeer(tb testing.TB, mazes []world.World, peerMoves []int) float64 {
	searching, peer := 0, 0
	for i, maze := range mazes {
		if got := checkRace(tb, maze, clock.Robot{}); got.Shortest >= 0 {
			searching, peer = searching+got.Runs[len(got.Runs)-1].From, peer+peerMoves[i]
		}
	}
	return float64(searching) / float64(peer)
}

func TestRacerBeatsThePeer(t *testing.T) {
	mazes, peerMoves := binaryMazes(t, 5)
	if ratio := racerAgainstPeer(t, mazes, peerMoves); ratio >= 1 {
		t.Errorf("%.3f times the peer's moves", ratio)
	}
}

// BenchmarkRacer also holds each best time to the fastest, on all the mazes.
func BenchmarkRacer(b *testing.B) {
	mazes, peerMoves := binaryMazes(b, 1)
	began := time.Now()
	for _, maze := range mazes {
		runNamed(b, maze, "prover", nil)
	}
	prover, ratio := time.Since(began), 0.0
	for b.Loop() {
		ratio = racerAgainstPeer(b, mazes, peerMoves)
	}
	if ratio > 0.95 {
		b.Errorf("%.3f times the peer's moves, want at most 0.95", ratio)
	}
	b.ReportMetric(ratio, "x-peer-moves")
	b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(prover), "x-prover-time")
}
