package cli

import (
	"cmp"
	"io"

	"github.com/spf13/cobra"

	"lampless/internal/output"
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

// sourceFlag adds --source to a command that saves runs.
func sourceFlag(cmd *cobra.Command, into string) *bool {
	return cmd.Flags().Bool("source", false, "put a script's code into "+into+", for whoever opens it to read")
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
