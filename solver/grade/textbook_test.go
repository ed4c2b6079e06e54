package grade_test

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"lampless/bitmap/world"
	"lampless/solver/referee"
)

// node is an entry of a student's frontier.
type node struct {
	at                world.Pos
	parent            *node
	g, h, moves, born int // born counts the expansions before its offer
	tie               int
}

// book is the one loop that textbooks print, with the choices in which they differ and the slips that students make.
type book struct {
	priority func(*node) int
	ties     string // "oldest", "newest" or "random"
	// duplicates is how it keeps from going round:
	//	"closed": it skips an expanded place when that comes off
	//	"seen": it queues a place once
	//	"better": it queues a place whenever its g improves, and expands stale entries too
	//	"fresh": as better, but it skips stale entries
	//	"none": not at all
	duplicates string
	goalTest   string // "pop", "push", "expanded" or "never"
}

var priorities = map[string]func(*node) int{
	"bfs":       func(n *node) int { return n.moves },
	"dfs-map":   func(n *node) int { return -n.born },
	"ucs":       func(n *node) int { return n.g },
	"greedy":    func(n *node) int { return n.h },
	"astar":     func(n *node) int { return n.g + n.h },
	"astar:0.5": func(n *node) int { return 2*n.g + n.h },
	"astar:2.5": func(n *node) int { return 2*n.g + 5*n.h },
}

func (b book) solver() referee.Solver { return referee.Solver{Name: "student", Search: b.search} }

func (b book) search(p *referee.Problem) ([]world.Pos, error) {
	random := rand.New(rand.NewPCG(1, 2))
	frontier := []*node{{at: p.Start()}}
	best, closed := map[world.Pos]int{p.Start(): 0}, map[world.Pos]bool{}
	var found *node
	for born, queued := 1, 0; len(frontier) > 0 && len(frontier) < 2000; born++ {
		n := slices.MinFunc(frontier, func(x, y *node) int { return cmp.Or(b.priority(x)-b.priority(y), x.tie-y.tie) })
		frontier = slices.DeleteFunc(frontier, func(other *node) bool { return other == n })
		if b.duplicates == "closed" && closed[n.at] || b.duplicates == "fresh" && n.g > best[n.at] {
			continue
		}
		if closed[n.at] = true; p.IsGoal(n.at) && b.goalTest == "pop" {
			return n.route(), nil
		}
		successors := p.Successors(n.at)
		if p.IsGoal(n.at) {
			if found = cmp.Or(found, n); b.goalTest != "never" {
				break
			}
		}
		for _, s := range successors {
			next := &node{s.At, n, n.g + s.Cost.Int(), p.Estimate(s.At).Int(), n.moves + 1, born, 0}
			if p.IsGoal(s.At) && b.goalTest == "push" {
				return next.route(), nil
			}
			g, seen := best[s.At]
			if seen && (b.duplicates == "seen" || g <= next.g && (b.duplicates == "better" || b.duplicates == "fresh")) {
				continue
			}
			queued++
			next.tie = map[string]int{"oldest": queued, "newest": -queued, "random": random.IntN(1 << 30)}[b.ties]
			best[s.At], frontier = next.g, append(frontier, next)
		}
	}
	return found.route(), nil
}

func (n *node) route() []world.Pos {
	if n == nil {
		return nil
	}
	return append(n.parent.route(), n.at)
}
