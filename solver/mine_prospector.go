package solver

import (
	"lampless/solver/internal/chart"
	"lampless/solver/internal/odds"
)

// Prospector gives every probe points, and makes the best one that is worth the walk. It heads for the
// boundary, which alone has exits, and for ground with few known spots near, which has more untried boundary
// behind it. It learns which kinds of probe pay in this mine, and whether it is among passages or in open ground.
//
// Its route is not the shortest, and its moves may change with [Revision].
func Prospector(m Mine) bool {
	c := chart.New(m.Start, m.Size, m.Move, m.Storage)
	p := &prospector{Chart: c, odds: odds.New(c, m.Size), notes: optionalNotes{m.Notes}, usualSum: usualMemory * odds.Usual}
	if m.Inspect != nil {
		m.Inspect(MazeMemory{p})
	}
	p.notes.showWalks(c, p.whyWalk)
	p.notes.mark(p.At, Frontier)
	p.Survey()
	p.rank(odds.NoArrival)
	for {
		var outcome chart.Outcome
		if best := p.probes.Best(); best > chart.Spent && int(best) >= p.bar {
			outcome = p.probe()
		} else if outcome = p.moveOn(); outcome == chart.Stayed {
			p.notes.reason(reasonExhausted)
			return false
		}
		if outcome == chart.Out {
			return true
		}
	}
}

const (
	// A search costs time, so the bar for staying on a spot is set low: by so many points under
	// the worth of what the last search chose, or under the best probe that a step has left behind.
	slackAfterSearch = 4
	slackAfterStep   = 10

	usualMemory = 32 // the searches that make up the running mean of what they choose
	longFall    = 3  // the levels of a fall that tells of a void. A shorter one may be a mere hole in a floor.
)

// prospector tags each spot that it leaves with the points of the best probe left there.
type prospector struct {
	*chart.Chart
	odds  *odds.Odds
	notes optionalNotes

	probes   odds.Ranking // of the walker's spot
	bar      int          // a probe with fewer points waits for a look at the spots around
	usualSum int          // usualMemory times the mean tag of the spots that searches chose

	nothingNear bool // the walk under way is to whatever is left
	commentary  commentary
}

// rank lists the probes of the walker's spot.
func (p *prospector) rank(arrival chart.Move) {
	p.odds.Rank(&p.probes, p.Here, p.At, arrival)
	if p.notes.Notes != nil {
		p.tellRanking(arrival)
	}
}

// rate is a [chart.Rater].
func (p *prospector) rate(spot chart.Cell) chart.Tag {
	var probes odds.Ranking
	p.odds.Rank(&probes, spot, p.Pos(spot), odds.NoArrival)
	return probes.Best()
}

// probe makes the best probe of the walker's spot.
func (p *prospector) probe() chart.Outcome {
	spot, from, move := p.Here, p.At, p.probes.Take()
	company := p.Target(move)
	var outcome chart.Outcome
	if p.notes.Notes == nil {
		outcome = p.Probe(move)
	} else {
		outcome = p.probeAloud(move)
	}
	// A probe of the boundary, or of a brink, says nothing about the rest of the mine.
	if company != 0 {
		p.odds.Record(move, company, outcome == chart.NewSpot)
	}
	if outcome == chart.Stayed || outcome == chart.Out {
		return outcome
	}

	fall := from.Z - p.At.Z
	if p.SetTag(spot, p.probes.Best()); fall <= 1 {
		p.bar = max(p.bar, int(p.probes.Best())-slackAfterStep)
	}
	if outcome == chart.NewSpot {
		p.Survey()
		p.rank(move)
		return outcome
	}
	if fall >= longFall {
		p.MarkBrinks(from.Add(move.Delta()))
	}
	p.rank(odds.NoArrival)
	return outcome
}

// moveOn chooses the spot to go on from, which may be the walker's own, and lowers the bar to suit it.
// The outcome is Stayed only if there is none.
func (p *prospector) moveOn() chart.Outcome {
	if p.Tag() > chart.Spent { // or else it may be a signpost
		p.SetTag(p.Here, p.probes.Best())
	}
	outcome, worth := p.walkToBest()
	if outcome == chart.Stayed && p.probes.Best() == chart.Spent {
		if outcome = p.walkToAnything(); outcome == chart.Stayed {
			return outcome
		}
	}
	switch outcome {
	case chart.Out:
		return outcome
	case chart.OldSpot:
		p.rank(odds.NoArrival)
	}
	p.bar = min(worth-slackAfterSearch, int(p.probes.Best()))
	return chart.OldSpot
}

// walkToBest is content with a spot that is about as good as searches usually find.
func (p *prospector) walkToBest() (outcome chart.Outcome, worth int) {
	p.nothingNear = false
	usual := p.usualSum / usualMemory
	if outcome, worth = p.WalkToBest(usual+p.odds.Ambition(), p.odds.Tolls(), p.rate); p.Tag() > chart.Spent {
		p.usualSum += int(p.Tag()) - usual
	}
	return outcome, worth
}

// walkToAnything is for when nothing is left near. Its outcome is OldSpot, too, if the walker's own spot has a ledge to try.
func (p *prospector) walkToAnything() chart.Outcome {
	p.nothingNear = true
	outcome := p.WalkToUnspent(p.rate)
	// A ledge only leads to known spots, so it is of no use unless one of those is unspent.
	if outcome != chart.Stayed || !p.AnyUnspent(p.rate) || !p.OpenLedges() {
		return outcome
	}
	if p.Brinks(p.Here) != 0 {
		return chart.OldSpot
	}
	return p.WalkToUnspent(p.rate)
}
