package handin

import (
	"path"
	"slices"
	"strings"
)

// addFolder adds what lies in the folder of a class or a group. name begins the names of its rows.
func (f *Finder) addFolder(dir *entry, name string, given bool) {
	before := len(f.Handins)
	n := f.neighboursIn(dir)
	for _, s := range n.named {
		f.addNamed(s, name)
	}
	for _, e := range n.scripts {
		if why := n.whyNoRow(e); why != "" {
			f.skip(e, why)
		} else {
			n.addLoose(e, path.Join(name, e.name))
		}
	}
	for _, e := range n.all {
		switch user := n.userOf(e); {
		case e.isScript():
		case e.isZip() && isUnpacked(e, dir):
			f.skip(e, "it has been unpacked")
		case user != nil && !n.holdsWork(e):
			if e.isFolder() {
				f.skip(e, "it has no "+f.entry+", and "+user.name+" uses it")
			}
		case e.isFolder() || e.isZip():
			f.addSubfolder(e, path.Join(name, e.name))
		case isArchive(e.name):
			f.skip(e, "unpack it first")
		default:
			f.skip(e, "its name does not end in .py or .ipynb")
		}
	}
	if dir.unlisted != nil {
		f.add(Handin{Name: path.Join(name, "."), Path: dir.path, Fault: "the folder cannot be read"})
	} else if given && len(f.Handins) == before+1 {
		f.widen(&f.Handins[before], dir)
	}
}

// widen gives the only hand-in of the folder that was given all that is there.
func (f *Finder) widen(h *Handin, dir *entry) {
	files := dir.files()
	i := slices.IndexFunc(files, func(file File) bool { return file.Path() == h.Path })
	if i >= 0 && h.Fault == "" && !h.Named && !isPersonal(path.Join(path.Dir(files[i].Name), "search.py")) && len(f.Solutions(files)) <= 1 && oversize(files) == nil {
		f.Handins = f.Handins[:len(f.Handins)-1]
		f.add(Handin{Name: h.Name, Path: h.Path, Script: files[i].Name, Files: files})
	}
}

// isUnpacked reports whether all of a zip lies beside it, loose or in a folder of its name.
func isUnpacked(zip, dir *entry) bool {
	if twin := dir.child(stem(zip.name)); twin != nil && twin.isFolder() {
		return true
	}
	inside, err := zip.unzip()
	return err == nil && len(inside.visible()) > 0 && !slices.ContainsFunc(inside.visible(), func(e *entry) bool { return dir.child(e.name) == nil })
}

// addSubfolder adds a folder or a zip, which may be a student's or a group's.
func (f *Finder) addSubfolder(e *entry, name string) {
	const deepestGroup = 2 // zips within which a zip is always one student's
	dir := e
	if e.isZip() {
		if inside, err := e.unzip(); err == nil && e.zips < deepestGroup {
			dir = inside.unwrapped()
		}
	}
	switch files := dir.files(); {
	case e.isLink():
		f.add(Handin{Name: name, Path: e.path, Fault: "the folder " + linkFault})
	case dir.unlisted != nil || f.hasDownload(dir):
		f.addFolder(dir, name, false)
	case e.isZip() && oversize(files) != nil, f.isStudentsRepository(dir), e.isZip() && !f.isGroup(dir) && f.isOneStudents(files):
		f.addStudent(Handin{Name: name, Path: e.path}, []piece{{entry: e}})
	case !f.isGroup(dir) && f.isOneStudents(files):
		f.addOwnFolder(dir, name, files)
	default:
		f.addFolder(dir, name, false)
	}
}

func (f *Finder) hasDownload(dir *entry) bool {
	students, _ := f.students(dir.visible())
	return len(students) > 0
}

