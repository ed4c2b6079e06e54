package marks

import (
	"cmp"
	"fmt"
	"html"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"lampless/course/handin"
	"lampless/course/league"
	"lampless/solver/replay"
)

// Row is what tells a row of the marks from all others.
type Row struct {
	Name string `json:"handin"`
	As   string `json:"as"`
}

// Label names a row and its files. The head of a page of feedback has it, by which a later marking knows whose the page is.
type Label struct {
	Row
	// Stem is the name of its page, less .html, and of its trace.
	Stem string `json:"-"`
	// Origin stands for the hand-in's path, which it does not give away, and Alone is set if no other was in its folder.
	// Only a marking into a folder needs these.
	Origin string `json:"-"`
	Alone  bool   `json:"-"`
	// Alias stands for Name in the league table. It is "" if there is none.
	Alias string `json:"-"`
	// Rules is nil until the row is marked, and for a page of a release that did not record them.
	Rules *Rules        `json:"-"`
	entry *league.Entry // nil until the row is marked
}

// PageName returns the name of the file for the feedback.
func (l Label) PageName() string { return l.Stem + ".html" }

// TraceName returns the name of the file for the run that the feedback shows.
func (l Label) TraceName() string { return l.Stem + replay.Extension }

var (
	pageHead = regexp.MustCompile(`^<!doctype html>\s+<html lang="en">\s+<meta charset="utf-8">\s+<meta name="viewport" [^>]+>\s+` +
		`<title>([^<]*): \d+ of \d+</title>\s+(?:<meta name="handin" content="(\w*)( alone)?">\s+)?(<meta name="rules" content="([^"]*)">\s+)?<style>`)
	markedAs = regexp.MustCompile(`, marked as ([^<\s]+)</p>`)
)

// IsPage reports whether a file begins as a page of feedback does, of this release or an earlier one.
func IsPage(head []byte) bool { return pageHead.Match(head) }

// ReadLabel returns the label of a page of feedback. The pages of the first release have no Origin.
func ReadLabel(stem string, page []byte) (l Label, isPage bool) {
	part := pageHead.FindSubmatch(page)
	if part == nil {
		return l, false
	}
	l = Label{Row: Row{Name: html.UnescapeString(string(part[1]))}, Stem: stem, Origin: string(part[2]), Alone: len(part[3]) > 0}
	if as := markedAs.FindSubmatch(page); as != nil {
		l.As = html.UnescapeString(string(as[1]))
	}
	if part[4] != nil {
		l.Rules = new(parseRules(html.UnescapeString(string(part[5]))))
	}
	l.readEntry(page)
	return l, true
}

// Labels returns, for each hand-in, a label for each search.
func (s *Scheme) Labels(handins []handin.Handin) [][]Label {
	wanted, taken := make([]Label, len(handins)), map[string]bool{}
	for i, h := range handins {
		wanted[i].Name = Unique(h.Name, func(name string) bool { return taken[name] })
		taken[wanted[i].Name] = true
	}
	return s.LabelsBeside(wanted, nil)
}

// LabelsBeside makes of each hand-in's label one for each search. Its stem is that of the row's earlier page, or one that no other has.
func (s *Scheme) LabelsBeside(wanted, earlier []Label) [][]Label {
	stems, taken := map[Row]string{}, map[string]bool{}
	for _, l := range earlier {
		stems[l.Row], taken[strings.ToLower(l.Stem)] = l.Stem, true
	}
	for _, as := range s.Leagues() {
		taken[strings.ToLower(leagueStem(as))] = true
	}
	labels := make([][]Label, len(wanted))
	for i, l := range wanted {
		for _, l.As = range s.Searches() {
			if l.Stem = stems[l.Row]; l.Stem == "" {
				stem := stemFor(l.Name)
				if len(s.papers) > 1 || hasRow(earlier, l.Name) {
					stem += "-" + stemFor(l.As)
				}
				l.Stem = Unique(stem, func(stem string) bool { return taken[strings.ToLower(stem)] })
			}
			labels[i], taken[strings.ToLower(l.Stem)] = append(labels[i], l), true
		}
	}
	s.giveAliases(labels, earlier)
	return labels
}

func hasRow(labels []Label, name string) bool {
	return slices.ContainsFunc(labels, func(l Label) bool { return l.Name == name })
}

// Unique returns a name, with a number after it if it is taken.
func Unique(wanted string, taken func(string) bool) string {
	name := wanted
	for n := 2; taken(name); n++ {
		name = fmt.Sprint(wanted, "-", n)
	}
	return name
}

// stemFor makes a hand-in's name fit for a file on any system.
func stemFor(name string) string {
	const longest = 180 // bytes
	if handin.IsPython(name) {
		name = strings.TrimSuffix(name, path.Ext(name))
	}
	notPlain := func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit) && !strings.ContainsRune("._-", r)
	}
	stem := strings.Join(strings.FieldsFunc(name, notPlain), "-")
	return cmp.Or(strings.Trim(strings.ToValidUTF8(stem[:min(len(stem), longest)], ""), ".-"), "handin")
}

// Files returns what a marking saves, by name: the sheet, the pages and the traces.
func Files(marks []Mark) map[string][]byte {
	files, sheet := map[string][]byte{}, NewSheet()
	for _, m := range marks {
		if sheet.Add(m); m.Page != nil {
			files[m.PageName()] = m.Page
		}
		if m.Trace != nil {
			files[m.TraceName()] = m.Trace
		}
	}
	files[SheetName] = sheet.Encode(true)
	return files
}
