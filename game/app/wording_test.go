package app

import (
	"strings"
	"testing"

	"lampless/bitmap/format"
	. "lampless/game/control"
)

func TestAHostWordsEveryRemedy(t *testing.T) {
	v, bits := watching(t, "mouse:5x5:1"), []byte{0, 1, 2}
	messages := func() []string {
		v.send(Open{ID: "mouse:5x5:1"})
		_, _, losses, _ := v.Save("bits")
		return []string{
			losses[0],
			v.send(OpenFile{Name: "a.bits", Data: bits}).Message.Text,
			v.send(Drop{Files: []File{{Name: "a.bits", Data: bits}}}).Message.Text,
			v.send(OpenFile{Name: "rows", Data: []byte("000\n010\n000\n")}).Message.Text,
		}
	}
	for i, text := range messages() {
		if want := []string{"with the size 5x5", "need a size such as", "need a size such as", "the editor moves it"}[i]; !strings.HasSuffix(strings.TrimSuffix(text, " 32x32"), want) {
			t.Errorf("the page says %q, and should end with %q", text, want)
		}
	}
	v.SetWording(func(format.Remedy) string { return "the dial" })
	for _, text := range messages() {
		if !strings.Contains(text, "the dial") {
			t.Errorf("another host says %q", text)
		}
	}
}

func TestAFilesNameIsNotTakenForAWarning(t *testing.T) {
	const name = "the file looks cut off --format two"
	m := watching(t, "mouse:5x5:1").send(OpenFile{Name: name, Data: []byte("000\n010\n000\n")}).Message
	if m.Problem || !strings.HasPrefix(m.Text, name+": ") {
		t.Errorf("%+v", m)
	}
}
