package cli

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"lampless/course/handin"
	"lampless/course/marks"
	"lampless/internal/marking"
	"lampless/internal/output"
	"lampless/solver/words"
)

// The most rows, and the most of a class's mistakes, that are printed as well as saved.
const marksShown, mistakesShown = 5, 5

// report prints a finished marking in the form that was asked for.
func (g *grader) report(r marking.Report) error {
	g.noteCauses(r.Marks)
	var text strings.Builder
	switch {
	case g.asJSON:
		for _, m := range r.Marks {
			text.Write(m.JSON())
		}
	case g.gradescope != "-":
		g.summarise(&text, r)
	}
	if _, err := io.WriteString(g.cmd.OutOrStdout(), text.String()); err != nil || g.gradescope == "" {
		return err
	}
	results, err := g.Scheme.Gradescope(r.Marks)
	if err != nil {
		return err
	} else if g.gradescope == "-" {
		_, err = g.cmd.OutOrStdout().Write(results)
		return err
	}
	return output.Replace(g.gradescope, results)
}

// checkGradescope finds, before any work, whatever would keep the results from being saved.
func (g *grader) checkGradescope(handins []handin.Handin) error {
	switch {
	case g.gradescope != "" && len(handins) > 1:
		return fmt.Errorf("--gradescope is for one student, and there are %d hand-ins", len(handins))
	case g.gradescope == "" || g.gradescope == "-":
		return nil
	case g.Unconfined:
		g.Note("warning: a hand-in that is not confined could write " + g.gradescope + " itself; run grade as another user, with --gradescope -")
	}
	return g.Guard(handins).Check(g.gradescope, output.Results)
}

// noteCauses tells of marks that may be the machine's doing, or that the marker may want to change.
func (g *grader) noteCauses(rows []marks.Mark) {
	causes := map[string][]string{}
	add := func(m marks.Mark, cause string) {
		if !slices.Contains(causes[cause], m.Name) {
			causes[cause] = append(causes[cause], m.Name)
		}
	}
	for _, m := range rows {
		if m.NeedsOtherPython {
			add(m, "not marked, since "+m.Unmarked+"; --python can choose another Python")
		} else if m.Unmarked != "" {
			add(m, "not marked, since "+m.Unmarked)
		} else if m.Lacks != "" {
			add(m, "lost marks for want of the module "+m.Lacks+"; if the course supplies that, install it or give --with")
		}
		if m.Unjudged != "" {
			add(m, m.Unjudged+"; read its code")
		}
		if m.Late {
			add(m, "handed in late, which the marks take no notice of")
		}
	}
	for _, cause := range slices.Sorted(maps.Keys(causes)) {
		g.Note(strings.Join(causes[cause], ", ") + ": " + cause)
	}
}

func (g *grader) summarise(out io.Writer, r marking.Report) {
	marked := slices.DeleteFunc(slices.Clone(r.Marks), func(m marks.Mark) bool { return m.Unmarked != "" })
	searches := g.Scheme.Searches()
	for i := 0; i < len(marked) && r.Done <= marksShown; i++ {
		m := marked[i]
		if len(searches) > 1 {
			m.Name += " as " + m.As
		}
		fmt.Fprintln(out, printable(fmt.Sprintf("%s: %d of %d. %s", m.Name, m.Passed, m.Total, cmp.Or(m.Fault, m.Unjudged, "Nothing was wrong."))))
	}
	for _, as := range searches {
		full := slices.DeleteFunc(slices.Clone(marked), func(m marks.Mark) bool { return m.As != as || m.Passed < m.Total })
		fmt.Fprintf(out, "%d of %s passed every maze as %s.\n", len(full), words.Count(r.Done, "hand-in"), as)
	}
	if mistakes := marks.Commonest(marked); r.Done > marksShown && mistakes != nil {
		fmt.Fprintln(out, "The commonest mistakes, and how many make each:")
		for _, mistake := range mistakes[:min(len(mistakes), mistakesShown)] {
			fmt.Fprintf(out, "%5d  %s\n", len(mistake.Names), mistake.Text)
		}
	}
	if blank := len(r.Marks) - len(marked); blank > 0 {
		fmt.Fprintf(out, "%s could not be marked with this Python.\n", words.Count(blank, "row"))
	}
	if r.Sheet != "" {
		fmt.Fprintf(out, "The marks are in %s, and the feedback is beside them.\n", r.Sheet)
	}
	g.reportLeagues(out, r.Leagues)
}
