package cli

import (
	"cmp"
	"fmt"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"lampless/game/app"
	"lampless/game/control"
	"lampless/game/desktop"
	"lampless/internal/recent"
	"lampless/solver/bridge"
	"lampless/solver/protocol"
	"lampless/solver/referee"
	"lampless/solver/replay"
)

// windowCommand is the flags of the root command, which opens the desktop window.
type windowCommand struct {
	cmd     *cobra.Command
	loader  *loader
	outside *execFlags
	runner  *runner
	solvers *[]string
	keep    *replay.Keep
}

// addWindow makes opening the desktop window the action of the root command.
func addWindow(cmd *cobra.Command) {
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < 2:
			return nil
		case exists(args[0]) || isID(args[0]):
			return mazeAndRuns(cmd, args)
		}
		return fmt.Errorf("there is no command %q%s", args[0], cmp.Or(suggestion(cmd, args[0]), "; see 'lampless --help'"))
	}
	c := &windowCommand{cmd: cmd, loader: newLoader(cmd), outside: newExecFlags(cmd, 0)}
	c.runner = newProgramRunner(c.outside)
	c.solvers = cmd.Flags().StringSlice("solver", nil, "the built-in solver `NAME` to run, or up to four for a race; they race --exec and --script too")
	c.keep = keepFlags(cmd, "the traces and pages that Save writes")
	cmd.RunE = func(_ *cobra.Command, args []string) error { return c.run(args) }
}

func (c *windowCommand) run(args []string) error {
	session := app.New()
	session.SetWording(inWindow)
	defer session.Close()
	options := c.options(session, &saver{session: session, opened: args, programs: c.outside.files(), keep: *c.keep})

	first := app.FirstScene()
	arg := first.Maze
	var rivals []string
	if len(args) > 0 {
		arg, rivals = args[0], args[1:]
	}
	var err error
	if c.loader.race = len(rivals) > 0; isFolder(arg) {
		if options.Folder, err = c.showFolder(session, arg); err != nil {
			return err
		}
		arg = options.Folder.Path(options.Folder.At)
	} else if err := c.loader.show(session, arg, filepath.Base(arg)); err != nil {
		return fmt.Errorf("%w%s", err, suggestion(c.cmd, arg))
	}
	if c.loader.race && !isLink(arg) && savedRuns(session.State()) != nil {
		rivals = args // or the flags' solvers would take the first one's place
	}
	if options.Entered, err = c.enterSolvers(session, arg); err != nil {
		return err
	}
	if err := cmp.Or(c.loader.join(session, rivals), c.runner.configure(session)); err != nil {
		return err
	}
	if len(args) == 0 && c.cmd.Flags().NFlag() == 0 {
		_ = cmp.Or(session.Do(control.Restore{State: first}), session.Wait()) // it cannot fail
	}
	if !isLink(arg) { // which names a step to look at
		_ = session.Do(control.Play{}) // it cannot fail
	}
	options.File, c.loader.race = arg, false

	ctx, _, release := interruptible(c.cmd.Context())
	defer release()
	if err := desktop.Run(ctx, session, options); err != nil {
		return fmt.Errorf("no window could be opened; is there a display? (%w)\nWithout one, use: lampless solve %.80s", err, arg)
	}
	return nil
}

func (c *windowCommand) options(session *app.Session, saver *saver) desktop.Options {
	return desktop.Options{
		Open: func(arg, name string) (control.Command, error) {
			saver.opened = append(saver.opened, arg)
			return c.loader.command(arg, name)
		},
		OpenInFolder: func(path, name string) (control.OpenFile, error) {
			saver.opened = append(saver.opened, path)
			return c.loader.fileCommand(path, name)
		},
		Prepare: func(path string, withLog bool) (desktop.Saving, error) {
			saver.keep.Log = withLog
			return saver.prepare(path)
		},
		Enter: func(p *bridge.Program) {
			if _, taken := builtin(p.Name); taken {
				p.Name = "my-" + p.Name
			}
			p.Timeout, p.AutoReset, p.Stderr = time.Duration(c.outside.timeout), c.outside.reset, c.cmd.ErrOrStderr()
			saver.programs = append(saver.programs, p.Files()...)
			c.enter(session, p)
		},
		Size: c.loader.options, WithLog: c.keep.Log,
		Files:    recent.List[string]{File: "recent-files.json", Key: filepath.Clean},
		Programs: recent.List[desktop.Program]{File: "programs.json", Key: desktop.Program.Key},
	}
}

// showFolder shows the first of a folder's files that is a maze.
func (c *windowCommand) showFolder(session *app.Session, dir string) (*desktop.Folder, error) {
	folder, err := desktop.ListFolder(dir)
	if err != nil {
		return nil, err
	}
	for folder.At = range folder.Names {
		file, err := c.loader.fileCommand(folder.Path(folder.At), folder.Names[folder.At])
		if err == nil {
			err = cmp.Or(session.Do(file), session.Wait())
		}
		if err == nil {
			return folder, nil
		}
		folder.Skip(folder.Names[folder.At], asFlags.Explain(err).Error())
	}
	return nil, fmt.Errorf("%s: %w. %s", dir, errNoMaze, folder.Skips())
}

func (c *windowCommand) enter(session *app.Session, p *bridge.Program) {
	session.Enter(p.Solver(), int(c.runner.maxMoves), int(c.runner.maxRuns))
}

// enterSolvers starts those that the flags name, and returns the outside programs among them.
func (c *windowCommand) enterSolvers(session *app.Session, mazeName string) ([]*bridge.Program, error) {
	programs, err := c.outside.programs()
	if err != nil {
		return nil, err
	}
	_, warnings := c.outside.course(programs, session.World())
	if w := session.World(); c.outside.mayWantCentre() && (referee.Solver{Course: protocol.Course}).World(w) != w {
		warnings = append(warnings, centreAdvice) // at once, since its runs end out of our sight
	}
	warn(c.cmd.ErrOrStderr(), mazeName, warnings)
	var names []string
	for _, program := range programs {
		c.enter(session, program)
		names = append(names, program.Name)
	}
	if len(*c.solvers) > 0 || len(names) > 1 {
		err = session.Do(control.Solve{Solvers: append(names, *c.solvers...)})
	}
	return programs, err
}

// suggestion guesses at a mistyped command, which would otherwise pass for a missing file.
func suggestion(cmd *cobra.Command, word string) string {
	cmd.SuggestionsMinimumDistance = 2
	if near := cmd.SuggestionsFor(word); len(near) > 0 {
		return "; did you mean 'lampless " + near[0] + "'?"
	}
	return ""
}
