package timeline

import (
	"errors"
	"strings"

	"lampless/bitmap/format"
)

// Save returns the maze as a file in one of [MazeStatus.Formats], or for "" in the
// one that holds all of it, with a name for the file. Send [Saved] once it is written.
func (s *Session) Save(formatName string) (fileName string, data []byte, warnings []string, err error) {
	if s.maze == nil {
		return "", nil, nil, errors.New("there is no maze to save")
	}
	if formatName == "" {
		formatName = format.For(s.maze.world)[0]
	}
	data, warnings, err = format.Write(s.maze.world, formatName)
	return s.FileName(format.Extension(formatName)), data, warnings, err
}

// FileName makes a name for a file from the maze's, with an extension such as ".png".
func (s *Session) FileName(extension string) string {
	name := s.editing.opened.name
	name = name[strings.LastIndexAny(name, `/\`)+1:]
	if dot := strings.LastIndexByte(name, '.'); dot > 0 {
		name = name[:dot]
	}
	words := strings.FieldsFunc(name, func(r rune) bool { return r <= ' ' || strings.ContainsRune(`<>:"|?*.-`, r) })
	if len(words) == 0 {
		words = []string{"maze"}
	}
	if s.maze != s.editing.opened {
		words = append(words, "edited")
	}
	return strings.Join(words, "-") + extension
}
