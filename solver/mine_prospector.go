package solver

import (
	"lampless/bitmap/world"
	"lampless/solver/internal/chart"
	"lampless/solver/internal/odds"
)

// Prospector goes depth first, like [DFS], but ranks the probes at each spot.
// It heads for the nearest side of the mine and follows it, since only the
// boundary has exits. It prefers cells that no other spot has within reach, which
// lead to new ground. And it learns which kinds of probe pay in this mine: those
// that almost never do are long shots, put off while anything better is near.
//
// Its route is not the shortest, and its moves may change with [Revision].
func Prospector(m Mine) bool {
	p := prospector{Chart: chart.New(m.Start, m.Size, m.Move, m.Storage), size: m.Size, notes: mineNotes{m.Notes}}
	p.UseTrails = true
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

// A spot's tag is the best that it may have left, which spares searches a second look.
// Any higher tag allows for a good probe.
const (
	tagSpent chart.Tag = iota
	tagLedges
	tagLongShots
)

// need is how poor a probe the prospector will take. It grows as searches
// fail, and is back to good ones with the next new spot.
type need uint8

const (
	goodProbes need = iota
	longShots
	ledges
)

// longFall is the levels of a fall that tells of a void. A shorter one may be a mere hole in a floor.
const longFall = 3

type prospector struct {
	*chart.Chart
	size  world.Pos
	notes mineNotes

	untried  chart.Moves // of the spot where the walker rests, or is about to
	lonely   chart.Moves // the untried moves whose targets no other spot has within reach
	momentum odds.Points

	experience odds.Experience
	need       need
	allowance  int // the probes made since a search for good ones last failed
}

// probe tries the moves of the walker's spot, best first, until the walker leaves or none is left.
func (p *prospector) probe() chart.Outcome {
	from := p.At
	bearing := odds.BearingAt(from, p.size)
	left := p.untried
	if p.need == goodProbes {
		left &^= p.experience.LongShots(p.lonely) &^ bearing.Boundary
	}
	points, _ := bearing.Plus(p.momentum) // a bearing's points and the momentum's sum to under 16, so nothing carries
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
			p.momentum, p.need = odds.Momentum(move), goodProbes
		case chart.OldSpot:
			if from.Z-p.At.Z >= longFall {
				p.MarkBrinks(from.Add(move.Delta()))
			}
			p.untried, p.lonely = p.Unknown(p.Here)
		}
		return outcome
	}
	return chart.Stayed
}

// moveOn finds the nearest spot with a probe that is good enough, lowering its standard as it must.
func (p *prospector) moveOn() chart.Outcome {
	p.momentum = odds.Points{}
	if p.need == goodProbes {
		// Each cell of a failed search is paid for by a probe, which bounds their cost per move.
		const leastEffort = 64
		p.SetTag(tagLongShots)
		if outcome := p.WalkTo(tagLongShots, leastEffort+p.allowance, p.hasGoodProbe); outcome != chart.Stayed {
			return outcome
		}
		p.need, p.allowance = longShots, 0
	}
	if p.need == longShots {
		// A ledge only leads to known spots, so it is of no use unless one of those is unfinished.
		if outcome := p.stayOrWalkTo(tagLedges, p.hasUnknown); outcome != chart.Stayed || !p.Any(tagLedges, p.hasUnknown) {
			return outcome
		}
		p.need = ledges
	}
	return p.stayOrWalkTo(tagSpent, p.hasAnything)
}

// stayOrWalkTo is a search without limit that begins with the walker's own spot.
func (p *prospector) stayOrWalkTo(least chart.Tag, judge chart.Judge) chart.Outcome {
	if _, accepted := judge(p.Here, least); accepted {
		return chart.OldSpot
	}
	p.SetTag(least)
	return p.WalkTo(least, chart.AnyEffort, judge)
}

// The three functions below are each a [chart.Judge]. Each leaves in p the probes of the spot that it last saw.

func (p *prospector) hasGoodProbe(spot chart.Cell, tag chart.Tag) (chart.Tag, bool) {
	p.untried, p.lonely = p.Unknown(spot)
	if p.untried&^p.experience.LongShots(p.lonely) != 0 ||
		p.untried != 0 && p.untried&odds.BearingAt(p.Pos(spot), p.size).Boundary != 0 {
		return tag, true
	}
	return tagLongShots, false
}

func (p *prospector) hasUnknown(spot chart.Cell, tag chart.Tag) (chart.Tag, bool) {
	if p.untried, p.lonely = p.Unknown(spot); p.untried == 0 {
		p.untried = p.Brinks(spot)
	}
	if p.untried != 0 {
		return tag, true
	}
	return tagLedges, false
}

func (p *prospector) hasAnything(spot chart.Cell, tag chart.Tag) (chart.Tag, bool) {
	if _, accepted := p.hasUnknown(spot, tag); !accepted {
		p.untried = p.Ledges(spot)
	}
	if p.untried != 0 {
		return tag, true
	}
	return tagSpent, false
}

// probeAloud makes a probe, with its reason before and the frontier's marks after.
func (p *prospector) probeAloud(move chart.Move, bearing *odds.Bearing) chart.Outcome {
	p.notes.Reason(p.whyProbe(move.Set(), bearing))
	target := p.At.Add(move.Delta())
	outcome := p.Probe(move)
	p.notes.markFrontier(target, p.At, p.SpotsAround, func(spot world.Pos) bool {
		unknown, _ := p.Unknown(p.Cell(spot))
		return unknown|p.Brinks(p.Cell(spot)) != 0
	})
	return outcome
}

func (p *prospector) whyProbe(move chart.Moves, bearing *odds.Bearing) string {
	switch {
	case move&p.Ledges(p.Here) != 0:
		return "Trying a drop to known ground, which may be the only way back there"
	case move&p.Brinks(p.Here) != 0:
		return "Trying a cell that may be another long fall, since nothing better is near"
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
	if p.need != goodProbes {
		return "Nothing promising is near: walking to the nearest spot with anything left to try"
	}
	return "Walking to the nearest spot with a promising cell to try"
}
