package marking

import (
	"bytes"
	"cmp"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"strings"

	"lampless/solver/replay"
)

//go:embed feedback.html
var feedbackHTML string

var feedbackPage = template.Must(template.New("").Parse(feedbackHTML))

// feedback is what the page for a student says.
type feedback struct {
	label
	As, Fault, Hint string
	Passed, Total   int
	Moves, Par      int
	Mazes           []mazeFeedback
	// The rest is of the run that is shown, if one is.
	Code           []codeLine
	Picture, Trace template.URL
	Caption        string
	TraceName, Log string
	Step           int
}

type mazeFeedback struct {
	Name, Verdict string
	Passed        bool
}

type codeLine struct {
	Number int
	Text   string
	Blamed bool
}

// addFeedback gives a mark a page that holds all of its feedback, and the trace of the run that the page shows.
func (o Options) addFeedback(m *Mark) (err error) {
	shown := m.shown
	m.shown = nil // a class's traces would fill the memory
	f := feedback{label: m.label, As: o.Rubric.As.Name, Fault: m.Fault, Passed: m.Passed, Total: len(o.Mazes), Moves: m.moves, Par: m.par}
	for i, v := range m.verdicts {
		row := mazeFeedback{o.Mazes[i].Name, v.String(), v.Passed()}
		if v.Passed() && v.Par > 0 {
			row.Verdict = fmt.Sprintf("escaped in %d moves; %s takes %d", v.Moves, f.As, v.Par)
		}
		f.Mazes = append(f.Mazes, row)
	}
	if run := shown; run != nil {
		f.Hint, f.Step, f.Log = run.verdict.Hint, run.verdict.Step, strings.ToValidUTF8(run.log, "?")
		f.Code = linesAround(run.trace.Notes().Source(), cmp.Or(run.verdict.Line, blamedLine(run.verdict.Fault)))
	}
	if shown != nil && shown.trace.Steps() > 0 {
		if m.trace, err = replay.Encode(shown.trace, shown.result); err != nil {
			return err
		}
		picture, caption, err := o.picture(shown)
		if err != nil {
			return err
		}
		f.Picture, f.Caption = dataURL("image/png", picture), caption
		f.Trace, f.TraceName = dataURL("application/octet-stream", m.trace), m.label.stem+replay.Extension
	}
	var page bytes.Buffer
	err = feedbackPage.Execute(&page, f)
	m.page = page.Bytes()
	return err
}

// blamedLine returns the line with which the text of an error begins, or 0.
func blamedLine(fault string) (line int) {
	_, _ = fmt.Sscanf(fault, "line %d:", &line)
	return line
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
