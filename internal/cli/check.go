package cli

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"lampless/bitmap/contest"
	"lampless/bitmap/world"
	"lampless/solver/words"
)

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check MAZE|DIR...",
		Short: "Check mazes against the contest's rules, and for duplicates",
		Long: "Check mazes against the rules of a micromouse contest, and for duplicates, mirrored and turned ones too.\n" +
			"A grid is checked for a route, and a mine for a way out and for pits.\n\n" + mazeHelp +
			"\n\nThe exit status is 1 if a rule is broken that is an error, and 2 if a maze could not be read.",
		Example: `  lampless check final2026.txt
  lampless check mazes/`,
	}
	loader := newLoader(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return usageError(cmd, errors.New("check needs a MAZE or a DIR"))
		}
		c := checker{out: cmd.OutOrStdout()}
		status := loader.each(listEntries(args), c.check)
		fmt.Fprintf(c.out, "%s checked: %s, %s\n", words.Count(c.mazes, "maze"), words.Count(c.errors, "error"), words.Count(c.warnings, "warning"))
		return exitStatus(max(status, min(c.errors, exitUnsolved)))
	}
	return cmd
}

type checker struct {
	out                     io.Writer
	seen                    contest.Collection
	mazes, errors, warnings int
}

func (c *checker) check(m maze) error {
	c.mazes++
	switch w := m.World.(type) {
	case *world.WallMaze:
		if w.Shape().Blocks { // no contest uses a grid
			c.checkRoute(m)
		} else {
			for _, breach := range contest.Check(w, nil) {
				c.report(m, breach.Error, breach.Text)
			}
		}
		if twin, likeness := c.seen.Add(m.Name, w.Walls()); twin != "" {
			c.report(m, false, "it has the same walls as "+twin+likeness)
		}
	case *world.Levels:
		c.checkRoute(m)
	case *world.Mine:
		if pits := w.Pits(nil); w.Shortest(nil) == nil {
			c.report(m, true, "there is no way out")
		} else if len(pits) > 0 {
			c.report(m, false, fmt.Sprintf("%s can be reached and never left, the nearest at %v", words.Count(len(pits), "spot"), pits[0]))
		}
	}
	return nil
}

func (c *checker) checkRoute(m maze) {
	if m.World.Shortest(nil) == nil {
		c.report(m, true, "the goal cannot be reached")
	}
}

func (c *checker) report(m maze, isError bool, text string) {
	count, level := &c.warnings, "warning"
	if isError {
		count, level = &c.errors, "error"
	}
	*count++
	fmt.Fprintf(c.out, "%s: %s: %s\n", printable(m.Name), level, text)
}
