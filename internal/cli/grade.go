package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"lampless/course/handin"
	"lampless/course/marks"
	"lampless/internal/marking"
	"lampless/solver/words"
)

// grader is one call of the grade command.
type grader struct {
	marking.Options
	cmd        *cobra.Command
	loader     *loader
	python     *pythonFlag
	on         onFlag
	as, with   string
	asJSON     bool
	gradescope string
	choices    marks.Choices
}

func gradeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "grade FILE|DIR|ZIP... --on MAZE... --as SOLVER -o DIR",
		Short: "Mark students' Python searches, and show each their first wrong step",
		Long: `Mark students' Python searches, and show each their first wrong step.

Give the download from Canvas, Moodle or GitHub Classroom, zipped or not, and each student gets a row.
In any other folder, each .py or .ipynb that is no helper gets one.

With a search that has the map, such as --as astar, each maze gives three marks: a legal route, one as good
as that search promises, and the right order, however ties are broken. A few tiny trap mazes are added to yours.
With an explorer, --as replan or dstar, a solve(walker) must keep every move on a cheapest route over what it has seen.
As dstar it must also mend its search, and not plan afresh.
With a blind solver, such as --as flood, a solve(walker) passes if it escapes, and its moves are set
beside that solver's. The output folder gets marks.csv, and a page of feedback for each row.
With a blind solver or an explorer it also gets a league table with no code in it, over all mazes but seeds 1 to 20.

Each hand-in runs from a copy of its own files, and can reach nothing else: no classmate's file, none of
yours, and no network. That takes Linux; elsewhere grade runs only with --unconfined.

Marking into the same folder again keeps the other rows of marks.csv, and any columns that you added.
It is refused if those rows had another sense, moves or estimate, or if the league table would lose any.

The exit status is 0 whatever the marks, and 2 for bad input.`,
		Example: `  lampless grade submissions.zip --on grid:20x12:1-10 --as astar -o marks/
  lampless grade handins/ --on grid:20x12:1-10 --as bfs,ucs,astar --with course/ -o marks/
  lampless grade handins/ --on grid:20x12:1-20 --as replan --sense 2 -o marks/
  lampless grade handins/ --on mazes/ --as flood --within 1.5 -o marks/`,
	}
	g := &grader{cmd: cmd, loader: newLoader(cmd), python: newPythonFlag(cmd)}
	g.Note = func(text string) { fmt.Fprintln(cmd.ErrOrStderr(), "lampless:", printable(text)) }
	flags := cmd.Flags()
	g.on.argsSoFar = flags.NArg
	flags.Var(&g.on, "on", "mark on each `MAZE`: files, folders, IDs, or ranges such as grid:20x12:1-10")
	flags.StringVar(&g.as, "as", "", "the `SOLVER` that the hand-ins are meant to be, or to be compared with; any, for the route alone; or several, as in bfs,astar")
	flags.StringVar(&g.with, "with", "", "give each hand-in the course's own modules, from `DIR`; a student's file of the same name wins")
	flags.Float64Var(&g.choices.Within, "within", 0, "a blind solver passes only within `N` times the moves of --as (default any)")
	flags.StringVarP(&g.Output, "output", "o", "", "the `DIR` for marks.csv and the feedback")
	flags.BoolVar(&g.choices.Names, "names", false, "put the students' names in the league table, in place of aliases")
	flags.BoolVar(&g.asJSON, "json", false, "print each row as a line of JSON")
	flags.StringVar(&g.gradescope, "gradescope", "", "mark one student, and write Gradescope's results.json to `FILE`, or for - to standard output")
	estimateFlag(cmd, &g.choices.Estimate)
	senseFlag(cmd, &g.choices.Sense)
	var timeout timeoutFlag
	flags.Var(&timeout, "timeout", "a hand-in's processor time for one maze; 0 is no limit (default 2s, and 1s more for each 2,000 cells)")
	flags.BoolVar(&g.Unconfined, "unconfined", false, "run the hand-ins with your own rights, where they cannot be confined")
	flags.BoolVar(&g.Force, "force", false, "replace files in the output folder that are not marks or feedback, mix marks made under other settings, and let a league table lose rows")
	flags.IntVarP(&g.Workers, "jobs", "j", runtime.GOMAXPROCS(0), "mark `N` hand-ins at a time")
	flags.BoolVar(&g.Excel, "excel", true, "begin marks.csv with the byte-order mark that Excel needs; --excel=false leaves it out")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if flags.Changed("timeout") {
			g.choices.Timeout = (*time.Duration)(&timeout)
		}
		paths, mazes := g.on.split(args)
		if err := g.check(paths); err != nil {
			return usageError(cmd, err)
		}
		if err := g.load(mazes); err != nil {
			return err
		}
		handins, err := g.find(expandPatterns(paths))
		if err != nil {
			return err
		}
		return g.run(handins)
	}
	return cmd
}

// onFlag is --on, which takes several words, as a shell makes of mazes/*.txt.
type onFlag struct {
	mazes     []string
	argsSoFar func() int
	after     int // how many arguments came before it
}

func (*onFlag) Type() string { return "MAZE" }

func (o *onFlag) String() string { return cmp.Or(o.mazes...) }

func (o *onFlag) Set(text string) error {
	if o.mazes == nil {
		o.after = o.argsSoFar()
	}
	o.mazes = append(o.mazes, text)
	return nil
}

