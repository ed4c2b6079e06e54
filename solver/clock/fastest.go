package clock

import (
	"math"
	"slices"
	"time"

	"lampless/bitmap/world"
	"lampless/solver/internal/heap"
)

// Route is a timed run, from the start's centre to the finish line.
type Route struct {
	Straights []Straight
	Time      time.Duration
}

// Fastest returns the run that takes the least time, or false if no goal can be reached.
func Fastest(maze *world.WallMaze, robot Robot, progress world.Progress) (Route, bool) {
	return NewPlanner(maze, robot).Fastest(progress)
}

// Planner finds the fastest run again and again, in a maze whose walls are being added to.
//
// It is A* over poses: a lattice point and a heading. Each search raises the estimates
// to what it has proved, which more walls cannot undo.
type Planner struct {
	maze    *world.WallMaze
	model   model
	cols    int
	large   bool
	poses   []pose
	touched []int32
	queue   heap.Heap // of arrivals, and of waiting straights: those have their first pose, and minus their length as the tie
	// momentum is the most that a straight under way can gain on one that sets off from the same point.
	momentum time.Duration
	finish   Straight // the last of the best run so far
	best     time.Duration
}

// ContestCells is the size of the largest contest maze, 32×32. A larger one is searched with two savings, estimates by
// distance and straights in stages. They can change which of equally fast routes is found, so contest mazes go without.
const ContestCells = 32 * 32

// stage is how many half-steps of a straight are tried before the rest waits its turn in the queue. Without that,
// each pose of an empty maze would be improved once for every pose before it in its line.
const stage = 4

type pose struct {
	arrival, departure time.Duration // the earliest, plus 1, so that 0 is never
	estimate           time.Duration // from an arrival to the finish
	length             int16         // of the straight that made the arrival
	before             uint8         // the heading that the departure turned from
}

// A cell has 16 poses: on its centre, its west side and its south side, each with the headings that do not run into a post.
const posesPerCell = 16

// slots numbers those poses. It is indexed by the parities of x and y, and then by heading; -1 is no pose.
var slots = [4][8]int{
	0b11: {0, -1, 1, -1, 2, -1, 3, -1},
	0b01: {-1, 4, 5, 6, -1, 7, 8, 9},
	0b10: {10, 11, -1, 12, 13, 14, -1, 15},
	0b00: {-1, -1, -1, -1, -1, -1, -1, -1},
}

func slotsAt(p world.Pos) *[8]int { return &slots[p.X&1<<1|p.Y&1] }

// NewPlanner returns a planner that reads the maze's walls afresh for each search.
func NewPlanner(maze *world.WallMaze, robot Robot) *Planner {
	cols, rows := maze.Walls().Cols(), maze.Walls().Rows()
	p := &Planner{maze: maze, model: newModel(robot), cols: cols, poses: make([]pose, cols*rows*posesPerCell)}
	for heading := range world.Heading(2) {
		n := 2 * max(cols, rows)
		longest := p.model.straight(heading, n, false)
		p.momentum = max(p.momentum, longest-time.Duration(n)*(p.model.straight(heading, n+1, false)-longest-time.Microsecond))
	}
	if p.large = cols*rows > ContestCells; p.large {
		p.estimateByDistance()
	}
	return p
}

// estimateByDistance gives each pose the time to the box round the goals, at top speed and through no walls.
func (p *Planner) estimateByDistance() {
	low, high := p.maze.Extent(), world.Pos{}
	for _, goal := range p.maze.Goals() {
		at := goal.Centre()
		low.X, low.Y, high.X, high.Y = min(low.X, at.X-1), min(low.Y, at.Y-1), max(high.X, at.X+1), max(high.Y, at.Y+1)
	}
	square, diagonal := p.model.atTopSpeed(0), p.model.atTopSpeed(1)
	for i := range p.poses {
		at, _ := p.poseAt(int32(i))
		dx, dy := max(low.X-at.X, at.X-high.X, 0), max(low.Y-at.Y, at.Y-high.Y, 0)
		p.poses[i].estimate = time.Duration(min(dx, dy))*diagonal + time.Duration(max(dx, dy)-min(dx, dy))*square
	}
}

func (p *Planner) index(at world.Pos, heading world.Heading) int32 {
	return int32((at.Y/2*p.cols+at.X/2)*posesPerCell + slotsAt(at)[heading])
}

