package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"lampless/bitmap/format"
	"lampless/bitmap/generate"
	"lampless/bitmap/world"
	"lampless/game/control"
	"lampless/game/link"
	"lampless/solver/clock"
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

// estimate returns the one that a flag gives, or else the maze's link.
func (m maze) estimate(flag world.Estimate) world.Estimate {
	if flag == "" && m.state != nil {
		return world.Estimate(m.state.Estimate)
	}
	return flag
}

// sense is estimate for how far an explorer sees.
func (m maze) sense(flag int) int {
	if flag == 0 && m.state != nil {
		return m.state.Sense
	}
	return flag
}

// robot is estimate for the robot that times a mouse. It is nil if neither gives one.
func (m maze) robot(flag *clock.Robot) *clock.Robot {
	if flag == nil && m.state != nil && m.state.Robot != "" {
		robot, _ := clock.ParseRobot(m.state.Robot) // as the link's reader has done
		return &robot
	}
	return flag
}

// warn adds warnings of the command line's own.
func (m *maze) warn(texts ...string) {
	for _, text := range texts {
		m.Warnings = append(m.Warnings, format.Warning{Text: text})
	}
}

// loader turns MAZE arguments into worlds, the same way for every command.
type loader struct {
	cmd     *cobra.Command
	options format.Options
	// race is set if saved runs are to join the one that is opened, which then goes by its file's name too.
	race bool
}

// newLoader adds to a command the flags that bear on reading a maze.
func newLoader(cmd *cobra.Command) *loader {
	l := &loader{cmd: cmd}
	cmd.Flags().Func("size", "the size, `COLSxROWS`, of a maze given as bits or hex (default 16x16)", l.setSize)
	cmd.Flags().Func("format", "read a file in the format `NAME`, whatever it looks like: "+strings.Join(format.Readable(), ", "), l.setFormat)
	cmd.Flags().StringVar(&l.options.Solid, "solid", "", "make a grid's `CHARS` solid, and the rest open: characters, values parted by commas, none, or a picture's dark or light")
	cmd.Flags().Func("start", "start at `PLACE`: X,Y from the bottom left, row=R,col=C from 0 at the top left, or a character of the file", l.setStart)
	cmd.Flags().Func("goal", "make `PLACE` the goal; repeat it for several", l.addGoal)
	cmd.Flags().Func("moves", "walk a grid `N` ways: 4, or 8 with diagonals that cost √2 and cut no corner (default as its file says, or 4)", l.setMoves)
	return l
}

// load is [loader.open] for a command that takes one maze. It prints the warnings.
func (l *loader) load(arg string) (maze, error) {
	if err := refuseMany(arg); err != nil {
		return maze{}, err
	}
	l.showOpening(arg)
	m, err := l.open(entry{arg: arg}, nil)
	meterOf(l.cmd).rest()
	warn(l.cmd.ErrOrStderr(), m.Name, asFlags.Warnings(m.Warnings))
	return m, err
}

// doubt is the error for a file that looks cut off. It comes after the work, which is of the part that is there.
func (l *loader) doubt(m source.Maze) error {
	if l.options.Format != "" || !slices.ContainsFunc(m.Warnings, func(w format.Warning) bool { return w.CutOff }) {
		return nil
	}
	return fmt.Errorf("%s: this may be only part of a maze; if it is whole, close its outer wall, or name its format with --format", m.Name)
}

// showOpening has the meter say so, unless the user is to type the maze.
func (l *loader) showOpening(arg string) {
	if arg != "-" || !isTerminal(l.cmd.InOrStdin()) {
		meterOf(l.cmd).begin("Opening the maze", unknownTotal)
	}
}

// refuseMany refuses an argument that stands for many mazes.
func refuseMany(arg string) error {
	if isFolder(arg) || isSeedRange(arg) {
		return fmt.Errorf("%s: this command takes one maze; bench takes folders and ranges of seeds", arg)
	}
	return nil
}

var errBlankMaze = errors.New("give a file or an ID")

// open returns the maze that an entry stands for. An error names its argument.
func (l *loader) open(e entry, progress world.Progress) (m maze, err error) {
	switch arg := e.arg; {
	case e.fault != nil:
		return m, e.fault
	case strings.TrimSpace(arg) == "":
		return m, errBlankMaze
	case isLink(arg):
		m, err = linked(arg, progress)
	case isID(arg):
		m.Maze, err = source.Generate(arg, progress)
	default:
		var data []byte
		if data, err = l.read(arg); err == nil {
			m.Maze, err = source.Read(arg, data, l.options, progress)
		}
	}
	if err != nil {
		return m, asFlags.Explain(err)
	}
	if isFile := m.state == nil && m.ID == nil && m.Run == nil; isFile { // and was read by the options
		return m, nil
	}
	if m.Maze, err = m.With(l.options); err != nil {
		return m, fmt.Errorf("%s: %w", m.Name, err)
	}
	return m, nil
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

func (l *loader) setSize(text string) error {
	if _, err := fmt.Sscanf(strings.ToLower(text)+"\n", "%dx%d\n", &l.options.Cols, &l.options.Rows); err != nil {
		return errors.New("expected columns and rows, such as 32x32")
	}
	return world.CheckSize(l.options.Cols, l.options.Rows)
}

func (l *loader) setStart(place string) error {
	l.options.Start = place
	return format.CheckPlace(place)
}

func (l *loader) addGoal(place string) error {
	l.options.Goals = append(l.options.Goals, place)
	return format.CheckPlace(place)
}

func (l *loader) setMoves(text string) (err error) {
	l.options.Moves, err = world.ParseMoves(text)
	return err
}

func (l *loader) setFormat(name string) error {
	if l.options.Format = strings.ToLower(name); !slices.Contains(format.Readable(), l.options.Format) {
		return errors.New("choose from " + strings.Join(format.Readable(), ", "))
	}
	return nil
}
