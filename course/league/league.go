// Package league ranks a class's blind solvers or explorers over mazes that the students have not tried, and writes the page
// that shows it. The page is for publishing, so nothing that a hand-in could have written gets into it: only counts, steps,
// and what the referee works out from those.
package league

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"sync"

	"lampless/bitmap/format"
	"lampless/bitmap/world"
	"lampless/solver/referee"
	"lampless/solver/source"
)

// PracticeSeeds is the last of the seeds that "Run on twenty" gives every student.
const PracticeSeeds = 20

// The limits on replays, which keep the page of a large class under 20 MB. They change no rank.
const (
	replayedMazes = 20
	mostPerEntry  = 128 << 10 // bytes of trace files
	mostPerPage   = 8 << 20
	mostDrawn     = 50_000 // expansions, past which a run's searches could not fit
)

// League is the contest against one built-in solver. Any number of goroutines may use it.
type League struct {
	builtIn referee.Solver
	mazes   []source.Maze
	par     func() par
}

// par is how the built-in solver fares.
type par struct {
	runs  []Run
	sense int
	// course is the same for two leagues just if their entries can be compared.
	course string
}

// IsPractice reports whether a maze is one that every student has tried.
func IsPractice(m source.Maze) bool { return m.ID != nil && m.ID.Seed <= PracticeSeeds }

// New returns the league over some mazes. options gives the rules under which the hand-ins run.
func New(builtIn referee.Solver, mazes []source.Maze, options func(source.Maze) referee.Options) *League {
	return &League{builtIn, mazes, sync.OnceValue(func() (p par) {
		hash := sha256.New()
		for _, m := range mazes {
			o := options(m)
			o.Trace = nil
			result := referee.Run(m.World, builtIn, o)
			p.runs, p.sense = append(p.runs, runOf(result, result.Outcome == referee.Solved || result.Outcome == referee.NoWayOut)), result.Sense
			fmt.Fprintf(hash, "%d %s", result.Sense, format.Lossless(m.World))
		}
		p.course = fmt.Sprintf("%x", hash.Sum(nil)[:8])
		return p
	})}
}

// mazeName stands in for an ID, which would give away the seeds beside it, and for a path.
func mazeName(i int) string { return fmt.Sprint("Maze ", i+1) }

// Admits reports whether an entry was made over the league's mazes, and by its rules.
func (l *League) Admits(e Entry) bool {
	return e.Course == l.par().course && len(e.Runs) <= len(l.mazes)
}

func (l *League) hasCosts() bool {
	return slices.ContainsFunc(l.mazes, func(m source.Maze) bool { return world.HasCosts(m.World) })
}
