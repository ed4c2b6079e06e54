package format

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"lampless/bitmap/world"
)

const drawn = `+---+---+---+---+
|               |
+   +---+---+   +
|   | G   G |   |
+   +   +   +   +
|   | G   G     |
+   +---+---+   +
| S |           |
+---+---+---+---+
`

// cleanFiles returns a file of every dialect that is text.
func cleanFiles(t *testing.T) map[string]string {
	files := map[string]string{
		"text": drawn, "small text": oblongText, "num": oblongNum, "c": squareC, "mine": smallMine, "bare mine": smallMine[7:],
		"tower": smallTower, "hex": strings.Repeat("0a1b2c3d4e5f\n", 10), "grid": rows("grid 1/S.3#./.#..G/....#"),
		"underscores": rows(" _ _ _/|  _  |/|_|_ _|"), "open edge": rows("###B#/##  #/   ##/A####"), "bare matrix": rows("10111/10001/11101"),
	}
	for _, name := range []string{
		"grids/a-to-b.txt", "grids/pacman.lay", "grids/matrix.txt", "grids/matrix.json", "grids/movingai.map", "grids/mud.txt",
		"untidy/boxdraw.txt", "untidy/mms-any-char.map", "untidy/mms-dot-posts.map", "untidy/bits-as-c-array.c", "untidy/semicolon-col-B.csv",
	} {
		files[name] = sample(t, name)
	}
	return files
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	replace := func(old, new string) func(string) string {
		return func(text string) string { return strings.ReplaceAll(text, old, new) }
	}
	habits := map[string]func(string) string{
		"CRLF":            replace("\n", "\r\n"),
		"CR":              replace("\n", "\r"),
		"trailing spaces": replace("\n", " \t \n"),
		"no-break spaces": replace(" ", "\u00a0"),
		"lower case":      strings.ToLower,
		"upper case":      strings.ToUpper,
		"no last newline": func(text string) string { return strings.TrimRight(text, "\n") },
		"byte-order mark": func(text string) string { return "\ufeff" + text },
		"blank lines":     func(text string) string { return "\n \n" + text + "\n\n" },
		"comments":        func(text string) string { return "; 2017\n" + text + "; ####\n" },
		"Markdown fence":  func(text string) string { return "```text\n" + text + "```\n" },
		"indented":        func(text string) string { return "\t " + strings.ReplaceAll(text, "\n", "\n\t ") },
		"four spaces":     func(text string) string { return "    " + strings.ReplaceAll(text, "\n", "\n    ") },
		"UTF-16": func(text string) string {
			text, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
			return text
		},
	}
	for dialect, clean := range cleanFiles(t) {
		want, usual := mustRead(t, clean, Options{})
		for name, habit := range habits {
			if got, warnings, err := Read([]byte(habit(clean)), Options{}); err != nil || len(warnings) != len(usual) || !same(got, want) {
				t.Errorf("%s, %s: %v, warnings %q", dialect, name, err, warnings)
			}
		}
	}
}

func TestTitlesAndCaptions(t *testing.T) {
	words := []string{
		"# All Japan 2017, final\n-----", "Maze\n====", "Labyrinthe d'\xe9t\xe9", "迷路", "Maze [final] {2024}", "Stage 2", "Figure 1", "Fig. 3.",
		"Mine 2", "Tower 3", "Grid 2", "size: 16 x 16", "2024-05-01", "S = start, G = goal, # = wall", "// from the club", "% week one",
		"Maze | round 2", "## Maze ##", "**Maze**", "Drawn for the second lesson.\nFind a way out, and count your moves.",
	}
	short := []string{"### A", "2024", "1987", "2011", "Ex 2", "#12", "face"}
	for dialect, clean := range cleanFiles(t) {
		want, _ := mustRead(t, clean, Options{})
		check := func(text string) {
			t.Helper()
			if got, warnings, err := Read([]byte(text), Options{}); err != nil || !same(got, want) {
				t.Errorf("%s: %v, warnings %q, in %.40q ... %q", dialect, err, warnings, text, text[len(text)-20:])
			}
		}
		for _, title := range words {
			check(title + "\n" + clean)
			check(clean + title + "\n")
		}
		for _, title := range append(words, short...) {
			check(title + "\n\n" + clean)
			check(clean + "\n" + title + "\n")
		}
	}
}

// Whatever the first or the last lines are drawn in, the maze is whole or the user is told.
func TestNoRowIsTakenForATitle(t *testing.T) {
	respellings := []*strings.Replacer{
		strings.NewReplacer("#", "X", "%", "X", "1", "X", "+", "x", "-", "=", "|", "I"),
		strings.NewReplacer("#", "O", "%", "O", "1", "l", "+", "*", "-", "*", "|", "*"),
		strings.NewReplacer("#", "█", "%", "█", "1", "2", "-", "_", "|", "!"),
		strings.NewReplacer("#", "# ", "%", "% ", "1", "1 ", "-", "- "),
		strings.NewReplacer("#", "@", ".", "o", "%", "#", "0", "o"),
	}
	for dialect, clean := range cleanFiles(t) {
		want, usual := mustRead(t, clean, Options{})
		lines := strings.SplitAfter(clean, "\n")
		for _, respell := range respellings {
			for n := range lines {
				head, tail := strings.Join(lines[:n], ""), strings.Join(lines[n:], "")
				for _, text := range []string{respell.Replace(head) + tail, head + respell.Replace(tail)} {
					if got, warnings, err := Read([]byte(text), Options{}); err == nil && len(warnings) <= len(usual) && isSmaller(got, want) {
						t.Errorf("%s opens as %v with warnings %q:\n%s", dialect, got.Size(), warnings, text)
					}
				}
			}
		}
	}
}

