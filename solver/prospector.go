package solver

import (
	"lampless/bitmap/world"
	"lampless/solver/internal/chart"
	"lampless/solver/internal/odds"
)

// Revision counts the changes to the moves of [Prospector] and of the prover,
// which unlike the classic solvers may improve. Links record it.
const Revision = 1

// Maze finds a way out of a mine of xSize × ySize × zSize cells, from a place
// of rest (x, y, z) that is not an exit. It runs [Prospector].
//
// It returns true as soon as move reports an exit, and makes no further move.
// It returns false only when no exit can be reached from where the walker then
// stands. mapStorage is one zeroed byte a cell; beyond that Maze takes less than
// 10 MB at any size, and keeps nothing after it returns.
func Maze(x, y, z, xSize, ySize, zSize int, move MoveProc, mapStorage []byte) bool {
	return Prospector(Mine{
		Start:   world.Pos{X: x, Y: y, Z: z},
		Size:    world.Pos{X: xSize, Y: ySize, Z: zSize},
		Move:    move,
		Storage: mapStorage,
	})
}

// Prospector goes depth first, like [DFS], but ranks the probes at each spot:
// it heads for the nearest side of the mine and follows it, since only the boundary has exits;
// it prefers cells that no other spot has within reach, which lead to new ground;
// and it learns which kinds of probe pay in this mine. Kinds that almost never
// do are long shots, put off while anything better is near.
//
// Its route is not the shortest, and its moves may change with [Revision].
func Prospector(m Mine) bool {
	p := prospector{Chart: chart.New(m.Start, m.Size, m.Move, m.Storage), size: m.Size, notes: mineNotes{m.Notes}}
	p.notes.showWalks(p.Chart, p.whyWalk)
	p.untried, p.lonely = p.Survey()
	p.notes.mark(p.At, Frontier)
	for {
		outcome := p.probe()
		if outcome == chart.Stayed {
			outcome = p.moveOn()
		}
		switch outcome {
		case chart.Out:
			return true
		case chart.Stayed:
			p.notes.reason(reasonExhausted)
			return false
		}
	}
}

// The prospector's tags spare its searches a second look. A spot with any higher tag may have a good probe left.
const (
	tagSpent     chart.Tag = iota // nothing is left to try
	tagLongShots                  // at most long shots are left
)

type prospector struct {
	*chart.Chart
	size  world.Pos
	notes mineNotes

	untried  chart.Moves // of the spot where the walker rests, or is about to
	lonely   chart.Moves // the untried moves whose targets no other spot has within reach
	momentum odds.Points

	experience odds.Experience
	desperate  bool // takes long shots too, until it next finds new ground
	allowance  int  // the probes made since a search for good ones last failed
}

// probe tries the moves of the walker's spot, best first, until the walker leaves or none is left.
func (p *prospector) probe() chart.Outcome {
	bearing := odds.BearingAt(p.At, p.size)
	left := p.untried
	if !p.desperate {
		left &^= p.experience.LongShots(p.lonely) &^ bearing.Boundary
	}
	points, _ := bearing.Plus(p.momentum) // these two stay below 16
	points, sixteens := points.Plus(p.experience.Points(p.lonely))
	for left != 0 {
		move := points.Best(left.Prefer(bearing.Side).Prefer(sixteens)).First()
		if left &^= move.Set(); left == 0 {
			p.SetTag(tagLongShots)
		}
		var outcome chart.Outcome
		if p.notes.Notes == nil {
			outcome = p.Probe(move)
		} else {
			outcome = p.probeAloud(move, bearing)
		}
		p.allowance++
		// The boundary is rock until the very end, which says nothing about the rest of the mine.
		if bearing.Boundary&move.Set() == 0 {
			p.experience.Record(move, p.lonely, outcome == chart.NewSpot)
		}
		switch outcome {
		case chart.Stayed:
			continue
		case chart.NewSpot:
			p.untried, p.lonely = p.Survey()
			p.momentum, p.desperate = odds.Momentum(move), false
		case chart.OldSpot:
			p.untried, p.lonely = p.Unknown(p.Here)
		}
		return outcome
	}
	return chart.Stayed
}

// moveOn walks to the nearest spot with a good probe or, failing that, with any.
func (p *prospector) moveOn() chart.Outcome {
	p.momentum = odds.Points{}
	if !p.desperate {
		// Each cell of a failed search is paid for by a probe, so that the time per move stays flat in a vast mine.
		const leastEffort = 64
		p.SetTag(tagLongShots)
		if outcome := p.WalkTo(tagLongShots, leastEffort+p.allowance, p.promising); outcome != chart.Stayed {
			return outcome
		}
		p.desperate, p.allowance = true, 0
	}
	if _, unfinished := p.unfinished(p.Here, tagLongShots); unfinished {
		return chart.OldSpot
	}
	p.SetTag(tagSpent)
	return p.WalkTo(tagSpent, chart.AnyEffort, p.unfinished)
}

// promising is the [chart.Judge] that accepts a spot with more than long shots left.
func (p *prospector) promising(spot chart.Cell, tag chart.Tag) (chart.Tag, bool) {
	p.untried, p.lonely = p.Unknown(spot)
	if p.untried&^p.experience.LongShots(p.lonely) != 0 ||
		p.untried != 0 && p.untried&odds.BearingAt(p.Pos(spot), p.size).Boundary != 0 {
		return tag, true
	}
	return tagLongShots, false
}

// unfinished is the [chart.Judge] that accepts a spot with anything left.
func (p *prospector) unfinished(spot chart.Cell, tag chart.Tag) (chart.Tag, bool) {
	if p.untried, p.lonely = p.Unknown(spot); p.untried == 0 {
		p.untried = p.Ledges(spot)
	}
	if p.untried == 0 {
		return tagSpent, false
	}
	return tag, true
}

// probeAloud makes a probe, with its reason before and the frontier's marks after.
func (p *prospector) probeAloud(move chart.Move, bearing *odds.Bearing) chart.Outcome {
	p.notes.Reason(p.whyProbe(move.Set(), bearing))
	target := p.At.Add(move.Delta())
	outcome := p.Probe(move)
	p.notes.markFrontier(target, p.At, p.IsSpot, func(spot world.Pos) bool {
		unknown, _ := p.Unknown(p.Cell(spot))
		return unknown != 0
	})
	return outcome
}

func (p *prospector) whyProbe(move chart.Moves, bearing *odds.Bearing) string {
	switch {
	case move&p.Ledges(p.Here) != 0:
		return "Trying a drop to known ground, which may be the only way back there"
	case move&bearing.Boundary != 0:
		return "Trying the boundary, where the exits are"
	case move&p.experience.LongShots(p.lonely) != 0:
		return "Trying a long shot, since nothing better is near"
	case move&bearing.Outward != 0:
		return "Heading for the nearest side of the mine"
	case move&p.lonely != 0:
		return "Trying a cell away from known ground"
	}
	return "Trying the likeliest cell that is left here"
}

func (p *prospector) whyWalk() string {
	if p.desperate {
		return "Nothing promising is near: walking to the nearest spot with anything left to try"
	}
	return "Walking to the nearest spot with a promising cell to try"
}
