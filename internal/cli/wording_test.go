package cli

import (
	"strings"
	"testing"

	"lampless/bitmap/format"
)

func TestTheWindowAdvisesOnlyWhatItHas(t *testing.T) {
	_, warnings, _ := format.Read([]byte("000\n010\n000\n"), format.Options{})
	if got := inWindow.Warnings(warnings); len(got) != 3 || !strings.HasSuffix(got[1], "; the editor moves it") {
		t.Errorf("with no ends marked: %q", got)
	}
	_, _, err := format.Read([]byte{0, 1, 2}, format.Options{})
	if got := inWindow.Explain(err).Error(); !strings.HasSuffix(got, "they need the flag --size COLSxROWS") {
		t.Errorf("with no size: %q", got)
	}
}
