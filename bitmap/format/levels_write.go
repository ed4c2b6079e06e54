package format

import (
	"fmt"

	"lampless/bitmap/world"
)

// writeLevels draws the levels lowest first, with a blank line between each two. A goal under the start gets a line of its own.
func writeLevels(l *world.Levels) []byte {
	out, size := []byte("levels 1\n"), l.Size()
	if l.Goal(l.Start()) {
		place := l.Shape().Place(l.Start())
		out = fmt.Appendf(out, "goal %d,%d,%d\n", place[0], place[1], place[2])
	}
	for level := range size[2] {
		for row := size[1] - 1; row >= 0; row-- {
			for col := range size[0] {
				out = append(out, levelsLetter(l, world.Cell{Col: col, Row: row}.On(level)))
			}
			out = append(out, '\n')
		}
		out = append(out, '\n')
	}
	return out[:len(out)-1]
}

func levelsLetter(l *world.Levels, p world.Pos) byte {
	switch {
	case l.Rock(p):
		return '#'
	case p == l.Start():
		return 'S'
	case l.Goal(p):
		return 'G'
	}
	return '.'
}
