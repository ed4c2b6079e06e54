package ui

import (
	"image"
	"image/color"
	"regexp"
	"slices"
	"sort"
	"strings"
	"unicode/utf8"
)

// Font is a size and a typeface.
type Font struct {
	Size float64
	Face Face
}

// Face is a typeface.
type Face int

// The typefaces.
const (
	Regular Face = iota
	Bold
	Fixed
)

// The fonts.
var (
	Small   = Font{12, Regular}
	Body    = Font{14, Regular}
	Strong  = Font{14, Bold}
	Heading = Font{17, Bold}
	Figure  = Font{22, Bold}
	Code    = Font{12, Fixed}
)

// Height returns that of a line.
func (f Font) Height() int { return int(f.Size*1.38 + 0.5) }

// longestLine is more characters than any window is wide, and spares measuring the rest of a huge text.
const longestLine = 600

// Width returns that of a line.
func (u *UI) Width(s string, f Font) int { return u.canvas.Width(s, f) }

// Write puts one line's top left corner at a point.
func (u *UI) Write(at image.Point, s string, f Font, c color.Color) {
	if s != "" && at.Y < u.clip.Max.Y && at.Y+f.Height() > u.clip.Min.Y && !u.clip.Empty() {
		u.canvas.Text(at, s, f, c)
	}
}

// Centre writes a line in the middle of an area.
func (u *UI) Centre(area image.Rectangle, s string, f Font, c color.Color) {
	s = u.Shorten(s, f, area.Dx())
	u.Write(area.Min.Add(area.Size().Sub(image.Pt(u.Width(s, f), f.Height())).Div(2)), s, f, c)
}

// Left writes a line at the left of an area, half way down.
func (u *UI) Left(area image.Rectangle, s string, f Font, c color.Color) {
	u.Write(area.Min.Add(image.Pt(0, (area.Dy()-f.Height())/2)), u.Shorten(s, f, area.Dx()), f, c)
}

// Shorten leaves out the middle of a line that is too wide, since a path or a command is known by its ends.
func (u *UI) Shorten(s string, f Font, width int) string {
	if len(s) <= longestLine && u.Width(s, f) <= width {
		return s
	}
	runes := []rune(s)
	keeping := func(n int) string { return string(runes[:n/3]) + "…" + string(runes[len(runes)-n+n/3:]) }
	return keeping(sort.Search(min(len(runes), longestLine), func(n int) bool { return u.Width(keeping(n+1), f) > width }))
}

// fitting returns how many of some characters fit a width.
func (u *UI) fitting(runes []rune, f Font, width int) int {
	return sort.Search(min(len(runes), longestLine), func(n int) bool { return u.Width(string(runes[:n+1]), f) > width })
}

// wordsOf keeps a place such as (3, 4) together.
var wordsOf = regexp.MustCompile(`\([-\d, ]+\)\S*|\S+`)

// Wrap breaks a paragraph at spaces, and within any word that is wider than a line.
func (u *UI) Wrap(s string, f Font, width int) (lines []string) {
	for _, word := range wordsOf.FindAllString(s, -1) {
		if last := len(lines) - 1; last >= 0 && u.Width(lines[last]+" "+word, f) <= width {
			lines[last] += " " + word
		} else if u.Width(word, f) <= width {
			lines = append(lines, word)
		} else {
			for rest := []rune(word); len(rest) > 0; {
				n := max(u.fitting(rest, f, width), 1)
				lines, rest = append(lines, string(rest[:n])), rest[n:]
			}
		}
	}
	return lines
}

// Text writes a paragraph.
func (u *UI) Text(s string, f Font, c color.Color) { u.Lines(s, f, c, 0) }

// Hint is a paragraph that matters less.
func (u *UI) Hint(s string) { u.Text(s, Small, u.Colors.Soft) }

// Lines is Text that takes the room of at least so many lines, so that what follows holds still.
func (u *UI) Lines(s string, f Font, c color.Color, least int) {
	lines := u.Wrap(s, f, u.Column.Dx())
	if n := max(len(lines), least); n > 0 {
		u.writeLines(u.Block(n*f.Height()+Gap).Min, lines, f, c)
	}
}

func (u *UI) writeLines(at image.Point, lines []string, f Font, c color.Color) {
	for i, line := range lines {
		u.Write(at.Add(image.Pt(0, i*f.Height())), line, f, c)
	}
}

// advance returns the width of each character of a Fixed font.
func (u *UI) advance(f Font) float64 { return float64(u.Width(strings.Repeat("m", 100), f)) / 100 }

// Listing writes a line of a program's output as a terminal would, after an indent, and returns the rows that it takes.
// Its colour is asked for only if it shows, since there may be thousands.
func (u *UI) Listing(s string, indent int, ink func() color.Color) image.Rectangle {
	columns := max(int(float64(u.Column.Dx()-indent)/u.advance(Code)), 1)
	area := u.Block(max((utf8.RuneCountInString(s)+columns-1)/columns, 1) * Code.Height())
	if area.Overlaps(u.clip) {
		var rows []string
		for row := range slices.Chunk([]rune(s), columns) {
			rows = append(rows, string(row))
		}
		u.writeLines(area.Min.Add(image.Pt(indent, 0)), rows, Code, ink())
	}
	return area
}

// Label is text in a row of buttons.
func (u *UI) Label(s string, width int) { u.Centre(u.Take(width), s, Body, u.Colors.Ink) }

// Section begins a part of a panel.
func (u *UI) Section(title string) {
	u.Space(10)
	u.Text(strings.ToUpper(title), Font{11, Bold}, u.Colors.Soft)
}

// Verdict is a sentence of good or bad news, with a bar of its colour beside it.
func (u *UI) Verdict(s string, trouble bool) {
	const indent = 11
	bar := u.Colors.Exit
	if trouble {
		bar = u.Colors.Bump
	}
	if lines := u.Wrap(s, Body, u.Column.Dx()-indent); lines != nil {
		area := u.Block(len(lines) * Body.Height())
		u.Fill(image.Rect(area.Min.X, area.Min.Y, area.Min.X+3, area.Max.Y), bar)
		u.writeLines(area.Min.Add(image.Pt(indent, 0)), lines, Body, u.Colors.Ink)
		u.Space(Gap + 2)
	}
}

// tip names what the pointer is on.
type tip struct {
	text string
	of   image.Rectangle
}

// Tip has some words shown beside an area while the pointer is there.
func (u *UI) Tip(area image.Rectangle, text string) {
	if u.pointer.In(area.Intersect(u.clip)) {
		u.tip = tip{text, area}
	}
}

// End finishes a frame with any tip, which goes over everything.
func (u *UI) End() {
	const padding = 6
	lines := u.Wrap(u.tip.text, Small, 300)
	if lines == nil {
		return
	}
	size := image.Pt(0, len(lines)*Small.Height()+padding)
	for _, line := range lines {
		size.X = max(size.X, u.Width(line, Small)+2*padding)
	}
	at := image.Pt(min(max((u.tip.of.Min.X+u.tip.of.Max.X-size.X)/2, 4), u.Window.Max.X-size.X-4), u.tip.of.Min.Y-size.Y-4)
	if at.Y < 0 {
		at.Y = u.tip.of.Max.Y + 4
	}
	u.Plate(image.Rectangle{at, at.Add(size)}, u.Colors.Ink)
	u.writeLines(at.Add(image.Pt(padding, padding/2)), lines, Small, u.Colors.Ground)
}
