package marks

import (
	"bytes"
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
	*Mark
	Mazes []mazeFeedback
	// The rest is of the run that is shown, if one is.
	Code              []codeLine
	Picture, TraceURL template.URL
	Caption, Log      string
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
func (s *Scheme) addFeedback(m *Mark, p paper, shown *run) (err error) {
	f := feedback{Mark: m}
	for i, v := range m.verdicts {
		row := mazeFeedback{p.mazes[i].Name, v.String(), v.Passed()}
		if v.Passed() && v.Par > 0 {
			row.Verdict = fmt.Sprintf("escaped in %d moves; %s takes %d", v.Moves, f.As, v.Par)
		}
		f.Mazes = append(f.Mazes, row)
	}
	if shown != nil {
		f.Log, f.Code = strings.ToValidUTF8(shown.printed, "?"), linesAround(shown.trace.Notes().Source(), m.Line)
	}
	if shown != nil && shown.trace.Steps() > 0 {
		if m.Trace, err = replay.Encode(shown.trace, shown.result); err != nil {
			return err
		}
		picture, caption, err := p.picture(shown)
		if err != nil {
			return err
		}
		f.Picture, f.Caption, f.TraceURL = dataURL("image/png", picture), caption, dataURL("application/octet-stream", m.Trace)
	}
	var page bytes.Buffer
	err = feedbackPage.Execute(&page, f)
	m.Page = page.Bytes()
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
