package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"lampless/bitmap/format"
	"lampless/internal/atomicfile"
)

func convertCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "convert MAZE --to FORMAT",
		Short: "Write a maze in another format",
		Long: "Write a maze in another format, with a warning for whatever that format cannot hold.\n\n" + mazeHelp + `

Formats:
  wall mazes  text, maz, num, c, bits, hex
  mines       mine, tower`,
		Example: `  lampless convert japan2017.maz --to text
  lampless convert mouse:16x16:3 --to c -o maze.c
  lampless convert tower:8x8x3:1 --to tower -o lesson.tower`,
		Args: oneMaze,
	}
	loader := newLoader(cmd)
	to := cmd.Flags().String("to", "", "the `FORMAT` to write")
	output := cmd.Flags().StringP("output", "o", "", "write to `FILE`, not to standard output")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *to == "" {
			return usageError(cmd, errors.New("convert needs --to with one of "+strings.Join(format.Names(), ", ")))
		}
		m, err := loader.load(args[0])
		if err != nil {
			return err
		}
		data, warnings, err := format.Write(m.World, *to)
		if err != nil {
			return fmt.Errorf("%s: %w", m.Name, err)
		}
		warn(cmd.ErrOrStderr(), m.Name, warnings)
		if *output != "" && *output != "-" {
			return atomicfile.Write(*output, data)
		}
		if name := strings.ToLower(*to); (name == "maz" || name == "bits") && isTerminal(cmd.OutOrStdout()) {
			return fmt.Errorf("%s is binary, and would garble the terminal: write it with -o FILE", name)
		}
		_, err = cmd.OutOrStdout().Write(data)
		return err
	}
	return cmd
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
