package cli

import (
	"os"
	"regexp"
	"testing"
)

// The lesson's own command marks the lesson's own starter, which is breadth-first, and what a student should make of it.
func TestTheLessonsHomeworkCanBeSetAsItStands(t *testing.T) {
	needPython(t)
	read := func(path string) string {
		data, err := os.ReadFile("../../web/" + path)
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	command := regexp.MustCompile(`id="marking">lampless grade (.*) -o marks/<`).FindStringSubmatch(read("lesson/lesson-search.html"))
	if command == nil {
		t.Fatal("the lesson has no command to mark with")
	}
	inFolder(t, map[string]string{"handins/done.py": rightAStar, "handins/untouched.py": read("solver/starters/search.py")})
	checkMarks(t, command[1]+" --timeout 60", map[string]string{"handin": "passed", "done.py": "ALL,ALL,$", "untouched.py": `\d,ALL,.*you took`})
}
