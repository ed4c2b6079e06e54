package format

import (
	"bytes"
	"slices"
	"strings"
)

// list is the rows of a nested list, or of a list of strings, in JSON or a program. A tab parts the values of each, unless they were strings.
type list struct {
	rows     []line // the first of each level has a blank line before it
	depth    int    // 1 for a row, 2 for a grid, 3 for levels
	from, to int    // offsets in the text
	key      string // the word before it
	// While it is open:
	values  []string
	strings int  // how many of values are strings of several characters
	mixed   bool // it has more than lists, or more than values
	inner   int  // how many lists it holds
	line    int
}

// listTokens calls a function with each bracket, value and other sign of some code, and with each end of a line. It leaves out comments.
func listTokens(text string, use func(token string, offset int)) {
	for at := 0; at < len(text); {
		rest, length := text[at:], 1
		switch char := rest[0]; {
		case char == ' ' || char == '\t':
			at++
			continue
		case strings.HasPrefix(rest, "/*"):
			comment, _, _ := strings.Cut(rest, "*/")
			for range strings.Count(comment, "\n") {
				use("\n", at)
			}
			at += len(comment) + 2
			continue
		case strings.HasPrefix(rest, "//"), char == '#' && !strings.HasPrefix(rest, "#,") && !strings.HasPrefix(rest, "#]"),
			char == ';' && (at == 0 || text[at-1] == '\n'):
			comment, _, _ := strings.Cut(rest, "\n")
			at += len(comment)
			continue
		case char == '"' || char == '\'':
			if end := strings.IndexAny(rest[1:], rest[:1]+"\n"); end >= 0 && rest[1+end] == char {
				length = end + 2
			}
		case !isIn(char, listSigns):
			if length = strings.IndexAny(rest, listSigns); length < 0 {
				length = len(rest)
			}
		}
		use(rest[:length], at)
		at += length
	}
}

const (
	openers, closers = "[{(", "]})"
	listSigns        = openers + closers + ",;:=\"' \t\n"
	deepestList      = 64 // brackets within brackets
)

// findLists returns each list of two rows or more, and one that is never closed.
func findLists(text string) (found []list, unclosed *list) {
	open, number, word := []list{{mixed: true}}, 1, ""
	listTokens(text, func(token string, offset int) {
		top := &open[len(open)-1]
		switch {
		case token == "\n":
			number++
		case isIn(token[0], openers) && len(open) < deepestList:
			// A name before a bracket is a call or a type, as in array([...]) or vec![...].
			if n := len(top.values) - 1; n >= 0 && strings.HasSuffix(text[:offset], top.values[n]) {
				top.values = top.values[:n]
			}
			open = append(open, list{from: offset, key: word, line: number})
		case isIn(token[0], closers) && len(open) > 1:
			closed := top.closed(offset + 1)
			open = open[:len(open)-1]
			if closed.depth > 1 && len(closed.rows) > 1 {
				for len(found) > 0 && found[len(found)-1].from > closed.from {
					found = found[:len(found)-1]
				}
				found = append(found, closed)
			}
			open[len(open)-1].add(closed)
		case token == ":" || token == "=" || token == ";":
			top.mixed = true
		case token != ",":
			if name := strings.Trim(token, `"'`); name != "" && isLetter(name[0]) {
				word = name
			}
			top.addValue(token)
		}
	})
	for i := range open {
		if !open[i].mixed && len(open[i].rows) > 1 {
			return found, &open[i]
		}
	}
	return found, nil
}

func (l *list) addValue(token string) {
	if l.mixed || len(l.values) > mostValues || token == "new" {
		return
	}
	if len(token) > 1 && isIn(token[0], `"'`) {
		token = strings.TrimSuffix(strings.ReplaceAll(token[1:len(token)-1], "\t", " "), `\n`)
		if len([]rune(token)) > 1 && !isProse(line{text: token}) && (len(token) > 3 || !isNumber(token)) {
			l.strings++
		}
	}
	l.values = append(l.values, token)
}

