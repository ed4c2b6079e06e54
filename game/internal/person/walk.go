package person

import (
	"fmt"

	"lampless/bitmap/world"
	"lampless/solver/trace"
)

// Walk is all that a person has asked for.
type Walk struct {
	Moves []world.Pos
	// Aim is the climb of the next move: -1, 0 or 1.
	Aim    int
	GaveUp bool
}

// A walk's text, which links hold, is a letter for each move and then perhaps digits.
// A move's letter counts (dx+1) + 3(dy+1) + 9(dz+1) from a, and passes over standing still.
const (
	still   = 13
	gaveUp  = '0'
	aimUp   = '1'
	aimDown = '2'
)

func (w Walk) String() string {
	var text []byte
	for _, move := range w.Moves {
		n := trace.StepNumber(move)
		if n > still {
			n--
		}
		text = append(text, byte('a'+n))
	}
	if w.GaveUp {
		text = append(text, gaveUp)
	}
	return string(text) + [3]string{string(aimDown), "", string(aimUp)}[w.Aim+1]
}

// ParseWalk is the inverse of [Walk.String].
func ParseWalk(text string) (w Walk, err error) {
	for _, c := range text {
		switch n := int(c - 'a'); {
		case c == gaveUp:
			w.GaveUp = true
		case c == aimUp:
			w.Aim = 1
		case c == aimDown:
			w.Aim = -1
		case c < 'a' || c > 'z':
			return Walk{}, fmt.Errorf("a walk has no move %q", c)
		default:
			if n >= still {
				n++
			}
			w.Moves = append(w.Moves, trace.NumberedStep(n))
		}
	}
	return w, nil
}
