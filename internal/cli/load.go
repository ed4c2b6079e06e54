package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"lampless/bitmap/format"
	"lampless/bitmap/generate"
	"lampless/bitmap/world"
	"lampless/game/control"
	"lampless/game/link"
	"lampless/solver/source"
)

var mazeHelp = `MAZE is a file in any format, - for standard input, or an ID KIND:SIZE:SEED such as
  ` + strings.Join(generate.Examples(), "  ") + `
A mine's ID may end in :traps, which allows pits that cannot be left. A link from the
app, in quotes, is a MAZE too, and brings its solver.`

// maze is a loaded MAZE argument.
type maze struct {
	source.Maze
	// state is nil unless the argument was a link.
	state *control.State
}

// loader turns MAZE arguments into worlds, the same way for every command.
type loader struct {
	cmd    *cobra.Command
	size   sizeFlag
	format formatFlag
	ends   endsFlags
	// race is set if saved runs are to join the one that is opened, which then goes by its file's name too.
	race bool
}

// newLoader adds to a command the flags that bear on reading a maze.
func newLoader(cmd *cobra.Command) *loader {
	l := &loader{cmd: cmd}
	cmd.Flags().Var(&l.size, "size", "the size of a maze given as bits or hex (default 16x16)")
	cmd.Flags().Var(&l.format, "format", "read a file as this format, whatever it looks like: "+strings.Join(format.Readable(), ", "))
	cmd.Flags().Var(&l.ends.start, "start", "start a wall maze in this cell")
	cmd.Flags().Var(&l.ends.goals, "goal", "make this cell a wall maze's goal; repeat it for several")
	return l
}

func (l *loader) options() format.Options {
	return format.Options{Cols: l.size.Cols, Rows: l.size.Rows, Format: string(l.format)}
}

// load is [loader.open] for a command that takes one maze. It prints the warnings.
func (l *loader) load(arg string) (maze, error) {
	if err := l.single(arg); err != nil {
		return maze{}, err
	}
	l.showOpening(arg)
	m, err := l.open(arg, nil)
	meterOf(l.cmd).rest()
	warn(l.cmd.ErrOrStderr(), m.Name, m.Warnings)
	return m, err
}

// showOpening has the meter say so, unless the user is to type the maze.
func (l *loader) showOpening(arg string) {
	if arg != "-" || !isTerminal(l.cmd.InOrStdin()) {
		meterOf(l.cmd).begin("Opening the maze", unknownTotal)
	}
}

// single refuses an argument that stands for many mazes.
func (l *loader) single(arg string) error {
	if isFolder(arg) || isSeedRange(arg) {
		return fmt.Errorf("%s: %s takes one maze; bench takes folders and ranges of seeds", arg, l.cmd.Name())
	}
	return nil
}

// open returns the maze that an argument stands for. An error names the argument.
func (l *loader) open(arg string, progress world.Progress) (maze, error) {
	m, err := l.openAsGiven(arg, progress)
	if err != nil {
		return m, err
	}
	return l.ends.apply(m)
}

func (l *loader) openAsGiven(arg string, progress world.Progress) (m maze, err error) {
	switch {
	case strings.TrimSpace(arg) == "":
		return m, errors.New("give a file or an ID")
	case isLink(arg):
		return linked(arg, progress)
	case isID(arg):
		m.Maze, err = source.Generate(arg, progress)
		return m, err
	}
	data, err := l.read(arg)
	if err == nil {
		m.Maze, err = source.Read(arg, data, l.options(), progress)
	}
	return m, err
}

// A file may have any name, even one that reads as an ID or a link.
func isID(arg string) bool   { return generate.IsID(arg) && !exists(arg) }
func isLink(arg string) bool { return link.Is(arg) && !exists(arg) }

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// read stops one byte past the limit on a file's size, which is enough to have it refused. An error begins with the path.
func (l *loader) read(path string) (data []byte, err error) {
	defer func() {
		if failure, ok := errors.AsType[*fs.PathError](err); ok {
			err = fmt.Errorf("%s: %w", path, failure.Err)
		}
	}()
	in := l.cmd.InOrStdin()
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		in = file
	}
	return io.ReadAll(io.LimitReader(in, format.MaxFileSize+1))
}

// sizeFlag is the value of --size.
type sizeFlag struct{ Cols, Rows int }

func (s *sizeFlag) Type() string { return "COLSxROWS" }

func (s *sizeFlag) String() string {
	if *s == (sizeFlag{}) {
		return ""
	}
	return fmt.Sprintf("%dx%d", s.Cols, s.Rows)
}

func (s *sizeFlag) Set(text string) error {
	before, after, _ := strings.Cut(strings.ToLower(text), "x")
	cols, colsErr := strconv.Atoi(before)
	rows, rowsErr := strconv.Atoi(after)
	if colsErr != nil || rowsErr != nil {
		return errors.New("expected columns and rows, such as 32x32")
	}
	s.Cols, s.Rows = cols, rows
	return world.CheckSize(cols, rows)
}

// formatFlag is the value of --format.
type formatFlag string

func (f *formatFlag) Type() string { return "NAME" }

func (f *formatFlag) String() string { return string(*f) }

func (f *formatFlag) Set(name string) error {
	if name = strings.ToLower(name); !slices.Contains(format.Readable(), name) {
		return errors.New("choose from " + strings.Join(format.Readable(), ", "))
	}
	*f = formatFlag(name)
	return nil
}
