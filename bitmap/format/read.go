// Package format reads and writes maze files. The content of a file decides
// its format, never its name. docs/formats.md describes each one.
package format

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"lampless/bitmap/world"
)

// MaxFileSize is the most bytes that [Read] takes.
const MaxFileSize = 64 << 20

// ErrTooLarge is the error for a file past [MaxFileSize].
var ErrTooLarge = fmt.Errorf("the file is past the limit of %d MiB", MaxFileSize>>20)

// Options tell [Read] what a file may not say of itself.
type Options struct {
	// Cols and Rows size a maze given as bits or hex. Zero means 16×16.
	// Every other format has its own size, and ignores them.
	Cols, Rows int
	// Format is one of [Readable], or empty to go by the content.
	Format string
	// Solid makes some of a grid's values solid, and the rest open. It is characters, values parted by commas, or "none".
	Solid string
	// Start and each of Goals is "X,Y" from the bottom left, "row=R,col=C" from the top left, or a value of
	// the file, such as "F". In a stack of levels the first two are "X,Y,Z" and "level=L,row=R,col=C".
	Start string
	Goals []string
	// Moves is 4 or 8, the ways in which a grid is walked, or 0 to go by the file.
	Moves int
	// Earlier may be a reading of the same file, so that a picture is not decoded again.
	Earlier *Reading
}

func (o Options) sized() bool { return o.Cols != 0 || o.Rows != 0 }

// Read returns the maze in a file of any format, with a warning for each kind
// of thing that it had to assume. An error names the cause and, in text, the line.
// Either may have a [Remedy], which only a [Wording] adds to its text.
func Read(data []byte, options Options) (w world.World, warnings []Warning, err error) {
	f, err := Examine(data, options)
	return f.World, f.Warnings, err
}

// File is all that is learnt from reading one.
type File struct {
	World    world.World
	Warnings []Warning
	// Format is the one of [Names] that it was read as.
	Format string
	// Reading is what was made of a table of values, and nil for any other file.
	Reading *Reading
}

// Examine is [Read] that tells more. Beside an error that asks what the values mean, the Reading is the best guess.
func Examine(data []byte, options Options) (File, error) { return readAmong(dialects, data, options) }

// Readable returns the values of [Options.Format]: the formats that can be written, and then those that are only read.
func Readable() []string {
	names := Names()
	for _, d := range dialects {
		if d.alias != "" {
			names = append(names, d.alias)
		}
	}
	return names
}

// sureness is how many characters of a file a dialect has a use for. The surest dialect
// reads the file, or says what is wrong with it; no other gets a turn.
type sureness int

const (
	byLength sureness = 1 // nothing speaks for it but the file's length, or its outline
	declared sureness = 4 * MaxFileSize
)

// dialect is one way to write a format.
type dialect struct {
	format, alias string // either one chooses it as [Options.Format]
	binary        bool
	sureness      func(*reader) sureness
	read          func(*reader) (world.World, error)
}

// The order of dialects decides nothing.
var dialects = []dialect{
	{format: "mine", sureness: (*reader).likeMine, read: (*reader).mine},
	{format: "levels", sureness: (*reader).byName, read: (*reader).grid},
	{format: "tower", sureness: (*reader).likeTower, read: (*reader).tower},
	{format: "text", alias: "map", sureness: (*reader).likeDrawing, read: (*reader).wallText},
	{format: "text", sureness: (*reader).likeUnderscores, read: (*reader).underscores},
	{format: "num", sureness: (*reader).likeNum, read: (*reader).num},
	{format: "c", sureness: (*reader).likeC, read: (*reader).c},
	{format: "hex", sureness: (*reader).likeHex, read: (*reader).hex},
	{format: "cells", sureness: (*reader).likeCells, read: (*reader).cells},
	{format: "maz", binary: true, sureness: (*reader).likeMaz, read: (*reader).maz},
	{format: "bits", binary: true, sureness: (*reader).likeBits, read: (*reader).rawBits},
	{format: "grid", sureness: (*reader).likeGrid, read: (*reader).grid},
	{format: "grid", alias: "pacman", sureness: (*reader).byName, read: (*reader).grid},
	{format: "grid", alias: "matrix", sureness: (*reader).byName, read: (*reader).grid},
	{format: "grid", alias: "movingai", sureness: (*reader).likeMovingAI, read: (*reader).movingAI},
	{format: "grid", alias: "png", binary: true, sureness: (*reader).likePicture, read: (*reader).picture},
	{binary: true, sureness: (*reader).likeForeign, read: (*reader).foreign},
}

// reader is a file being read. It has two methods for each dialect, and gathers their warnings.
type reader struct {
	Options
	data []byte
	// The rest is empty if the file is binary.
	isText   bool
	text     string
	lines    []line
	comments []line
	narrow   []line                 // lines, at one byte a character
	sheet    func() (*sheet, error) // [reader.findSheet], done once
	findings
}

