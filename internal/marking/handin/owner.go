package handin

import (
	"path/filepath"
	"slices"
	"strings"
)

// ownFolder returns the outermost folder, from dir up to but not including top, that is one student's, or "".
func (f *Finder) ownFolder(dir, top string) (own string) {
	for ; dir != top; dir = filepath.Dir(dir) {
		if f.isOneStudents(dir) {
			own = dir
		}
	}
	return own
}

// isOneStudents tells a student's folder from a group's by the files that define the entry. There is at most one, or none
// has a personal name, or there are up to three of which one is named for it, as when search.py has an old draft beside it.
func (f *Finder) isOneStudents(dir string) bool {
	solutions := f.solutionsBelow(dir)
	named := func(name string) bool { return strings.EqualFold(name, f.Entry+".py") }
	return len(solutions) <= 1 || !slices.ContainsFunc(solutions, isPersonal) || len(solutions) <= 3 && slices.ContainsFunc(solutions, named)
}

func (f *Finder) solutionsBelow(dir string) []string {
	return slices.DeleteFunc(slices.Clone(f.filesBelow(dir)), func(name string) bool { return !IsPython(name) || !f.read(filepath.Join(dir, name)).defines })
}

// isHelper reports whether a script is only a module of another. Among classmates, one that does the homework is
// a hand-in with a misnamed function, unless it is called a helper and has just one claimant.
func (f *Finder) isHelper(dir, script string, amongClassmates bool) bool {
	importers := len(f.list(dir).importers[script])
	if amongClassmates && f.read(filepath.Join(dir, script)).attempts {
		return importers == 1 && helperName.MatchString(script)
	}
	return importers > 0
}

// filesUsed picks a script's files from a folder that is not its own: those that it imports or names, and those named after it.
// It withholds any that may be a classmate's.
func (f *Finder) filesUsed(dir, script string) (files, withheld []string) {
	l := f.list(dir)
	files = []string{script}
	for i := 0; i < len(files); i++ {
		if i > 0 && !IsPython(files[i]) {
			continue
		}
		uses := f.read(filepath.Join(dir, files[i])).mentions
		for _, name := range slices.Concat(l.others, l.folders, l.scripts) {
			switch {
			case !uses[name] && (IsPython(name) || !namedAfter(name, script)), slices.Contains(files, name), slices.Contains(withheld, name):
			case f.isClassmates(dir, name, script):
				if uses[name] {
					withheld = append(withheld, name)
				}
			case slices.Contains(l.folders, name) && !isLink(filepath.Join(dir, name)):
				for _, inner := range f.filesBelow(filepath.Join(dir, name)) {
					if inner = filepath.Join(name, inner); !slices.Contains(files, inner) {
						files = append(files, inner)
					}
				}
			default:
				files = append(files, name)
			}
		}
	}
	return files, withheld
}

// isClassmates reports whether something beside a script may be another student's:
// it holds work, it is a hand-in of its own, or it is named after one.
func (f *Finder) isClassmates(dir, name, script string) bool {
	l := f.list(dir)
	switch isScript := slices.Contains(l.scripts, name); {
	case isScript && !l.shared:
		return false
	case isScript && f.read(filepath.Join(dir, name)).attempts:
		return !f.isHelper(dir, name, true) || l.importers[name][0] != script
	case !isScript && f.holdsWork(dir, name):
		return true
	}
	return l.shared && slices.ContainsFunc(l.scripts, func(other string) bool {
		closer := !namedAfter(name, script) || len(stem(other)) > len(stem(script))
		return closer && namedAfter(name, other) && f.read(filepath.Join(dir, other)).attempts
	})
}

// holdsWork reports whether a file in dir, or any in a folder there, may be a hand-in. Beside one student's scripts, only a solution is.
func (f *Finder) holdsWork(dir, name string) bool {
	path := filepath.Join(dir, name)
	isWork := func(inner string) bool {
		file := filepath.Join(path, inner)
		return f.read(file).defines || isOpaque(file) || f.list(dir).shared && f.read(file).attempts
	}
	return isWork("") || !isLink(path) && slices.ContainsFunc(f.filesBelow(path), isWork)
}
