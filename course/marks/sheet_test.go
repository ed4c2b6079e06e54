package marks

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestASheetAsSpreadsheetsSaveIt(t *testing.T) {
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("handin\tnote\tpassed\r\nzoë.py\t\t1\r\n")
	for before, after := range map[string]string{
		"":                                    "handin,passed\nzoë.py,9\n",
		"\ufeffhandin,passed\nzoe\u0308.py,1": "handin,passed\nzoe\u0308.py,9\n",
		"\"passed\";\"handin\"\n1;\"zoë.py\"\n\"7,5\";b\n":   "passed;handin\n9;zoë.py\n7,5;b\n",
		"Week 3,\n,\nHandin ,Passed\n zoë.py ,1,late\nb\n":   "Week 3,\n,\nHandin ,Passed,\nzoë.py ,9,late\nb,,\n",
		"sep=;\r\nPassed;handin;passed\r\nyes;zoë.py;1\r\n":  "sep=;\r\nPassed;handin;passed\r\nyes;zoë.py;9\r\n",
		"handin,note\r'zoë.py,=B1*2\rzoë.py,twice\r":         "handin,note,passed\n'zoë.py,=B1*2,9\nzoë.py,twice,9\n",
		"handin,passed,note\nb,1,\"two\nlines, \"\"so\"\"\"": "handin,passed,note\nb,1,\"two\nlines, \"\"so\"\"\"\nzoë.py,9,\n",
		wide: "handin\tnote\tpassed\r\nzoë.py\t\t9\r\n",
	} {
		s, err := ReadSheet([]byte(before))
		if err != nil {
			t.Errorf("%q: %v", before, err)
		} else if s.Set(Row{Name: "zoë.py"}, "passed", "9"); string(s.Encode(false)) != after {
			t.Errorf("%q becomes %q", before, s.Encode(false))
		}
	}
	for text, want := range map[string]string{"handin\nzo\xeb.py": "CSV UTF-8", "name,mark\na,1": "no column", "handin,note\na,\"open\nb,": "line 2"} {
		if _, err := ReadSheet([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestAPageOfTheFirstReleaseIsKnown(t *testing.T) {
	got, _ := ReadLabel("o-neil", []byte(`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>o&#39;neil.py: 3 of 10</title>
<style></style>
<p class="quiet">o&#39;neil.py, marked as astar:2</p>`))
	if got != (Label{Row: Row{"o'neil.py", "astar:2"}, Stem: "o-neil"}) {
		t.Errorf("got %+v", got)
	}
}

func FuzzSheet(f *testing.F) {
	f.Add("Week 3\nnote;handin\r\n\"a;b\";a.py;x\n")
	f.Fuzz(func(t *testing.T, text string) {
		if s, err := ReadSheet([]byte(text)); err == nil {
			s.Set(Row{Name: "=a.py"}, "passed", "9")
			if again, err := ReadSheet(s.Encode(true)); err != nil || again.comma == s.comma && again.Get(Row{Name: "=a.py"}, "passed") != "9" {
				t.Errorf("%q does not read back: %v", s.Encode(true), err)
			}
		}
	})
}
