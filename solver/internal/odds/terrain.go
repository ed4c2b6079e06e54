package odds

import "lampless/solver/internal/chart"

// weights are the points that depend on the sort of mine.
type weights struct {
	yield        int // for each doubling of the share of a kind's probes that find a new spot
	crowded      int // against a target that three spots have within reach
	near, beyond int // against each doubling of the spots near the target, and near the next cell on

	floor, aimDown      int       // see [weights.pull]
	intoFloor, intoRoof chart.Tag // all that such a probe gets

	toll     int // for each doubling of a walk's length
	ambition int // how much better than usual a spot must be to end the look for a better one
}

var (
	// Among passages, what lies behind a probe has no other way in, however many spots are near it.
	// So it pays to finish each passage, by the probes that are likeliest to find a way on.
	passages = newTerrain(weights{yield: 4, crowded: 12, near: 0, beyond: 2, floor: 7, aimDown: 3, intoFloor: 44, intoRoof: 38, toll: 2, ambition: -4})
	// In open ground, most probes lead to the same places. So it pays to strike out for where no spot is near.
	openGround = newTerrain(weights{yield: 1, crowded: 5, near: 4, beyond: 4, floor: 4, aimDown: 2, intoFloor: 60, intoRoof: 43, toll: 4, ambition: 1})
)

// terrain is a set of weights, with the tables that follow from them.
type terrain struct {
	weights
	nearPoints, beyondPoints [256]int8                        // by [chart.Company]
	pulls                    [farGap + 1][highUp + 1][16]int8 // by a spot's gap and height, and a move's slant
	fixedPoints              [8]chart.Tag                     // by [Target]
	tolls                    [48]int                          // by the moves of a walk, less one
}

func newTerrain(w weights) *terrain {
	const leastToll = 6
	t := &terrain{weights: w, fixedPoints: [8]chart.Tag{Door: doorPoints, Crack: crackPoints, Floor: w.intoFloor, Roof: w.intoRoof}}
	for i := range t.nearPoints {
		crowd := log8(1 + chart.Company(i).Near())
		t.nearPoints[i], t.beyondPoints[i] = -int8(perDoubling(w.near, crowd)), -int8(perDoubling(w.beyond, crowd))
	}
	for gap := range t.pulls {
		for z := range t.pulls[gap] {
			for s := range 9 {
				t.pulls[gap][z][s] = int8(w.pull(gap, z, s%3-1, s/3-1))
			}
		}
	}
	for i := range t.tolls {
		t.tolls[i] = leastToll + perDoubling(w.toll, log8(1+i))
	}
	return t
}

// From so far off, and from so high up, the pulls no longer change.
const farGap, highUp = 5, 15

// pull returns the points for a move from a gap to the side and a height: those of the side or of the floor, whichever
// are more. The side's are mostly the stronger, because a walker can follow a side all round a mine in few moves.
func (w weights) pull(gap, z, outward, up int) int {
	return max(sidePull(gap, outward), w.floorPull(z, up))
}

func sidePull(gap, outward int) int {
	const perStepOut, closeToSide, closeGap = 4, 7, 3
	return perStepOut*outward + closeToSide*bit(gap-outward <= closeGap)
}

func (w weights) floorPull(z, up int) int { return w.floor - (z - 1) - w.aimDown*up }

// reachPoints returns the points of a target that so many spots have within reach, the walker's among them.
func (w *weights) reachPoints(spots int) int8 {
	return [...]int8{2: sharedPoints, chart.MostInReach: -int8(w.crowded)}[spots]
}

// Tolls returns the points that a walk of one move costs, of two, and so on as far as is worth looking.
func (o *Odds) Tolls() []int { return o.terrain.tolls[:] }

// Ambition returns how many points better than usual a spot must be to end the look for a better one.
func (o *Odds) Ambition() int { return o.terrain.ambition }
