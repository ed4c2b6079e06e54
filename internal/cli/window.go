package cli

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"

	"github.com/spf13/cobra"

	"lampless/bitmap/format"
	"lampless/game/desktop"
	"lampless/game/timeline"
)

// addWindow makes opening the desktop window the action of the root command.
func addWindow(cmd *cobra.Command) {
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < 2:
			return nil
		case exists(args[0]) || isID(args[0]):
			return oneMaze(cmd, args)
		}
		return fmt.Errorf("there is no command %q%s", args[0], cmp.Or(suggestion(cmd, args[0]), "; see 'lampless --help'"))
	}
	loader, outside := newLoader(cmd), newExecFlags(cmd, 0)
	runner := newProgramRunner(outside)
	solvers := cmd.Flags().StringSlice("solver", nil, "the built-in solver `NAME` to run, or up to four for a race; they race --exec too")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		first := timeline.FirstScene()
		arg := first.Maze
		if len(args) == 1 {
			arg = args[0]
		}
		session := timeline.New()
		defer session.Close()
		if err := loader.show(session, arg, filepath.Base(arg)); err != nil {
			return fmt.Errorf("%w%s", err, suggestion(cmd, arg))
		}
		options := desktop.Options{
			Open:    func(arg string) (timeline.Command, error) { return loader.command(arg, filepath.Base(arg)) },
			Prepare: func(path string) (desktop.Saving, error) { return prepareSaving(session, path) },
			Size:    format.Options(loader.size),
		}
		names := *solvers
		program, err := outside.program()
		if err != nil {
			return err
		}
		if program != nil {
			options.Program = &desktop.Program{Reset: program.PressReset}
			program.Stderr = io.MultiWriter(&options.Program.Log, program.Stderr)
			solver := program.Solver()
			warn(cmd.ErrOrStderr(), arg, outside.warnings(solver, session.World()))
			session.Enter(solver, int(runner.maxMoves))
			names = append([]string{solver.Name}, names...)
		}
		if len(*solvers) > 0 {
			if err := session.Do(timeline.Command{Do: timeline.Solve, Names: names}); err != nil {
				return err
			}
		}
		if len(args) == 0 && cmd.Flags().NFlag() == 0 {
			_ = session.Do(timeline.Command{Do: timeline.Seek, N: first.Step}) // it cannot fail
		}
		if !isLink(arg) { // which names a step to look at
			_ = session.Do(timeline.Command{Do: timeline.Play}) // it cannot fail
		}
		ctx, _, release := interruptible(cmd.Context())
		defer release()
		if err := desktop.Run(ctx, session, options); err != nil {
			return fmt.Errorf("no window could be opened; is there a display? (%w)\nWithout one, use: lampless solve %.80s", err, arg)
		}
		return nil
	}
}

// suggestion guesses at a mistyped command, which would otherwise pass for a missing file.
func suggestion(cmd *cobra.Command, word string) string {
	cmd.SuggestionsMinimumDistance = 2
	if near := cmd.SuggestionsFor(word); len(near) > 0 {
		return "; did you mean 'lampless " + near[0] + "'?"
	}
	return ""
}
