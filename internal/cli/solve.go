package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"lampless/bitmap/world"
	"lampless/solver/referee"
	"lampless/solver/words"
)

func solveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve MAZE",
		Short: "Run one solver on one maze, with no display",
		Long: "Run one solver on one maze, with no display.\n\n" + mazeHelp + "\n\n" + solverHelp() + "\n\n" + execHelp +
			"\n\nThe exit status is 0 if it solved the maze, 1 if not, and 2 for bad input.",
		Example: `  lampless solve tower:16x16x3:7
  lampless solve caves:64x64x32:1:traps --solver nearest --json
  lampless solve japan2017.maz --solver flood
  lampless solve japan2017.maz --exec "python3 mouse.py" --trace run.trace
  lampless solve - --size 32x32 < walls.hex`,
		Args: oneMaze,
	}
	loader, runner := newLoader(cmd), newRunner(cmd)
	outside, recorder := newExecFlags(cmd, headlessTimeout), newRecorder(cmd)
	name := cmd.Flags().String("solver", "", "the built-in solver `NAME` to run")
	asJSON := cmd.Flags().Bool("json", false, "print the result as one JSON object")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch {
		case recorder.path == "-":
			return usageError(cmd, errors.New("--trace takes a FILE, since standard output has the result"))
		case strings.Contains(*name, ",") || *name == "all":
			return usageError(cmd, errors.New("solve runs one solver; bench compares several"))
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
		result := referee.Run(m.World, solver, recorder.attach(m, runner.options(m, stopped)))
		if *asJSON {
			err = writeJSON(cmd.OutOrStdout(), result)
		} else {
			_, err = io.WriteString(cmd.OutOrStdout(), describe(result))
		}
		err = errors.Join(err, recorder.save(result))
		if err == nil && result.Outcome != referee.Solved {
			return exitStatus(exitUnsolved)
		}
		return err
	}
	return cmd
}

func writeJSON(out io.Writer, result referee.Result) error {
	return json.NewEncoder(out).Encode(result)
}

// describe tells a result to a person.
func describe(r referee.Result) string {
	var b strings.Builder
	row := func(label, format string, args ...any) {
		fmt.Fprintf(&b, "%-10s%s\n", label, fmt.Sprintf(format, args...))
	}
	kind, slips := "wall maze", words.Count(r.Bumps, "bump")
	if r.Kind == world.KindMine {
		kind, slips = "mine", slips+", "+words.Count(r.OneWay, "one-way fall")
	}
	row("maze", "%s (%s, %s)", r.Maze, kind, sizeText(r.Size))
	row("solver", "%s", r.Solver)
	row("outcome", "%s", words.Phrase(r.Outcome))
	if r.Detail != "" {
		row("", "%s", r.Detail)
	}
	if r.FatalMove > 0 {
		row("", "move %d was the fatal fall: no exit can be reached from where it landed", r.FatalMove)
	}
	row("moves", "%d (%s)", r.Moves, slips)
	if r.Outcome == referee.Solved && r.MovesToGoal() < r.Moves {
		row("arrival", "move %d", r.MovesToGoal())
	}
	if r.Expanded > 0 {
		row("expanded", "%s", words.Count(r.Expanded, "cell"))
	}
	if r.Route != nil && *r.Route >= 0 {
		row("route", "%s, the best it has seen", words.Count(*r.Route, "move"))
	}
	if r.Score > 0 {
		row("score", "%g by the rules of mms; lower is better", r.Score)
	}
	if r.Shortest >= 0 {
		row("shortest", "%s with a map", words.Count(r.Shortest, "move"))
	} else {
		row("shortest", "there is no route")
	}
	return b.String()
}

func sizeText(size []int) string {
	var sides []string
	for _, side := range size {
		sides = append(sides, strconv.Itoa(side))
	}
	return strings.Join(sides, "x")
}
