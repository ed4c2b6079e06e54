package cli

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"lampless/bitmap/format"
	"lampless/internal/atomicfile"
	"lampless/internal/output"
	"lampless/solver/words"
)

// converter is the command convert.
type converter struct {
	cmd               *cobra.Command
	loader            *loader
	to, output, posts string
}

func convertCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "convert MAZE|DIR... --to FORMAT",
		Short: "Write mazes in another format",
		Long: "Write mazes in another format, with a warning for whatever that format cannot hold.\n" +
			"Several, a folder or a range of seeds go into the folder that -o names.\n\n" + mazeHelp +
			"\n\nFormats: " + strings.Join(format.Names(), ", "),
		Example: `  lampless convert japan2017.maz --to text
  lampless convert mouse:16x16:3 --to c -o maze.c
  lampless convert tower:8x8x3:1 --to tower -o lesson.tower
  lampless convert binary/ --to text --posts o -o classic/`,
	}
	c := &converter{cmd: cmd, loader: newLoader(cmd)}
	cmd.Flags().StringVar(&c.to, "to", "", "the `FORMAT` to write")
	cmd.Flags().StringVarP(&c.output, "output", "o", "", "write to `PATH`, a file or a folder, not to standard output")
	cmd.Flags().StringVar(&c.posts, "posts", "+", "draw the posts of text as this `CHARACTER`: + or o")
	cmd.RunE = func(_ *cobra.Command, args []string) error { return c.run(args) }
	return cmd
}

func (c *converter) run(args []string) error {
	c.to = strings.ToLower(c.to)
	switch entries := listEntries(args); {
	case len(args) == 0:
		return oneMaze(c.cmd, args)
	case c.to == "":
		return usageError(c.cmd, errors.New("convert needs --to with one of "+strings.Join(format.Names(), ", ")))
	case c.posts != "+" && (c.posts != "o" || c.to != "text" && c.to != "tower"):
		return usageError(c.cmd, errors.New("--posts is + or o, and goes with --to text"))
	case len(entries) == 1 && entries[0].arg == args[0] && !isFolder(c.output) && !strings.HasSuffix(c.output, "/"):
		return c.one(args[0])
	case c.output == "" || c.output == "-":
		return usageError(c.cmd, errors.New("convert needs -o with a folder for many mazes"))
	default:
		return c.many(entries)
	}
}

func (c *converter) encode(m maze) ([]byte, error) {
	data, warnings, err := format.Write(m.World, c.to)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", m.Name, err)
	}
	if warn(c.cmd.ErrOrStderr(), m.Name, warnings); c.posts != "+" {
		data = bytes.ReplaceAll(data, []byte("+"), []byte(c.posts))
	}
	return data, nil
}

func (c *converter) one(arg string) error {
	toFile := c.output != "" && c.output != "-"
	if err := checkOutput(c.output); toFile && err != nil {
		return err
	}
	m, err := c.loader.load(arg)
	if err != nil {
		return err
	}
	meterOf(c.cmd).begin("Converting", unknownTotal)
	data, err := c.encode(m)
	switch {
	case err != nil:
		return err
	case toFile:
		return atomicfile.Write(c.output, data)
	case (c.to == "maz" || c.to == "bits") && isTerminal(c.cmd.OutOrStdout()):
		return fmt.Errorf("%s is binary, and would garble the terminal: write it with -o FILE", c.to)
	}
	_, err = c.cmd.OutOrStdout().Write(data)
	return err
}

// many names each file after its maze. It writes over no other maze of the call, before or after converting that.
func (c *converter) many(entries []entry) error {
	if format.Extension(c.to) == "" {
		return usageError(c.cmd, fmt.Errorf("there is no format %q; choose from %s", c.to, strings.Join(format.Names(), ", ")))
	}
	if err := os.MkdirAll(c.output, 0o777); err != nil {
		return err
	}
	sources, replaced := map[string]string{}, 0
	status := c.loader.each(entries, func(m maze) error {
		stem := output.Stem(m.Name)
		if exists(m.Name) {
			stem = strings.TrimSuffix(filepath.Base(m.Name), filepath.Ext(m.Name))
		}
		path := filepath.Join(c.output, stem+format.Extension(c.to))
		existed := exists(path)
		if first, taken := sources[strings.ToLower(path)]; taken {
			return fmt.Errorf("%s is left out: %s has already become %s", m.Name, first, path)
		}
		if existed && slices.ContainsFunc(entries, func(e entry) bool { return e.arg != m.Name && sameFile(e.arg, path) }) {
			return fmt.Errorf("%s is left out: it would replace %s, which is another of the mazes", m.Name, path)
		}
		data, err := c.encode(m)
		if err == nil {
			err = atomicfile.Write(path, data)
		}
		if err != nil {
			return err
		}
		if sources[strings.ToLower(path)] = m.Name; existed {
			replaced++
		}
		return nil
	})
	fmt.Fprintf(c.cmd.ErrOrStderr(), "lampless: wrote %s in %s, replacing %d\n", words.Count(len(sources), "file"), c.output, replaced)
	return exitStatus(status)
}
