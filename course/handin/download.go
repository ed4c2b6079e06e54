package handin

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// downloadName is what a course's site puts into the name of a file or a folder.
type downloadName struct {
	student string
	late    bool
	// userID and fileID are Canvas's. The second grows with time.
	userID string
	fileID int64
	// original is the name that the student gave, or "" for a folder of Moodle's.
	original string
}

var (
	// Canvas: doejane_LATE_101_9001_search-1.py, or for a text box doejane_101_text.html.
	canvasName = regexp.MustCompile(`^(.+?)_(?i:(late)_)?([1-9]\d*)_(?:([1-9]\d*)_(.+)|((?:text|link)\.html))$`)
	// Moodle: the folder Jane Doe_101_assignsubmission_file, or without folders that and _search.py.
	moodleName = regexp.MustCompile(`^(.+?)_+assignsubmission_[a-z]+(?:_(.*))?$`)
	// again is what Canvas adds to the stem of a file whose name the student has used before.
	again = regexp.MustCompile(`-(?:\d+|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(\.[^.]+|\.py\.txt)$`)
)

func parseName(name string) (n downloadName, named bool) {
	if part := moodleName.FindStringSubmatch(name); part != nil {
		return downloadName{student: part[1], original: part[2]}, true
	}
	part := canvasName.FindStringSubmatch(name)
	if part == nil {
		return n, false
	}
	fileID, _ := strconv.ParseInt(part[4], 10, 64)
	return downloadName{part[1] + "_" + part[3], part[2] != "", part[3], fileID, part[5] + part[6]}, true
}

// piece is one thing that a student handed in: a file, a zip or a folder.
type piece struct {
	downloadName
	entry *entry
}

// names returns those under which a file is copied. No module has a hyphen, but maze-1.txt may be just that, and so gets both.
func (p piece) names() (name, alias string) {
	name = cmp.Or(p.original, p.entry.name)
	if alias = again.ReplaceAllString(name, "$1"); p.fileID == 0 || alias == name || strings.HasPrefix(alias, ".") {
		return name, ""
	} else if IsPython(name) {
		return alias, ""
	}
	return name, alias
}

type student struct {
	name   string
	pieces []piece // the oldest first
}

// mayHavePython reports whether a student has handed in more than documents and data.
func (s student) mayHavePython() bool {
	return slices.ContainsFunc(s.pieces, func(p piece) bool { return p.entry.isScript() || p.entry.isZip() || p.entry.isFolder() })
}

// students gathers what a course's site has named, and returns the rest apart.
func (f *Finder) students(entries []*entry) (students []student, rest []*entry) {
	index, owners := map[string]int{}, map[string]int{}
	for _, e := range entries {
		n, named := parseName(e.name)
		if i, known := index[n.student]; !named || n.original == "." || n.original == ".." {
			rest = append(rest, e)
		} else if known {
			students[i].pieces = append(students[i].pieces, piece{n, e})
		} else {
			index[n.student], students = len(students), append(students, student{n.student, []piece{{n, e}}})
			owners[n.userID]++
		}
	}
	// Numbers in a name may be the course's own, as in hw_1_1001_amy.py and hw_1_1002_bob.py, or amy_2024_10_hw.py and bob_2024_11_hw.py,
	// or those of a script's data, as in maze_20_12_a.txt.
	alone, unnamedScripts := len(students) == 1, slices.ContainsFunc(rest, (*entry).isScript)
	noWork := !slices.ContainsFunc(students, student.mayHavePython)
	students = slices.DeleteFunc(students, func(s student) bool {
		var files []File
		for _, p := range s.pieces {
			if name, _ := p.names(); indexOf(files, name) < 0 {
				files = append(files, File{name, p.entry})
			}
		}
		mistaken := s.pieces[0].userID != "" && (owners[s.pieces[0].userID] > 1 || noWork && unnamedScripts || alone && !f.isOneStudents(files))
		for i := 0; mistaken && i < len(s.pieces); i++ {
			rest = append(rest, s.pieces[i].entry)
		}
		return mistaken
	})
	return students, rest
}

func (f *Finder) addNamed(s student, prefix string) {
	slices.SortStableFunc(s.pieces, func(a, b piece) int { return cmp.Compare(a.fileID, b.fileID) })
	h := Handin{Name: path.Join(prefix, s.name), Path: s.pieces[0].entry.path, Place: path.Join(prefix, s.pieces[0].entry.name)}
	h.Late = slices.ContainsFunc(s.pieces, func(p piece) bool { return p.late })
	f.addStudent(h, s.pieces)
}
