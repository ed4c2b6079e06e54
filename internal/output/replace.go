package output

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Replace is [os.WriteFile] by way of a temporary file beside path. An existing
// file keeps its permissions, and a symbolic link stays one.
func Replace(path string, data []byte) error { return named(path, replace(path, data)) }

// probe returns the error that [Replace] would meet for want of a folder or a permission. It changes nothing.
func probe(path string) error {
	if inPlace(path) {
		return nil
	}
	temp, _, err := createBeside(path)
	if err == nil {
		err = cmp.Or(temp.Close(), os.Remove(temp.Name()))
	}
	return named(path, err)
}

// named puts path in an error, where the temporary file's name would only confuse.
func named(path string, err error) error {
	if err == nil {
		return nil
	}
	return &fs.PathError{Op: "write", Path: path, Err: cmp.Or(errors.Unwrap(err), err)}
}

// inPlace reports whether path must not be renamed over: a device, a pipe, or a link to a file that is yet to be made.
func inPlace(path string) bool {
	if info, err := os.Stat(path); err == nil {
		return !info.Mode().IsRegular()
	}
	_, err := os.Readlink(path)
	return err == nil
}

func replace(path string, data []byte) error {
	if inPlace(path) {
		return os.WriteFile(path, data, 0o666)
	}
	temp, target, err := createBeside(path)
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name())
	_, err = temp.Write(data)
	if err := cmp.Or(err, temp.Sync(), temp.Close()); err != nil {
		return err
	}
	return os.Rename(temp.Name(), target)
}

// createBeside makes the file that is to take the place of target, which is where path leads.
func createBeside(path string) (temp *os.File, target string, err error) {
	old, err := os.Stat(path)
	if target = path; err == nil {
		if old.Mode().Perm()&0o200 == 0 {
			return nil, "", fs.ErrPermission
		}
		if target, err = filepath.EvalSymlinks(path); err != nil {
			return nil, "", err
		}
	}
	dir, _ := filepath.Split(target) // which, unlike Dir, leaves a .. that follows a link
	temp, err = os.OpenFile(dir+".lampless-"+rand.Text(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil && old != nil {
		// Some file systems have no permissions, which is no reason to lose the data.
		_ = temp.Chmod(old.Mode().Perm())
	}
	return temp, target, err
}
