package handin

import (
	"path"
	"slices"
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

// widen gives the only hand-in of the folder that was given all that is there, unless it has a folder of its own.
func (f *Finder) widen(h *Handin, dir *entry) {
	files := dir.files()
	i := slices.IndexFunc(files, func(file File) bool { return file.Path() == h.Path })
	if i < 0 || h.Fault != "" || h.Named || isPersonal(path.Dir(files[i].Name)+"/") {
		return
	} else if oversize(files) == nil && len(f.Solutions(files)) <= 1 {
		f.Handins = f.Handins[:len(f.Handins)-1]
		f.add(Handin{Name: h.Name, Path: h.Path, Script: files[i].Name, Files: files})
	}
}

// isUnpacked reports whether a zip has a folder of its name beside it, or most of its files, of the same sizes.
func isUnpacked(zip, dir *entry) bool {
	if twin := dir.child(stem(zip.name)); twin != nil && twin.isFolder() {
		return true
	}
	inside, err := zip.unzip()
	if err != nil {
		return false
	}
	files, same := inside.files(), 0
	for _, file := range files {
		if twin := dir.find(file.Name); twin != nil && twin.size == file.entry.size {
			same++
		}
	}
	return 2*same > len(files)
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

// addOwnFolder gives each solution in a student's folder a row, with all the folder. If there is none, the likeliest script has it.
func (f *Finder) addOwnFolder(dir *entry, name string, files []File) {
	rows := f.Solutions(files)
	if len(rows) == 0 && slices.ContainsFunc(files, func(file File) bool { return file.entry.isZip() }) {
		f.addStudent(Handin{Name: name, Path: dir.path}, []piece{{entry: dir}})
		return
	}
	// Unless it is laid out as a project, it may yet be the folder of a few students, of whom some have misnamed the function.
	strays := f.unimported(files, rows)
	if !slices.ContainsFunc(files, isSignOfProject) {
		rows = strays
	}
	if script, found := f.likeliest(files); !found {
		f.add(Handin{Name: name, Path: dir.path, Fault: noPython("the folder", files)})
	} else if len(rows) == 0 {
		rows = []File{script}
	}
	for _, stray := range strays {
		if f.read(stray.entry).steps && !isTest(stray.Name) && indexOf(rows, stray.Name) < 0 {
			f.skip(stray.entry, "it has no "+f.entry+", and is taken to be part of "+path.Join(name, rows[0].Name))
		}
	}
	for _, script := range rows {
		f.add(Handin{Name: path.Join(name, script.Name), Path: script.Path(), Script: script.Name, Files: files})
	}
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
