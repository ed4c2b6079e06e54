package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"lampless/internal/output"
	"lampless/solver/referee"
	"lampless/solver/replay"
	"lampless/solver/trace"
)

// recorder is the flag --trace. Without that, its methods do nothing.
type recorder struct {
	cmd   *cobra.Command
	path  string
	guard *output.Guard
	keep  *replay.Keep
	trace *trace.Trace
}

func newRecorder(cmd *cobra.Command) *recorder {
	r := &recorder{cmd: cmd, guard: newGuard(cmd), keep: keepFlags(cmd, "the trace")}
	cmd.Flags().StringVar(&r.path, "trace", "", "save the run, maze included, as a `FILE` that the apps and export open")
	return r
}

// check refuses a file that the trace could not be saved as, or that is one of the inputs.
func (r *recorder) check(inputs []string) error {
	switch {
	case r.path == "-":
		return usageError(r.cmd, errors.New("--trace takes a FILE, since standard output has the result"))
	case r.path == "":
		return needless(r.cmd, "--trace", "source", "log", "force")
	}
	protect(r.guard, inputs...)
	return r.guard.Check(r.path, output.Trace)
}

// attach has a run in m recorded.
func (r *recorder) attach(m maze, options referee.Options) referee.Options {
	if r.path != "" {
		r.trace = trace.New(m.World)
		options.Trace = r.trace
	}
	return options
}

func (r *recorder) save(result referee.Result) error {
	if r.trace == nil {
		return nil
	}
	data, err := r.keep.Encode(r.trace, result)
	if err != nil {
		return fmt.Errorf("%s: %w", r.path, err)
	}
	return r.guard.Write(r.path, output.Trace, data)
}
