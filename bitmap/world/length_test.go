package world

import (
	"encoding/json"
	"math"
	"testing"
)

func TestLengthsAreWrittenAndReadBack(t *testing.T) {
	for l, want := range map[Length][2]string{
		0: {"0", "0"}, NoRoute: {"-1", "-1"}, Whole(1200): {"1200", "1200"}, Whole(8) + 2*Diagonal: {"10.8284", "10.82842712"},
	} {
		data, _ := json.Marshal(l)
		if back, ok := ParseLength(l.Exact()); !ok || back != l || [2]string{l.String(), string(data)} != want {
			t.Errorf("%v, in JSON %s, comes back as %v, want %v", l, data, back, want)
		}
	}
	for _, text := range []string{"", ".", "1.2.3", "NaN", "1e3", "99999999999"} {
		if l, ok := ParseLength(text); ok {
			t.Errorf("%q is read as %v", text, l)
		}
	}
}

// A student's search that reopens a place for a cheaper way must find none that is cheaper only by rounding.
func TestFloatingPointSumsOfLengthsAreExact(t *testing.T) {
	var exact Length
	sum := 0.0
	for i := range 100_000 {
		step := Length(1+i%MaxCost) * []Length{Straight, Diagonal}[i%2]
		exact, sum = exact+step, sum+step.Float()
	}
	if sum != exact.Float() || math.Abs(Diagonal.Float()-math.Sqrt2) > 1.2e-11 {
		t.Errorf("the sum is %v, want %v", sum, exact.Float())
	}
}
