package ui

import (
	"slices"
	"strings"
	"testing"
)

type board struct{ text string }

func (b *board) Read() (string, error) { return b.text, nil }
func (b *board) Write(text string) error {
	b.text = text
	return nil
}

func TestAFieldIsEditedAsOthersAre(t *testing.T) {
	// | is the caret, and ^ the other end of what is selected.
	for keys, want := range map[string]string{
		"Backspace Backspace":                          "cc -o mou|",
		"ArrowLeft ArrowLeft é Delete":                 "cc -o moué|e",
		"Home Backspace ArrowLeft x":                   "x|cc -o mouse",
		"Delete ArrowRight":                            "cc -o mouse|",
		"Ctrl+Backspace":                               "cc -o |",
		"Home Ctrl+ArrowRight Ctrl+Delete":             "cc| mouse",
		"Ctrl+Shift+ArrowLeft Shift+ArrowRight":        "cc -o m|ouse^",
		"Ctrl+Shift+ArrowLeft ArrowLeft":               "cc -o |mouse",
		"Shift+Home ArrowRight":                        "cc -o mouse|",
		"Shift+ArrowLeft Shift+Backspace":              "cc -o mous|",
		"Ctrl+a m a k e":                               "make|",
		"Ctrl+a m a k e Ctrl+z":                        "^cc -o mouse|",
		"a b Backspace Ctrl+z Ctrl+z Ctrl+z Ctrl+y":    "cc -o mousea|b^",
		"Ctrl+Shift+ArrowLeft Ctrl+x Home Ctrl+v":      "mouse|cc -o ",
		"Ctrl+Shift+ArrowLeft Ctrl+c End Shift+Insert": "cc -o mousemouse|",
		"Ctrl+c Ctrl+u Ctrl+v":                         "two more lines|",
		"F11 Ctrl+s PageUp":                            "cc -o mouse|",
	} {
		f, clipboard := NewField("cc -o mouse"), &board{"two\u00a0more\r\nlines\r\n"}
		for key := range strings.FieldsSeq(keys) {
			_ = f.Key(key, clipboard)
		}
		got := slices.Insert(slices.Clone(f.runes), f.caret, '|')
		if f.anchor < f.caret {
			got = slices.Insert(got, f.anchor, '^')
		} else if f.anchor > f.caret {
			got = slices.Insert(got, f.anchor+1, '^')
		}
		if string(got) != want {
			t.Errorf("%s gives %q", keys, string(got))
		}
	}
}
