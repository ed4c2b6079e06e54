package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

func usageError(cmd *cobra.Command, err error) error {
	return fmt.Errorf("%w; see '%s --help'", err, cmd.CommandPath())
}

// flagError says what a flag wants, where pflag would quote Go's parsers.
func flagError(cmd *cobra.Command, err error) error {
	invalid, ok := errors.AsType[*pflag.InvalidValueError](err)
	if !ok {
		return usageError(cmd, err)
	}
	flag, want := invalid.GetFlag(), ""
	switch kind := flag.Value.Type(); {
	case errors.Is(err, strconv.ErrRange):
		want = "a smaller number"
	case kind == "int" || strings.HasPrefix(kind, "uint"):
		want = "a whole number, 0 or more"
	case kind == "float64":
		want = "a number"
	case kind == "duration":
		want = "a time with its unit, such as 20us or 1ms"
	case kind == "bool":
		want = "no value"
	default:
		return usageError(cmd, err)
	}
	return usageError(cmd, fmt.Errorf("--%s takes %s, not %q", flag.Name, want, invalid.GetValue()))
}

// checkValues catches a flag that has swallowed the next, as in --trace --json.
func checkValues(cmd *cobra.Command, _ []string) (err error) {
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		if value := strings.Trim(flag.Value.String(), "[]"); strings.HasPrefix(value, "--") {
			name, _ := pflag.UnquoteUsage(flag)
			err = usageError(cmd, fmt.Errorf("--%s needs a %s before %s", flag.Name, name, value))
		}
	})
	return err
}

// mazeAndRuns checks the arguments of a command that takes a MAZE, and after it any traces that are to race.
func mazeAndRuns(cmd *cobra.Command, args []string) error {
	if len(args) > 1 && !slices.ContainsFunc(args[1:], func(arg string) bool { return !exists(arg) }) {
		return nil
	}
	return oneMaze(cmd, args)
}

// oneMaze checks the arguments of a command that takes a single MAZE.
func oneMaze(cmd *cobra.Command, args []string) error { return oneMazeOr(cmd, args, "") }

// oneMazeOr is [oneMaze] with a hint for whoever gave several.
func oneMazeOr(cmd *cobra.Command, args []string, hint string) error {
	if len(args) == 1 {
		return nil
	}
	if exec := cmd.Flag("exec"); len(args) == 0 {
		hint = ""
	} else if exec != nil && exec.Changed && !strings.Contains(exec.Value.String(), " ") {
		hint = `; a command of several words needs quotes, as in --exec "python3 mouse.py"`
	}
	return usageError(cmd, fmt.Errorf("%s takes one MAZE, and was given %d%s", cmd.Name(), len(args), hint))
}

// needless refuses any of some flags, which mean nothing without another that was not given.
func needless(cmd *cobra.Command, without string, flags ...string) error {
	if i := slices.IndexFunc(flags, cmd.Flags().Changed); i >= 0 {
		return usageError(cmd, fmt.Errorf("--%s goes with %s", flags[i], without))
	}
	return nil
}