// isGroup reports whether a folder holds a download, or has no script of its own and what may be several students' folders or zips.
func (f *Finder) isGroup(dir *entry) bool {
	if f.hasDownload(dir) {
		return true
	}
	members := 0
	for _, e := range dir.visible() {
		if e.isScript() {
			return false
		} else if e.isZip() || e.isFolder() && !e.isLink() && isPersonal(e.name) && !projectFolder.MatchString(e.name) {
			members++
		}
	}
	if members == 1 { // which may wrap a group
		return slices.ContainsFunc(dir.visible(), f.isGroup)
	}
	return members > 1
}

// mostDrafts is how many solutions with names of their own one student is taken to have.
const mostDrafts = 3

// isOneStudents tells a student's files from a group's by their solutions. There is at most one, or none has a personal name,
// or there are a few of which one is named for the entry, as when search.py has an old draft beside it.
func (f *Finder) isOneStudents(files []File) bool {
	solutions := f.Solutions(files)
	personal := func(s File) bool { return isPersonal(strings.TrimPrefix(s.Name, path.Dir(solutions[0].Name)+"/")) }
	return len(solutions) <= 1 || !slices.ContainsFunc(solutions, personal) || len(solutions) <= mostDrafts && indexOf(solutions, f.entry+".py") >= 0
}

// isStudentsRepository reports whether a folder is a clone from Git, or a download from GitHub, and not one in which a teacher keeps a class.
func (f *Finder) isStudentsRepository(dir *entry) bool {
	return (dir.child(".git") != nil || dir.child(".github") != nil) && !f.isClass(dir)
}

// isClass reports whether a folder cannot be one student's, whatever is said of it.
func (f *Finder) isClass(dir *entry) bool {
	if students, _ := f.students(dir.visible()); len(students) > 1 {
		return true
	}
	seen, strangers := map[string]bool{}, 0
	for _, s := range f.Solutions(dir.files()) {
		name := path.Base(s.Name)
		if !isDraft(s.Name) && (isPersonal(name) || seen[name]) {
			strangers++
		}
		seen[name] = true
	}
	return strangers >= mostDrafts
}

// isOneAssignment reports whether the folder that was given is a search.py with its fellows, none of which could be another's solution.
func (f *Finder) isOneAssignment(dir *entry) bool {
	script := dir.child(f.entry + ".py")
	if script == nil || !f.read(script).solves() {
		return false
	}
	return !f.hasDownload(dir) && !slices.ContainsFunc(dir.visible(), (*entry).isZip) && len(f.Solutions(dir.files())) == 1
}

// addOwnFolder gives each solution in a student's folder a row, with all the folder. If there is none, the likeliest script has it.
func (f *Finder) addOwnFolder(dir *entry, name string, files []File) {
	rows := f.Solutions(files)
	if len(rows) == 0 && slices.ContainsFunc(files, func(file File) bool { return file.entry.isZip() }) {
		f.addStudent(Handin{Name: name, Path: dir.path}, []piece{{entry: dir}})
		return
	}
	// Unless it is laid out as a project, it may yet be the folder of a few students, of whom some have misnamed the function.
	if !slices.ContainsFunc(files, isSignOfProject) {
		rows = f.unimported(files, rows)
	}
	if script, found := f.likeliest(files); !found {
		f.add(Handin{Name: name, Path: dir.path, Fault: noPython("the folder", files)})
	} else if len(rows) == 0 {
		rows = []File{script}
	}
	for _, script := range rows {
		f.add(Handin{Name: path.Join(name, script.Name), Path: script.Path(), Script: script.Name, Files: files})
	}
}

func isSignOfProject(file File) bool {
	return projectFile.MatchString(file.Name) || file.entry.isScript() && (isTest(file.Name) || !isPersonal(path.Base(file.Name)))
}

// unimported returns the solutions, and the other scripts that are no module of another.
func (f *Finder) unimported(files, solutions []File) []File {
	imported := map[string]bool{}
	for _, file := range files {
		for _, module := range f.read(file.entry).imports {
			imported[module] = imported[module] || module != file.entry.name
		}
	}
	return slices.DeleteFunc(slices.Clone(files), func(file File) bool {
		return !file.entry.isScript() || imported[file.entry.name] && indexOf(solutions, file.Name) < 0
	})
}
