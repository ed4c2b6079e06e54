package ui

import (
	"image"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Field is a line of text that is being edited.
type Field struct {
	draft
	// Example shows, dimmed, while it is empty.
	Example string

	undo, redo []draft
	typing     bool // the last change was a typed character, so the next is undone with it
	first      int  // the leftmost character that shows
}

// draft is a text with what is selected in it: all between the anchor and the caret.
type draft struct {
	runes         []rune
	anchor, caret int
}

// Clipboard is the system's.
type Clipboard interface {
	Read() (string, error)
	Write(string) error
}

// NewField returns one that holds a text, with the caret at its end.
func NewField(text string) *Field {
	runes := []rune(text)
	return &Field{draft: draft{runes, len(runes), len(runes)}}
}

// String returns the text.
func (f *Field) String() string { return string(f.runes) }

// Set replaces the text, and puts the caret at its end.
func (f *Field) Set(text string) {
	f.SelectAll()
	f.insert(text)
}

// SelectAll has the next character replace the whole text.
func (f *Field) SelectAll() { f.Select(0, len(f.runes)) }

// Select takes the characters from one place, which is counted from 0, to another.
func (f *Field) Select(anchor, caret int) {
	f.anchor, f.caret, f.typing = min(anchor, len(f.runes)), min(caret, len(f.runes)), false
}

func (f *Field) selection() (from, to int) { return min(f.anchor, f.caret), max(f.anchor, f.caret) }

// insert puts text in place of what is selected.
func (f *Field) insert(text string) {
	from, to := f.selection()
	if text == "" && from == to {
		return
	}
	if !f.typing {
		f.undo = append(f.undo, f.draft)
	}
	added := []rune(text)
	f.draft, f.redo = draft{slices.Concat(f.runes[:from], added, f.runes[to:]), from + len(added), from + len(added)}, nil
}

// Key takes a character, or a key by the name that a browser gives it, after "Ctrl+" and "Shift+". Only the clipboard can fail.
func (f *Field) Key(key string, clipboard Clipboard) error {
	if utf8.RuneCountInString(key) == 1 {
		f.insert(key)
		f.typing = true
		return nil
	}
	f.typing = false
	from, to := f.selection()
	switch key {
	case "Ctrl+a":
		f.SelectAll()
	case "Ctrl+u":
		f.Set("")
	case "Ctrl+c", "Ctrl+x":
		if from == to {
			break
		}
		if err := clipboard.Write(string(f.runes[from:to])); err != nil || key == "Ctrl+c" {
			return err
		}
		f.insert("")
	case "Ctrl+v", "Ctrl+Shift+v", "Shift+Insert":
		text, err := clipboard.Read()
		if err != nil {
			return err
		}
		// A command that is copied from a web page may have no-break spaces, which a shell takes for letters.
		f.insert(strings.Join(strings.FieldsFunc(strings.ReplaceAll(text, "\u00a0", " "), unicode.IsControl), " "))
	case "Ctrl+z":
		f.revisit(&f.undo, &f.redo)
	case "Ctrl+y", "Ctrl+Shift+z":
		f.revisit(&f.redo, &f.undo)
	default:
		f.move(key)
	}
	return nil
}

func (f *Field) revisit(from, to *[]draft) {
	if last := len(*from) - 1; last >= 0 {
		*to, f.draft, *from = append(*to, f.draft), (*from)[last], (*from)[:last]
	}
}

// move is for the keys that go somewhere, select up to there, or delete up to there.
func (f *Field) move(key string) {
	key, byWord := strings.CutPrefix(key, "Ctrl+")
	key, selects := strings.CutPrefix(key, "Shift+")
	deletes := key == "Backspace" || key == "Delete"
	from, to := f.selection()
	collapses := from < to && (deletes || !selects)
	switch back := key == "ArrowLeft" || key == "Backspace"; {
	case key == "Home":
		f.caret = 0
	case key == "End":
		f.caret = len(f.runes)
	case !back && key != "ArrowRight" && key != "Delete":
		return
	case collapses && deletes:
	case collapses && back:
		f.caret = from
	case collapses:
		f.caret = to
	case back && byWord:
		f.caret = f.wordStart(f.caret)
	case byWord:
		f.caret = f.wordEnd(f.caret)
	case back:
		f.caret = max(f.caret-1, 0)
	default:
		f.caret = min(f.caret+1, len(f.runes))
	}
	if deletes {
		f.insert("")
	} else if !selects {
		f.anchor = f.caret
	}
}

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' }

func (f *Field) wordStart(i int) int {
	for _, word := range []bool{false, true} {
		for i > 0 && inWord(f.runes[i-1]) == word {
			i--
		}
	}
	return i
}

func (f *Field) wordEnd(i int) int {
	for _, word := range []bool{false, true} {
		for i < len(f.runes) && inWord(f.runes[i]) == word {
			i++
		}
	}
	return i
}

// Field draws one in an area. A press there calls focus.
func (u *UI) Field(f *Field, area image.Rectangle, focused bool, focus func()) {
	if u.clip.Empty() {
		return
	}
	font, inner := Font{13, Fixed}, image.Rect(area.Min.X+8, area.Min.Y+4, area.Max.X-8, area.Max.Y-4)
	advance := u.advance(font)
	room := int(float64(inner.Dx()) / advance)
	f.first = max(min(max(f.first, f.caret-room), f.caret, len(f.runes)-room), 0)
	first, last := f.first, min(f.first+room, len(f.runes))
	x := func(i int) int { return inner.Min.X + int(advance*float64(min(max(i, first), last)-first)+0.5) }
	index := func(p image.Point) int { return max(first+int(float64(p.X-inner.Min.X)/advance+0.5), 0) }

	rim := u.Colors.Outline
	if focused {
		rim = u.Colors.Trail
	}
	u.Plate(area, rim)
	u.round(area.Inset(1), radius-1, u.Colors.Ground)
	if from, to := f.selection(); focused {
		u.Fill(image.Rect(x(from), inner.Min.Y, x(to), inner.Max.Y), mix(u.Colors.Ground, u.Colors.Trail, 0.4))
		u.Fill(image.Rect(x(f.caret), inner.Min.Y, x(f.caret)+1, inner.Max.Y), u.Colors.Ink)
	}
	if len(f.runes) == 0 {
		u.Left(inner, f.Example, font, u.Colors.Faint)
	}
	u.Write(inner.Min.Add(image.Pt(0, (inner.Dy()-font.Height())/2)), string(f.runes[first:last]), font, u.Colors.Ink)
	u.Add(Widget{
		Area: area, Typed: true,
		Press: func(at image.Point, shift bool) {
			if focus(); shift {
				f.Select(f.anchor, index(at))
			} else {
				f.Select(index(at), index(at))
			}
		},
		Drag: func(to image.Point) { f.Select(f.anchor, index(to)) },
		DoubleClick: func() {
			start := f.wordStart(min(f.caret+1, len(f.runes)))
			f.Select(start, f.wordEnd(start))
		},
	})
}
