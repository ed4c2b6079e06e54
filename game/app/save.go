package app

import (
	"errors"
	"path"
	"slices"
	"strings"

	"lampless/bitmap/format"
	"lampless/game/internal/editor"
	"lampless/solver/replay"
)

// Save returns the maze as a file in one of [MazeStatus.Formats], or for "" in the one that holds
// all of it, with a name for the file and what the format leaves out. Send [control.Saved] once it is written.
func (s *Session) Save(formatName string) (fileName string, data []byte, warnings []string, err error) {
	w := s.World()
	if w == nil {
		return "", nil, nil, errors.New("there is no maze to save")
	}
	if formatName == "" {
		formatName = format.For(w)[0]
	}
	data, losses, err := format.Write(w, formatName)
	return s.FileName(format.Extension(formatName)), data, s.app.wording.Warnings(losses), err
}

// OwnEnding returns that of the file that the maze was read from, in lower case, or "".
func (s *Session) OwnEnding() string {
	if s.app.history == nil || s.app.history.Opened().ID != nil {
		return ""
	}
	return strings.ToLower(path.Ext(strings.TrimSuffix(s.app.history.Opened().Name, editor.Suffix)))
}

// FormatFor returns the one of [MazeStatus.Formats] that an ending in lower case asks for, or "". An ending that
// says nothing of the format, such as ".maze" or ".txt", means the one that the maze was read in, if its file had that ending.
func (s *Session) FormatFor(ending string) string {
	able, has := format.For(s.World()), func(name string) bool { return format.Extension(name) == ending }
	vague := ending == ".txt" || ending != "" && !slices.ContainsFunc(format.Names(), has)
	if own := s.app.history.Opened().Format; vague && ending == s.OwnEnding() {
		return able[max(slices.Index(able, own), 0)]
	} else if i := slices.IndexFunc(able, has); i >= 0 {
		return able[i]
	}
	return ""
}

// SaveRun returns one of the [Status.Runs] as a trace file, with a name for it. In a race each has a name of its own.
func (s *Session) SaveRun(index int, keep replay.Keep) (fileName string, data []byte, err error) {
	if _, _, finished := s.Recording(index); !finished && s.app.hasWalker() {
		return "", nil, errors.New("your walk has not ended; finish it, or give up")
	} else if !finished {
		return "", nil, errors.New("the run has not finished; stop it, or wait")
	}
	all, ending := s.app.runs.All, replay.Extension
	if len(all) > 1 {
		ending = "-" + strings.Join(append([]string{string(rune('1' + index))}, fileWords(all[index].Name)...), "-") + ending
	}
	if data, err = all[index].File(); err == nil && !keep.Source {
		data, err = replay.WithoutSource(data)
	}
	if err == nil && keep.Log {
		data = slices.Concat(data, all[index].LogFile())
	}
	return s.FileName(ending), data, err
}

// FileName makes a name for a file from the maze's, with an extension such as ".png".
func (s *Session) FileName(extension string) string {
	if s.app.history == nil {
		return "maze" + extension
	}
	return fileStem(s.app.maze().Name) + extension
}

// fileStem makes the start of a file's name from a maze's.
func fileStem(mazeName string) string {
	name, edited := strings.CutSuffix(mazeName, editor.Suffix)
	words := fileWords(stem(name))
	if len(words) == 0 {
		words = []string{"maze"}
	}
	if edited {
		words = append(words, "edited")
	}
	return strings.Join(words, "-")
}

// stem returns a path without its folders, of any system, and its extension.
func stem(path string) string {
	name := path[strings.LastIndexAny(path, `/\`)+1:]
	if dot := strings.LastIndexByte(name, '.'); dot > 0 {
		return name[:dot]
	}
	return name
}

// fileWords splits a name at whatever some system forbids in a file's.
func fileWords(name string) []string {
	return strings.FieldsFunc(name, func(r rune) bool { return r <= ' ' || strings.ContainsRune(`<>:"|?*.-/\`, r) })
}
