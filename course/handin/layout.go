package handin

import (
	"path"
	"slices"
	"strings"
)

// hasDownload reports whether a course's site has named what lies in a folder.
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

func isSignOfProject(file File) bool {
	return projectFile.MatchString(file.Name) || file.entry.isScript() && (isTest(file.Name) || !isPersonal(path.Base(file.Name)))
}
