package cli

import (
	"cmp"
	"strings"

	"lampless/bitmap/format"
)

// asFlags words a remedy for the command line, where each setting has a flag of its name.
var asFlags format.Wording = func(r format.Remedy) string {
	placeholders := map[format.Setting]string{format.SetSize: "COLSxROWS", format.SetSolid: "CHARS", format.SetStart: "X,Y", format.SetGoal: "X,Y"}
	// A shell has its own use for most of the signs that mazes are drawn in.
	if strings.ContainsFunc(r.Value, func(char rune) bool { return strings.ContainsRune(" #*?$&|;<>()[]{}~!\\`\"", char) }) {
		r.Value = "'" + r.Value + "'"
	}
	return "--" + string(r.Setting) + " " + cmp.Or(r.Value, placeholders[r.Setting])
}

// inWindow words a remedy for the window, which has an editor, and reads every file by the flags that it was started with.
var inWindow format.Wording = func(r format.Remedy) string {
	if r.Setting == format.SetStart || r.Setting == format.SetGoal {
		return "the editor"
	}
	return "the flag " + asFlags(r)
}
