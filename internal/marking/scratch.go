package marking

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"lampless/course/handin"
)

// scratch is the temporary folder of one hand-in. It is a root, so that no link which the hand-in makes there leads us outside.
type scratch struct {
	*os.Root
	files []handin.File    // of the copy
	fresh map[string]stamp // all that the folder held once the copy was made
}

// stamp is what changes when a file does.
type stamp struct {
	mode           fs.FileMode
	size, modified int64
}

// workName is the folder within it that stands for the hand-in's own.
const workName = "handin"

func newScratch() (*scratch, error) {
	dir, err := os.MkdirTemp("", "lampless-")
	if err != nil {
		return nil, err
	}
	dir, _ = filepath.Abs(dir)
	root, err := os.OpenRoot(dir)
	return &scratch{Root: root}, err
}

// path returns that of a file of the copy.
func (s *scratch) path(name string) string { return filepath.Join(s.Name(), workName, name) }

// reset leaves nothing but a fresh copy of some files. The folder itself stays, since the right to write is tied to it.
// Most runs change nothing, and then nothing is copied.
func (s *scratch) reset(files []handin.File) (err error) {
	if slices.Equal(files, s.files) && maps.Equal(s.survey(), s.fresh) {
		return nil
	}
	s.files, err = nil, s.empty()
	for i := 0; err == nil && i < len(files); i++ {
		err = s.copy(files[i])
	}
	if err == nil {
		s.files, s.fresh = files, s.survey()
	}
	return err
}

// copy dates a file long ago, so that any writing shows, however coarse the clock. It passes over a name that this system forbids.
func (s *scratch) copy(file handin.File) error {
	name, err := filepath.Localize(path.Join(workName, file.Name))
	if err != nil {
		return nil
	}
	data, err := file.Read()
	if err == nil {
		longAgo := time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
		err = cmp.Or(s.MkdirAll(filepath.Dir(name), 0o700), s.WriteFile(name, data, 0o600), s.Chtimes(name, longAgo, longAgo))
	}
	if err != nil {
		return fmt.Errorf("%s cannot be copied: %w", file.Path(), err)
	}
	return nil
}

func (s *scratch) survey() map[string]stamp {
	stamps := map[string]stamp{}
	_ = fs.WalkDir(s.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		if stamps[name] = (stamp{}); err == nil {
			if info, err := entry.Info(); err == nil {
				stamps[name] = stamp{info.Mode(), info.Size(), info.ModTime().UnixNano()}
			}
		}
		return nil
	})
	return stamps
}

func (s *scratch) empty() (err error) {
	entries, _ := fs.ReadDir(s.FS(), ".")
	for _, entry := range entries {
		if s.RemoveAll(entry.Name()) != nil {
			s.unlock(entry.Name())
			err = errors.Join(err, s.RemoveAll(entry.Name()))
		}
	}
	return err
}

// unlock is for folders that were made so that they cannot be listed.
func (s *scratch) unlock(dir string) {
	_ = fs.WalkDir(s.FS(), dir, func(path string, entry fs.DirEntry, _ error) error {
		if entry != nil && entry.IsDir() {
			_ = s.Chmod(path, 0o700)
		}
		return nil
	})
}

func (s *scratch) remove() {
	_ = s.empty()
	_ = s.Close()
	_ = os.Remove(s.Name())
}

// withoutFolders takes the marker's folders out of a text that is for the student.
func (s *scratch) withoutFolders(text string) string {
	const separator = string(filepath.Separator)
	text = strings.ReplaceAll(text, s.path("")+separator, "")
	if home, err := os.UserHomeDir(); err == nil && home != separator {
		text = strings.ReplaceAll(text, home+separator, "~"+separator)
	}
	return text
}
