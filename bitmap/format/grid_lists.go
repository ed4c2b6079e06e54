package format

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
)

// list is the rows of a nested list, or of a list of strings, in JSON or a program. A tab parts the values of each, unless they were strings.
type list struct {
	rows           []line // the first of each level has a blank line before it
	depth          int    // 1 for a row, 2 for a grid, 3 for levels
	from, to       int    // offsets in the text
	line, lastLine int    // the last is 0 if it is never closed
	key            string // its name
	// While it is open:
	values  []string
	strings int  // how many of values are strings of several characters
	mixed   bool // it has more than lists, or more than values
	matlab  bool // its rows have no brackets of their own
	inner   int  // how many lists it holds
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
			for i := range strings.Count(comment, "\n") {
				use("\n", at+i)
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

// findLists returns each list of two rows or more.
func findLists(text string) (found []list) {
	if !strings.ContainsAny(text, openers) {
		return nil
	}
	open, number, previous, key := []list{{mixed: true}}, 1, "", ""
	listTokens(text, func(token string, offset int) {
		top := &open[len(open)-1]
		// In MATLAB's brackets a semicolon ends a row, and so does a line with no comma.
		if len(open) == 2 && text[top.from] == '[' && len(top.values) > 0 && (token == ";" || token == "\n" && previous != "," || token == "]" && top.matlab) {
			top.add(list{values: top.values, strings: top.strings, line: number}.closed())
			top.values, top.strings, top.matlab = nil, 0, true
		}
		switch {
		case token == "\n":
			if number++; previous != ":" && previous != "=" {
				key = ""
			}
		case isIn(token[0], openers) && len(open) < deepestList:
			// A name before a bracket is a call or a type, as in array([...]) or vec![...].
			if n := len(top.values) - 1; n >= 0 && strings.HasSuffix(text[:offset], top.values[n]) {
				top.values = top.values[:n]
			}
			open = append(open, list{from: offset, key: key, line: number})
		case isIn(token[0], closers) && len(open) > 1:
			closed := top.closed()
			closed.to, closed.lastLine = offset+1, number
			open = open[:len(open)-1]
			if closed.depth > 1 && len(closed.rows) > 1 {
				for len(found) > 0 && found[len(found)-1].from > closed.from {
					found = found[:len(found)-1]
				}
				found = append(found, closed)
			}
			open[len(open)-1].add(closed)
		case token == ":" || token == "=":
			top.mixed, key = true, previous
		case token == ";":
			top.mixed = top.mixed || text[top.from] != '['
		case token != ",":
			top.addValue(token)
		}
		previous = token
	})
	if at := slices.IndexFunc(open, func(l list) bool { return !l.mixed && len(l.rows) > 1 }); at >= 0 {
		return []list{open[at]}
	}
	return found
}

func (l *list) addValue(token string) {
	if l.mixed || len(l.values) > mostValues || token == "new" {
		return
	}
	if len(token) > 1 && isIn(token[0], `"'`) {
		token = strings.TrimSuffix(strings.ReplaceAll(token[1:len(token)-1], "\t", " "), `\n`)
		if token != "-1" && len([]rune(token)) > 1 && !isProse(line{text: token}) {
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

// closed returns a list that has all its values.
func (l list) closed() list {
	switch {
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

func (l list) covers(row line) bool { return l.line <= row.number && row.number <= l.lastLine }

var positionsKey = regexp.MustCompile(`(?i)wall|obstacle|block|barrier|path|edge|dir|move|goal`)

// isPositions tells a list such as "walls": [[1, 0], [1, 1], [0, 1]] from a narrow grid.
// It has pairs of numbers other than 0 and 1, or up to three numbers a row under such a name. A file with no other list is asked about.
func (l list) isPositions() bool {
	width := strings.Count(l.rows[0].text, "\t") + 1
	all := func(alphabet string) bool {
		return !slices.ContainsFunc(l.rows, func(row line) bool { return !only(row.text, alphabet) })
	}
	return width > 1 && all(decimalDigits+"-.\t") && (width == 2 && !all("01\t") || width <= 3 && positionsKey.MatchString(l.key))
}

// listSheet returns the sheet of a file's one grid. What stands round it is the rest of the code, less its comments.
func listSheet(code string, grids []list) (*sheet, error) {
	grid := grids[0]
	s := &sheet{rows: grid.rows, separator: "\t", listed: true}
	if grid.lastLine == 0 {
		return s, grid.rows[len(grid.rows)-1].errorf("%s: the list is never closed", cutOff)
	} else if len(grids) > 1 {
		return s, grids[1].rows[0].errorf("a second matrix begins; a file holds one maze")
	}
	if !strings.Contains(grid.rows[0].text, "\t") {
		s.separator = separatorOf(grid.rows)
	}
	rest := bytes.Repeat([]byte(" "), len(code))
	listTokens(code, func(token string, offset int) {
		if token == "\n" || offset < grid.from || offset >= grid.to {
			copy(rest[offset:], token)
		}
	})
	s.around = []line{{text: string(rest), number: 1}}
	return s, nil
}
