package cli

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"lampless/bitmap/world"
	"lampless/internal/output"
	"lampless/solver/bridge"
	"lampless/solver/referee"
)

const execHelp = `--exec runs your own program, in any language: it speaks the protocol of the mms
simulator in a wall maze, and one like it in a mine. --script runs a Python file that
defines search(problem) or solve(walker). See docs/writing-solvers.md.`

// headlessTimeout keeps a program that never ends from holding up a script.
const headlessTimeout = 30 * time.Second

// execFlags holds the flags that describe outside programs.
type execFlags struct {
	cmd        *cobra.Command
	entrants   []entrant
	python     *pythonFlag
	dir, goals string
	as         string
	timeout    timeoutFlag
	unattended bool // there is no window
	reset      bool
	dependents []string // the flags that mean nothing without --exec or --script
}

// newExecFlags adds those flags to a command. timeout is the default, or 0 for a window, whose viewer ends a run.
func newExecFlags(cmd *cobra.Command, timeout time.Duration) *execFlags {
	f := &execFlags{cmd: cmd, timeout: timeoutFlag(timeout), unattended: timeout > 0, dependents: []string{"dir", "timeout", "goals", "reset"}}
	flags := cmd.Flags()
	flags.Var(entrantFlag{&f.entrants, false}, "exec", "run `[NAME=]CMD` as a solver; quotes group its words, and there is no shell")
	flags.Var(entrantFlag{&f.entrants, true}, "script", "run a Python file, `[NAME=]FILE.py`, as a solver")
	f.python = newPythonFlag(cmd)
	flags.StringVar(&f.as, "as", "", "run the function for this `SEARCH`, such as bfs, of a --script that has several")
	flags.StringVar(&f.dir, "dir", "", "the working `FOLDER` of --exec or --script")
	flags.Var(&f.timeout, "timeout", "end a run of --exec or --script after this long, such as 10s or 2m; 0 is no limit")
	flags.StringVar(&f.goals, "goals", "marked", "the ends of a wall maze, by `RULE`: marked, for the file's own, or centre, for (0, 0) and the centre as in mms")
	flags.BoolVar(&f.reset, "reset", false, "press the Reset button whenever a mouse of --exec arrives")
	return f
}

func (f *execFlags) given() bool { return f.entrants != nil }

// programs returns the outside programs, made afresh, or nil if there is no --exec or --script.
func (f *execFlags) programs() (programs []*bridge.Program, err error) {
	if err := f.check(); err != nil {
		return nil, err
	}
	for _, e := range f.entrants {
		p := &bridge.Program{
			Dir: f.dir, Timeout: time.Duration(f.timeout), Stderr: f.cmd.ErrOrStderr(),
			CentreGoals: f.goals != "marked", Unattended: f.unattended, AutoReset: f.reset,
		}
		p.Name, p.Command = splitName(e.text)
		if e.script {
			if p.Script, err = f.script(p.Command); err != nil {
				return nil, err
			}
		}
		if _, taken := builtin(p.Name); taken && p.Name != p.Command {
			return nil, usageError(f.cmd, fmt.Errorf("%s is a built-in solver; give the program another name, such as my-%[1]s", p.Name))
		}
		for n, wanted := 2, p.Name; slices.ContainsFunc(programs, func(other *bridge.Program) bool { return other.Name == p.Name }); n++ {
			p.Name = fmt.Sprintf("%s (%d)", wanted, n)
		}
		programs = append(programs, p)
	}
	return programs, nil
}

// script checks a --script.
func (f *execFlags) script(path string) (*bridge.Script, error) {
	s := &bridge.Script{Path: path, As: f.as, Stdin: f.cmd.InOrStdin()}
	if f.dir != "" && exists(path) {
		s.Path, _ = filepath.Abs(path)
	} else if f.dir != "" {
		path = filepath.Join(f.dir, path)
	}
	if f.as != "" {
		search, _ := builtin(f.as)
		if !search.Mapped && !search.Explores && f.as != "any" {
			return nil, usageError(f.cmd, fmt.Errorf("--as names a search with a map, such as bfs or astar, or an explorer, not %q", f.as))
		}
		if s.Entry, s.As = "search", cmp.Or(search.Name, f.as); search.Explores {
			s.Entry = "solve"
		}
	}
	switch {
	case isFolder(path):
		return nil, fmt.Errorf("--script %s: this is a folder; grade takes one", path)
	case !exists(path):
		return nil, fmt.Errorf("--script %s: there is no such file", path)
	}
	var err error
	s.Python, err = f.python.find()
	return s, err
}

func (f *execFlags) check() (err error) {
	switch changed := f.cmd.Flags().Changed; {
	case (changed("python") || changed("as")) && !changed("script"):
		return needless(f.cmd, "--script", "python", "as")
	case !f.given():
		return needless(f.cmd, "--exec or --script", f.dependents...)
	case f.goals != "centre" && f.goals != "center" && f.goals != "marked":
		return usageError(f.cmd, fmt.Errorf("--goals is centre or marked, not %q", f.goals))
	case f.goals != "marked" && (changed("start") || changed("goal")):
		return usageError(f.cmd, errors.New("give --goals centre, or --start and --goal, not both"))
	}
	return nil
}

// files returns the paths that may be the programs' own.
func (f *execFlags) files() (paths []string) {
	programs, _ := f.programs() // whoever runs them tells of a fault
	for _, program := range programs {
		paths = append(paths, program.Files()...)
	}
	return paths
}

// splitName reads NAME=CMD. A command with no name goes by its own text.
func splitName(text string) (name, command string) {
	name, command, named := strings.Cut(text, "=")
	if !named || name == "" || strings.ContainsFunc(name, output.NotPlain) || exists(text) {
		return text, text
	}
	return name, command
}

// course returns a maze with the start and the goal that the programs assume, for every entrant to share.
func (f *execFlags) course(programs []*bridge.Program, w world.World) (course world.World, warnings []string) {
	switch {
	case programs == nil:
		return w, nil
	case w.Shape().Blocks && f.goals != "marked":
		warnings = []string{"a grid keeps its own start and goal, since its corner and its centre may be solid; --start and --goal move them"}
	}
	return programs[0].Solver().World(w), warnings
}

// solver returns the one solver that --exec, --script or a built-in's name chooses for a maze.
func (f *execFlags) solver(name string, m maze) (referee.Solver, error) {
	programs, err := f.programs()
	switch {
	case err != nil:
		return referee.Solver{}, err
	case programs == nil && name == "" && m.state != nil && len(m.state.Solvers) > 0: // a link brings its solver
		return referee.Find(m.state.Solvers[0], m.World.Kind())
	case programs == nil:
		return referee.Find(cmp.Or(name, referee.Default(m.World).Name), m.World.Kind())
	case name != "":
		return referee.Solver{}, usageError(f.cmd, errors.New("give --solver or a program of your own, not both; bench compares several"))
	case len(programs) > 1:
		return referee.Solver{}, usageError(f.cmd, errors.New("solve runs one program; bench compares several"))
	}
	_, warnings := f.course(programs, m.World)
	warn(f.cmd.ErrOrStderr(), m.Name, warnings)
	return programs[0].Solver(), nil
}
