package format

import (
	"cmp"
	"strconv"
	"strings"

	"lampless/bitmap/world"
)

// withMoves has a grid walked as the options say, or else as its file does: by our line "moves 8", or Moving AI's "type octile".
func (r *reader) withMoves(w world.World) (world.World, error) {
	said := 0
	for _, l := range r.narrow {
		if len(l.text) > longestMovesLine || w.Shape() != world.GridShape {
			continue
		}
		switch words := strings.Fields(strings.ToLower(strings.NewReplacer(":", " ", "=", " ").Replace(l.text))); {
		case len(words) != 2:
		case words[0] == "type" && words[1] == "octile":
			said = 8
		case words[0] == "moves":
			if said, _ = strconv.Atoi(words[1]); said != 4 && said != 8 && r.hasGridHeader() {
				return nil, l.errorf("%v", world.ErrMoves)
			} else if !r.hasGridHeader() { // under another's maze it may count the moves of a solution
				said = 0
			}
		}
	}
	return world.WithMoves(w, cmp.Or(r.Moves, said))
}

const longestMovesLine = 40

func (r *reader) hasGridHeader() bool {
	at, _ := findHeader(r.lines, "grid")
	return at >= 0
}
