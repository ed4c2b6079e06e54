package format

import (
	"slices"
	"strings"

	"lampless/bitmap/world"
)

// usualPosts are the posts by which a drawing is known at a glance.
const usualPosts = "+oO"

func isPosts(l line) bool {
	text := l.trimmed()
	return len(text) >= 3 && isIn(text[0], usualPosts) && isIn(text[1], "-. ") &&
		mostly(text, usualPosts+"-. ") && strings.ContainsAny(text[2:], usualPosts)
}

func isCells(l line) bool {
	text := l.trimmed()
	return strings.Contains(text, "|") && (mostly(text, "| ") || text[0] == '|') && !strings.Contains(text, "--")
}

func isDrawing(l line) bool { return isPosts(l) || isCells(l) }

// findDrawing returns the bounds of a drawing among other lines. They are equal if there is none.
func findDrawing(lines []line) (from, to int) {
	isEdge := func(l line) bool {
		text := l.trimmed()
		return isPosts(l) || len(text) >= 3 && isIn(text[0], usualPosts) && text[len(text)-1] == text[0] && text[1] != text[0] && isPattern(l)
	}
	if countFunc(lines, isPosts) < 2 {
		isEdge = func(l line) bool {
			return len(l.trimmed()) >= 3 && !isIn(l.trimmed()[0], "0123456789[{") && !isWords(l)
		}
	}
	width := commonestWidth(lines, isEdge)
	if from, to = span(lines, func(l line) bool { return len(l.trimmed()) == width && isEdge(l) }); from == to {
		return 0, 0
	}
	// A rule beside a wall is a title's. One beside a line of cells is the wall.
	isWall := func(l line) bool { return !isCells(l) && !mostly(l.trimmed(), " ") }
	if to-from > 3 && isRule(lines[from]) && isWall(lines[from+1]) {
		from++
	}
	if to-from > 3 && isRule(lines[to-1]) && isWall(lines[to-2]) {
		to--
	}
	// What stands against a line of cells is no title, but a wall, if a damaged one.
	isRow := func(l line) bool {
		return isCells(l) && !isWords(l) && (l.trimmed()[0] == '|' || 2*len(l.text) > width)
	}
	spacing := lines[min(from+1, to-1)].blanks
	for from > 0 && (isRow(lines[from-1]) || isRow(lines[from]) && lines[from].blanks <= spacing) {
		from--
	}
	for to < len(lines) && (isRow(lines[to]) || isRow(lines[to-1]) && lines[to].blanks <= spacing) {
		to++
	}
	return from, to
}

// commonestWidth returns the width at which some lines have the most characters in all.
func commonestWidth(lines []line, counts func(line) bool) (commonest int) {
	total := map[int]int{}
	for _, l := range lines {
		if width := len(l.trimmed()); counts(l) {
			if total[width] += width; total[width] > total[commonest] {
				commonest = width
			}
		}
	}
	return commonest
}

const secondDrawing = `a second drawing begins; a file holds one maze, or a tower with a "storey N" line above each drawing`

// oneDrawing returns the lines of the only drawing, or nil if there is none.
func oneDrawing(lines []line) ([]line, error) {
	from, to := findDrawing(lines)
	if from == to {
		return nil, nil
	}
	isPart := func(l line) bool { return isDrawing(l) && !isWords(l) }
	for i := range len(lines) - 1 {
		if (i+1 < from || i >= to) && isPart(lines[i]) && isPart(lines[i+1]) {
			return nil, lines[max(i, from)].errorf(secondDrawing)
		}
	}
	return lines[from:to], nil
}

// frame says how a drawing is drawn, and where its posts stand: at offsets indent + col·pitch.
type frame struct {
	indent          string
	pitch           int
	cols, rows      int
	across, upright byte // its walls
	hasPosts        bool
}

func (f frame) offset(col int) int { return len(f.indent) + col*f.pitch }

// measure finds a drawing's frame. It returns the lines too, as they alternate between posts and cells.
func measure(lines []line) ([]line, frame, error) {
	lines = realigned(lines)
	f := frame{indent: lines[0].indent(), hasPosts: true}
	if len(lines) > 1 && isCells(lines[1]) && f.indent == lines[1].indent()+" " && !isPosts(lines[0]) {
		// With no posts, a line that has no walls is blank.
		f.indent, f.hasPosts = lines[1].indent(), false
		lines = withBlanks(lines, f.indent)
	}
	if err := checkAlternation(lines); err != nil {
		return nil, f, err
	}
	top := lines[0].text[len(f.indent):]
	if !f.hasPosts {
		top += " "
	}
	f.pitch = findPitch(top, lines, len(f.indent))
	f.cols, f.rows = (len(top)+f.pitch-2)/f.pitch, len(lines)/2
	f.across, f.upright = '-', '|'
	for col := range f.cols {
		if char := lines[0].at(f.offset(col) + f.pitch/2); !isIn(char, ". ") {
			f.across = char
			break
		}
	}
	west, east := lines[1].at(f.offset(0)), lines[len(lines)-2].at(f.offset(f.cols))
	if !slices.ContainsFunc(lines, isCells) && west == east && !isIn(upper(west), " .:SG^V") {
		f.upright = west
	}
	return lines, f, world.CheckSize(f.cols, f.rows)
}

func checkAlternation(lines []line) error {
	const wantPosts = "expected a line of posts and walls, such as +---+---+"
	for i, l := range lines {
		switch {
		case i == 0 && isCells(l), i%2 == 0 && isWords(l) && !mostly(l.text, usualPosts+"-= "):
			return l.errorf(wantPosts)
		case i%2 == 0:
		case isWords(l) && i+1 < len(lines) && isPosts(lines[i+1]) && !strings.Contains(l.text, "|"):
			return lines[i+1].errorf(secondDrawing)
		case !isPosts(l):
		case isCells(lines[i-1]):
			return lines[i-1].errorf(wantPosts)
		case l.blanks > 0:
			return l.errorf(secondDrawing)
		default:
			return l.errorf("expected a line of cells between two lines of posts")
		}
	}
	if len(lines)%2 == 0 || len(lines) == 1 {
		return lines[len(lines)-1].errorf("the drawing ends before its south wall, so " + cutOff)
	}
	return nil
}

// findPitch returns how far apart the posts are. The top line tells, unless it is drawn
// with a post only where walls meet, or with none to be seen.
func findPitch(top string, lines []line, indent int) int {
	const usual = 4
	if len(top) < 3 {
		return usual
	}
	width := len(top) - 1
	pitch := width
	for i := 2; i < width; i++ {
		if top[i] != top[1] && (top[i] == top[0] || !isIn(top[i], "-=. ")) {
			pitch = gcd(pitch, i)
		}
	}
	boxed := strings.ContainsFunc(lines[0].wide, isBoxDrawing)
	if boxed || pitch == width {
		for _, l := range lines {
			for i := indent; i < len(l.text); i++ {
				if l.text[i] == '+' || l.text[i] == '|' && !boxed {
					pitch = gcd(pitch, i-indent)
				}
			}
		}
		if pitch%usual == 0 && (boxed || !isPosts(lines[0])) {
			return usual
		}
	}
	switch {
	case pitch > 1:
		return pitch
	case isPosts(lines[0]): // something is out of line, and the first cell says what
		return 2 + strings.IndexAny(top[2:], usualPosts)
	}
	return usual
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
