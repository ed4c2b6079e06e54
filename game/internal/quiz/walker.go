package quiz

import (
	"fmt"
	"strings"

	"lampless/bitmap/world"
	"lampless/solver/words"
)

// ways is a set of the eight level directions: bit h stands for world.Heading(h).
type ways uint8

// askWalker offers the eight ways round a walker in a mine, of which some are right. It leaves out
// the aim, up or down, since a tap cannot tell the three cells of a column apart.
func askWalker(m moment, right ways, because string, fault func(way, taken string) string) *Question {
	here := m.Pose(m.step).At
	q := &Question{Prompt: "Which way does " + m.solver + " try next?", Form: Ways}
	for h := range world.Heading(8) {
		o := Option{At: here.Add(h.Delta()), Name: words.Bearing(h.Delta()), rank: float64(^right >> h & 1)}
		o.Facts = fmt.Sprintf("%s above, %s level, %s below", m.knownAs(o.At.Up(1)), m.knownAs(o.At), m.knownAs(o.At.Up(-1)))
		q.Options = append(q.Options, o)
	}
	q.why = func(o Option, right bool) string {
		if right {
			return o.Name + " " + because
		}
		return fault(o.Name, q.taken.Name)
	}
	q.whyNoOption = func(at world.Pos) string { return m.name(at) + " is not beside the walker" }
	return q
}

// tries returns the ways from a spot that have a cell worth trying.
type tries func(from world.Pos) ways

func nearest(m moment) *Question {
	return askToTryOrWalk(m, func(from world.Pos) ways { return waysTo(from, m.untried, -1, 0, 1) })
}

func walkerDFS(m moment) *Question {
	// A cell right above an open one can lead only to a known spot. So dfs leaves
	// it until its way back is gone, and then tries it only if it is over a drop.
	promising := func(from world.Pos) ways {
		return waysTo(from, func(p world.Pos) bool { return m.untried(p) && !m.open(p.Up(-1)) }, -1, 0, 1)
	}
	switch {
	case promising(m.Pose(m.step).At) != 0:
		return askToTryOrWalk(m, promising)
	case !strings.HasPrefix(m.Notes().ReasonAt(m.step), "Dead end"):
		return askToTryOrWalk(m, func(from world.Pos) ways { return promising(from) | waysTo(from, m.untried, -1) })
	}
	back := waysTo(m.Pose(m.step).At, func(p world.Pos) bool { return p == Ways.answer(m.next()) }, 0)
	return askWalker(m, back, "is the way it came, and nothing new was left to try", func(_, taken string) string {
		return "with nothing new to try here, it steps back the way it came, " + taken
	})
}

// askToTryOrWalk is the rule of trying a cell within reach, or else walking to the nearest spot that has one.
func askToTryOrWalk(m moment, worth tries) *Question {
	if right := worth(m.Pose(m.step).At); right != 0 {
		return askWalker(m, right, "had a cell left to try", func(way, taken string) string {
			return fmt.Sprintf("nothing new lies to the %s, but a cell to the %s is untried", way, taken)
		})
	}
	right, moves := m.towards(worth)
	far := "the nearest spot with a cell left to try, " + words.Count(moves, "move") + " away"
	return askWalker(m, right, "leads to "+far, func(way, taken string) string {
		return fmt.Sprintf("all here is tried, and it is %s, not %s, that leads to %s", taken, way, far)
	})
}

// waysTo returns the ways from a spot in which a move with one of some aims is at a cell that passes a test.
func waysTo(from world.Pos, test func(world.Pos) bool, aims ...int) (found ways) {
	for h := range world.Heading(8) {
		for _, aim := range aims {
			if test(from.Add(h.Delta()).Up(aim)) {
				found |= 1 << h
			}
		}
	}
	return found
}

// towards returns the ways in which a shortest walk over known ground to a spot
// with a cell worth trying can begin, and its length. It searches a whole ring of spots at a time.
func (m moment) towards(worth tries) (first ways, moves int) {
	here := m.Pose(m.step).At
	seen, ring := map[world.Pos]bool{here: true}, map[world.Pos]ways{here: 0}
	for ; first == 0 && len(ring) > 0; moves++ {
		next := map[world.Pos]ways{}
		for from, begun := range ring {
			for h := range world.Heading(8) {
				if moves == 0 {
					begun = 1 << h
				}
				for dz := -1; dz <= 1; dz++ {
					if to, known := m.landing(from.Add(h.Delta()).Up(dz)); known && !seen[to] {
						next[to] |= begun
					}
				}
			}
		}
		for spot, begun := range next {
			if seen[spot] = true; worth(spot) != 0 {
				first |= begun
			}
		}
		ring = next
	}
	return first, moves
}

// landing returns where a move into a cell ends, if the walker knows that cell to be open.
func (m moment) landing(target world.Pos) (spot world.Pos, known bool) {
	for spot = target; m.open(spot.Up(-1)); {
		spot.Z--
	}
	return spot, m.open(target)
}

func (m moment) untried(p world.Pos) bool { return p.In(m.World().Extent()) && !m.Knows(p, m.step) }

func (m moment) open(p world.Pos) bool { return m.Knows(p, m.step) && !m.World().Rock(p) }

// knownAs names what the walker knows of a cell.
func (m moment) knownAs(p world.Pos) string {
	switch {
	case m.untried(p):
		return "unknown"
	case m.open(p):
		return "open"
	}
	return "rock"
}
