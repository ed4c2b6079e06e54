package format

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"lampless/bitmap/world"
)

func (r *reader) likeLevels() sureness {
	if len(r.lines) > 0 && strings.EqualFold(r.lines[0].trimmed(), "levels 1") {
		return declared
	}
	return 0
}

// levels reads what [writeLevels] writes.
func (r *reader) levels() (world.World, error) {
	var blocks [][]line
	var starts, goals []world.Pos
	for _, l := range r.lines[min(1, len(r.lines)):] {
		var x, y, z int
		if _, err := fmt.Sscanf(l.trimmed(), "goal %d,%d,%d", &x, &y, &z); err == nil {
			goals = append(goals, world.Cell{Col: x, Row: y}.On(z))
		} else if l.blanks > 0 || blocks == nil {
			blocks = append(blocks, []line{l})
		} else {
			blocks[len(blocks)-1] = append(blocks[len(blocks)-1], l)
		}
	}
	if blocks == nil {
		return nil, errors.New("there are no levels")
	}
	cols, rows := len(blocks[0][0].trimmed()), len(blocks[0])
	grids := make([][]uint8, len(blocks))
	for z, block := range blocks {
		for i, l := range slices.Backward(block) {
			if len(block) != rows || len(l.trimmed()) != cols || !only(l.trimmed(), "#.SG") {
				return nil, l.errorf("each level is %d rows of %d of the characters # . S G", rows, cols)
			}
			for col, char := range l.trimmed() {
				grids[z] = append(grids[z], uint8(min(strings.IndexRune("#.SG", char), 1)))
				if at := (world.Cell{Col: col, Row: rows - 1 - i}).On(z); char == 'S' {
					starts = append(starts, at)
				} else if char == 'G' {
					goals = append(goals, at)
				}
			}
		}
	}
	if len(starts) != 1 {
		return nil, fmt.Errorf("there must be one S, and there are %d", len(starts))
	}
	return world.NewLevels(cols, rows, grids, starts[0], goals)
}