func isSmaller(a, b world.World) bool {
	return a.Extent().Y < b.Extent().Y || a.Extent().Z < b.Extent().Z
}

func TestDrawingStyles(t *testing.T) {
	restyle := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(drawn) }
	const boxed = "┌───────────────┐/│               │/│   ┌───────┐   │/│   │ G   G │   │/│   │       ╵   │/│   │ G   G     │/│   ├───────╴   │/│ S │           │/└───┴───────────┘"
	want, _ := mustRead(t, drawn, Options{})
	for _, text := range []string{
		restyle("+", "*"), restyle("+", "#"), restyle("+", "."), restyle("+", "x"), restyle("+", "·"), restyle("+", "●"), restyle("+", "0"), restyle("+", " "),
		restyle("-", "="), restyle("-", "_"), restyle("-", "—"), restyle("|", "!"), restyle("|", "I", "-", "=", "+", "o"),
		restyle("+", "╬", "-", "═", "|", "║"), restyle("+", "╋", "-", "━", "|", "┃"), restyle("---", " - "),
		restyle("+", "*", "-", "*", "|", "*"), restyle("+", "#", "-", "#", "|", "#", "S", " ", "G", " "),
		restyle("+", "%", "-", "%", "|", "%", "S", " ", "G", " "), restyle("+", "█", "-", "█", "|", "█", "S", " ", "G", " "),
		restyle("+", ".", "-", "#", "|", "#", "S", " ", "G", " "),
		".---.---.---.---." + drawn[17:len(drawn)-18] + "'---'---'---'---'",
		"Maze\n=================\n" + restyle("+", "*"),
		"+------+\n| Maze |\n+------+\n\n" + drawn,
		rows(boxed), rows(strings.NewReplacer("┌", "╭", "┐", "╮", "└", "╰", "┘", "╯").Replace(boxed)),
		rows(" _______/|  ___  |/| |   | |/| |___  |/|_|_____|"),
		rows("_____________/|   _____   |/|  |     |  |/|  |_____   |/|__|________|"),
	} {
		if got, warnings, err := Read([]byte(text), Options{}); err != nil || warnings != nil || !same(got, want) {
			t.Errorf("%v, warnings %q, in\n%s", err, warnings, text)
		}
	}
	expect(t, strings.Replace(drawn, "|     ", "| 12  ", 1), Options{}, `text [4 4] 9 | line 2: ignored "1" and "2" in the cells`)
	expect(t, strings.Replace(drawn, "+   +   +", "+ * +   +", 1), Options{}, "text [4 4] -1 | line 5, '*': read this mark as a wall")
	expect(t, drawn+"Maze 2\n"+drawn, Options{}, "error: line 11: a second drawing begins")
	expect(t, drawn+"\n"+oblongText, Options{}, "error: line 11: a second drawing begins")
}

func TestFilesThatAreCutOff(t *testing.T) {
	head := func(text string, lines int) string { return strings.Join(strings.SplitAfter(text, "\n")[:lines], "") }
	maze, _ := mustRead(t, drawn, Options{})
	num, _, _ := Write(maze, "num")
	for _, c := range []struct{ text, want string }{
		{head(drawn, 5), "text [4 2] … | the file looks cut off: its south wall is missing at 4 of the cells"},
		{head(drawn, 7), "text [4 3] … | the file looks cut off: its south wall is missing at 2 of the cells"},
		{head(drawn, 3), "text [4 1] … | the file looks cut off"},
		{drawn[2*18:], "text [4 3] … | the file looks cut off: its north wall"},
		{head(drawn, 6), "error: line 6: the drawing ends before its south wall, so the file looks cut off"},
		{head(string(num), 8), "text [2 4] … | the file looks cut off: its east wall"},
		{head(string(num), 10), "error: the file looks cut off: no line"},
		{head(sample(t, "grids/a-to-b.txt"), 4), "grid [7 4] … | the file looks cut off: its south wall… | no goal"},
		// A way in and a way out are no cut.
		{strings.Replace(oblongText[:4*14], "+---+", "+   +", 1) + "+---+---+   +", "text [3 2] 1 | line 1: closed a gap in the outer wall (and 1 more)"},
		{head(drawn, 8) + "+   +---+---+---+", "text [4 4] 9 | line 9: closed a gap in the outer wall"},
	} {
		expect(t, c.text, Options{}, c.want)
	}
}

func TestUTF16IsRefusedInTheSameWords(t *testing.T) {
	const unknownLetters = "WWWWW\nWooWW\nWWoWW\nWWWWW\n"
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(unknownLetters)
	if got, want := outcome(t, wide, Options{}), outcome(t, unknownLetters, Options{}); got != want || !strings.Contains(got, `"W"`) {
		t.Errorf("got %q, want %q, naming the letter", got, want)
	}
}

func TestWallBytesMayLookLikeText(t *testing.T) {
	for _, first := range []string{"\xff\xfe", "\xfe\xff", ";\xaa"} {
		expect(t, first+strings.Repeat("\xaa", 58), Options{}, "text [16 16]")
	}
}

func TestACharacterOfNoWidthIsNoSquare(t *testing.T) {
	const layout = "%%%%%\n%P .%\n%%%%%\n"
	expect(t, "\ufeff"+layout, Options{}, "grid [5 3] 2")
	expect(t, "\ufeff\ufeff"+layout, Options{}, `error: line 1, column 1: expected one character a square, found '\ufeff'`)
	expect(t, strings.Replace(layout, "P", "P\u200b", 1), Options{}, `error: line 2, column 3: expected one character a square, found '\u200b'`)
}
