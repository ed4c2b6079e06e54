package format

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"lampless/bitmap/world"
)

// ScenarioRow is one problem of a Moving AI scenario: two cells of a map, and the length of the cheapest route between them.
type ScenarioRow struct {
	Line int
	// Map is the path of the map's file, as the row has it.
	Map         string
	Cols, Rows  int
	Start, Goal Spot
	Published   world.Length
	// slack is how far Published may be from the truth, for the digits that its file has.
	slack world.Length
}

var scenarioFields = []string{"bucket", "map", "width", "height", "start x", "start y", "goal x", "goal y", "length"}

// ReadScenario returns the rows of a .scen file, with a warning if it has other lines. An error names the line.
func ReadScenario(data []byte) (rows []ScenarioRow, warnings []Warning, err error) {
	if len(data) > MaxFileSize {
		return nil, nil, ErrTooLarge
	}
	text, _ := decode(data)
	lines, _, err := splitLines(text)
	if err != nil {
		return nil, nil, err
	}
	decimals, digits := 2, 0 // the most that any length has
	for _, l := range lines {
		switch fields := splitScenarioLine(l.text); {
		case len(fields) == 0 || isScenarioHeader(fields[0]) || fields[0][0] == '#':
		case !isDecimal(fields[0]) && (len(fields) < 8 || !isDecimal(fields[len(fields)-2])):
			if warnings == nil {
				warnings = []Warning{{Text: fmt.Sprintf("lines that are no rows of a scenario were not used; the first is line %d, %s", l.number, quote(l.trimmed()))}}
			}
		default:
			row, length, err := parseScenarioRow(fields)
			if row.Line = l.number; err != nil {
				return nil, nil, l.errorf("%w", err)
			}
			whole, part, _ := strings.Cut(length, ".")
			rows, decimals, digits = append(rows, row), max(decimals, len(part)), max(digits, len(whole)+len(part))
		}
	}
	if rows == nil {
		return nil, nil, errors.New("this is no scenario: none of its lines has " + strings.Join(scenarioFields, ", "))
	}
	for i := range rows {
		rows[i].slack = slackOf(rows[i].Published, decimals, digits)
	}
	return rows, warnings, nil
}

// slackOf allows one in the last decimal place, and for the rounded √2 that was summed.
// Some files have six digits whatever the length, so 3.41421 stands beside 1234.57.
func slackOf(length world.Length, decimals, digits int) world.Length {
	relative := 1e-7
	if digits == 6 {
		relative = 5e-6
	}
	return world.LengthOf(math.Pow10(-decimals) + relative*math.Abs(length.Float()))
}

// splitScenarioLine parts a line at tabs or spaces, or as a spreadsheet has saved it. It leaves out empty fields.
func splitScenarioLine(text string) (fields []string) {
	separators := " \t"
	for _, separator := range []string{",", ";", "\t"} {
		if strings.Count(text, separator) >= 8 {
			separators = separator
		}
	}
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		if field = strings.Trim(field, " \t\""); field != "" {
			fields = append(fields, field)
		}
	}
	return fields
}

func isScenarioHeader(text string) bool { return strings.HasPrefix(strings.ToLower(text), "version") }

func isScenarioRow(text string) bool {
	_, _, err := parseScenarioRow(splitScenarioLine(text))
	return err == nil
}

func isDecimal(field string) bool {
	_, ok := world.ParseLength(field)
	return ok
}

// parseScenarioRow also returns the length as it is written. It counts from the end, since a map's name may have spaces.
func parseScenarioRow(fields []string) (row ScenarioRow, length string, err error) {
	width := len(fields) - 7
	if width < 2 || width > 2 && isDecimal(fields[width-1]) {
		return row, "", fmt.Errorf("this row has %d fields, and a scenario's has 9: %s", len(fields), strings.Join(scenarioFields, ", "))
	}
	numbers := fields[width:]
	row.Map = strings.Join(fields[1:width], " ")
	for i, n := range []*int{&row.Cols, &row.Rows, &row.Start.Col, &row.Start.Row, &row.Goal.Col, &row.Goal.Row} {
		if *n, err = strconv.Atoi(numbers[i]); err != nil {
			return row, "", fmt.Errorf("expected a whole number for the %s, found %s", scenarioFields[2+i], quote(numbers[i]))
		}
	}
	length = strings.Replace(numbers[6], ",", ".", 1)
	var ok bool
	if row.Published, ok = world.ParseLength(length); !ok {
		return row, "", fmt.Errorf("expected a length such as 3.41421, found %s", quote(numbers[6]))
	}
	return row, length, nil
}

// In returns the row's map with its start and its goal. That takes no longer in a large map than in a small one.
func (r ScenarioRow) In(w world.World) (world.World, error) {
	maze, flat := w.(*world.WallMaze)
	if !flat {
		return nil, fmt.Errorf("a scenario's map is flat, and this is a %v", w.Shape())
	}
	if size := w.Size(); size[0] != r.Cols || size[1] != r.Rows {
		return nil, fmt.Errorf("this row is for a map of %dx%d, and the map is %dx%d", r.Cols, r.Rows, size[0], size[1])
	}
	for _, end := range []Spot{r.Start, r.Goal} {
		if maze.Cost(end.cell(r.Rows)) == 0 {
			return nil, fmt.Errorf("x %d, y %d from the top left is no open cell of the map", end.Col, end.Row)
		}
	}
	return maze.WithEnds(r.Start.cell(r.Rows), []world.Cell{r.Goal.cell(r.Rows)})
}

// Matches reports whether a route's cost is the published one. Where there is no route, files give 0 or -1.
func (r ScenarioRow) Matches(cost world.Length) bool {
	if cost == world.NoRoute {
		return r.Published <= 0
	}
	return max(cost-r.Published, r.Published-cost) <= r.slack
}
