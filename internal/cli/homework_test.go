package cli

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func readWeb(t *testing.T, path string) string {
	data, err := os.ReadFile("../../web/" + path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// markingCommand returns the arguments of the one that a lesson gives its teacher.
func markingCommand(t *testing.T, lesson string) string {
	command := regexp.MustCompile(`id="marking">lampless grade (.*) -o marks/<`).FindStringSubmatch(readWeb(t, "lesson/"+lesson))
	if command == nil {
		t.Fatal("the lesson has no command to mark with")
	}
	return command[1]
}

// The third lesson's starter has two things to mend, and the second lesson's answer, pasted in, is one of them.
func TestTheExplorersHomeworkCanBeSetAsItStands(t *testing.T) {
	needPython(t)
	command, starter := markingCommand(t, "lesson-explore.html"), readWeb(t, "solver/starters/explore.py")
	half := starter + "\n\n" + rightAStar
	done := strings.Replace(half, "            walker.step(place)\n", `            walker.step(place)
            if any(cost != 1 for _, cost in walker.look()):
                break
`, 1)
	inFolder(t, map[string]string{"handins/done.py": done, "handins/half.py": half, "handins/untouched.py": starter})
	const wrong = `\d,ALL,.*you stepped from`
	checkMarks(t, command+" --timeout 60", map[string]string{"handin": "passed", "done.py": "ALL,ALL,$", "half.py": wrong, "untouched.py": wrong})
	sheet, _ := os.ReadFile("marks/marks.csv")
	if !regexp.MustCompile(`route,best,order,expanded,par_expanded.*\ndone.py,22,22,,replan,22,22,,\d+,\d+`).Match(sheet) {
		t.Errorf("the sheet is\n%s", sheet)
	}
	if page, _ := os.ReadFile("marks/half.html"); !strings.Contains(string(page), "What you knew just before step") {
		t.Error("the feedback has no picture")
	}
}

// The lesson's own command marks the lesson's own starter, which is breadth-first, and what a student should make of it.
func TestTheLessonsHomeworkCanBeSetAsItStands(t *testing.T) {
	needPython(t)
	command := markingCommand(t, "lesson-search.html")
	inFolder(t, map[string]string{"handins/done.py": rightAStar, "handins/untouched.py": readWeb(t, "solver/starters/search.py")})
	checkMarks(t, command+" --timeout 60", map[string]string{"handin": "passed", "done.py": "ALL,ALL,$", "untouched.py": `\d,ALL,.*you took`})
}
