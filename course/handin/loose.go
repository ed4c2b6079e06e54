package handin

import "slices"

// neighbours are what lies side by side in a folder that is nobody's own. Only their text and their names say whose each is.
type neighbours struct {
	*Finder
	// named are the students whom a course's site has named, and all is the rest.
	named        []student
	all, scripts []*entry
	// importers has, for each script that lacks the entry, the others that import it.
	importers map[string][]*entry
	// shared is set if the scripts may be those of several students: one that is no module of another has a personal name.
	shared bool
}

func (f *Finder) neighboursIn(dir *entry) *neighbours {
	n := &neighbours{Finder: f, importers: map[string][]*entry{}}
	n.named, n.all = f.students(dir.visible())
	n.scripts = slices.DeleteFunc(slices.Clone(n.all), func(e *entry) bool { return !e.isScript() })
	modules := map[string]bool{}
	for _, script := range n.scripts {
		modules[script.name] = !f.read(script).defines
	}
	for _, script := range n.scripts {
		for _, module := range f.read(script).imports {
			if modules[module] && module != script.name && !slices.Contains(n.importers[module], script) {
				n.importers[module] = append(n.importers[module], script)
			}
		}
	}
	n.shared = slices.ContainsFunc(n.scripts, func(e *entry) bool { return n.importers[e.name] == nil && isPersonal(e.name) })
	return n
}

// isHelper reports whether a script is only a module of another. Among classmates, one that does the homework is
// a hand-in with a misnamed function, unless it is called a helper and has just one claimant.
func (n *neighbours) isHelper(script *entry) bool {
	if n.shared && n.read(script).attempts() {
		return len(n.importers[script.name]) == 1 && helperName.MatchString(script.name)
	}
	return n.importers[script.name] != nil
}

// whyNoRow returns "" for a script that is a hand-in.
func (n *neighbours) whyNoRow(script *entry) string {
	switch {
	case n.isHelper(script):
		return "it has no " + n.entry + ", and " + n.importers[script.name][0].name + " imports it"
	case isTest(script.name) && !n.read(script).solves() && len(n.scripts) > 1:
		return "it has no " + n.entry + ", and is named as a test"
	}
	return ""
}

// userOf returns a script that names a file or a folder, or nil.
func (n *neighbours) userOf(e *entry) *entry {
	if i := slices.IndexFunc(n.scripts, func(script *entry) bool { return n.read(script).mentions[e.name] }); i >= 0 {
		return n.scripts[i]
	}
	return nil
}

// addLoose adds a script with what it imports or names, and what is named after it. It withholds what may be a classmate's.
func (n *neighbours) addLoose(script *entry, name string) {
	h := Handin{Name: name, Path: script.path, Script: script.name, Files: []File{{script.name, script}}}
	seen := map[string]bool{script.name: true}
	for i := 0; i < len(h.Files); i++ {
		if i > 0 && !h.Files[i].entry.isScript() {
			continue
		}
		uses := n.parsed(h.Files[i].entry).mentions
		for _, e := range n.all {
			if seen[e.name] || !uses[e.name] && (e.isScript() || !namedAfter(e.name, script.name)) {
				continue
			}
			switch seen[e.name] = true; {
			case !n.isClassmates(e, script) && e.isFolder() && !e.isLink():
				h.Files = append(h.Files, under(e.name, e.files())...)
			case !n.isClassmates(e, script):
				h.Files = append(h.Files, File{e.name, e})
			case uses[e.name]:
				h.Withheld = append(h.Withheld, e.name)
				n.note("skipped %s, for %s: it may be a classmate's work; if it is not, give this student a folder", e.path, script.name)
			}
		}
	}
	n.add(h)
}

// isClassmates reports whether something beside a script may be another student's: it holds work, or is named after a hand-in.
func (n *neighbours) isClassmates(e, script *entry) bool {
	switch {
	case e.isScript() && !n.shared:
		return false
	case e.isScript() && n.read(e).attempts():
		return !n.isHelper(e) || n.importers[e.name][0].name != script.name
	case !e.isScript() && n.holdsWork(e):
		return true
	}
	return n.shared && slices.ContainsFunc(n.scripts, func(other *entry) bool {
		closer := !namedAfter(e.name, script.name) || len(stem(other.name)) > len(stem(script.name))
		return closer && namedAfter(e.name, other.name) && n.read(other).attempts()
	})
}

// holdsWork reports whether a file, or any in a folder, may be a hand-in. Beside one student's scripts, only a solution is.
func (n *neighbours) holdsWork(e *entry) bool {
	return slices.ContainsFunc(append(e.files(), File{e.name, e}), func(file File) bool {
		s := n.parsed(file.entry)
		return s.defines || isOpaque(file.Name) || n.shared && s.attempts()
	})
}
