package marks

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"lampless/solver/grade"
)

// JSON returns a mark as one line, under the sheet's headings. A count that the sheet leaves blank is null.
func (m Mark) JSON() []byte {
	taken := func(n int, applies bool) *int {
		if !applies || m.Unmarked != "" {
			return nil
		}
		return &n
	}
	mapped := !m.blind
	line, _ := json.Marshal(struct { // which holds only text and whole numbers
		Mark
		Passed   *int            `json:"passed"`
		Route    *int            `json:"route"`
		Best     *int            `json:"best"`
		Order    *int            `json:"order"`
		Expanded *int            `json:"expanded"`
		Mistakes []grade.Mistake `json:"mistakes"`
	}{m, taken(m.Passed, true), taken(m.Route, mapped), taken(m.Best, mapped), taken(m.Order, m.ordered), taken(m.Expanded, m.counted),
		append([]grade.Mistake{}, m.mistakes...)})
	return append(line, '\n')
}

// The parts of Gradescope's results.json. It shows each output as plain text.
type (
	gradescopeResults struct {
		Score  int              `json:"score"`
		Output string           `json:"output"`
		Tests  []gradescopeTest `json:"tests"`
	}
	gradescopeTest struct {
		Name     string `json:"name"`
		Score    int    `json:"score"`
		MaxScore int    `json:"max_score"`
		Output   string `json:"output"`
	}
)

// Gradescope returns the results.json for one student's marks. Each maze is a test, with a point for each of its marks.
func (s *Scheme) Gradescope(marks []Mark) ([]byte, error) {
	var results gradescopeResults
	var summary []string
	for i, m := range marks {
		if m.Unmarked != "" {
			return nil, fmt.Errorf("%s has no score, since %s", m.Name, m.Unmarked)
		}
		summary = append(summary, strings.TrimSpace(fmt.Sprintf("%d of %d passed as %s. %s\n%s", m.Passed, m.Total, m.As, m.Fault, m.Hint)))
		if m.Unjudged != "" {
			summary = append(summary, "For the marker: "+m.Unjudged+".")
		}
		for j, maze := range s.papers[i].mazes {
			v := grade.Verdict{Flaw: grade.Flaw{Fault: m.Fault}}
			if m.verdicts != nil {
				v = m.verdicts[j]
			}
			test := gradescopeTest{Name: m.As + " in " + maze.Name}
			lines := []string{grade.TrapAbout(maze.Name), v.String(), v.Hint}
			for _, part := range s.papers[i].parts() {
				if test.MaxScore++; part.earned(v) {
					test.Score++
				} else {
					lines = append(lines, "Lost: "+part.Title)
				}
			}
			if v.Heuristic != nil {
				lines = append(lines, v.Heuristic.Text)
			}
			test.Output = strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")
			results.Score, results.Tests = results.Score+test.Score, append(results.Tests, test)
		}
	}
	results.Output = strings.Join(summary, "\n\n")
	data, err := json.MarshalIndent(results, "", "  ")
	return append(data, '\n'), err
}
