//go:build unix

package desktop

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lampless/game/control"
	"lampless/solver/bridge"
	"lampless/solver/replay"
)

// working returns a viewer of the tiny maze, whose last program was a script that a build copies.
func working(t *testing.T, build, script string) (v *viewer, dir string) {
	dir = inFolder(t, map[string]string{"tiny.txt": tinyMaze, "build.sh": build + "\ncp mouse.sh built", "mouse.sh": script})
	v = viewing(t, "mouse:4x4:1", func(o *Options) { _ = o.Programs.Add(Program{Folder: dir, Build: "sh -e build.sh", Run: "sh built"}) })
	_ = v.files.openPath(filepath.Join(dir, "tiny.txt"))
	v.settle()
	return v, dir
}

func TestNothingRememberedRunsUnasked(t *testing.T) {
	v, dir := working(t, "", eastward)
	v.keys("r", "n", "m", "Ctrl+p", "Escape", "Ctrl+o")
	v.typeText("lampless.html#v=1&maze=mouse:5x5:1&solver=sh+built&build=touch+built&exec=sh+built")
	v.keys("Enter")
	if _, err := os.Stat(filepath.Join(dir, "built")); err == nil || v.workshop.entered != nil || v.workshop.chosen.Build != "sh -e build.sh" {
		t.Errorf("%+v", v.workshop)
	}
	v.reads("sh -e build.sh", "sh built")
}

func TestAForgottenProgramLeavesTheListAndThePanel(t *testing.T) {
	dir := t.TempDir()
	old, last := Program{Folder: dir, Run: "./old"}, Program{Folder: dir, Run: "./last"}
	v := viewing(t, "mouse:4x4:1", func(o *Options) { o.Programs = &memory[Program]{[]Program{last, old}} })
	v.keys("Ctrl+p")
	v.click("Forget") // the lowest
	if all, _ := v.workshop.options.Programs.All(); !slices.Equal(all, []Program{last}) || v.workshop.chosen != last {
		t.Errorf("%+v remain, and %+v is chosen", all, v.workshop.chosen)
	}
	v.click("Forget", "Cancel")
	v.reads("!./old", "!./last", "!F5")
}

func TestTheMemoryPanelTakesThePlaceOfTheCellsCard(t *testing.T) {
	v := viewing(t, "mouse:4x4:1")
	v.keys("Shift+ArrowUp")
	card := v.status.Inspected.Place
	v.reads(card)
	v.keys("8")
	v.reads("!" + card)
}

func TestAFailedBuildShowsItsFirstErrorAndAFixKeepsTheView(t *testing.T) {
	v, dir := working(t, `seq 500; printf 'mouse.c:3: \033[31merror\033[0m: no\r\n'; seq 500; false`, eastward)
	v.keys("g", "p", "+", "F5")
	camera := *v.session.State().Camera
	v.reads("mouse.c:3: error: no", "The build failed (exit status 1)", "Solver: prover")

	write(t, filepath.Join(dir, "build.sh"), "cp mouse.sh built")
	v.keys("F5", "End")
	v.shows("tiny.txt")
	v.reads("Solver: sh built", "Reached the goal", "setting off", "mms score: 2.3", "!failed", "!error")
	if !v.status.Layers.Truth || *v.session.State().Camera != camera {
		t.Errorf("%+v; %+v became %+v", v.status.Layers, camera, v.session.State().Camera)
	}
}

func TestAnEndlessBuildLeavesTheWindowWorkingAndIsStopped(t *testing.T) {
	v, _ := working(t, "yes compiling", eastward)
	v.press("F5")
	v.until(func() bool { return strings.Contains(v.text(), "the rest is not shown") })
	v.click("Stop the build")
	v.reads("The build was stopped.", "Solver: prover", "Build and run (F5)")
}

func TestABuildJoinsARaceAndKeepsItsPlace(t *testing.T) {
	v, _ := working(t, "", eastward)
	v.do(control.Solve{Solvers: []string{"dfs", "flood"}})
	v.keys("F5", "M", "F5")
	if names := runNames(&v.status); len(names) != 4 || !slices.Equal(names[:3], []string{"dfs", "flood", "sh built"}) {
		t.Errorf("%q", names)
	}
}

func TestAFullRaceSaysThatAProgramRunsAlone(t *testing.T) {
	v, _ := working(t, "", eastward)
	v.do(control.Solve{Solvers: []string{"dfs", "flood", "bfs", "astar"}})
	v.keys("F5")
	v.reads("no room for sh built", "Solver: sh built")
}

// racingToACorner returns a viewer of a race in a maze with its own goal, whose program drives to the centre.
func racingToACorner(t *testing.T) *viewer {
	v, dir := working(t, "", "echo moveForward; read a; "+eastward)
	v.workshop.chosen.Centre = true
	write(t, filepath.Join(dir, "corner.txt"), "+---+---+---+\n|         G |\n+   +   +   +\n|           |\n+   +   +   +\n| S         |\n+---+---+---+\n")
	_ = v.files.openPath(filepath.Join(dir, "corner.txt"))
	v.do(control.Solve{Solvers: []string{"dfs", "flood"}})
	v.settle()
	return v
}

func TestARaceIsToldThatAProgramHasMovedItsGoal(t *testing.T) {
	v := racingToACorner(t)
	v.keys("F5")
	v.reads("now those that sh built assumes")
	v.keys("Ctrl+z", "End")
	v.reads("is now elsewhere", "!say so")
	v.workshop.chosen.Centre = false
	v.keys("F5", "End")
	v.reads("say so in Your program")
}

