package quiz

import (
	"fmt"
	"math"
	"strconv"

	"lampless/bitmap"
	"lampless/bitmap/world"
	"lampless/solver/words"
)

// walled is the rank of a neighbour behind a wall.
const walled = math.MaxFloat64

// askMouse offers the cells round a mouse. weigh gives the rank and the facts of one that no wall hides, and why is as in [Question].
func askMouse(m moment, weigh func(side bitmap.Dir, at world.Pos) (float64, string), why func(o, taken Option, right bool) string) *Question {
	here, moves, walker := m.Pose(m.step).At, world.WallMazeShape.Moves, words.For(m.World()).Walker
	if shape := m.World().Shape(); shape.Climbs() {
		moves = shape.Moves
	}
	q := &Question{Prompt: "Which cell does " + m.solver + " enter next?", Form: Neighbours}
	for side, move := range moves {
		o := Option{At: here.Add(move), rank: walled, Facts: "behind a wall"}
		if !m.World().Rock(here.Add(world.Pos{X: move.X / 2, Y: move.Y / 2, Z: move.Z / 2})) {
			o.rank, o.Facts = weigh(bitmap.Dir(side), o.At)
		}
		if o.At.In(m.World().Extent()) {
			o.Name, o.Facts = m.name(o.At), words.Way(move)+", "+o.Facts
			q.Options = append(q.Options, o)
		}
	}
	q.why = func(o Option, right bool) string {
		if o.rank == walled {
			return "a wall stands between the " + walker + " and " + o.Name
		}
		return why(o, q.taken, right)
	}
	q.whyNoOption = func(at world.Pos) string {
		return fmt.Sprintf("%s is not beside the %s, which is at %s", m.name(at), walker, m.name(here))
	}
	return q
}

// downhill is the rule of flood and of lrta: to the lowest number that no wall hides.
func downhill(m moment) *Question {
	weigh := func(_ bitmap.Dir, at world.Pos) (float64, string) {
		n, _ := strconv.ParseFloat(m.note(at).Label, 64)
		return n, fmt.Sprintf("marked %g", n)
	}
	return askMouse(m, weigh, func(o, taken Option, right bool) string {
		if right {
			return fmt.Sprintf("%s is marked %g, and no open neighbour is lower", o.Name, o.rank)
		}
		return fmt.Sprintf("%s is marked %g, but %s is open and marked %g", o.Name, o.rank, taken.Name, taken.rank)
	})
}

func leftWall(m moment) *Question {
	heading := bitmap.North
	if m.step > 0 {
		heading = bitmap.Dir(m.EventAt(m.step).Heading / 2)
	}
	hands := [4]string{"on its left", "straight ahead", "on its right", "behind it"}
	weigh := func(side bitmap.Dir, _ world.Pos) (float64, string) {
		hand := int(side+5-heading) % 4
		return float64(hand), hands[hand]
	}
	return askMouse(m, weigh, func(o, taken Option, right bool) string {
		if right {
			return fmt.Sprintf("%s, %s, was the first open side from the left", o.Name, hands[int(o.rank)])
		}
		return fmt.Sprintf("it faces %v, so %s is %s, but %s is open %s", heading, o.Name, hands[int(o.rank)], taken.Name, hands[int(taken.rank)])
	})
}

func mouseDFS(m moment) *Question {
	const fresh, wayBack, entered = 0, 1, 2
	weigh := func(_ bitmap.Dir, at world.Pos) (float64, string) {
		since, _ := m.KnownSince(at)
		facts := fmt.Sprintf("first entered at step %d", since)
		switch {
		case !m.Knows(at, m.step):
			return fresh, "not yet entered"
		case at == m.next().At:
			return wayBack, facts
		}
		return entered, facts
	}
	return askMouse(m, weigh, func(o, taken Option, right bool) string {
		switch {
		case right && o.rank == fresh:
			return "it had not been in " + o.Name
		case taken.rank == fresh:
			return fmt.Sprintf("it has been in %s, and not yet in %s", o.Name, taken.Name)
		}
		return "with no new neighbour, it goes back the way it first came, to " + taken.Name
	})
}
