package cli

import (
	"fmt"
	"io"
)

// prepareLeague says, before any work, what the league table will lack.
func (g *grader) prepareLeague() {
	for _, note := range g.Scheme.LeagueNotes() {
		g.Note(note)
	}
	if g.Scheme.Leagues() == nil {
		return
	}
	var err error
	if g.LeaguePlayer, err = sitePlayer("league.html"); err != nil {
		g.Note("there is no league table, since " + err.Error())
	}
}

func (g *grader) reportLeagues(out io.Writer, paths []string) {
	who := "aliases, which each student's feedback tells them"
	if g.choices.Names {
		who = "the students' names"
	}
	for _, path := range paths {
		fmt.Fprintf(out, "The league table is %s. It has %s, and shows its mazes to whoever opens it.\n", path, who)
	}
}
