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
				h.Packed = file.Name
			}
		}
	default:
		if beside := path.Dir(h.Path); script.entry.zips == 0 {
			h.Place = path.Join(path.Dir(h.Place), strings.TrimPrefix(script.Path(), beside+"/"))
		}
		h.Script, h.Path = script.Name, script.Path()
	}
	for _, other := range h.solutions {
		switch meant := other.meantFor(); {
		case other.Name == h.Script:
		case isDraft(other.Name) || meant == nil || slices.Equal(meant, script.meantFor()):
			p.skip(other.entry, "it has a "+p.entry+" too, and "+h.Script+" is marked for "+h.Name)
		case script.meantFor() == nil || slices.Contains(other.entry.source.imports, path.Base(h.Script)):
			p.note("%s: as %s, %s is marked in place of %s", h.Name, strings.Join(meant, " or "), other.Name, h.Script)
		}
	}
}
