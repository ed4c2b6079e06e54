package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"lampless/bitmap/format"
	"lampless/internal/output"
	"lampless/solver/words"
)

// converter is the command convert.
type converter struct {
	cmd               *cobra.Command
	loader            *loader
	guard             *output.Guard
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
	c := &converter{cmd: cmd, loader: newLoader(cmd), guard: newGuard(cmd)}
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

// encode also reports whether the format loses anything.
func (c *converter) encode(m maze) (data []byte, lossy bool, err error) {
	data, warnings, err := format.Write(m.World, c.to)
	if err != nil {
		return nil, false, fmt.Errorf("%s: %w", m.Name, err)
	}
	if warn(c.cmd.ErrOrStderr(), m.Name, asFlags.Warnings(warnings)); c.posts != "+" {
		data = bytes.ReplaceAll(data, []byte("+"), []byte(c.posts))
	}
	return data, len(warnings) > 0, nil
}

func (c *converter) one(arg string) error {
	toFile := c.output != "" && c.output != "-"
	if toFile {
		// Whether an old file may be replaced depends on what the new one holds.
		if err := output.Writable(c.output); err != nil {
			return err
		}
	}
	protect(c.guard, arg)
	m, err := c.loader.load(arg)
	if err != nil {
		return err
	}
	meterOf(c.cmd).begin("Converting", unknownTotal)
	data, lossy, err := c.encode(m)
	switch {
	case err != nil:
		return err
	case toFile:
		err = c.write(c.output, m, data, lossy)
	case (c.to == "maz" || c.to == "bits") && isTerminal(c.cmd.OutOrStdout()):
		return fmt.Errorf("%s is binary, and would garble the terminal: write it with -o FILE", c.to)
	default:
		_, err = c.cmd.OutOrStdout().Write(data)
	}
	return cmp.Or(err, c.loader.doubt(m.Maze))
}

// many names each file after its maze. It writes over no other maze of the call, before or after converting that.
func (c *converter) many(entries []entry) error {
	if format.Extension(c.to) == "" {
		return usageError(c.cmd, fmt.Errorf("there is no format %q; choose from %s", c.to, strings.Join(format.Names(), ", ")))
	}
	if err := output.Folder(c.output); err != nil {
		return err
	}
	for _, e := range entries {
		protect(c.guard, e.arg)
	}
	type made struct{ from, path string }
	taken := map[string]made{} // by path, in lower case, since some systems tell no others apart
	var written, replaced, kept, twins int
	status := c.loader.each(entries, func(m maze) error {
		stem := output.Stem(m.Name)
		if m.state == nil && exists(m.Name) {
			stem = strings.TrimSuffix(filepath.Base(m.Name), filepath.Ext(m.Name))
		}
		path := filepath.Join(c.output, stem+format.Extension(c.to))
		data, lossy, err := c.encode(m)
		first, isTaken := taken[strings.ToLower(path)]
		switch existed := exists(path); {
		case err != nil:
			return err
		case isTaken && output.Holds(first.path, data):
			twins++
			return nil
		case isTaken:
			return fmt.Errorf("%s is left out: %s has already become %s", m.Name, first.from, first.path)
		case output.Holds(path, data):
			kept++
		default:
			if err := c.write(path, m, data, lossy); err != nil {
				return fmt.Errorf("%s is left out: %w", m.Name, err)
			}
			if written++; existed {
				replaced++
			}
		}
		taken[strings.ToLower(path)] = made{m.Name, path}
		return nil
	})
	fmt.Fprintf(c.cmd.ErrOrStderr(), "lampless: wrote %s in %s, replacing %d; %d needed no change\n", words.Count(written, "file"), c.output, replaced, kept)
	if twins > 0 {
		fmt.Fprintf(c.cmd.ErrOrStderr(), "lampless: %s had the same name and maze as another, and so no file of its own\n", words.Count(twins, "input"))
	}
	return exitStatus(status)
}
