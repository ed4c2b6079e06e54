package desktop

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"runtime"
	"strings"

	"lampless/game/internal/ui"
	"lampless/solver/bridge"
)

func (p Program) check() error {
	if !isFolder(p.Folder) {
		return fmt.Errorf("there is no folder %s", p.Folder)
	} else if p.Run == "" {
		return errors.New("give the command that runs your program, or choose its file")
	}
	return bridge.CheckCommand(p.Run, p.Folder)
}

// programForm is the dialog in which a program is chosen.
type programForm struct {
	dialog
	folder, build, run *ui.Field
	centre             bool
	recent             []Program
}

func (f *programForm) fill(p Program) {
	f.folder.Set(cmp.Or(p.Folder, workingFolder()))
	f.build.Set(p.Build)
	f.run.Set(p.Run)
	f.centre, f.problem = p.Centre, ""
}

// take fills in a folder, or all that suits a main file.
func (f *programForm) take(path string) {
	if isFolder(path) {
		f.folder.Set(path)
		return
	}
	p := suggest(path, runtime.GOOS)
	p.Centre = f.centre
	f.fill(p)
}

func (f *programForm) program() Program {
	return Program{resolve(workingFolder(), f.folder.String()), strings.TrimSpace(f.build.String()), strings.TrimSpace(f.run.String()), f.centre}
}

func (s *workshop) askProgram() {
	p := s.chosen
	f := &programForm{dialog: dialog{title: "Your program", action: "Build and run", width: 620, focus: 1}, centre: p.Centre}
	f.folder, f.build, f.run = f.addField(cmp.Or(p.Folder, workingFolder())), f.addField(p.Build), f.addField(p.Run)
	f.build.Example, f.run.Example = "such as make, or nothing", "such as ./mouse, or python3 mouse.py"
	f.recent = s.remembered()

	f.body = func(u *ui.UI) {
		const labelWidth = 50
		u.Button("Choose its main file…", func() { s.askMainFile(f) })
		u.Left(u.Take(u.Column.Max.X-u.At.X), "Or type its commands. Any program written for mms will do.", ui.Small, u.Colors.Soft)
		u.Space(ui.Gap)
		for i, label := range []string{"Folder", "Build", "Run"} {
			u.Left(u.Take(labelWidth), label, ui.Body, u.Colors.Ink)
			f.drawField(u, i, u.Take(u.Column.Max.X-u.At.X))
		}
		u.Check("It always drives from (0, 0) to the centre", "As in mms. Otherwise a maze keeps its own start and goal.", f.centre, func() { f.centre = !f.centre })
		s.drawRecent(u, f)
	}
	f.accept = func() error {
		err := f.program().check()
		if err == nil {
			s.chosen = f.program()
			s.buildAndRun()
			s.report("Your program cannot be remembered", s.options.Programs.Add(f.program()))
		}
		return err
	}
	f.key = func(key string) bool {
		if key == "F5" {
			s.attempt(&f.dialog, f.accept)
		}
		return key == "F5"
	}
	f.dropped, s.dialog = f.take, &f.dialog
}

func (s *workshop) drawRecent(u *ui.UI, f *programForm) {
	const mostShown, forgetWidth = 5, 76
	if len(f.recent) > 0 {
		u.Section("Recent")
	}
	for _, p := range f.recent[:min(len(f.recent), mostShown)] {
		top := u.At.Y
		u.Within(0, forgetWidth+ui.Gap, func() {
			u.Icon(u.Item(nil, p.Run, p.Folder, ui.Widget{Click: func() { f.fill(p) }}), ui.File, u.Colors.Faint)
		})
		below := u.At
		u.At = image.Pt(u.Column.Max.X-forgetWidth, top+ui.Gap)
		u.Button("Forget", func() {
			if err := s.forget(p); err != nil {
				f.problem = "It cannot be forgotten: " + err.Error()
			}
			f.recent = s.remembered()
		})
		u.At = below
	}
}

func (s *workshop) askMainFile(f *programForm) {
	dir := f.program().Folder
	if !isFolder(dir) {
		dir = workingFolder()
	}
	b := s.browse("Choose your program's main file", "Choose", dir, func(path string) error {
		if _, usable := entryAt(path); !usable {
			return fmt.Errorf("there is no file %s", path)
		}
		f.take(path)
		s.dialog = &f.dialog
		return nil
	})
	b.name().Example = "such as mouse.c, Main.java or mouse.py"
	b.others = []ui.Choice{{Label: "Take only the folder", Click: func() {
		f.take(b.folder())
		s.dialog = &f.dialog
	}}}
}
