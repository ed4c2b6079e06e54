package marks

import (
	"bytes"
	"cmp"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"path"
	"strings"

	"lampless/solver"
	"lampless/solver/grade"
	"lampless/solver/replay"
	"lampless/solver/words"
)

//go:embed feedback.html
var feedbackHTML string

var feedbackPage = template.Must(template.New("").Funcs(template.FuncMap{"number": words.Number}).Parse(feedbackHTML))

// feedback is what the page for a student says.
type feedback struct {
	*Mark
	Parts     []partFeedback
	Lessons   []lesson
	Heuristic *heuristicFeedback
	Mazes     []mazeFeedback
	// Printed and TraceURL are of the first lesson's run.
	Printed  string
	TraceURL template.URL
}

type partFeedback struct {
	Title, Heading string
	Count          int
}

// lesson is one mistake, in the run that shows it best. Only the first has a picture.
type lesson struct {
	Title, Fault, Hint, Trap string
	Code                     []codeLine
	Picture                  *picture
}

type codeLine struct {
	Number int
	Text   string
	Blamed bool
}

// heuristicFeedback is of the student's own. The expansions are totals over the mazes in which it was used.
type heuristicFeedback struct {
	*grade.Heuristic
	Maze              string
	Expanded, BuiltIn int
	Picture           *picture
}

type mazeFeedback struct {
	Name, Remark          string
	Earned                []bool // for each part
	Expanded, ParExpanded int
}

// addFeedback gives a mark a page that holds all of its feedback, and the trace of the run that the page shows.
func (m *Mark) addFeedback(p paper, t tally) (err error) {
	f := feedback{Mark: m}
	f.addTable(p)
	for _, r := range t.lessons() {
		v := r.verdict
		l := lesson{Title: v.Mistake.Title(), Fault: r.fault(), Hint: v.Hint, Trap: grade.TrapAbout(r.result.Maze)}
		l.Code = linesAround(r.trace.Notes().Source(), r.line())
		if f.Lessons == nil {
			l.Fault, f.Printed = m.Fault, strings.ToValidUTF8(r.printed, "?")
		}
		if f.Lessons == nil && (r.trace.Steps() > 0 || l.Trap != "") {
			// A replay is to show the h or f that the fault cites, even if the code never asked for an estimate.
			if search, found := solver.SearchNamed(p.As.Name); found && search.Rank.H > 0 {
				r.trace.Notes().Rank(search.Rank)
			}
			if l.Picture, err = p.draw(r, v.Step, v.Places); err != nil {
				return err
			}
			v.TintIn(r.trace)
			if m.Trace, err = replay.Encode(r.trace, r.result); err != nil {
				return err
			}
			f.TraceURL = dataURL("application/octet-stream", m.Trace)
		}
		f.Lessons = append(f.Lessons, l)
	}
	if err := f.addHeuristic(p, t); err != nil {
		return err
	}
	var page bytes.Buffer
	err = feedbackPage.Execute(&page, f)
	m.Page = page.Bytes()
	return err
}

// OtherScript names the file that was run, if the row's name does not.
func (f feedback) OtherScript() string {
	if strings.HasSuffix(f.Name, path.Base(f.Script)) {
		return ""
	}
	return f.Script
}

// IsWrongKind reports whether that is the first lesson, which nothing is to come before.
func (f feedback) IsWrongKind() bool { return f.mistakes != nil && f.mistakes[0] == grade.WrongKind }

// ShowsExpanded reports whether the table has that column.
func (f feedback) ShowsExpanded() bool { return f.counted && f.Expanded > 0 }

func (f *feedback) addTable(p paper) {
	for i, v := range f.verdicts {
		row := mazeFeedback{Name: p.mazes[i].Name, Expanded: v.Expanded, ParExpanded: v.ParExpanded}
		if !v.Passed() {
			row.Remark = v.String()
		} else if v.Par > 0 && f.blind {
			row.Remark = fmt.Sprintf("escaped in %d moves; %s takes %d", v.Moves, f.As, v.Par)
		}
		for _, part := range p.parts() {
			row.Earned = append(row.Earned, part.earned(v))
		}
		f.Mazes = append(f.Mazes, row)
	}
	for _, part := range p.parts() {
		f.Parts = append(f.Parts, partFeedback{part.Title, part.Heading, part.count(f.verdicts)})
	}
}

// addHeuristic draws where it fails, unless the first lesson has done so.
func (f *feedback) addHeuristic(p paper, t tally) (err error) {
	worst := t.estimated
	if worst == nil {
		return nil
	}
	h := &heuristicFeedback{Heuristic: worst.verdict.Heuristic, Maze: worst.result.Maze}
	for _, v := range t.verdicts {
		if v.Heuristic != nil {
			h.Expanded, h.BuiltIn = h.Expanded+v.Expanded, h.BuiltIn+v.Heuristic.BuiltIn
		}
	}
	drawn := f.mistakes != nil && (f.mistakes[0] == grade.TooHigh || f.mistakes[0] == grade.Inconsistent)
	if f.Heuristic = h; h.Places != nil && !drawn {
		h.Picture, err = p.draw(worst, 0, h.Places)
	}
	return err
}

func (r *run) fault() string { return "In " + r.result.Maze + ", " + r.verdict.String() }

// line returns the line of the wrong step, or else that with which the text of an error begins, or 0.
func (r *run) line() (line int) {
	_, _ = fmt.Sscanf(r.verdict.Fault, "line %d:", &line)
	return cmp.Or(r.verdict.Line, line)
}

func linesAround(source string, line int) (code []codeLine) {
	const before, after = 6, 3
	for i, text := range strings.Split(strings.TrimRight(source, "\n"), "\n") {
		if n := i + 1; line > 0 && n >= line-before && n <= line+after {
			code = append(code, codeLine{n, fmt.Sprintf("%.200s", text), n == line})
		}
	}
	return code
}

func dataURL(kind string, data []byte) template.URL {
	return template.URL("data:" + kind + ";base64," + base64.StdEncoding.EncodeToString(data))
}
