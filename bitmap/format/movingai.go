package format

import (
	"errors"
	"slices"
	"strings"

	"lampless/bitmap/world"
)

// In a map of Moving AI's benchmarks, trees and water are solid, and a swamp is open.
const movingAISolid, movingAIOpen = "@OTW", ".GS"

// movingAIHeader returns the size that the header gives, and the lines after its last, "map".
func (r *reader) movingAIHeader() (cols, rows int, rest []line, found bool) {
	end := slices.IndexFunc(r.narrow, func(l line) bool { return strings.EqualFold(l.trimmed(), "map") })
	cols, rows = -1, -1
	for _, l := range r.narrow[:max(end, 0)] {
		switch word, n, _ := l.heading(); word {
		case "width":
			cols = n
		case "height":
			rows = n
		}
	}
	return cols, rows, r.narrow[end+1:], cols >= 0 && rows >= 0
}

func (r *reader) likeMovingAI() sureness {
	if _, _, rest, found := r.movingAIHeader(); found && !slices.ContainsFunc(rest, isDrawing) {
		return declared
	}
	return 0
}

func (r *reader) movingAI() (world.World, error) {
	cols, rows, lines, found := r.movingAIHeader()
	if !found {
		return nil, errors.New(`found no header with the lines "height N", "width N" and "map"`)
	}
	if err := world.CheckGridSize(cols, rows); err != nil {
		return nil, err
	}
	if len(lines) < rows {
		return nil, r.narrow[len(r.narrow)-1].errorf("%s: the header gives a height of %d, and %d rows follow", cutOff, rows, len(lines))
	}
	if extra := lines[rows:]; len(extra) > 0 && only(strings.ToUpper(extra[0].trimmed()), movingAISolid+movingAIOpen) {
		return nil, extra[0].errorf("this row is past the header's height of %d", rows)
	}
	lines = slices.Clone(lines[:rows])
	indent := commonIndent(lines)
	for i, l := range lines {
		lines[i].text = l.text[len(indent):]
		if width := len(l.text) - len(indent); width != cols {
			return nil, l.errorf("this row has %d squares, and the header gives a width of %d", width, cols)
		}
	}
	t, err := newTable(lines, "", 1)
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(r.narrow[:len(r.narrow)-rows], func(l line) bool { return strings.Contains(strings.ToLower(l.text), "octile") }) {
		r.statedMoves = 8
	}
	r.whole = true
	key := r.overrule(t, legend{solid: strings.Split(movingAISolid, ""), open: strings.Split(movingAIOpen, ""), flat: true})
	if r.Solid == "" {
		r.askAbout(t, &key, key.unknown(t))
	}
	return r.fromLegend(t, key)
}
