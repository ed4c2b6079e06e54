package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"lampless/solver/referee"
)

func solveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve MAZE",
		Short: "Run one solver on one maze, with no display",
		Long: "Run one solver on one maze, with no display.\n\n" + mazeHelp + "\n\n" + solverHelp() + "\n\n" + execHelp +
			"\n\nThe exit status is 1 if the maze is not solved, if a program fails even after the goal, if a mouse\nmakes fewer than --runs, or if --strict finds a fault. It is 2 for bad input.",
		Example: `  lampless solve tower:16x16x3:7
  lampless solve caves:64x64x32:1:traps --solver nearest --json
  lampless solve japan2017.maz --solver flood
  lampless solve japan2017.maz --exec "python3 mouse.py" --trace run.trace
  lampless solve - --size 32x32 < walls.hex`,
		Args: func(cmd *cobra.Command, args []string) error { return oneMazeOr(cmd, args, "; bench takes many") },
	}
	loader, runner := newLoader(cmd), newRunner(cmd)
	outside, recorder := newExecFlags(cmd, headlessTimeout), newRecorder(cmd)
	name := cmd.Flags().String("solver", "", "the built-in solver `NAME` to run")
	asJSON := cmd.Flags().Bool("json", false, "print the result as one JSON object")
	withPath := cmd.Flags().Bool("path", false, "also list the places walked")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if strings.Contains(*name, ",") || *name == "all" {
			return usageError(cmd, errors.New("solve runs one solver; bench compares several"))
		}
		if err := recorder.check(append(outside.files(), args[0])); err != nil {
			return err
		}
		m, err := loader.load(args[0])
		if err != nil {
			return err
		}
		solver, err := outside.solver(*name, m)
		if err != nil {
			return err
		}
		_, stopped, release := interruptible(cmd.Context())
		defer release()
		options := recorder.attach(m, runner.options(m, stopped))
		options.Path = *withPath
		if runner.robot != nil && m.World.Shape().Diagonals {
			warn(cmd.ErrOrStderr(), m.Name, []string{"a grid with diagonals has no contest clock, so --robot is not used; --moves 4 gives it one"})
		}
		meter := meterOf(cmd)
		if !cmd.Flags().Changed("script") || !isTerminal(cmd.InOrStdin()) { // which a script may be reading
			meter.begin("Solving", unknownTotal)
		}
		result := referee.Run(m.World, solver, options)
		meter.begin("Saving the trace", unknownTotal)
		saving := recorder.save(result)
		meter.rest()
		warn(cmd.ErrOrStderr(), m.Name, outside.advice(result))
		if *asJSON {
			err = json.NewEncoder(cmd.OutOrStdout()).Encode(result)
		} else {
			_, err = io.WriteString(cmd.OutOrStdout(), describe(m.World, result))
		}
		switch err = cmp.Or(saving, err, loader.doubt(m.Maze)); {
		case err != nil:
			return err
		case stopped.Load():
			return exitStatus(exitInterrupted)
		case result.Outcome != referee.Solved || result.Broken() || runner.strict && result.Flawed():
			return exitStatus(exitUnsolved)
		}
		return nil
	}
	return cmd
}
