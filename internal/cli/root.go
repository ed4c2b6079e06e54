// Package cli is the command line of Lampless.
package cli

import (
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"
)

// The exit statuses.
const (
	exitDone        = 0
	exitUnsolved    = 1
	exitBadInput    = 2
	exitInterrupted = 130 // what a shell gives a program that Ctrl-C ended
)

// exitStatus is the error of a command that has already said all there is to say.
type exitStatus int

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// version is set by the linker in a release: -X lampless/internal/cli.version=1.2.3.
var version string

// On Windows cobra would answer a double click with "this is a command line tool", not with the window.
func init() { cobra.MousetrapHelpText = "" }

// Main runs the command line, less the program's name, and returns the exit status.
func Main(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := rootCommand()
	root.SetArgs(append([]string{}, args...)) // cobra takes nil to mean os.Args
	root.SetIn(stdin)
	out := &checkedWriter{out: stdout}
	root.SetOut(out)
	root.SetErr(stderr)
	stop := attachMeter(root)
	ran, err := root.ExecuteC()
	stop()
	if status, said := errors.AsType[exitStatus](err); said || err == nil {
		if err = out.err; err == nil || status == exitInterrupted {
			return int(status)
		}
	}
	if !errors.Is(err, syscall.EPIPE) { // a reader such as head has all that it wants
		complain(stderr, err)
	}
	if ran == root { // the window, which may have been started by a double click
		alert(err)
	}
	return exitBadInput
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "lampless [MAZE]",
		Short: "Watch solvers feel their way out of dark mines and through micromouse mazes",
		Long:  "Watch solvers feel their way out of dark mines and through micromouse mazes.\nWith no command, it opens a window, on a maze or a folder of them.\n\n" + mazeHelp,
		Example: `  lampless
  lampless caves:32x32x16:1 --solver prospector,nearest
  lampless japan2017.maz --exec ./mouse
  lampless mazes/ --solver flood
  lampless solve tower:16x16x3:7
  lampless bench caves:32x32x16:1-100 --solver prospector,nearest
  lampless convert japan2017.maz --to text`,
		PersistentPreRunE: checkValues,
		Version:           buildVersion(),
		SilenceErrors:     true,
		SilenceUsage:      true,
	}
	addWindow(root)
	root.SetFlagErrorFunc(flagError)
	root.AddCommand(
		solveCommand(),
		benchCommand(),
		gradeCommand(),
		checkCommand(),
		convertCommand(),
		exportCommand(),
		pythonCommand(),
		refereeCommand(),
		serveCommand(),
		siteCommand(),
	)
	return root
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); version == "" && ok {
		return info.Main.Version
	}
	return version
}

func complain(stderr io.Writer, err error) { fmt.Fprintf(stderr, "lampless: %v\n", err) }

func warn(stderr io.Writer, name string, warnings []string) {
	for _, warning := range warnings {
		fmt.Fprintf(stderr, "lampless: warning: %s: %s\n", name, warning)
	}
}
