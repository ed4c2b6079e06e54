package output

import (
	"regexp"

	"lampless/solver/replay"
)

// Kind is a sort of file that a command can make again, so that a newer one may take an older one's place.
type Kind struct {
	// Name completes "this file is not …".
	Name string
	// Is tells by a file's first 4 KiB. If it is nil, no file is of the kind.
	Is func(head []byte) bool
}

// The kinds that commands write.
var (
	Trace = Kind{"a trace", replay.Is}
	PNG   = matching("a PNG picture", `^.PNG\r\n`)
	GIF   = matching("a GIF picture", `^GIF8[79]a`)
	SVG   = matching("an SVG picture", `^\s*(<\?xml[^>]*>\s*)?<svg\b`)
	// Page is not just any HTML, which is more likely somebody's own writing.
	Page    = matching("a page that Lampless exported", `(?is)^<!doctype html>.*<title>Lampless</title>\s*<link rel="icon" href="data:,">`)
	League  = matching("a league table", `(?is)^<!doctype html>.*<title>League table</title>\s*<link rel="icon" href="data:,">`)
	Module  = matching("lampless.py", `^"""Lampless for an IDE or a notebook\.`)
	Results = matching("the results for Gradescope", `^\s*\{\s*"score":`)
	// Maze replaces nothing, since any maze may have been drawn by hand.
	Maze = Kind{}
)

func matching(name, pattern string) Kind { return Kind{name, regexp.MustCompile(pattern).Match} }

// Has reports whether the file at path is of the kind.
func (k Kind) Has(path string) bool { return k.Is != nil && k.Is(head(path, 4<<10)) }

// ByEnding has the kinds that a run can be saved as, by the ending of a file's name in lower case.
var ByEnding = map[string]Kind{replay.Extension: Trace, ".png": PNG, ".gif": GIF, ".svg": SVG, ".html": Page, ".htm": Page}
