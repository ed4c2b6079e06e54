package marking

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"lampless/internal/marking/handin"
)

// scratch is the temporary folder of one hand-in. It is a root, so that no link which the hand-in makes there leads us outside.
type scratch struct{ *os.Root }

// workName is the folder within it that stands for the hand-in's own.
const workName = "handin"

func newScratch() (s scratch, err error) {
	dir, err := os.MkdirTemp("", "lampless-")
	if err == nil {
		dir, _ = filepath.Abs(dir)
		s.Root, err = os.OpenRoot(dir)
	}
	return s, err
}

func (s scratch) work() string { return filepath.Join(s.Name(), workName) }

// reset leaves nothing but a fresh copy of a hand-in. The folder itself stays, since the right to write is tied to it.
func (s scratch) reset(h handin.Handin) error {
	if err := s.empty(); err != nil {
		return err
	}
	return h.CopyTo(s.Root, workName)
}

func (s scratch) empty() (err error) {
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
func (s scratch) unlock(dir string) {
	_ = fs.WalkDir(s.FS(), dir, func(path string, entry fs.DirEntry, _ error) error {
		if entry != nil && entry.IsDir() {
			_ = s.Chmod(path, 0o700)
		}
		return nil
	})
}

func (s scratch) remove() {
	_ = s.empty()
	_ = s.Close()
	_ = os.Remove(s.Name())
}

// withoutFolders takes the marker's folders out of a text that is for the student.
func (s scratch) withoutFolders(text string) string {
	const separator = string(filepath.Separator)
	text = strings.ReplaceAll(text, s.work()+separator, "")
	if home, err := os.UserHomeDir(); err == nil && home != separator {
		text = strings.ReplaceAll(text, home+separator, "~"+separator)
	}
	return text
}
