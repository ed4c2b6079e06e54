package marks

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"lampless/course/handin"
	"lampless/course/league"
	"lampless/game/export"
	"lampless/solver/referee"
	"lampless/solver/source"
	"lampless/solver/words"
)

// leagueStem returns the name, less .html, of the league table against a solver.
func leagueStem(as string) string { return "league-" + stemFor(as) }

// LeagueName returns the name of the file for the league table against a solver.
func LeagueName(as string) string { return leagueStem(as) + ".html" }

// competes reports whether the hand-ins lack the map, so that one can do better than another that is just as right.
func (p paper) competes() bool { return !p.As.Mapped }

// hidden returns the mazes that no student has tried, and that no hand-in is given with the course's modules.
func (c Choices) hidden() []source.Maze {
	return slices.DeleteFunc(slices.Clone(c.Mazes), func(m source.Maze) bool {
		given := func(f handin.File) bool { return path.Base(f.Name) == filepath.Base(m.Name) }
		return league.IsPractice(m) || slices.ContainsFunc(c.With, given)
	})
}

// newLeague returns nil if a paper has none.
func (c Choices) newLeague(p paper) *league.League {
	if mazes := c.hidden(); p.competes() && len(mazes) > 0 {
		return league.New(p.As, mazes, func(m source.Maze) referee.Options { return p.Options(m, c.Estimate) })
	}
	return nil
}

// Leagues returns those of the Searches that have a league table.
func (s *Scheme) Leagues() (names []string) {
	for _, p := range s.papers {
		if p.league != nil {
			names = append(names, p.As.Name)
		}
	}
	return names
}

// LeagueNotes say which mazes the league table leaves out, and how to have one if that is all of them.
func (s *Scheme) LeagueNotes() []string {
	known := len(s.Mazes) - len(s.hidden())
	if known == 0 || !s.papers[0].competes() {
		return nil
	}
	why := fmt.Sprint("students practise on seeds 1 to ", league.PracticeSeeds)
	if slices.ContainsFunc(s.Mazes, league.IsPractice) && known == len(s.Mazes) {
		const span = 100_000_000 // too many seeds for a hand-in to hold the maps of
		id := *s.Mazes[slices.IndexFunc(s.Mazes, league.IsPractice)].ID
		id.Seed = span + rand.Uint64N(8*span)
		seeds := strings.Replace(id.String(), fmt.Sprint(id.Seed), fmt.Sprint(id.Seed, "-", id.Seed+9), 1)
		return []string{"there is no league table, since " + why + "; for one, add mazes that they cannot guess, such as " + seeds}
	} else if s.With != nil {
		why += ", and hand-ins can read the course's own files"
	}
	return []string{"the league table leaves out " + words.Count(known, "maze") + ", since " + why}
}

// Entered returns the rows of those labels that would be in the table of one of the Leagues.
func (s *Scheme) Entered(as string, labels []Label) (rows []Row) {
	for _, l := range labels {
		if s.paper(as).admits(l) {
			rows = append(rows, l.Row)
		}
	}
	return rows
}

func (p paper) admits(l Label) bool {
	return l.As == p.As.Name && l.entry != nil && p.league.Admits(*l.entry)
}

// LeagueTable ranks the rows that were marked against one of the Leagues, in its mazes. It also returns those rows.
func (s *Scheme) LeagueTable(as string, labels []Label) (table league.Table, ranked []Row) {
	p, entries := s.paper(as), map[string]league.Entry{}
	for _, l := range labels {
		if !p.admits(l) {
			continue
		}
		name := l.Alias
		if s.Names {
			name = publicName(l, labels)
		}
		entries[Unique(name, func(name string) bool { return entries[name].Course != "" })], ranked = *l.entry, append(ranked, l.Row)
	}
	return p.league.Table(entries), ranked
}

// publicName leaves the path out of a row that is named by one: handins/amy.py is amy, and so is amy/solve.py.
func publicName(l Label, all []Label) string {
	if !handin.IsPython(l.Name) {
		return path.Base(l.Name)
	}
	folder, file := path.Split(l.Name)
	stem := strings.TrimSuffix(file, path.Ext(file))
	shared := slices.ContainsFunc(all, func(other Label) bool { return other.Name != l.Name && path.Base(other.Name) == file })
	if folder != "" && (shared || slices.Contains([]string{"solve", "solver", "search", "explore", "main"}, stem)) {
		return path.Base(folder)
	}
	return stem
}

// LeaguePages returns the page of each of the Leagues, by the name of its file. player has the site's league.html.
func (s *Scheme) LeaguePages(marks []Mark, player export.Player) (pages map[string][]byte, err error) {
	pages, labels := map[string][]byte{}, make([]Label, len(marks))
	for i, m := range marks {
		labels[i] = m.Label
	}
	for _, as := range s.Leagues() {
		table, _ := s.LeagueTable(as, labels)
		if pages[LeagueName(as)], err = table.Page(player); err != nil {
			return nil, err
		}
	}
	return pages, nil
}

// giveAliases gives each hand-in the alias that it had before, or else a new one.
func (s *Scheme) giveAliases(labels [][]Label, earlier []Label) {
	aliases, taken := map[string]string{}, map[string]bool{}
	for _, l := range earlier {
		if l.Alias != "" {
			aliases[l.Name], taken[l.Alias] = l.Alias, true
		}
	}
	for _, rows := range labels {
		for i := range rows {
			if name := rows[i].Name; s.papers[i].league != nil {
				if aliases[name] == "" {
					aliases[name] = league.NewAlias(taken)
				}
				rows[i].Alias, taken[aliases[name]] = aliases[name], true
			}
		}
	}
}

// LeagueEntry is for the page of feedback, from which [ReadLabel] takes it again. It is nil if there is no league.
func (f feedback) LeagueEntry() *league.Entry { return f.entry }

var storedEntry = regexp.MustCompile(`<script type="application/json" id="league">([^<]*)</script>`)

func (l *Label) readEntry(page []byte) {
	var e league.Entry
	if part := storedEntry.FindSubmatch(page); part != nil && json.Unmarshal(part[1], &e) == nil {
		l.Alias, l.entry = e.Alias, &e
	}
}
