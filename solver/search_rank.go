package solver

import (
	"fmt"
	"strconv"
	"strings"

	"lampless/bitmap/world"
)

// Rank is what a search orders its frontier by: G·g + H·h, least first, where g is the cost from the start
// and h the [Estimate]. Whole numbers keep runs the same on every machine, so g + 2.5·h is {2, 5}.
// The zero Rank is that of a search that goes by age alone, and whose g counts moves.
type Rank struct{ G, H int }

// Of returns the priority of a place.
func (r Rank) Of(g, h world.Length) world.Length { return world.Length(r.G)*g + world.Length(r.H)*h }

// F returns the f that a priority stands for, such as 12.5.
func (r Rank) F(priority world.Length) world.Length { return priority / world.Length(max(r.G, 1)) }

// String returns the formula, such as "g + 2.5·h".
func (r Rank) String() string {
	switch {
	case r.H == 0:
		return "g"
	case r.G == 0:
		return "h"
	case r.G == r.H:
		return "g + h"
	}
	return "g + " + r.F(world.Whole(r.H)).String() + "·h"
}

// Weight is the W of weighted A*, in hundredths.
type Weight int

// The weights of plain A*, and the greatest.
const (
	PlainWeight Weight = 1_00
	MaxWeight   Weight = 100_00
)

// ParseWeight reads a W such as "2.5".
func ParseWeight(text string) (Weight, error) {
	whole, part, _ := strings.Cut(strings.TrimSpace(text), ".")
	n, err := strconv.ParseUint(whole+(part + "00")[:2], 10, 31)
	if err != nil || whole+part == "" || len(strings.TrimRight(part, "0")) > 2 || Weight(n) > MaxWeight {
		return 0, fmt.Errorf("a weight is a number from 0 to %v with up to two decimals, such as 2.5, and not %.20q", MaxWeight, text)
	}
	return Weight(n), nil
}

func (w Weight) String() string { return strconv.FormatFloat(float64(w)/100, 'f', -1, 64) }

// Rank returns g + w·h in its lowest terms.
func (w Weight) Rank() Rank {
	divisor := 100
	for rest := int(w); rest > 0; {
		divisor, rest = rest, divisor%rest
	}
	return Rank{100 / divisor, int(w) / divisor}
}
