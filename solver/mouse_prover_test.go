package solver_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"lampless/bitmap/corpus"
	"lampless/bitmap/format"
	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

func checkProof(t *testing.T, maze world.World) {
	t.Helper()
	record := trace.New(maze)
	got := runNamed(t, maze, "prover", record)
	solved, home := got.Outcome == referee.Solved, record.Pose(record.Steps()).At == maze.Start()
	if *got.Route != got.Shortest || got.Bumps != 0 || got.Shortest >= 0 && !(solved && home) || got.Shortest < 0 && got.Outcome != referee.NoWayOut {
		t.Fatalf("%+v, route %d, home %v\n%s", got, *got.Route, home, drawn(maze))
	}
}

func TestProverProvesAndReturns(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 0))
	for range 600 {
		checkProof(t, randomWallMaze(rng, 12))
	}
	// Past 1,024 cells it works from floods that are out of date.
	for range 25 {
		checkProof(t, randomWallMaze(rng, 64))
	}
	checkProof(t, testworld.Of(t, "mouse:64x64:1"))
}

// proverAgainstPeer sums the moves on every second solvable contest maze from the first, and on the others.
func proverAgainstPeer(tb testing.TB) (moves, peer [2]int) {
	half := 0
	for _, row := range corpus.Expected(tb, "mazes") {
		if !strings.HasPrefix(row.Fields["file"], "binary/") || row.Int("shortest") < 0 {
			continue
		}
		maze, _, err := format.Read(row.Read(), format.Options{})
		if err != nil {
			tb.Fatal(err)
		}
		got := runNamed(tb, maze, "prover", nil)
		if *got.Route != row.Int("shortest") {
			tb.Errorf("%s: route %d, want %d", row.Path, *got.Route, row.Int("shortest"))
		}
		moves[half] += got.Moves
		peer[half] += row.Int("peer_moves")
		half = 1 - half
	}
	return moves, peer
}

func TestProverBeatsThePeer(t *testing.T) {
	moves, peer := proverAgainstPeer(t)
	if ratio := float64(moves[0]+moves[1]) / float64(peer[0]+peer[1]); ratio > 0.85 {
		t.Errorf("%.3f times the peer's moves, want at most 0.85", ratio)
	}
}

func BenchmarkProver(b *testing.B) {
	var moves, peer [2]int
	for b.Loop() {
		moves, peer = proverAgainstPeer(b)
	}
	b.ReportMetric(float64(moves[0]+moves[1]), "moves")
	b.ReportMetric(float64(moves[0]+moves[1])/float64(peer[0]+peer[1]), "x-peer")
	b.ReportMetric(float64(moves[0])/float64(peer[0]), "x-peer-fitted")
	b.ReportMetric(float64(moves[1])/float64(peer[1]), "x-peer-others")
}
