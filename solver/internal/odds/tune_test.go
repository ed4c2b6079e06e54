package odds_test

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/internal/odds"
	"lampless/solver/internal/testmine"
)

// BenchmarkTune searches for better weights than those of terrain.go, by an evolution strategy. Each generation
// tries some settings around a centre on fresh mines, and moves the centre to the mean of the best.
// It prints the last centre, and reports its score against today's on mines that had no part in the search.
//
//	go test ./solver/internal/odds -run '^$' -bench Tune -benchtime 1x -v
func BenchmarkTune(b *testing.B) {
	const generations, tries, parents, seedsEach = 30, 16, 4, 6
	const firstSeed, checkSeed, checkSeeds = 1_000_000, 2_000_000, 100 // clear of the seeds that the figures use
	today := odds.Current()
	defer odds.Use(today)

	rng, centre := rand.New(rand.NewPCG(1, 1)), pointOf(today)
	for generation := range generations {
		mines := dig(testmine.Tuning, uint64(firstSeed+generation*seedsEach), seedsEach)
		trials := make([]trial, tries)
		for i := range trials {
			trials[i].point = centre.nudged(rng, 1-0.6*float64(generation)/generations)
			trials[i].score = score(trials[i].point.setting(), mines)
		}
		slices.SortFunc(trials, func(a, b trial) int { return cmp.Compare(a.score, b.score) })
		centre = mean(trials[:parents])
	}

	found := centre.setting()
	b.Log(found)
	b.ReportMetric(0, "ns/op")
	for unit, families := range map[string][]testmine.Family{"found/today": testmine.Tuning, "held-out-found/today": testmine.HeldOut} {
		mines := dig(families, checkSeed, checkSeeds)
		b.ReportMetric(score(found, mines)/score(today, mines), unit)
	}
}

func TestTheTunerPrefersTodaysWeightsToNone(t *testing.T) {
	today, mines := odds.Current(), dig(testmine.Tuning[:4], 1, 3)
	defer odds.Use(today)
	moves := func(s odds.Setting) (sum float64) {
		odds.Use(s)
		for _, mine := range mines {
			sum += math.Log(expectedCost(mine, func() time.Duration { return 0 }))
		}
		return sum
	}
	if tuned, least := moves(pointOf(today).setting()), moves(point{}.setting()); tuned >= least {
		t.Errorf("today's weights score %g, and the least of each %g", tuned, least)
	}
}

// point is a setting with fractions.
type point [2][10]float64

type trial struct {
	point point
	score float64
}

func pointOf(s odds.Setting) (p point) {
	for i := range p {
		for j := range p[i] {
			p[i][j] = float64(s[i][j])
		}
	}
	return p
}

func (p point) setting() (s odds.Setting) {
	for i := range p {
		for j, knob := range odds.Knobs {
			s[i][j] = int(math.Round(min(max(p[i][j], knob.Least), knob.Most)))
		}
	}
	return s
}

func (p point) nudged(rng *rand.Rand, steps float64) point {
	for i := range p {
		for j, knob := range odds.Knobs {
			p[i][j] = min(max(p[i][j]+steps*knob.Step*rng.NormFloat64(), knob.Least), knob.Most)
		}
	}
	return p
}

func mean(trials []trial) (p point) {
	for _, t := range trials {
		for i := range p {
			for j := range p[i] {
				p[i][j] += t.point[i][j] / float64(len(trials))
			}
		}
	}
	return p
}

func dig(families []testmine.Family, firstSeed, seeds uint64) (mines []testmine.Sealed) {
	for _, f := range families {
		for seed := range seeds {
			mines = append(mines, f.Draft(firstSeed+seed))
		}
	}
	return mines
}

// score is the geometric mean, over some mines, of the nanoseconds that it takes to get out.
func score(s odds.Setting, mines []testmine.Sealed) float64 {
	odds.Use(s)
	var logs float64
	for _, mine := range mines {
		began := time.Now()
		logs += math.Log(expectedCost(mine, func() time.Duration { return time.Since(began) }))
	}
	return math.Exp(logs / float64(len(mines)))
}

// exitShares is how often [testmine.Family.Mine] digs each kind of exit. The floor counts double, since there `nearest` is hardest to beat.
var exitShares = [...]float64{testmine.Door: 4, testmine.Crack: 4, testmine.Floor: 2, testmine.Roof: 1}

// expectedCost explores a sealed mine once, and notes when each cell that might have been its exit is first
// probed. So one run stands for a run to every possible exit. A move costs 1 µs, besides the time so far.
func expectedCost(mine testmine.Sealed, elapsed func() time.Duration) float64 {
	at, size, moves := mine.Start(), mine.Extent(), 0
	costs := map[world.Pos]time.Duration{}
	cost := func() time.Duration { return time.Duration(moves)*time.Microsecond + elapsed() }
	solver.Maze(at.X, at.Y, at.Z, size.X, size.Y, size.Z, func(dx, dy, dz int) (x, y, z int, exit bool) {
		step := world.Pos{X: dx, Y: dy, Z: dz}
		if moves++; mine.Goal(at.Add(step)) {
			costs[at.Add(step)] = cost()
		}
		at, _ = mine.Move(at, step)
		return at.X, at.Y, at.Z, false
	}, make([]byte, size.X*size.Y*size.Z))

	var sum, shares float64
	last := cost()
	for kind, exits := range mine.Exits {
		for _, exit := range exits {
			share := exitShares[kind] / float64(len(exits))
			sum, shares = sum+share*float64(cmp.Or(costs[exit], last)), shares+share
		}
	}
	return sum / shares
}
