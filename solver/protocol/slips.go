package protocol

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
)

// Slip is a line that is nearly a command. Any other line that is no command is [errChatter].
type Slip struct {
	// Meant is the command as it should be written.
	Meant string
	// Awaited is set if that command has a reply, which the program is probably waiting for.
	Awaited bool
}

func (s Slip) Error() string { return "unknown command; did you mean " + strconv.Quote(s.Meant) + "?" }

// form is what some commands take after their names: from least to most numbers, as usage shows.
type form struct {
	names       []string
	least, most int
	usage       string
	silent      bool // they have no reply
}

var (
	drawingForm = form{names: []string{"setWall", "setWalls", "clearWall", "setColor", "clearColor", "clearAllColor", "setText", "clearText", "clearAllText"}, silent: true}
	mouseForms  = formsByName(drawingForm,
		form{names: slices.AppendSeq([]string{"mazeWidth", "mazeHeight", "mazeStart", "mazeGoals", "wasReset", "ackReset"}, maps.Keys(turns))},
		form{names: slices.AppendSeq(slices.Collect(maps.Keys(looks)), maps.Keys(strides)), most: 1})
	walkerForms = formsByName(drawingForm, form{names: []string{"mineSize", "position"}}, form{names: []string{"move"}, least: 3, most: 3, usage: " DX DY DZ"})
)

func formsByName(all ...form) map[string]form {
	forms := map[string]form{}
	for _, f := range all {
		for _, name := range f.names {
			forms[name] = f
		}
	}
	return forms
}

// unrecognised tells a mistaken command from a print. It errs towards a print, which never ends a run.
func unrecognised(line string, forms map[string]form) error {
	parts := strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("(),;", r) })
	if len(parts) == 0 || len(parts[0]) > 24 || strings.HasSuffix(parts[0], ":") {
		return errChatter
	}
	name, args := nearest(parts[0], slices.Sorted(maps.Keys(forms))), parts[1:]
	f, found := forms[name]
	if f.silent {
		return Slip{Meant: strings.Join(append([]string{name}, args...), " ")}
	}
	for i, arg := range args {
		n, err := strconv.ParseFloat(arg, 64)
		found, args[i] = found && err == nil, strconv.Itoa(int(n))
	}
	switch {
	case !found || len(args) == 0 && f.least > 0:
		return errChatter
	case len(args) < f.least:
		return Slip{name + f.usage, true}
	}
	return Slip{strings.Join(append([]string{name}, args[:min(len(args), f.most)]...), " "), true}
}

// nearest returns the name that a word is a slip for, or "". One letter in six may be wrong.
func nearest(word string, names []string) (best string) {
	word = strings.ToLower(strings.NewReplacer("_", "", "-", "").Replace(word))
	least := len(word)
	for _, name := range names {
		plain := strings.ToLower(strings.ReplaceAll(name, "-", ""))
		if d := levenshtein.ComputeDistance(word, plain); d < least && d <= len(plain)/6 {
			best, least = name, d
		}
	}
	return best
}
