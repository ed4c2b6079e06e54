package solver

import (
	"lampless/bitmap"
	"lampless/bitmap/world"
)

// Prover runs as a contest mouse does: it reaches the goal, explores until the
// shortest route is proven, and returns to the start. Its moves may improve; see [Revision].
//
// Taking every unknown side as open gives routes that none can beat. Once one
// of those has no unknown side, it is the shortest. Until then the mouse goes to
// look at their unknown sides, its doubts, and each wall that it finds brings up new routes.
func Prover(m Mouse) bool {
	p := newProver(m)
	if !p.seek() {
		return false
	}
	p.prove()
	p.goHome("The shortest route is proven: going home")
	m.reason("Back at the start, with the shortest route proven")
	return true
}

// proverReach is how many cells the prover weighs before it settles for the best
// so far. A larger maze is also flooded less often, so that a move takes about the same time at any size.
const proverReach = 1024

type prover struct {
	mouseMap
	planner *walkPlanner
	toGoal  *bitmap.Flood
	news    int // cells that have taught it something since the last flood
	numbers numbering
	plan    []world.Pos
}

func newProver(m Mouse) *prover {
	p := &prover{mouseMap: newMouseMap(m), toGoal: m.newFlood(m.Goals...)}
	p.planner = newWalkPlanner(&p.mouseMap)
	p.sense()
	return p
}

// sense reports whether the mouse learns anything where it stands.
func (p *prover) sense() bool {
	if walls, openings := p.look(); walls+openings == 0 {
		return false
	}
	p.planner.forget(p.at)
	p.news++
	return true
}

func (p *prover) floodIsDue() bool { return p.news*proverReach >= p.Cols*p.Rows }

func (p *prover) flood() {
	p.toGoal.Fill(p.seen)
	p.news = 0
	if p.Notes != nil {
		p.numbers.show(p.Mouse, p.toGoal)
	}
}

// seek reports whether the mouse has reached a goal.
func (p *prover) seek() bool {
	p.planner.use(seekingTolls)
	goal := p.goalSet()
	remaining := func(i int) (int, bool) {
		if goal[i] {
			return -1 << 24, true
		}
		// With no goal in reach, any new cell that seems nearer to one will do.
		return 2 * moveToll * distanceIn(p.toGoal, p.cell(i)), p.unknowns[i] > 0
	}
	for p.flood(); !goal[p.index(p.at)]; {
		if p.floodIsDue() {
			p.flood()
		}
		walk := p.planner.cheapest(remaining)
		if walk == nil || distanceIn(p.toGoal, p.at) == bitmap.Unreached {
			p.reason(reasonCutOff)
			return false
		}
		p.follow(walk, "Heading for the goal by the likeliest way")
	}
	return true
}

func (p *prover) prove() {
	p.planner.use(provingTolls)
	doubts := newDoubts(&p.mouseMap)
	var walk []bitmap.Dir
	for {
		if walk == nil || p.floodIsDue() {
			p.flood()
			if proven := doubts.find(p.toGoal); proven {
				return
			}
		}
		if walk = p.planner.cheapest(doubts.toll); walk != nil {
			p.follow(walk, "A shorter route may yet be open: going to look")
		}
	}
}

// goHome may still gamble on unknown sides, since the way back is often shorter through them.
func (p *prover) goHome(reason string) {
	p.planner.use(homingTolls)
	home := p.index(p.Start)
	for p.at != p.Start {
		walk := p.planner.cheapest(func(i int) (int, bool) { return 0, i == home })
		p.follow(walk, reason)
	}
}

// follow makes the moves of a walk until the mouse learns something.
func (p *prover) follow(walk []bitmap.Dir, reason string) {
	if p.Notes != nil {
		p.plan = p.plan[:0]
		at := p.at
		for _, side := range walk {
			at = at.Next(side)
			p.plan = append(p.plan, at.Centre())
		}
		p.Notes.Plan(p.plan)
		p.Notes.Reason(reason)
	}
	for _, side := range walk {
		if p.step(side); p.sense() {
			return
		}
	}
}
