package marking

import (
	"bytes"
	"cmp"
	_ "embed"
	"encoding/base64"
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"lampless/internal/atomicfile"
	"lampless/internal/marking/handin"
	"lampless/internal/output"
	"lampless/solver/replay"
)

//go:embed feedback.html
var feedbackHTML string

var feedbackPage = template.Must(template.New("").Parse(feedbackHTML))

// feedback is what the page for a student says.
type feedback struct {
	Name, As, Fault, Hint string
	Passed, Total         int
	Moves, Par            int
	Mazes                 []mazeFeedback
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

// feedbackStems gives each hand-in the start of its files' names, fit for any system and unlike the others'.
func feedbackStems(handins []handin.Handin) (stems []string) {
	const longest = 180 // bytes
	taken := map[string]bool{}
	for _, h := range handins {
		name := h.Name
		if handin.IsPython(name) {
			name = strings.TrimSuffix(name, path.Ext(name))
		}
		wanted := strings.Join(strings.FieldsFunc(name, output.NotPlain), "-")
		wanted = cmp.Or(strings.Trim(strings.ToValidUTF8(wanted[:min(len(wanted), longest)], ""), ".-"), "handin")
		stem := wanted
		for n := 2; taken[strings.ToLower(stem)]; n++ {
			stem = fmt.Sprint(wanted, "-", n)
		}
		taken[strings.ToLower(stem)], stems = true, append(stems, stem)
	}
	return stems
}

// writeFeedback saves a page that holds all of a hand-in's feedback, and beside it the trace of the run that it shows.
func (o Options) writeFeedback(stem string, m Mark) error {
	f := feedback{Name: m.Name, As: o.Rubric.As.Name, Fault: m.Fault, Passed: m.Passed, Total: len(o.Mazes), Moves: m.moves, Par: m.par}
	for i, v := range m.verdicts {
		row := mazeFeedback{o.Mazes[i].Name, v.String(), v.Passed()}
		if v.Passed() && v.Par > 0 {
			row.Verdict = fmt.Sprintf("escaped in %d moves; %s takes %d", v.Moves, f.As, v.Par)
		}
		f.Mazes = append(f.Mazes, row)
	}
	if run := m.shown; run != nil {
		f.Hint, f.Step, f.Log = run.verdict.Hint, run.verdict.Step, strings.ToValidUTF8(run.log, "?")
		f.Code = linesAround(run.trace.Notes().Source(), cmp.Or(run.verdict.Line, blamedLine(run.verdict.Fault)))
	}
	tracePath := stem + replay.Extension
	if m.shown != nil && m.shown.trace.Steps() > 0 {
		if err := o.addReplay(&f, m.shown, tracePath); err != nil {
			return err
		}
	} else if err := os.Remove(tracePath); err != nil && !errors.Is(err, fs.ErrNotExist) { // that of an earlier marking
		return err
	}
	var page bytes.Buffer
	if err := feedbackPage.Execute(&page, f); err != nil {
		return err
	}
	return atomicfile.Write(stem+".html", page.Bytes())
}

// addReplay adds a run's picture and trace to the feedback, and saves the trace.
func (o Options) addReplay(f *feedback, run *markedRun, tracePath string) error {
	file, err := replay.Encode(run.trace, run.result)
	if err != nil {
		return err
	}
	picture, caption, err := o.picture(run)
	if err != nil {
		return err
	}
	f.Picture, f.Caption = dataURL("image/png", picture), caption
	f.Trace, f.TraceName = dataURL("application/octet-stream", file), filepath.Base(tracePath)
	return atomicfile.Write(tracePath, file)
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
