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

// form is what a command takes after its name: from least to most numbers, as usage shows.
type form struct {
	least, most int
	usage       string
	silent      bool // it has no reply
}

var (
	drawingForms = formsOf(form{silent: true}, "setWall", "clearWall", "setColor", "clearColor", "clearAllColor", "setText", "clearText", "clearAllText")
	mouseForms   = merged(drawingForms,
		formsOf(form{}, slices.Concat([]string{"mazeWidth", "mazeHeight", "mazeStart", "mazeGoals", "wasReset", "ackReset"}, slices.Collect(maps.Keys(turns)))...),
		formsOf(form{most: 1}, slices.Concat(slices.Collect(maps.Keys(looks)), slices.Collect(maps.Keys(strides)))...))
	walkerForms = merged(drawingForms, formsOf(form{}, "mineSize", "position"), formsOf(form{3, 3, " DX DY DZ", false}, "move"))
)

func formsOf(f form, names ...string) map[string]form {
	forms := map[string]form{}
	for _, name := range names {
		forms[name] = f
	}
	return forms
}

func merged(all ...map[string]form) map[string]form {
	forms := map[string]form{}
	for _, some := range all {
		maps.Copy(forms, some)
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
