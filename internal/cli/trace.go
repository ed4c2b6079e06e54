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

// check refuses a file that the trace could not be saved as, if the flag is given.
func (r *recorder) check(mazeArg string) error {
	if r.path == "" {
		return nil
	}
	return checkOutput(r.path, mazeArg)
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
	return saveTrace(r.path, r.trace, result)
}

func saveTrace(path string, t *trace.Trace, result referee.Result) error {
	data, err := replay.Encode(t, result)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return atomicfile.Write(path, data)
}
