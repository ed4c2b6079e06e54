package odds

import (
	"testing"

	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
	"lampless/solver/internal/chart"
)

// The walker here makes the best probe of its spot, and walks to the nearest unfinished one when none is left.
func TestTermsAddUpToThePoints(t *testing.T) {
	var decided [termCount]int
	for _, id := range []string{"caves:32x32x16:1", "tunnels:32x32x16:1", "tower:8x8x3:1"} {
		mine := testworld.Mine(t, id)
		at, size := mine.Start(), mine.Extent()
		c := chart.New(at, size, func(dx, dy, dz int) (x, y, z int, exit bool) {
			at, _ = mine.Move(at, world.Pos{X: dx, Y: dy, Z: dz})
			return at.X, at.Y, at.Z, mine.Goal(at)
		}, make([]byte, size.X*size.Y*size.Z))
		c.Survey()
		o, arrival := New(c, size), NoArrival
		for outcome := chart.NewSpot; outcome != chart.Out; {
			var r Ranking
			o.Rank(&r, c.Here, c.At, arrival)
			list := o.Explain(nil, r, c.Here, c.At, arrival)
			checkTerms(t, list, &decided)
			if arrival = NoArrival; len(list) == 0 {
				if outcome = c.WalkTo(func(spot chart.Cell) bool { return c.Unknown(spot) != 0 }); outcome == chart.Stayed {
					break
				}
				continue
			}
			move, company := list[0].Move, c.Target(list[0].Move)
			if outcome = c.Probe(move); company != 0 {
				o.Record(move, company, outcome == chart.NewSpot)
			}
			if outcome == chart.NewSpot {
				c.Survey()
				arrival = move
			}
		}
	}
	for term, times := range decided {
		if times == 0 {
			t.Errorf("term %d never decides", term)
		}
	}
}

func checkTerms(t *testing.T, list []Scored, decided *[termCount]int) {
	t.Helper()
	for i, s := range list {
		if s.Target != Inner {
			continue
		}
		var sum int8
		for _, points := range s.terms {
			sum += points
		}
		if innerTags[uint8(sum)] != s.Points {
			t.Fatalf("%+v adds up to %d", s, sum)
		}
		if best := list[0]; best.Target == Inner && best.Points > s.Points {
			term := best.Advantage(s)
			if decided[term]++; best.terms[term] <= s.terms[term] {
				t.Fatalf("term %d does not put %+v above probe %d, %+v", term, best, i, s)
			}
		}
	}
}
