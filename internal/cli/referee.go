package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/signal"

	"github.com/spf13/cobra"

	"lampless/bitmap/world"
	"lampless/solver/grade"
	"lampless/solver/protocol"
	"lampless/solver/referee"
)

// refereeEnding is what lampless.py is told of a finished run. Copies of that module outlive a release, so keep its fields.
type refereeEnding struct {
	Result referee.Result `json:"result"`
	Text   string         `json:"text"`
	Fault  *string        `json:"fault"` // nil unless the run was checked
	Trace  []byte         `json:"trace"`
}

// refereeCommand is the other half of lampless.py, which starts it. The solver is the parent process, and so runs
// under its own debugger. It is sent "ready", then the protocol's replies, and last "over" with a [refereeEnding].
func refereeCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "referee MAZE", Hidden: true, Args: oneMaze}
	loader := newLoader(cmd)
	name, as := cmd.Flags().String("name", "", "the solver's `NAME`"), cmd.Flags().String("as", "", "check the run against this `SOLVER`")
	keep := keepFlags(cmd, "the trace") // which an older lampless.py saves as it comes
	var estimate world.Estimate
	estimateFlag(cmd, &estimate)
	var sense int
	senseFlag(cmd, &sense)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		signal.Ignore(os.Interrupt) // Ctrl-C is for the parent, which may be in a debugger and go on
		m, err := loader.load(args[0])
		if err != nil {
			return err
		}
		rubric := grade.Rubric{Sense: m.sense(sense)}
		if rubric.As, err = grade.Find(*as, m.World.Kind()); err != nil {
			return err
		}
		options := rubric.Options(m.Maze, m.estimate(estimate))
		out, record := cmd.OutOrStdout(), options.Trace
		fmt.Fprintln(out, "ready")
		walk := func(w *referee.Walker) error { return answer(protocol.NewWalker(w), cmd.InOrStdin(), out) }
		end := refereeEnding{Result: referee.Run(m.World, referee.Solver{
			Name:   *name,
			Mine:   walk,
			Levels: walk,
			Walls:  func(m *referee.Mouse) error { return answer(protocol.NewMouse(m, nil, false), cmd.InOrStdin(), out) },
		}, options)}
		if end.Text = describe(m.World, end.Result); *as != "" {
			verdict := rubric.Check(record, end.Result)
			end.Fault, end.Text = &verdict.Fault, end.Text+describeVerdict(verdict, rubric.As)
		}
		if end.Trace, err = keep.Encode(record, end.Result); err != nil {
			return err
		}
		fmt.Fprint(out, "over ")
		return json.NewEncoder(out).Encode(end)
	}
	return cmd
}

// describeVerdict returns the rows that follow those of [describe] for a run that was checked.
func describeVerdict(v grade.Verdict, as referee.Solver) string {
	text := labelled("as "+as.Name+" ", v.String())
	if v.Hint != "" {
		text += labelled("", v.Hint)
	}
	if as.Explores {
		text += labelled("", v.Effort(as.Name))
	}
	if v.Heuristic != nil {
		text += labelled("", v.Heuristic.Text)
	}
	return text
}

// answer runs commands until the solver has no more.
func answer(interpreter protocol.Interpreter, in io.Reader, out io.Writer) error {
	commands := bufio.NewScanner(in)
	commands.Buffer(nil, 64<<20)
	for commands.Scan() {
		if reply, err := interpreter.Do(commands.Text()); err != nil {
			return fmt.Errorf("%.80q: %w; is lampless.py of another release?", commands.Text(), err)
		} else if reply != "" {
			fmt.Fprintln(out, reply)
		}
	}
	return commands.Err()
}
