package format

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Warning is something that reading had to assume, or that writing leaves out. A [Wording] puts the whole of it into words.
type Warning struct {
	Text string
	// CutOff is set if the file seems to have lost a part. The maze that opens
	// is then not the one that was meant, so this warning should stay in sight.
	CutOff bool
	Remedy Remedy
}

func (w Warning) String() string { return w.Text }

// Remedy is what a user can set to have a file read in another way. The zero value is none.
type Remedy struct {
	Setting Setting
	// Value is what to set it to, or "" if only the user knows.
	Value string
	// advice has a %s where the two are named.
	advice string
}

// Setting is something about a maze that a user can say, where its file does not.
type Setting string

// The settings.
const (
	SetSize   Setting = "size"
	SetFormat Setting = "format"
	SetSolid  Setting = "solid"
	SetStart  Setting = "start"
	SetGoal   Setting = "goal"
)

// remediable is an error that has a remedy for each of its causes.
type remediable struct {
	error
	remedies []Remedy
}

// Wording names a remedy as one host offers it: as "--size 5x5" on a command line, or as "the size 5x5" in an app.
type Wording func(Remedy) string

// Warnings returns the text of each, with any remedy.
func (name Wording) Warnings(warnings []Warning) (texts []string) {
	for _, w := range warnings {
		texts = append(texts, w.Text+name.advice(w.Remedy))
	}
	return texts
}

// Explain adds to an error the remedies that [Read] found for it, if there are any.
func (name Wording) Explain(err error) error {
	cause, _ := errors.AsType[remediable](err)
	for _, remedy := range cause.remedies {
		err = fmt.Errorf("%w%s", err, name.advice(remedy))
	}
	return err
}

func (name Wording) advice(r Remedy) string {
	if r.advice == "" {
		return ""
	}
	return "; " + fmt.Sprintf(r.advice, name(r))
}

// warn adds a warning, and returns it so that its other fields can be set at once.
func (r *reader) warn(format string, args ...any) *Warning {
	r.warnings = append(r.warnings, Warning{Text: fmt.Sprintf(format, args...)})
	return &r.warnings[len(r.warnings)-1]
}

// guess warns of a choice that a setting can change. The advice has a %s where the setting and a value for it are named.
func (r *reader) guess(setting Setting, value, advice, format string, args ...any) {
	r.warn(format, args...).Remedy = Remedy{setting, value, advice}
	r.doubt(setting)
}

// ask is [reader.guess] for a choice that is too unsure to go on with.
func (r *reader) ask(setting Setting, value, advice, format string, args ...any) {
	r.asked = append(r.asked, Warning{Text: fmt.Sprintf(format, args...), Remedy: Remedy{setting, value, advice}})
	r.doubt(setting)
}

// questions returns all that was asked as one error, or nil.
func (r *reader) questions() error {
	var causes []string
	var remedies []Remedy
	for _, question := range r.asked {
		causes, remedies = append(causes, question.Text), append(remedies, question.Remedy)
	}
	if causes == nil {
		return nil
	}
	return remediable{errors.New(strings.Join(slices.Compact(causes), "; ")), remedies}
}

func (r *reader) doubt(setting Setting) {
	if !slices.Contains(r.guessed, setting) {
		r.guessed = append(r.guessed, setting)
	}
}

// tally counts the places where one thing was assumed, so that they share a warning.
type tally struct {
	count int
	first string
}

func (t *tally) add(format string, args ...any) {
	if t.count++; t.count == 1 {
		t.first = fmt.Sprintf(format, args...)
	}
}

// addAt counts the character at an offset of a line.
func (t *tally) addAt(l line, offset int) {
	if t.count++; t.count == 1 {
		t.first = fmt.Sprintf("line %d, %s", l.number, l.quoteAt(offset))
	}
}

func (t tally) report(r *reader, what string) {
	switch {
	case t.count == 1:
		r.warn("%s: %s", t.first, what)
	case t.count > 1:
		r.warn("%s: %s (and %d more)", t.first, what, t.count-1)
	}
}
