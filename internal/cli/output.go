package cli

import (
	"cmp"
	"io"

	"github.com/spf13/cobra"

	"lampless/internal/output"
	"lampless/solver/replay"
)

// newGuard adds --force to a command that writes files.
func newGuard(cmd *cobra.Command) *output.Guard {
	guard := new(output.Guard)
	cmd.Flags().BoolVar(&guard.Force, "force", false, "replace a file that holds something else, though never one that this command reads")
	return guard
}

// protect tells a guard of MAZE arguments. Standard input may be a file too.
func protect(guard *output.Guard, args ...string) {
	for _, arg := range args {
		if arg == "-" {
			arg = "/dev/stdin"
		}
		guard.Reads(arg)
	}
}

// keepFlags adds --source and --log to a command that saves runs.
func keepFlags(cmd *cobra.Command, into string) *replay.Keep {
	keep := new(replay.Keep)
	cmd.Flags().BoolVar(&keep.Source, "source", false, "put a script's code into "+into+", for whoever opens it to read")
	cmd.Flags().BoolVar(&keep.Log, "log", false, "put what a program printed into "+into+", for whoever opens it to read")
	return keep
}

// checkedWriter is standard output. It remembers a failure, so that no command can exit with 0 after one.
type checkedWriter struct {
	out io.Writer
	err error
}

func (w *checkedWriter) Write(data []byte) (int, error) {
	n, err := w.out.Write(data)
	w.err = cmp.Or(w.err, err)
	return n, err
}