// split takes an argument that comes after the flag for a maze, unless it is or holds Python or a zip.
func (o *onFlag) split(args []string) (handins, mazes []string) {
	mazes = o.mazes
	isWork := func(e entry) bool { return handin.IsPython(e.arg) || strings.EqualFold(filepath.Ext(e.arg), ".zip") }
	for i, arg := range args {
		if i < o.after || mazes == nil || isWork(entry{arg: arg}) || isFolder(arg) && slices.ContainsFunc(listFolder(arg), isWork) {
			handins = append(handins, arg)
		} else {
			mazes = append(mazes, arg)
		}
	}
	return handins, mazes
}

func (g *grader) check(paths []string) error {
	switch {
	case len(paths) == 0:
		return errors.New("grade needs the hand-ins: a Python FILE, or a DIR that has some")
	case g.on.mazes == nil:
		return errors.New("grade needs mazes, as in --on grid:20x12:1-10")
	case g.as == "":
		return errors.New("grade needs a solver to mark against, as in --as astar")
	case g.Output == "" && !g.asJSON && g.gradescope == "":
		return errors.New("grade needs a folder for the marks, as in -o marks")
	case g.gradescope == "-" && g.asJSON:
		return errors.New("--json and --gradescope - would both print; give --gradescope a FILE")
	case g.Workers < 1:
		return errors.New("--jobs must be at least 1")
	case g.cmd.Flags().Changed("within") && !(g.choices.Within > 0):
		return errors.New("--within takes a number above 0, such as 1.5")
	case g.with != "" && slices.ContainsFunc(append([]string{g.Output}, paths...), func(path string) bool { return isWithin(path, g.with) }):
		return fmt.Errorf("every hand-in gets all that is in %s, so keep the hand-ins and the marks out of it", g.with)
	case exists(g.Output) && !isFolder(g.Output):
		return fmt.Errorf("-o takes a folder, and %s is a file", g.Output)
	}
	return nil
}

func isWithin(path, folder string) bool {
	whole, _ := filepath.Abs(path)
	folder, _ = filepath.Abs(folder)
	way, err := filepath.Rel(folder, whole)
	return path != "" && err == nil && filepath.IsLocal(way)
}

// load opens all the mazes, so that a fault in one is told before any work.
func (g *grader) load(args []string) (err error) {
	entries := listEntries(args)
	if len(entries) > marks.MostMazes {
		return fmt.Errorf("--on has %d mazes, and the limit is %d", len(entries), marks.MostMazes)
	}
	g.choices.Links = marks.Links{}
	status := g.loader.each(entries, func(m maze) error {
		if m.state != nil {
			g.choices.Links[len(g.choices.Mazes)] = *m.state
		}
		g.choices.Mazes = append(g.choices.Mazes, m.Maze)
		return nil
	})
	if status != exitDone {
		return exitStatus(status)
	}
	if g.with != "" {
		if g.choices.With, err = handin.Modules(marking.Given(g.with)); err != nil {
			return fmt.Errorf("--with: %w", err)
		}
	}
	g.choices.As = marks.SplitSearches(g.as)
	if g.Scheme, err = marks.NewScheme(g.choices); err != nil {
		if d, disagree := errors.AsType[marks.Disagreement](err); disagree {
			return fmt.Errorf("%w; choose it with --%s", err, d.Setting)
		}
		return err
	}
	for _, warning := range g.Scheme.Warnings() {
		g.Note("warning: " + warning)
	}
	if g.Output != "" {
		g.prepareLeague()
	}
	return nil
}

func (g *grader) find(paths []string) ([]handin.Handin, error) {
	finder := g.Scheme.Finder()
	course, _ := os.Stat(g.with)
	finder.Except = func(path string) bool {
		info, _ := os.Stat(path)
		return os.SameFile(info, course) || g.IsOutput(path)
	}
	for _, path := range paths {
		given := marking.Given(path)
		if len(paths) > 1 {
			given.Prefix = given.Path
		}
		given.OneStudent = g.gradescope != ""
		if err := finder.Add(given); err != nil {
			return nil, err
		}
	}
	for _, note := range finder.Notes {
		g.Note(note)
	}
	if !slices.ContainsFunc(finder.Handins, func(h handin.Handin) bool { return h.Script != "" || h.Named }) {
		return nil, fmt.Errorf("%s has no .py or .ipynb file to mark", paths[0])
	}
	return finder.Handins, g.checkGradescope(finder.Handins)
}

func (g *grader) run(handins []handin.Handin) (err error) {
	if g.Python, err = g.python.find(); err != nil {
		return err
	}
	ctx, _, release := interruptible(g.cmd.Context())
	defer release()
	// The hand-ins stop at the first Ctrl-C. A second must not come between their pages and their rows.
	again := make(chan os.Signal, 1)
	signal.Notify(again, os.Interrupt, syscall.SIGTERM)
	defer signal.Stop(again)
	meter := meterOf(g.cmd)
	meter.begin("Marking", len(handins))
	g.Progress = meter.advance
	report, err := g.Run(ctx, handins)
	meter.rest()
	if err != nil && report.Done < len(handins) && report.Sheet != "" {
		g.Note(fmt.Sprintf("the marks of %d of %s are in %s, with their feedback", report.Done, words.Count(len(handins), "hand-in"), report.Sheet))
	}
	switch {
	case err == nil:
		return g.report(report)
	case ctx.Err() != nil && (report.Marks == nil || errors.Is(err, context.Cause(ctx))):
		complain(g.cmd.ErrOrStderr(), errors.New("interrupted; the hand-ins that were not finished keep any marks and feedback that they had"))
		return exitStatus(exitInterrupted)
	case errors.Is(err, marking.ErrCannotConfine):
		return fmt.Errorf("%w. With --unconfined they run from copies, but with your rights: they could read, change and send whatever you can", err)
	}
	return err
}