// findings is what a dialect has learnt of a file so far.
type findings struct {
	warnings []Warning
	reading  *Reading
	guessed  []Setting
	asked    []Warning // what only the user can settle
	// What a grid's file says of itself.
	headed, layered bool
	whole           bool // it has a header, or gives its size, so it was not cut off
	statedMoves     int
	statedEnds      []statement
	unused          []line
}

func readAmong(dialects []dialect, data []byte, options Options) (File, error) {
	r, err := newReader(data, options)
	if err != nil {
		return File{}, err
	}
	d, err := r.choose(dialects)
	if err != nil {
		return File{}, err
	}
	w, err := d.read(r)
	if err == nil {
		w, err = world.WithMoves(w, cmp.Or(r.Moves, r.statedMoves))
	}
	if err != nil && r.forced() {
		err = fmt.Errorf("read as %s: %w", r.Format, err)
	}
	if err == nil && r.reading == nil {
		if w, err = MoveEnds(w, r.Options); r.Solid != "" {
			r.warn("did not use what is said to be solid, as this is no grid")
		}
	}
	if err != nil {
		return File{Reading: r.reading}, err
	}
	return File{w, r.warnings, d.format, r.reading}, nil
}

func newReader(data []byte, options Options) (r *reader, err error) {
	if len(data) > MaxFileSize {
		return nil, ErrTooLarge
	}
	if options.sized() {
		if err := world.CheckSize(options.Cols, options.Rows); err != nil {
			return nil, err
		}
	}
	if options.Format = strings.ToLower(options.Format); options.Format != "" && !slices.Contains(Readable(), options.Format) {
		return nil, fmt.Errorf("there is no format %s; choose from %s", quote(options.Format), strings.Join(Readable(), ", "))
	}
	r = &reader{Options: options, data: data}
	r.text, r.isText = decode(data)
	r.lines, r.comments, err = splitLines(r.text)
	r.narrow, r.sheet = narrowed(r.lines), sync.OnceValues(r.findSheet)
	return r, err
}

// choose returns the surest of the dialects that the options allow.
func (r *reader) choose(dialects []dialect) (dialect, error) {
	var best dialect
	most := sureness(-1)
	for _, d := range dialects {
		if r.forced() && r.Format != d.format && r.Format != d.alias || !d.binary && len(r.lines)+len(r.comments) == 0 {
			continue
		}
		// Among equals the name decides, and a format's own dialect comes before those with an alias.
		if sure := d.sureness(r); sure > most || sure == most && d.format+d.alias < best.format+best.alias {
			best, most = d, sure
		}
	}
	if most > 0 || most == 0 && r.forced() && (best.binary == !r.isText || best.format != "grid" || best.alias == r.Format) {
		return best, nil
	}
	return best, r.unknown()
}

func (r *reader) forced() bool { return r.Format != "" }

// unknown says what can be said of a file that no dialect claims.
func (r *reader) unknown() error {
	err := errors.New("this is not a maze in any format that Lampless reads: " + strings.Join(Readable(), ", "))
	if r.forced() {
		err = fmt.Errorf("this is not a maze in the format %s", r.Format)
	}
	at := slices.IndexFunc(r.data, isBinary)
	switch {
	case r.isText && len(r.lines) == 0:
		return errors.New("the file is empty")
	case !r.isText && at >= 0 && mostly(string(r.data), "#%.+o-| 01x,\r\n"):
		l := line{number: 1 + bytes.Count(r.data[:at], []byte("\n"))}
		return l.errorf("the control character %q has no place in a text file", r.data[at])
	case !r.mayBeBinary() || r.forced():
		return err
	}
	return remediable{fmt.Errorf("%w (%d bytes are not a square maz)", err, len(r.data)), []Remedy{{SetSize, "", "as bits they need %s"}}}
}

// opens reports whether any of some dialects reads the file without an error. Where two
// dialects use the same characters, the one whose rules are the looser gives way by this.
func (r *reader) opens(reads ...func(*reader) (world.World, error)) bool {
	return r.isText && !r.forced() && slices.ContainsFunc(reads, func(read func(*reader) (world.World, error)) bool {
		trial := *r
		trial.findings = findings{}
		_, err := read(&trial)
		return err == nil
	})
}

// weighed is how many lines at the start of a long file tell enough.
const weighed = 4096

// weigh counts the characters of an alphabet in the lines that belong to a dialect.
func weigh(lines []line, alphabet string, belongs func(line) bool) (sure sureness) {
	for _, l := range lines[:min(len(lines), weighed)] {
		if belongs(l) {
			sure += sureness(count(l.trimmed(), alphabet))
		}
	}
	return sure
}
