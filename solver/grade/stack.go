package grade

import (
	"fmt"
	"slices"

	"lampless/bitmap/world"
)

// habit is how a depth-first search keeps from going round.
type habit int

const (
	// skipsOnPop passes over an expanded place when that comes off, as recursion does.
	// It may also expand a place again on backing up to it, as a loop does that keeps only its path.
	skipsOnPop    habit = iota
	marksOnPush         // pushes a place only once
	filtersOnPush       // pushes no place that it has expanded, and expands whatever comes off
	checksPath          // pushes no place that is on the way to the one that it expands
)

// stack is the [form] of a depth-first search.
type stack struct {
	*run
	habit habit
	// frames lead from the start to the place that was expanded last. The first has no place, and offers the start.
	frames                    []frame
	expanded, offered, onPath map[world.Pos]bool
	sawGoal                   bool
}

// frame is an expansion, with those of its successors that are still on the stack, in whatever order they were pushed.
type frame struct {
	at      world.Pos
	step    int
	waiting []world.Pos
}

func newStack(r *run, h habit) *stack {
	start := []world.Pos{r.world.Start()}
	return &stack{
		run: r, habit: h, frames: []frame{{at: world.Pos{X: -1}, waiting: start}}, sawGoal: r.world.Goal(start[0]),
		expanded: map[world.Pos]bool{}, offered: setOf(start), onPath: map[world.Pos]bool{},
	}
}

// top backs up to the last frame that has a place waiting, or to that of a place. It returns nil if there is none.
func (s *stack) top(backTo *world.Pos) *frame {
	for ; len(s.frames) > 0; s.frames = s.frames[:len(s.frames)-1] {
		top := &s.frames[len(s.frames)-1]
		if s.habit == skipsOnPop {
			top.waiting = slices.DeleteFunc(top.waiting, func(at world.Pos) bool { return s.expanded[at] })
		}
		if len(top.waiting) > 0 || backTo != nil && top.at == *backTo {
			return top
		}
		delete(s.onPath, top.at)
	}
	return nil
}

func (s *stack) next() (world.Pos, bool) {
	if top := s.top(nil); top != nil {
		return top.waiting[0], true
	}
	return world.Pos{}, false
}

func (s *stack) expand(at world.Pos, step int) Flaw {
	if s.habit == skipsOnPop && s.onPath[at] && s.top(&at).at == at {
		return Flaw{}
	}
	top := s.top(nil)
	if top == nil || !slices.Contains(top.waiting, at) {
		return s.outOfTurn(at, step, top)
	}
	top.waiting = slices.DeleteFunc(top.waiting, func(p world.Pos) bool { return p == at })
	s.expanded[at], s.onPath[at] = true, true
	barred := map[habit]map[world.Pos]bool{marksOnPush: s.offered, filtersOnPush: s.expanded, checksPath: s.onPath}[s.habit]
	waiting := slices.DeleteFunc(s.world.Neighbours(nil, at), func(p world.Pos) bool { return barred[p] })
	for _, p := range waiting {
		s.offered[p], s.sawGoal = true, s.sawGoal || s.world.Goal(p)
	}
	s.frames = append(s.frames, frame{at, step, waiting})
	return Flaw{}
}

func (s *stack) outOfTurn(at world.Pos, step int, top *frame) Flaw {
	if s.expanded[at] {
		return s.repeated(step)
	}
	for _, older := range slices.Backward(s.frames) {
		if slices.Contains(older.waiting, at) {
			format := fmt.Sprintf("you took %%s, offered at step %d, while %%s waited, newer, from step %d", older.step, top.step)
			return s.blame(OutOfTurn, format, at, top.waiting[0])
		}
	}
	return s.unoffered(at)
}

func (s *stack) stop() Flaw {
	if !s.sawGoal {
		return s.unseenGoal()
	}
	return Flaw{}
}
