package handin

import (
	"cmp"
	"path"
	"slices"
	"strings"
)

// likeliest returns the script that is most like the homework, and among equals the last handed in. A mere test is none.
func (f *Finder) likeliest(files []File) (script File, found bool) {
	scripts := slices.DeleteFunc(slices.Clone(files), func(file File) bool {
		return !file.entry.isScript() || isTest(file.Name) && !f.read(file.entry).solves() && !f.read(file.entry).steps
	})
	if len(scripts) == 0 {
		return script, false
	}
	slices.Reverse(scripts)
	depth := func(file File) int { return strings.Count(file.Name, "/") }
	return slices.MaxFunc(scripts, func(a, b File) int { return cmp.Or(f.likeness(a)-f.likeness(b), depth(b)-depth(a)) }), true
}

// likeness has a bit for each sign that a script is the homework, so that one sign outweighs all that follow it.
func (f *Finder) likeness(script File) (bits int) {
	s, name := f.read(script.entry), path.Base(script.Name)
	for _, sign := range []bool{
		s.solves(), !isTest(script.Name), !isDraft(script.Name),
		s.defines, s.steps, strings.EqualFold(stem(name), f.entry), !isPersonal(name), hasEnding(name, ".py"),
	} {
		if bits <<= 1; sign {
			bits++
		}
	}
	return bits
}

// For returns the hand-in as it is marked for one search: a student may have a bfs.py and an astar.py.
func (h Handin) For(search string) Handin {
	search, _, _ = strings.Cut(search, ":")
	fits := func(s File) bool {
		return slices.Contains(s.meantFor(), search) && !isDraft(s.Name) && indexOf(h.Files, s.Name) >= 0
	}
	// One that imports the script and has the search again is written on top of a course's search.py.
	builtOn := func(s File) bool {
		return s.Name != h.Script && fits(s) && slices.Contains(s.entry.source.imports, path.Base(h.Script))
	}
	current := func(s File) bool { return s.Name == h.Script && fits(s) }
	for _, wanted := range []func(File) bool{builtOn, current, fits} {
		if i := slices.IndexFunc(h.solutions, wanted); i >= 0 {
			h.Script = h.solutions[i].Name
			break
		}
	}
	return h
}

// meantFor returns the searches after which a solution is named, or else its functions are.
func (s File) meantFor() []string {
	if named := searchesIn(path.Base(s.Name)); named != nil || s.entry.source.defines {
		return named
	}
	return searchesIn(strings.Join(s.entry.source.searches, " "))
}

// ApartFrom keeps a student's unchanged copy of a course's module from being their script, or they would get the marks for
// the course's own search. That spares a file of the course's which calls on one that the student was to write.
func (h Handin) ApartFrom(modules []File) Handin {
	isOwn := func(name string) bool {
		return indexOf(modules, name) < 0 && indexOf(h.Files, path.Join(path.Dir(h.Script), name)) >= 0
	}
	isCourses := func(file File) bool {
		s := file.entry.source
		return slices.ContainsFunc(modules, file.isCopyOf) && (s == nil || !slices.ContainsFunc(s.imports, isOwn))
	}
	h.solutions = slices.DeleteFunc(slices.Clone(h.solutions), isCourses)
	if i := indexOf(h.Files, h.Script); i < 0 || !isCourses(h.Files[i]) {
		return h
	} else if len(h.solutions) == 0 {
		h.Fault = h.Script + " is the course's own file, unchanged"
	} else {
		h.Script = h.solutions[0].Name
	}
	return h
}

// isCopyOf overlooks the ends of lines, which Git may change.
func (f File) isCopyOf(other File) bool {
	if path.Base(f.Name) != path.Base(other.Name) {
		return false
	}
	mine, err := f.Read()
	theirs, _ := other.Read()
	return err == nil && strings.ReplaceAll(string(mine), "\r", "") == strings.ReplaceAll(string(theirs), "\r", "")
}
