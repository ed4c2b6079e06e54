package handin

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

type tree = map[string]string

// zipOf stores each name as it is, with no word on its encoding. change may alter a file's header.
func zipOf(files tree, change ...func(*zip.FileHeader)) string {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, NonUTF8: true}
		for _, c := range change {
			c(header)
		}
		file, _ := w.CreateHeader(header)
		_, _ = file.Write([]byte(files[name]))
	}
	_ = w.Close()
	return data.String()
}

func within(folder string, files tree) tree {
	moved := tree{}
	for name, text := range files {
		moved[folder+"/"+name] = text
	}
	return moved
}

func find(t testing.TB, files tree, names ...string) *Finder {
	t.Helper()
	fsys, f := fstest.MapFS{}, NewFinder("search")
	for name, text := range files {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	for _, name := range names {
		if err := f.Add(Given{FS: fsys, Name: name}); err != nil {
			t.Fatal(err)
		}
	}
	return f
}

// rows gives each hand-in's name, then its fault, or its script and its other files.
func rows(f *Finder) (all []string) {
	for _, h := range f.Handins {
		others := slices.DeleteFunc(slices.Clone(h.Files), func(file File) bool { return file.Name == h.Script })
		row := strings.TrimSpace(h.Script + " " + names(others))
		if h.Fault != "" {
			row = h.Fault
		} else if h.Late {
			row += " (late)"
		}
		all = append(all, h.Name+": "+row)
	}
	return all
}

func expect(t *testing.T, f *Finder, want ...string) {
	t.Helper()
	if got := rows(f); !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

// expectEachWay checks a download as a folder, as a zip, and as a Mac's zip of that folder.
func expectEachWay(t *testing.T, files tree, want ...string) *Finder {
	t.Helper()
	mac := within("class", files)
	mac["__MACOSX/class/._search.py"], mac["class/.DS_Store"] = search, ""
	expect(t, find(t, tree{"class.zip": zipOf(files)}, "class.zip"), want...)
	expect(t, find(t, tree{"mac.zip": zipOf(mac)}, "mac.zip"), want...)
	f := find(t, within("in", files), "in")
	expect(t, f, want...)
	return f
}

func content(h Handin, name string) string {
	data, _ := h.Files[indexOf(h.Files, name)].Read()
	return string(data)
}

func TestCanvas(t *testing.T) {
	f := expectEachWay(t, tree{
		"adaamy_11_901_search.py": "import util\n" + search, "adaamy_11_902_util-2.py": "", "adaamy_11_903_maze-1.txt": "",
		"bob_12_999_search.py": "old = 1\n" + search, "bob_LATE_12_1000_search-1.py": search,
		"cat_13_905_search.pdf": "", "cat_13_906_notes.rar": "", "dan_14_text.html": "",
		"eve_15_907_hw 1-1.zip": zipOf(tree{"hw/search.py": search, "hw/test_search.py": "", "hw/env/pyvenv.cfg": "", "hw/env/a.py": ""}), "eve_15_908_util.py": "",
		"fay--o_neil_late_16_909_Homework.ipynb": "{}", "gus_17_910_hw.zip": "PK",
		"hal_18_911_search-0a1b2c3d-0a1b-0a1b-0a1b-0a1b2c3d4e5f.py": search, "hal_18_912_search_old.py": search,
	},
		"adaamy_11: search.py util.py maze-1.txt maze.txt", "bob_12: search.py (late)",
		"cat_13: the hand-in has no Python file, only search.pdf, notes.rar", "dan_14: the hand-in has no Python file, only text.html",
		"eve_15: search.py test_search.py util.py", "fay--o_neil_16: Homework.ipynb (late)", "gus_17: hw.zip is damaged, or is no zip",
		"hal_18: search.py search_old.py")
	if content(f.Handins[1], "search.py") != search {
		t.Error("the earlier attempt is marked")
	}
	if want := []string{
		"skipped in/bob_12_999_search.py: a later search.py takes its place", "skipped in/cat_13_906_notes.rar: unpack it first",
		"skipped in/gus_17_910_hw.zip: it is damaged, or is no zip",
		"skipped in/hal_18_912_search_old.py: it has a search too, and search.py is marked for hal_18",
	}; !slices.Equal(f.Notes, want) {
		t.Errorf("the notes are %q", f.Notes)
	}
}

func TestMoodle(t *testing.T) {
	expectEachWay(t, tree{
		"Amy Ada_11_assignsubmission_file/search.py": search, "Amy Ada_11_assignsubmission_file/lib/util.py": "",
		"Amy Ada_11_assignsubmission_onlinetext/onlinetext.html":  "",
		"Amy Ada_12_assignsubmission_onlinetext_/onlinetext.html": "",
		"Bob_13_assignsubmission_file_/work.zip":                  zipOf(tree{"work/inner.zip": zipOf(tree{`src\main.py`: search, `src\q-1.py`: ""})}),
		"Zoe\u0308_14_assignsubmission_file_search.py":            search, "Zoe\u0308_14_assignsubmission_file_util.py": "",
	},
		"Amy Ada_11: search.py lib/util.py onlinetext.html", "Amy Ada_12: the hand-in has no Python file, only onlinetext.html",
		"Bob_13: main.py q-1.py", "Zoë_14: search.py util.py")
}

func TestGitHubClassroom(t *testing.T) {
	const test = "from search import search\n"
	expectEachWay(t, tree{
		"hw-amy/.git/HEAD": "", "hw-amy/search.py": search, "hw-amy/tests/test_search.py": test + search, "hw-amy/plot.py": test,
		"hw-bob/.github/workflows/classroom.yml": "", "hw-bob/pkg/mine.py": search, "hw-bob/starter/search.py": search, "hw-bob/setup.py": "",
		"hw-cat/.git/HEAD": "", "hw-cat/README.md": "", "hw-cat/test_search.py": test,
		"hw-fay/README.md": "", "hw-fay/mine.py": search, "hw-fay/demo.py": "import mine",
		"hw-dan/.git/HEAD": "", "hw-dan/test_search.py": test, "hw-dan/search.py": "def serach(problem): problem.successors(0)",
		"hw-eve/search.py": search, "hw-eve/test_search.py": test, "hw-eve/autograder.py": "", "hw-eve/plot.py": "",
	},
		"hw-amy: search.py plot.py tests/test_search.py", "hw-bob: pkg/mine.py setup.py starter/search.py",
		"hw-cat: the hand-in has no Python file to mark, only README.md, test_search.py", "hw-dan: search.py test_search.py",
		"hw-eve/search.py: search.py autograder.py plot.py test_search.py", "hw-fay/mine.py: mine.py README.md demo.py")
}

func TestADownloadAsAMarkerLeavesIt(t *testing.T) {
	class := tree{"amy_11_901_search.py": search, "amy_11_902_util.py": "", "bob_12_903_hw.zip": zipOf(tree{"hw/search.py": search})}
	want := []string{"amy_11: search.py util.py", "bob_12: search.py"}
	files := within("in", class)
	expect(t, find(t, files, slices.Sorted(maps.Keys(files))...), want...) // as a shell spells out in/*
	expect(t, find(t, files, "in/amy_11_901_search.py"), want[0])
	expect(t, find(t, tree{"late/cat_13_904_hw.py": search, "late/cat_13_905_hw-1.py": search}, "late"), "cat_13: hw.py")
	files["in/submissions.zip"], files["in/bob_12_903_hw/hw/search.py"] = zipOf(class), search
	expect(t, find(t, files, "in"), want...)
	expect(t, find(t, tree{"in/all.zip": zipOf(class)}, "in"), "all.zip/"+want[0], "all.zip/"+want[1])
	expect(t, find(t, within("in/week1/all", class), "in"), "week1/all/"+want[0], "week1/all/"+want[1])
}

func TestNobodyIsTakenForAnother(t *testing.T) {
	for _, names := range [][]string{
		{"hw_1_1001_amy.py", "hw_1_1002_bob.py"},
		{"amy_2024_10_hw.py", "bob_2024_11_hw.py"},
		{"class/.git/HEAD", "class/amy.py", "class/bob.py", "class/cat.py"},
		{"class/.git/HEAD", "class/a/search.py", "class/b/search.py", "class/c/search.py", "class/d/search.py"},
		{"monday/a/search.py", "monday/b/search.py"},
		{"Amy.py", "amy.py"},
	} {
		files, want := tree{}, []string(nil)
		for _, name := range names {
			if files["in/"+name] = search; IsPython(name) {
				want = append(want, name+": "+name[strings.LastIndex(name, "/")+1:])
			}
		}
		expect(t, find(t, files, "in"), want...)
	}
}

func TestNoWorkIsPassedOverInSilence(t *testing.T) {
	f := find(t, tree{
		"in/amy.zip": zipOf(tree{"hw/search.py": search}), "in/bob.zip": zipOf(tree{"hw/search.py": search + "# Bob's"}), "in/hw/search.py": search,
		"in/pair/README": "", "in/pair/cat.py": search, "in/pair/dan.py": "def serach(p): p.successors(0)",
		"in/hw-eve/.git/HEAD": "", "in/hw-eve/search.py": search, "in/hw-eve/astar_v1.py": search,
	}, "in")
	expect(t, f, "bob.zip: search.py", "hw/search.py: search.py", "hw-eve: search.py astar_v1.py", "pair/cat.py: cat.py README dan.py")
	if want := []string{
		"skipped in/amy.zip: it has been unpacked", "hw-eve: as astar, astar_v1.py is marked in place of search.py",
		"skipped in/pair/dan.py: it has no search, and is taken to be part of pair/cat.py",
	}; !slices.Equal(f.Notes, want) {
		t.Errorf("the notes are %q", f.Notes)
	}
}

func TestAStudentsDataIsNoDownload(t *testing.T) {
	expect(t, find(t, tree{"in/amy/search.py": search, "in/amy/maze_20_12_a.txt": "", "in/amy/maze_40_30_b.txt": "", "in/bob/search.py": search,
		"in/bob/plots/run_1_2_a.png": ""}, "in"),
		"amy/search.py: search.py maze_20_12_a.txt maze_40_30_b.txt", "bob/search.py: search.py plots/run_1_2_a.png")
}

func TestEachSearchGetsItsFile(t *testing.T) {
	h := find(t, tree{
		"in/amy_1_11_bfs.py": search, "in/amy_1_12_A_Star.py": search, "in/amy_1_13_part3.py": "def dijkstra(problem): pass", "in/bob_2_14_a.py": "",
	}, "in").Handins[0]
	for as, want := range map[string]string{"bfs": "bfs.py", "astar:2": "A_Star.py", "ucs": "part3.py", "any": "A_Star.py"} {
		if got := h.For(as).Script; got != want {
			t.Errorf("%s runs %s", as, got)
		}
	}
}

func TestASearchIsNotTakenForOneInItsName(t *testing.T) {
	want := map[string]string{"astar": "astar.py", "ida": "ida_star.py", "bfs": "bfs.py", "greedy": "greedy_bfs.py", "dfs-map": "dfs.py", "ids": "iddfs.py"}
	files := tree{"in/bob_2_14_a.py": ""}
	for _, name := range want {
		files["in/amy_1_11_"+name] = search
	}
	h := find(t, files, "in").Handins[0]
	for as, name := range want {
		if got := h.For(as).Script; got != name {
			t.Errorf("%s runs %s", as, got)
		}
	}
}

func TestNamesInZips(t *testing.T) {
	winRAR := func(h *zip.FileHeader) {
		if strings.HasPrefix(h.Name, "\xc0\xee") {
			h.Extra = []byte("up\x0b\x00\x01sum_李.py")
		}
	}
	f := find(t, tree{"a.zip": zipOf(tree{"Andr\x82.py": search, "Zoe\u0308.py": search, "\xc0\xee.py": search, `dos\`: "", `dos\search.py`: search}, winRAR)}, "a.zip")
	expect(t, f, "André.py: André.py", "Zoë.py: Zoë.py", "李.py: 李.py", "dos/search.py: search.py")
}

func TestAZipStaysInItsFolderAndItsLimits(t *testing.T) {
	many, zips := tree{"search.py": search}, tree{}
	for i := range mostFiles {
		many[fmt.Sprint(i)] = ""
	}
	for i := range mostZips {
		zips[fmt.Sprint(i, ".zip")] = zipOf(tree{})
	}
	claiming := func(size uint64, count int) string { // which is all that need be read
		var data bytes.Buffer
		w := zip.NewWriter(&data)
		for i := range count {
			_, _ = w.CreateRaw(&zip.FileHeader{Name: fmt.Sprint(i, ".py"), Method: zip.Deflate, UncompressedSize64: size})
		}
		_ = w.Close()
		return data.String()
	}
	link := func(h *zip.FileHeader) { h.SetMode(fs.ModeSymlink) }
	expectEachWay(t, tree{
		"a_1_11_a.zip": zipOf(tree{"../../search.py": search, "/etc/x": "", `..\y`: "", "y/z": "", "nul\x00": "", strings.Repeat("n", 300): ""}),
		"b_2_12_b.zip": zipOf(tree{"search.py": "../a/search.py"}, link),
		"c_3_13_c.zip": zipOf(many), "d_4_14_d.zip": claiming(largestFile, 5), "e_5_15_e.zip": claiming(1<<50, 1), "f_6_16_f.zip": claiming(9, 1),
		"g_7_17_g.zip": zipOf(tree{"search.py": search}, func(h *zip.FileHeader) { h.Flags |= 1 }), "h_8_18_h.zip": zipOf(zips),
	},
		"a_1: search.py etc/x y", "b_2: the file "+linkFault, "c_3: the hand-in has over 5000 files", "d_4: the hand-in is over 256 MiB",
		"e_5: the file is over 64 MiB", "f_6: the file cannot be read", "g_7: g.zip needs a password", "h_8: 7.zip comes after 8 other zips")
}

func TestAStudentsFileStaysBesideTheCourses(t *testing.T) {
	course, err := Modules(Given{FS: fstest.MapFS{"c/util.py": {}, "c/game.py": {}, "c/data/a.lay": {}, "c/.git/HEAD": {}}, Name: "c"})
	h := find(t, tree{"in/amy/src/search.py": search, "in/amy/src/util.py": "mine", "in/amy/src/data": ""}, "in").Handins[0].With(course)
	if got := names(h.Files); err != nil || got != "src/data src/search.py src/util.py src/game.py" || content(h, "src/util.py") != "mine" {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestACoursesOwnSearchEarnsNothing(t *testing.T) {
	const library = "import part\ndef astar_search(problem): pass\ndef breadth_first_search(problem): pass\n"
	course, _ := Modules(Given{FS: fstest.MapFS{"search.py": {Data: []byte(library)}}, Name: "search.py"})
	f := find(t, tree{
		"in/amy_1_11_search.py": strings.ReplaceAll(library, "\n", "\r\n"), "in/amy_1_12_hw.py": "from search import *\ndef astar(problem): pass",
		"in/bob_2_13_search.py": library, "in/cat_3_14_search.py": library + "# mine", "in/dan_4_15_search.py": library, "in/dan_4_16_part.py": "",
	}, "in")
	amy, bob, cat := f.Handins[0], f.Handins[1].ApartFrom(course), f.Handins[2].ApartFrom(course)
	if got := []string{amy.For("astar").Script, amy.ApartFrom(course).For("bfs").Script, bob.Fault, cat.Fault + f.Handins[3].ApartFrom(course).Fault}; !slices.Equal(got, []string{
		"hw.py", "hw.py", "search.py is the course's own file, unchanged", "",
	}) {
		t.Errorf("got %q", got)
	}
}

func FuzzZip(f *testing.F) {
	f.Add([]byte(zipOf(tree{"a_1_2_a.zip": zipOf(tree{`..\search.py`: search}), "b/c.py": "import d", "b/d.py": ""}, func(h *zip.FileHeader) { h.Method = zip.Store })))
	f.Fuzz(func(t *testing.T, data []byte) {
		finder := NewFinder("search")
		_ = finder.Add(Given{FS: fstest.MapFS{"a.zip": {Data: data}}, Name: "a.zip"})
		for _, h := range finder.Handins {
			for i, file := range h.Files {
				if _, err := file.Read(); err != nil || !fs.ValidPath(file.Name) || clashes(h.Files[:i], file.Name) {
					t.Errorf("%s has %q: %v", h.Name, file.Name, err)
				}
			}
		}
	})
}
