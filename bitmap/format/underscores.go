package format

import (
	"bytes"
	"errors"
	"strings"

	"lampless/bitmap/world"
)

// A drawing in underscores has one line a row, which holds the walls south of its cells too.
//
//	 _ _ _
//	|  _  |
//	|_|_ _|

const underscoreAlphabet = "_|. "

func isUnderscores(l line) bool {
	return strings.ContainsAny(l.text, "_|") && mostly(l.trimmed(), underscoreAlphabet) && !isWords(l)
}

// likeUnderscores wants floors and walls in the last line, where any other drawing has posts.
func (r *reader) likeUnderscores() sureness {
	from, to := span(r.narrow, isUnderscores)
	rows := r.narrow[from:to]
	if len(rows) < 2 || strings.Contains(rows[0].text, "|") || countFunc(rows, isUnderscores) < len(rows) ||
		!strings.Contains(rows[1].text, "|") || !strings.Contains(rows[len(rows)-1].text, "_") || countFunc(r.narrow, isPosts) > 1 {
		return 0
	}
	return 4 * weigh(rows, underscoreAlphabet, isUnderscores) // above what they count for as the usual drawing
}

// underscores draws the maze again with posts, and reads that.
func (r *reader) underscores() (world.World, error) {
	from, to := span(r.narrow, isUnderscores)
	if to-from < 2 {
		return nil, errors.New("found no lines of walls, such as +---+---+ or |_ _|")
	}
	rows := r.narrow[from:to]
	west, east, pitch := len(rows[1].indent()), 0, 0
	for _, l := range rows[1:] {
		west, east = min(west, len(l.indent())), max(east, len(l.text)-1)
	}
	for _, l := range rows {
		if stray := strings.TrimLeft(l.trimmed(), underscoreAlphabet); stray != "" {
			return nil, l.unexpected(len(l.text)-len(stray), "'_', '|' or a space")
		}
		for i := west; i < len(l.text); i++ {
			if l.text[i] == '|' {
				pitch = gcd(pitch, i-west)
			}
		}
	}
	if pitch < 2 || pitch > 4 {
		pitch = 2
	}
	if err := world.CheckSize((east-west)/pitch, len(rows)-1); err != nil {
		return nil, err
	}
	var lines []line
	for n, l := range rows {
		cells := bytes.Repeat([]byte(" "), east+1)
		posts := bytes.Clone(cells)
		for i := west; i <= east; i++ {
			if l.at(i) == '|' {
				cells[i] = '|'
			}
			if (i-west)%pitch == 0 {
				posts[i] = '+'
			} else if l.at(i) == '_' {
				posts[i] = '-'
			}
		}
		if n > 0 {
			lines = append(lines, line{text: string(cells), number: l.number})
		}
		lines = append(lines, line{text: string(posts), number: l.number})
	}
	return r.fromDrawing(lines)
}
