package grade_test

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"lampless/bitmap/world"
	"lampless/solver/referee"
)

// node is an entry of a student's frontier.
type node struct {
	at                world.Pos
	parent            *node
	g, h, moves, born world.Length // born counts the expansions before its offer
	priority          world.Length
}

// book is the one loop that textbooks print, with the choices in which they differ and the slips that students make.
type book struct {
	priority func(*node) world.Length
	ties     string // one of tieRules
	// duplicates is how it keeps from going round:
	//	"closed": it skips an expanded place when that comes off
	//	"seen": it queues a place once
	//	"better": it queues a place whenever its g improves, and expands stale entries too
	//	"fresh": as better, but it skips stale entries
	//	"in place": it gives a waiting place its better g and parent, but not the priority
	//	"none": not at all
	duplicates string
	goalTest   string // "pop", "push", "only push", "expanded" or "never"
}

var priorities = map[string]func(*node) world.Length{
	"bfs":       func(n *node) world.Length { return n.moves },
	"dfs-map":   func(n *node) world.Length { return -n.born },
	"ucs":       func(n *node) world.Length { return n.g },
	"greedy":    func(n *node) world.Length { return n.h },
	"astar":     func(n *node) world.Length { return n.g + n.h },
	"astar:0.5": func(n *node) world.Length { return 2*n.g + n.h },
	"astar:2.5": func(n *node) world.Length { return 2*n.g + 5*n.h },
}

// tieRules choose among the entries of least priority, which are given oldest first.
var tieRules = map[string]func(tied []*node) *node{
	"oldest": func(tied []*node) *node { return tied[0] },
	"newest": func(tied []*node) *node { return tied[len(tied)-1] },
	"random": func(tied []*node) *node { return tied[rand.New(rand.NewPCG(uint64(tied[0].born), 2)).IntN(len(tied))] },
	"low g": func(tied []*node) *node {
		return slices.MinFunc(tied, func(x, y *node) int { return cmp.Compare(x.priority-x.h, y.priority-y.h) })
	},
	"low h": func(tied []*node) *node {
		return slices.MinFunc(tied, func(x, y *node) int { return cmp.Compare(x.h, y.h) })
	},
	"by x": func(tied []*node) *node {
		return slices.MinFunc(tied, func(x, y *node) int { return cmp.Or(x.at.X-y.at.X, x.at.Y-y.at.Y) })
	},
	"by y": func(tied []*node) *node {
		return slices.MinFunc(tied, func(x, y *node) int { return cmp.Or(x.at.Y-y.at.Y, x.at.X-y.at.X) })
	},
}

func (b book) solver() referee.Solver { return b.breaking(tieRules[b.ties]) }

func (b book) breaking(tie func([]*node) *node) referee.Solver {
	return referee.Solver{Name: "student", Search: func(p *referee.Problem) ([]world.Pos, error) { return b.search(p, tie).route(), nil }}
}

func (b book) search(p *referee.Problem, tie func([]*node) *node) (found *node) {
	frontier := []*node{{at: p.Start()}}
	best, closed := map[world.Pos]*node{p.Start(): frontier[0]}, map[world.Pos]bool{}
	for born := world.Length(1); len(frontier) > 0 && len(frontier) < 2000; born++ {
		// What it would skip is no part of a tie.
		frontier = slices.DeleteFunc(frontier, func(n *node) bool {
			return b.duplicates == "closed" && closed[n.at] || b.duplicates == "fresh" && n.g > best[n.at].g
		})
		if len(frontier) == 0 {
			break
		}
		least := slices.MinFunc(frontier, func(x, y *node) int { return cmp.Compare(x.priority, y.priority) }).priority
		n := tie(slices.DeleteFunc(slices.Clone(frontier), func(n *node) bool { return n.priority > least }))
		frontier = slices.DeleteFunc(frontier, func(other *node) bool { return other == n })
		if closed[n.at] = true; p.IsGoal(n.at) && b.goalTest == "pop" {
			return n
		}
		successors := p.Successors(n.at)
		if p.IsGoal(n.at) && b.goalTest != "only push" {
			if found = cmp.Or(found, n); b.goalTest != "never" {
				break
			}
		}
		for _, s := range successors {
			next, old := &node{at: s.At, parent: n, g: n.g + s.Cost, h: p.Estimate(s.At), moves: n.moves + 1, born: born}, best[s.At]
			switch next.priority = b.priority(next); {
			case p.IsGoal(s.At) && strings.HasSuffix(b.goalTest, "push"):
				return next
			case old == nil || b.duplicates == "closed" || b.duplicates == "none" || next.g < old.g && (b.duplicates == "better" || b.duplicates == "fresh"):
				best[s.At], frontier = next, append(frontier, next)
			case b.duplicates == "in place" && next.g < old.g:
				old.g, old.parent = next.g, n
			}
		}
	}
	return found
}

func (n *node) route() []world.Pos {
	if n == nil {
		return nil
	}
	return append(n.parent.route(), n.at)
}
