package handin

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
)

// pile is one student's files, put together from the pieces that they handed in.
type pile struct {
	*Finder
	files    []File
	unzipped int
	troubles []string // why some of it could not be opened
}

// addStudent adds the one hand-in of somebody whom the layout names. Its Place and Path are the first piece's, and become the script's.
func (f *Finder) addStudent(h Handin, pieces []piece) {
	p := pile{Finder: f}
	h.Place = cmp.Or(h.Place, h.Name)
	for _, piece := range pieces {
		p.take(piece)
	}
	// A zip among a folder's files may be the work itself, or else only a backup of it.
	for oversize(p.files) == nil && len(f.Solutions(p.files)) == 0 {
		i := slices.IndexFunc(p.files, func(file File) bool { return file.entry.isZip() })
		if i < 0 {
			break
		}
		zip := p.files[i]
		p.files = slices.Delete(p.files, i, i+1)
		p.unzip(zip.entry, path.Dir(zip.Name))
	}
	if h.Named, h.Files = true, p.files; oversize(p.files) == nil {
		p.choose(&h)
	}
	f.add(h)
}

func (p *pile) take(piece piece) {
	switch e := piece.entry; {
	case e.isLink():
		p.fail(e, linkFault)
	case e.isZip():
		p.unzip(e, ".")
	case e.isFolder() && piece.fileID > 0: // a zip that the marker has unpacked
		p.put(e.unwrapped().files()...)
	case e.isFolder():
		if p.put(e.files()...); e.unlisted != nil {
			p.fail(e, "cannot be read")
		}
	default:
		name, alias := piece.names()
		if p.put(File{name, e}); alias != "" && !clashes(p.files, alias) {
			p.put(File{alias, e})
		}
	}
}

// put adds files in place of any of their names, since a later attempt replaces an earlier.
func (p *pile) put(files ...File) {
	if oversize(files) == nil {
		p.files = slices.DeleteFunc(p.files, func(old File) bool {
			replaced := clashes(files, old.Name)
			if replaced && old.entry.isScript() {
				p.skip(old.entry, "a later "+old.Name+" takes its place")
			}
			return replaced
		})
	}
	p.files = append(p.files, files...)
}

func (p *pile) unzip(e *entry, dir string) {
	if p.unzipped++; p.unzipped > mostZips {
		p.fail(e, fmt.Sprintf("comes after %d other zips", mostZips))
	} else if folder, err := e.unzip(); err != nil {
		p.fail(e, err.Error())
	} else {
		p.put(under(dir, folder.unwrapped().files())...)
	}
}

func (p *pile) fail(e *entry, why string) {
	n, _ := parseName(e.name)
	p.troubles = append(p.troubles, cmp.Or(n.original, e.name)+" "+why)
	p.skip(e, "it "+why)
}

// choose gives a hand-in its script, or says why it has none.
func (p *pile) choose(h *Handin) {
	h.solutions = p.Solutions(p.files)
	script, found := p.likeliest(p.files)
	switch {
	case !found && p.troubles != nil:
		h.Fault = p.troubles[0]
	case !found:
		h.Fault = noPython("the hand-in", p.files)
		for _, file := range p.files {
			if isArchive(file.Name) {
				p.skip(file.entry, "unpack it first")
			}
		}
	default:
		if beside := path.Dir(h.Path); script.entry.zips == 0 {
			h.Place = path.Join(path.Dir(h.Place), strings.TrimPrefix(script.Path(), beside+"/"))
		}
		h.Script, h.Path = script.Name, script.Path()
	}
	for _, other := range h.solutions {
		if other.Name != h.Script && (isDraft(other.Name) || other.meantFor() == nil || slices.Equal(other.meantFor(), script.meantFor())) {
			p.skip(other.entry, "it has a "+p.entry+" too, and "+h.Script+" is marked for "+h.Name)
		}
	}
}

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
	if slices.ContainsFunc(h.solutions, func(s File) bool { return s.Name == h.Script && fits(s) }) {
		return h
	} else if i := slices.IndexFunc(h.solutions, fits); i >= 0 {
		h.Script = h.solutions[i].Name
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
