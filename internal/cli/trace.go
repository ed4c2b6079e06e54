package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"lampless/internal/atomicfile"
	"lampless/solver/referee"
	"lampless/solver/replay"
	"lampless/solver/trace"
)

// recorder is the flag --trace.
type recorder struct {
	path  string
	trace *trace.Trace
}

func newRecorder(cmd *cobra.Command) *recorder {
	r := new(recorder)
	cmd.Flags().StringVar(&r.path, "trace", "", "save the run, maze included, as a `FILE` that the apps and export open")
	return r
}

// attach has a run in m recorded, if the flag is given.
func (r *recorder) attach(m maze, options referee.Options) referee.Options {
	if r.path != "" {
		r.trace = trace.New(m.World)
		options.Trace = r.trace
	}
	return options
}

// save writes the file, if the flag is given.
func (r *recorder) save(result referee.Result) error {
	if r.trace == nil {
		return nil
	}
	data, err := replay.Encode(r.trace, result)
	if err != nil {
		return fmt.Errorf("%s: %w", r.path, err)
	}
	return atomicfile.Write(r.path, data)
}
