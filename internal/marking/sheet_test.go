package marking

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestASheetAsSpreadsheetsSaveIt(t *testing.T) {
	wide := must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("handin\tnote\tpassed\r\nzoë.py\t\t1\r\n"))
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
		s, err := readSheet([]byte(before))
		if err != nil {
			t.Errorf("%q: %v", before, err)
		} else if s.set("zoë.py", "passed", "9"); string(s.encode(false)) != after {
			t.Errorf("%q becomes %q", before, s.encode(false))
		}
	}
	for text, want := range map[string]string{"handin\nzo\xeb.py": "CSV UTF-8", "name,mark\na,1": "no column", "handin,note\na,\"open\nb,": "line 2"} {
		if _, err := readSheet([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestAPageOfTheFirstReleaseIsKnown(t *testing.T) {
	t.Chdir(t.TempDir())
	write(map[string]string{"o-neil.html": `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>o&#39;neil.py: 3 of 10</title>
<style>`})
	if got := readLabels("."); len(got) != 1 || got[0] != (label{Name: "o'neil.py", stem: "o-neil", score: "3 of 10"}) {
		t.Errorf("got %+v", got)
	}
}

func FuzzSheet(f *testing.F) {
	f.Add("Week 3\nnote;handin\r\n\"a;b\";a.py;x\n")
	f.Fuzz(func(t *testing.T, text string) {
		if s, err := readSheet([]byte(text)); err == nil {
			s.set("=a.py", "passed", "9")
			if again, err := readSheet(s.encode(true)); err != nil || again.comma == s.comma && again.get("=a.py", "passed") != "9" {
				t.Errorf("%q does not read back: %v", s.encode(true), err)
			}
		}
	})
}
