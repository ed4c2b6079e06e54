package world

import (
	"math"
	"strconv"
	"strings"
)

// Length is what a way costs: the length of each move, times the cost of the cell that it enters.
//
// It is a whole number of 2⁻³⁰ths, so nothing is rounded but √2 itself, by 1.1·10⁻¹¹. Ways with as many straight and
// diagonal steps tie in any order, on every platform, and also in the floating-point sums of a student's program.
type Length int64

// The lengths of the two kinds of move, and that of a route which does not exist.
const (
	Straight Length = 1 << 30
	Diagonal Length = 1_518_500_250
	NoRoute         = -Straight
)

// Whole returns the length of n straight moves.
func Whole(n int) Length { return Length(n) * Straight }

// LengthOf returns the nearest length to a number.
func LengthOf(x float64) Length { return Length(math.Round(x * float64(Straight))) }

// StepLength returns the length of one move, by the way that it goes on the lattice.
// Only a move from one cell's centre to another's can be diagonal: in a mine every move counts as 1.
func StepLength(way Pos) Length {
	if abs(way.X) == 2 && abs(way.Y) == 2 {
		return Diagonal
	}
	return Straight
}

// Int returns the whole part.
func (l Length) Int() int { return int(l / Straight) }

// Float returns the length as a number.
func (l Length) Float() float64 { return float64(l) / float64(Straight) }

// Rounded returns the number that [Length.String] writes.
func (l Length) Rounded() float64 { return math.Round(l.Float()*1e4) / 1e4 }

// Decimals writes the length to at most so many places, with no zeros at the end.
func (l Length) Decimals(places int) string {
	text := strconv.FormatFloat(l.Float(), 'f', places, 64)
	if places > 0 {
		text = strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
	}
	return text
}

// String writes the length for a person, as 12 or 10.8284.
func (l Length) String() string { return l.Decimals(4) }

// Exact writes the length for a program, with all the digits that it takes to read it back.
func (l Length) Exact() string { return strconv.FormatFloat(l.Float(), 'f', -1, 64) }

// ParseLength reads a plain decimal number, such as [Length.Exact] writes.
func ParseLength(text string) (l Length, ok bool) {
	if text == "" || strings.Trim(text, "-.0123456789") != "" {
		return 0, false
	}
	x, err := strconv.ParseFloat(text, 64)
	return LengthOf(x), err == nil && math.Abs(x) < 1<<32
}

// Published writes the length to eight places, as benchmarks do.
func (l Length) Published() string { return l.Decimals(8) }

// MarshalJSON writes [Length.Published], as a number.
func (l Length) MarshalJSON() ([]byte, error) { return []byte(l.Published()), nil }

// UnmarshalJSON reads a number.
func (l *Length) UnmarshalJSON(data []byte) error {
	x, err := strconv.ParseFloat(string(data), 64)
	*l = LengthOf(x)
	return err
}
