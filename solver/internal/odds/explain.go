package odds

import (
	"lampless/bitmap/world"
	"lampless/solver/internal/chart"
)

// Target is the sort of cell that a probe aims at. All but Inner have fixed points.
type Target uint8

// The sorts of target.
const (
	Inner Target = iota
	Door         // of a side, and met level and square
	Crack        // any other of a side
	Floor
	Roof
	Brink
)

// Term is a part of the points of a probe inside the boundary.
type Term uint8

// The terms.
const (
	Straight Term = iota // for going straight on
	Slope                // for keeping the slope
	Onward               // against turning back
	Pull                 // of the side or of the floor
	Kind                 // for how often its kind has found a new spot
	Reach                // against the other spots that have the target within reach
	Near                 // against the spots near the target
	Beyond               // against those near the next cell on
	termCount
)

// Scored is a probe with its points, and what they are made of.
type Scored struct {
	Move   chart.Move
	Points chart.Tag
	Target Target

	// The rest is set for an Inner target alone.
	Shared     bool // another spot has the target within reach
	Outward    bool // the move is towards the nearest side
	FloorPulls bool // more than the side does
	terms      [termCount]int8
}

// Advantage returns the term that does most to put one Inner probe above another.
func (s Scored) Advantage(over Scored) (most Term) {
	for term := range termCount {
		if s.terms[term]-over.terms[term] > s.terms[most]-over.terms[most] {
			most = term
		}
	}
	return most
}

// Explain appends the probes of a ranking in the order that they will be taken. It must follow
// [Odds.Rank] at once, with the same arguments, since the next probe may change the weights.
func (o *Odds) Explain(list []Scored, r Ranking, spot chart.Cell, at world.Pos, arrival chart.Move) []Scored {
	b, gap := bearingAt(at, o.size)
	brinks := o.chart.Brinks(spot)
	for r.Best() != chart.Spent {
		s := Scored{Points: r.Best()}
		s.Move = r.Take()
		if s.Target = b.targets[s.Move]; s.Move.Set()&brinks != 0 {
			s.Target = Brink
		} else if s.Target == Inner {
			s.terms[Straight], s.terms[Slope], s.terms[Onward] = courseTerms(arrival, s.Move)
			s.addPull(o.terrain, b.slants[s.Move], gap, at.Z)
			o.addCompany(&s, spot)
		}
		list = append(list, s)
	}
	return list
}

func (s *Scored) addPull(t *terrain, slant slant, gap, z int) {
	outward, up := int(slant%3)-1, int(slant/3)-1
	side, floor := sidePull(gap, outward), t.floorPull(z, up)
	s.terms[Pull], s.Outward, s.FloorPulls = int8(max(side, floor)), outward > 0, floor > side
}

func (o *Odds) addCompany(s *Scored, spot chart.Cell) {
	target, beyond := o.chart.Company(spot, s.Move)
	s.Shared = target.InReach() > 1
	s.terms[Reach] = o.terrain.reachPoints(target.InReach())
	s.terms[Kind] = o.kindPoints[s.Move][target.InReach()] - s.terms[Reach]
	s.terms[Near], s.terms[Beyond] = o.terrain.nearPoints[target], o.terrain.beyondPoints[beyond]
}

// InOpenGround reports whether the mine passes for open ground now, and not for passages.
func (o *Odds) InOpenGround() bool { return o.terrain == openGround }
