package cli

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"sync"

	"github.com/spf13/cobra"

	"lampless/internal/output"
	"lampless/solver/bridge"
	"lampless/solver/python"
)

// pythonFlag is --python.
type pythonFlag struct {
	name string
	// find returns the interpreter, which it looks for once.
	find func() (string, error)
}

func newPythonFlag(cmd *cobra.Command) *pythonFlag {
	f := new(pythonFlag)
	f.find = sync.OnceValues(func() (string, error) {
		path, err := bridge.FindPython(f.name)
		if err != nil && f.name == "" {
			err = fmt.Errorf("%w; if you have one, name it with --python PATH", err)
		}
		return path, err
	})
	cmd.Flags().StringVar(&f.name, "python", "", "the `PATH` of the Python to use (default python3 or python)")
	return f
}

const moduleName = "lampless.py"

func pythonCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "python",
		Short: "Write lampless.py, the module by which an IDE or a notebook runs a search",
		Long: `Write lampless.py, the one-file module by which an IDE or a notebook runs a search and shows it:

  import lampless
  lampless.run(search, "grid:20x12:1")

Keep it beside your own file. It needs this program, in the same folder or on the PATH.`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				return usageError(cmd, errors.New("python takes no file; to run one, use: lampless solve MAZE --script FILE.py"))
			}
			return nil
		},
	}
	guard := newGuard(cmd)
	target := cmd.Flags().StringP("output", "o", moduleName, "the `PATH` to write: a file, a folder, or - for standard output")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		path, module := *target, python.Module()
		if path == "-" {
			_, err := io.WriteString(cmd.OutOrStdout(), module)
			return err
		} else if isFolder(path) {
			path = filepath.Join(path, moduleName)
		}
		if err := guard.Check(path, output.Module); err != nil {
			return err
		}
		if err := guard.Write(path, output.Module, []byte(module)); err != nil {
			return err
		}
		fmt.Fprintln(cmd.ErrOrStderr(), "Wrote", path)
		return nil
	}
	return cmd
}