// add takes in the rows of an inner list.
func (l *list) add(inner list) {
	switch {
	case l.mixed || inner.depth == 0 && !inner.mixed:
	case inner.mixed || l.depth != 0 && l.depth != inner.depth+1 || len(l.rows) > maxLines:
		l.mixed = true
	default:
		first := len(l.rows)
		l.depth, l.rows = inner.depth+1, append(l.rows, inner.rows...)
		if inner.depth > 1 && first > 0 {
			l.rows[first].blanks = 1
		}
		l.inner++
	}
}

// closed returns a list whose last bracket ends at an offset.
func (l list) closed(to int) list {
	switch l.to = to; {
	case l.mixed || l.rows != nil && len(l.values) > 0 || l.depth > 3 && l.inner > 1:
		return list{mixed: true}
	case l.inner == 1: // brackets round a single list add nothing
		l.depth--
	case len(l.values) == 0:
	case l.strings == len(l.values):
		for _, text := range l.values {
			l.rows = append(l.rows, line{text: text, number: l.line})
		}
		l.depth = min(len(l.rows), 2)
	default:
		l.rows, l.depth = []line{{text: strings.Join(l.values, "\t"), number: l.line}}, 1
	}
	return l
}

// isPlaces tells a list of positions, such as [[1, 0], [1, 1], [0, 1]], from a grid that is two cells wide.
func (l list) isPlaces() bool {
	width, key := strings.Count(l.rows[0].text, "\t")+1, strings.ToLower(l.key)
	has := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(key, word) })
	}
	counts := slices.ContainsFunc(l.rows, func(row line) bool { return !only(row.text, "01\t") })
	if has("wall", "obstacle", "block", "barrier", "path", "edge", "dir", "move", "goal") {
		return width == 2 || width <= 4 && width > 1 && counts
	}
	return width == 2 && counts && !has("maze", "grid") && !slices.ContainsFunc(l.rows, func(row line) bool { return strings.ContainsAny(row.text, "#.S") })
}

// listSheet returns the one grid among a file's lists, or nil if it has none.
func (r *reader) listSheet() (*sheet, error) {
	if !strings.ContainsAny(r.text, openers) {
		return nil, nil
	}
	found, unclosed := findLists(r.text)
	grids := slices.DeleteFunc(slices.Clone(found), list.isPlaces)
	switch {
	case unclosed != nil:
		return &sheet{rows: unclosed.rows, listed: true}, unclosed.rows[len(unclosed.rows)-1].errorf("%s: the list is never closed", cutOff)
	case len(grids) > 1:
		return &sheet{rows: grids[0].rows, listed: true}, grids[1].rows[0].errorf("a second matrix begins; a file holds one maze")
	case len(grids) == 0 && len(found) > 0:
		return nil, found[0].rows[0].errorf("this is a list of positions, and a grid needs a row of values for each of its rows")
	case len(grids) == 0:
		return nil, nil
	}
	grid := grids[0]
	s := &sheet{rows: grid.rows, cutter: cutter{separator: "\t"}, listed: true, parted: true}
	if !strings.Contains(grid.rows[0].text, "\t") {
		s.cutter = chooseCutter(grid.rows)
	}
	s.around = outside(r.text, grid)
	return s, nil
}

// outside returns the code round a list, less its comments. Within brackets a line goes on until one begins with another word.
func outside(code string, grid list) (lines []line) {
	var text []byte
	number, first, last := 1, 1, 1
	flush := func() {
		if len(text) > 0 {
			lines, text = append(lines, line{text: string(text), number: first}), nil
		}
	}
	listTokens(code, func(token string, offset int) {
		if token == "\n" {
			number++
			return
		}
		if word := strings.Trim(token, `"'`); number > last &&
			(len(text) > 200 || bytes.LastIndexAny(text, openers) <= bytes.LastIndexAny(text, closers) || len(word) > 1 && isLetter(word[0]) && axisNames[word] == "") {
			flush()
		}
		if last = number; grid.from <= offset && offset < grid.to {
			return
		}
		if len(text) == 0 {
			first = number
		} else if isIn(code[offset-1], " \t\n") {
			text = append(text, ' ')
		}
		text = append(text, token...)
	})
	flush()
	return lines
}
