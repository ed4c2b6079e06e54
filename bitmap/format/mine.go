package format

import (
	"errors"
	"slices"
	"strings"

	"lampless/bitmap"
	"lampless/bitmap/world"
)

const mineAlphabet = "#.Ss"

// isMineRow tells a row of a mine from a title, which may well start with "# ".
func isMineRow(l line) bool {
	text := l.trimmed()
	return mostly(text, mineAlphabet) && (strings.ContainsAny(text, "#.") || len(text) == 1) &&
		!isMarkdownHeading(l) && (only(text, mineAlphabet) || mostly(text, "#.") || !isWords(l))
}

// likeMine wants a header or several layers, since one layer is a grid.
func (r *reader) likeMine() sureness {
	from, to := span(r.lines, isMineRow)
	if at, typed := findHeader(r.lines, "mine"); typed || at >= 0 && at < from {
		return declared - sureness(at)
	}
	rows := r.lines[from:to]
	if len(rows) < 2 || !slices.ContainsFunc(rows[1:], func(l line) bool { return l.blanks > 0 }) {
		return 0
	}
	hasGoal := func(l line) bool { return !isWords(l) && strings.ContainsAny(l.text, "GEBgeb") }
	if !r.opens((*reader).mine) && (slices.ContainsFunc(rows, hasGoal) || r.opens((*reader).grid)) {
		return 0
	}
	return 2 * weigh(rows, gridAlphabet, isMineRow)
}

func (r *reader) mine() (world.World, error) {
	lines, _, err := afterHeader(r.lines, "mine", isMineRow)
	if err != nil {
		return nil, err
	}
	from, to := span(lines, isMineRow)
	if from == to {
		return nil, errors.New("found no rows of '#' and '.'")
	}
	rows := lines[from:to]
	if err := checkMargins(lines, from, to, "'#', '.' and 'S'"); err != nil {
		return nil, err
	}
	layers, err := splitLayers(rows)
	if err != nil {
		return nil, err
	}
	size := world.Pos{X: len(rows[0].trimmed()), Y: len(layers[0]), Z: len(layers)}
	if err := world.CheckSize(size.X, size.Y, size.Z); err != nil {
		return nil, err
	}
	rock := bitmap.NewVoxels(size.X, size.Y, size.Z)
	var start world.Pos
	startLine := 0
	for i, l := range rows {
		indent, y, z := len(l.indent()), size.Y-1-i%size.Y, size.Z-1-i/size.Y
		for x := range size.X {
			switch l.text[indent+x] {
			case '#':
				rock.Set(x, y, z, true)
			case 'S', 's':
				if startLine != 0 {
					return nil, l.errorf("a second start; the first is on line %d", startLine)
				}
				start, startLine = world.Pos{X: x, Y: y, Z: z}, l.number
			}
		}
	}
	if startLine == 0 {
		return nil, errors.New("the mine has no start: mark one open cell with S")
	}
	if size.Z == 1 {
		r.warn("the mine has one layer, so its start is already an exit; blank lines separate layers")
	}
	return world.NewMine(rock, start)
}

// splitLayers groups the rows, and checks that they make a box of known cells.
func splitLayers(rows []line) ([][]line, error) {
	var layers [][]line
	first, width := 0, len(rows[0].trimmed())
	for i, l := range rows {
		if stray := strings.TrimLeft(l.trimmed(), mineAlphabet); stray != "" {
			return nil, l.unexpected(len(l.text)-len(stray), "'#' for rock, '.' for an open cell or 'S' for the start")
		}
		if got := len(l.trimmed()); got != width {
			return nil, l.errorf("this row has %d cells, and the one on line %d has %d", got, rows[0].number, width)
		}
		if i+1 < len(rows) && rows[i+1].blanks == 0 {
			continue
		}
		layers, first = append(layers, rows[first:i+1]), i+1
	}
	for _, layer := range layers {
		if len(layer) != len(layers[0]) {
			return nil, layer[0].errorf("this layer has %d rows, and the one on line %d has %d", len(layer), rows[0].number, len(layers[0]))
		}
	}
	// A double-spaced mine would otherwise pass for a tall one that is one row deep.
	if len(layers[0]) == 1 && len(rows) > 2 {
		if i := slices.IndexFunc(rows[1:], func(l line) bool { return l.blanks != rows[1].blanks }); i >= 0 {
			return nil, rows[1].errorf("a blank line follows every row; keep them only between layers")
		}
	}
	return layers, nil
}

func writeMine(m *world.Mine) []byte {
	size := m.Extent()
	out := append(make([]byte, 0, 8+size.Z*(1+size.Y*(size.X+1))), "mine 1\n"...)
	for z := size.Z - 1; z >= 0; z-- {
		out = append(out, '\n')
		for y := size.Y - 1; y >= 0; y-- {
			for x := range size.X {
				switch p := (world.Pos{X: x, Y: y, Z: z}); {
				case p == m.Start():
					out = append(out, 'S')
				case m.Rock(p):
					out = append(out, '#')
				default:
					out = append(out, '.')
				}
			}
			out = append(out, '\n')
		}
	}
	return out
}