func TestSavedRunsSitOutWhileAProgramHasMovedTheGoal(t *testing.T) {
	v := racingToACorner(t)
	var files []control.File
	for i, name := range []string{"a.trace", "b.trace"} {
		_, data, _ := v.session.SaveRun(i, replay.Keep{})
		files = append(files, control.File{Name: name, Data: data})
	}
	v.do(control.Drop{Files: files})
	v.settle()
	v.keys("F5")
	v.reads("now those that sh built assumes", "a was recorded", "b was recorded", "!there is no solver")
	if v.keys("F5", "Ctrl+z"); !slices.Equal(runNames(&v.status), []string{"a", "b", "sh built"}) {
		t.Errorf("after Undo: %q", runNames(&v.status))
	}
}

func TestARunAfterAFailedBuildIsSaidToBeOfTheLastGoodOne(t *testing.T) {
	v, dir := working(t, "false", eastward)
	v.keys("F5")
	v.reads("Nothing new has run.")
	for _, step := range []struct{ build, want string }{{"true", "!last good"}, {"false", "last good build"}, {"true", "!last good"}} {
		write(t, filepath.Join(dir, "build.sh"), step.build+"\ncp mouse.sh built")
		v.keys("F5", "n")
		v.reads(step.want, "!othing new")
	}
}

func TestAMouseThatWaitsForResetHasItsCue(t *testing.T) {
	v, _ := working(t, "", `until [ "$a" = true ]; do echo wasReset; read a; done; echo ackReset; read a; `+eastward)
	v.press("F5")
	v.until(func() bool { return strings.Contains(v.text(), "press Reset") })
	v.click("Reset")
	v.keys("End")
	v.reads("Reached the goal", "!press Reset")
}

func TestAClickOnAFindingOrALineGoesThere(t *testing.T) {
	v, _ := working(t, "", "echo moveForward; read a; "+eastward)
	v.keys("F5", "End")
	v.reads("It hit")
	if v.click("Go to step 1"); v.status.Step != 1 || v.status.Playing {
		t.Errorf("step %d", v.status.Step)
	}
	v.keys("Home")
	v.reads("!setting off")
	v.click("… 1 line to come, from step 1")
	v.reads("setting off")
}

func TestAProgramIsChosenByItsFile(t *testing.T) {
	dir := inFolder(t, map[string]string{"my mouse": "#!/bin/sh\n" + eastward})
	_ = os.Chmod(filepath.Join(dir, "my mouse"), 0o700)
	t.Chdir(dir)
	v := viewing(t, "mouse:4x4:1")
	v.keys("F5", "Enter")
	v.reads("Give the command that runs")
	v.click("Choose its main file…", "my mouse", "Choose", "Build and run")
	v.keys("End")
	v.reads("setting off")
	if all, _ := v.workshop.options.Programs.All(); len(all) != 1 || all[0] != (Program{Folder: dir, Run: `"./my mouse"`}) {
		t.Errorf("%+v", all)
	}
}

func TestAFileDroppedOnTheFormFillsItInAndRunsNothing(t *testing.T) {
	dir := inFolder(t, map[string]string{"mouse.c": ""})
	v := viewing(t, "mouse:4x4:1")
	v.keys("Ctrl+p")
	_ = v.files.dropPath(filepath.Join(dir, "mouse.c"))
	v.frame()
	if v.reads("cc -o mouse mouse.c"); v.workshop.building() || v.workshop.chosen.Run != "" {
		t.Errorf("%+v", v.workshop)
	}
}

func TestAGoodBuildShowsOnlyIfItWarns(t *testing.T) {
	for output, want := range map[string]string{"all is well": "!all is well", "a.c:1: warning: unused": "warning: unused"} {
		v, _ := working(t, "echo "+output, "")
		v.keys("F5")
		v.reads(want, "Solver: sh built")
	}
}

func TestTheCommandLinesProgramKeepsItsNameAndGetsItsBuild(t *testing.T) {
	dir := inFolder(t, map[string]string{"mouse.sh": eastward})
	v := viewing(t, "mouse:4x4:1", func(o *Options) {
		o.Entered = []*bridge.Program{{Name: "new", Command: "sh built", Dir: dir}}
		_ = o.Programs.Add(Program{Folder: dir, Build: "cp mouse.sh built", Run: "sh built"})
		_ = o.Programs.Add(Program{Folder: dir, Build: "false", Run: "other"})
	})
	v.keys("F5", "End")
	v.reads("Solver: new", "setting off")
}

func TestTheUsualCommandsAreSuggested(t *testing.T) {
	dir := inFolder(t, map[string]string{"API.cpp": ""})
	for _, test := range [][4]string{
		{"linux", "mouse.c", "cc -o mouse mouse.c", "./mouse"},
		{"linux", "Main.cpp", "c++ -o Main Main.cpp API.cpp", "./Main"},
		{"linux", "a;b.c", `cc -o "a;b" "a;b.c"`, `"./a;b"`},
		{"linux", "$(b).c", "", `"./$(b)"`},
		{"windows", "my mouse.c", `gcc -o "my mouse.exe" "my mouse.c"`, `".\my mouse.exe"`},
		{"windows", "Main.py", "", "python Main.py"},
	} {
		if p := suggest(filepath.Join(dir, test[1]), test[0]); p != (Program{Folder: dir, Build: test[2], Run: test[3]}) {
			t.Errorf("%s: %+v", test[1], p)
		}
	}
}
