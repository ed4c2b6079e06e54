package cli

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"

	"github.com/spf13/cobra"

	"lampless/game/app"
	"lampless/game/control"
	"lampless/game/desktop"
	"lampless/solver/bridge"
	"lampless/solver/protocol"
	"lampless/solver/referee"
)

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
	loader, outside := newLoader(cmd), newExecFlags(cmd, 0)
	runner := newProgramRunner(outside)
	solvers := cmd.Flags().StringSlice("solver", nil, "the built-in solver `NAME` to run, or up to four for a race; they race --exec and --script too")
	keep := keepFlags(cmd, "the traces and pages that Save writes")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		first := app.FirstScene()
		arg := first.Maze
		var rivals []string
		if len(args) > 0 {
			arg, rivals = args[0], args[1:]
		}
		loader.race = len(rivals) > 0
		session := app.New()
		session.SetWording(inWindow)
		defer session.Close()
		if err := loader.show(session, arg, filepath.Base(arg)); err != nil {
			return fmt.Errorf("%w%s", err, suggestion(cmd, arg))
		}
		saver := &saver{session: session, opened: args, programs: outside.files(), keep: *keep}
		options := desktop.Options{
			Open: func(arg string) (control.Command, error) {
				saver.opened = append(saver.opened, arg)
				return loader.command(arg, filepath.Base(arg))
			},
			Prepare: saver.prepare,
			Size:    loader.options,
		}
		programs, err := outside.programs()
		if err != nil {
			return err
		}
		options.Program = attend(programs)
		_, warnings := outside.course(programs, session.World())
		if w := session.World(); outside.mayWantCentre() && (referee.Solver{Course: protocol.Course}).World(w) != w {
			warnings = append(warnings, centreAdvice) // at once, since its runs end out of our sight
		}
		warn(cmd.ErrOrStderr(), arg, warnings)
		var names []string
		for _, program := range programs {
			session.Enter(program.Solver(), int(runner.maxMoves), int(runner.maxRuns))
			names = append(names, program.Name)
		}
		if len(*solvers) > 0 || len(names) > 1 {
			if err := session.Do(control.Solve{Solvers: append(names, *solvers...)}); err != nil {
				return err
			}
		}
		if err := cmp.Or(loader.join(session, rivals), runner.configure(session)); err != nil {
			return err
		}
		if len(args) == 0 && cmd.Flags().NFlag() == 0 {
			_ = cmp.Or(session.Do(control.Restore{State: first}), session.Wait()) // it cannot fail
		}
		if !isLink(arg) { // which names a step to look at
			_ = session.Do(control.Play{}) // it cannot fail
		}
		ctx, _, release := interruptible(cmd.Context())
		defer release()
		if err := desktop.Run(ctx, session, options); err != nil {
			return fmt.Errorf("no window could be opened; is there a display? (%w)\nWithout one, use: lampless solve %.80s", err, arg)
		}
		return nil
	}
}

// attend gives the window one log and one Reset button for all the programs, or nil if there are none.
func attend(programs []*bridge.Program) *desktop.Program {
	if programs == nil {
		return nil
	}
	shared := &desktop.Program{Reset: func() {
		for _, program := range programs {
			program.PressReset()
		}
	}}
	for _, program := range programs {
		program.Stderr = io.MultiWriter(&shared.Log, program.Stderr)
	}
	return shared
}

// suggestion guesses at a mistyped command, which would otherwise pass for a missing file.
func suggestion(cmd *cobra.Command, word string) string {
	cmd.SuggestionsMinimumDistance = 2
	if near := cmd.SuggestionsFor(word); len(near) > 0 {
		return "; did you mean 'lampless " + near[0] + "'?"
	}
	return ""
}
