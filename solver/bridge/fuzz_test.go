package bridge

import (
	"slices"
	"strings"
	"testing"
)

// FuzzSplitCommand holds that quoting carries any words through unchanged, and that a command with no quotes is cut at its spaces.
func FuzzSplitCommand(f *testing.F) {
	f.Add(`python3 -S mouse.py`, `C:\My Mouse\a.exe`)
	f.Add(`a --name='it "is"' '' > b`, `it's "both"`)
	f.Add("./souris\xe9", "\xb6") // Latin-1
	dir := f.TempDir()
	quote := func(word string) string { return "'" + strings.ReplaceAll(word, "'", `'"'"'`) + "'" }
	f.Fuzz(func(t *testing.T, command, argument string) {
		quoted := quote(command) + " " + quote(argument)
		if words, err := splitCommand(quoted, dir); err != nil || !slices.Equal(words, []string{command, argument}) {
			t.Errorf("%q gave %q, %v", quoted, words, err)
		}
		words, err := splitCommand(command, dir)
		if plain := !strings.ContainsAny(command, `'"/\`); plain && err == nil && !slices.Equal(words, strings.Fields(command)) {
			t.Errorf("%q gave %q", command, words)
		}
	})
}