// poseAt is the inverse of index.
func (p *Planner) poseAt(index int32) (world.Pos, world.Heading) {
	cell, slot := int(index)/posesPerCell, int(index)%posesPerCell
	at := world.Cell{Col: cell % p.cols, Row: cell / p.cols}.Centre()
	if slot >= 10 {
		at.Y--
	} else if slot >= 4 {
		at.X--
	}
	return at, world.Heading(slices.Index(slotsAt(at)[:], slot))
}

// Fastest is the function [Fastest], for the walls as they are now.
func (p *Planner) Fastest(progress world.Progress) (Route, bool) {
	p.queue, p.best = p.queue[:0], math.MaxInt64
	for heading := world.Heading(0); heading < 8; heading += 2 {
		p.depart(p.maze.Start(), heading, heading, 1)
	}
	for n := 0; len(p.queue) > 0 && p.queue[0].Priority < int64(p.best); n++ {
		if n%256 == 0 {
			progress.Report(len(p.touched), len(p.poses))
		}
		next := p.queue.Pop()
		if next.Tie < 0 {
			at, heading := p.poseAt(next.Index)
			p.lengthen(Straight{From: at, Heading: heading, HalfSteps: int(-next.Tie)})
			continue
		}
		arrived := p.poses[next.Index]
		if next.Priority != int64(arrived.arrival+arrived.estimate) {
			continue // it has been reached sooner since
		}
		at, heading := p.poseAt(next.Index)
		for onward, slot := range slotsAt(at) {
			if onward := world.Heading(onward); slot >= 0 {
				p.depart(at, heading, onward, arrived.arrival+p.model.turning(heading, onward))
			}
		}
	}
	defer p.raiseEstimates()
	if p.best == math.MaxInt64 {
		return Route{}, false
	}
	return Route{p.retrace(), p.best - 1}, true
}

// depart tries every straight from a pose, unless it has been left sooner.
func (p *Planner) depart(from world.Pos, before, heading world.Heading, when time.Duration) {
	left := p.touch(p.index(from, heading))
	if left.departure != 0 && left.departure <= when {
		return
	}
	left.departure, left.before = when, uint8(before)
	p.lengthen(Straight{From: from, Heading: heading})
}

// lengthen takes a straight further, for as long as it may be the best way to somewhere.
func (p *Planner) lengthen(s Straight) {
	first := p.index(s.From, s.Heading)
	when, half, fromRest := p.poses[first].departure, s.Heading.Delta(), s.From == p.maze.Start()
	for at := s.At(s.HalfSteps + 1); !p.maze.Rock(at); at = at.Add(half) {
		s.HalfSteps++
		now := when + p.model.straight(s.Heading, s.HalfSteps, fromRest)
		if isFinish(p.maze, at) {
			if now < p.best {
				p.best, p.finish = now, s
			}
			return
		}
		index := p.index(at, s.Heading)
		to := p.touch(index)
		switch {
		case to.arrival == 0 || now < to.arrival:
			to.arrival, to.length = now, int16(s.HalfSteps)
			p.queue.Push(heap.Entry{Priority: int64(now + to.estimate), Tie: index, Index: index})
		case int(to.length) >= s.HalfSteps || now-to.arrival > p.momentum:
			return // the straight that got here first is faster still, or is too far ahead to catch
		}
		if p.large && s.HalfSteps%stage == 0 {
			p.queue.Push(heap.Entry{Priority: int64(now + to.estimate - p.momentum), Tie: int32(-s.HalfSteps), Index: first})
			return
		}
	}
}

func (p *Planner) touch(index int32) *pose {
	if q := &p.poses[index]; q.arrival == 0 && q.departure == 0 {
		p.touched = append(p.touched, index)
	}
	return &p.poses[index]
}

func (p *Planner) retrace() []Straight {
	straights := []Straight{p.finish}
	for s := p.finish; s.From != p.maze.Start(); straights = append(straights, s) {
		heading := world.Heading(p.poses[p.index(s.From, s.Heading)].before)
		length := int(p.poses[p.index(s.From, heading)].length)
		s = Straight{From: Straight{From: s.From, Heading: heading}.At(-length), Heading: heading, HalfSteps: length}
	}
	slices.Reverse(straights)
	return straights
}

// raiseEstimates keeps what a search has proved, and clears the rest for the next one:
// no way on from a pose takes less than the best run's time less the earliest arrival there.
func (p *Planner) raiseEstimates() {
	for _, index := range p.touched {
		q := &p.poses[index]
		if q.arrival != 0 && p.best != math.MaxInt64 {
			q.estimate = max(q.estimate, p.best-q.arrival)
		}
		q.arrival, q.departure = 0, 0
	}
	p.touched = p.touched[:0]
}
