// Package confine starts a program that can read only some folders, write only in one, and reach neither
// the network nor another process. That takes Linux 5.13 or later, with Landlock on.
//
// A process cannot be confined from outside. So this program starts itself again as a launcher,
// which gives up its rights and then becomes the other program.
package confine

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// Rules say what a program may read, besides the system's libraries. Paths that do not exist are passed over.
type Rules struct {
	// Read has files and folders.
	Read []string
	// Search has folders that must also be listed, even if that shows the names of what is hidden in them.
	Search []string
	// Hide has what cannot be read though it lies in a folder that can. A path of Read or Search within it still can.
	Hide []string
}

// system has patterns for what a dynamically linked program needs in order to start. /proc is not among them.
var system = []string{
	"/lib*", "/usr/lib*", "/usr/local/lib*", "/usr/share", "/nix/store", "/gnu/store", "/home/linuxbrew/.linuxbrew",
	"/etc/ld.so.cache", "/etc/localtime", "/dev/zero", "/dev/random", "/dev/urandom",
}

// The launcher's arguments are the version of Landlock, then grants, then endOfGrants and the program's own.
// A grant is one of the three letters, and a path.
const (
	launcherName = "lampless-confine"
	mayRead      = "r"
	mayList      = "l"
	mayWrite     = "w"
	endOfGrants  = "--"
)

// Launcher starts programs under some rules.
type Launcher struct {
	version int // of Landlock
	grants  []string
}

// New returns a launcher, or says why this system cannot confine a program.
func New(rules Rules) (*Launcher, error) {
	version, err := landlockVersion()
	if err != nil {
		return nil, err
	}
	l, hidden, read := &Launcher{version: version}, resolve(rules.Hide), slices.Concat(rules.Read, rules.Search)
	for _, pattern := range system {
		matches, _ := filepath.Glob(pattern)
		read = append(read, matches...)
	}
	for _, path := range resolve(read) {
		l.grantAround(path, hidden)
	}
	for _, path := range resolve(rules.Search) {
		if info, err := os.Stat(path); err == nil && info.IsDir() && !slices.Contains(hidden, path) {
			l.grants = append(l.grants, mayList+path)
		}
	}
	return l, nil
}

// grantAround lets all of path be read but what is hidden. Landlock has no rule that denies, so a folder
// with something hidden in it is granted entry by entry. A link needs no grant: what counts is where it leads.
func (l *Launcher) grantAround(path string, hidden []string) {
	within := strings.TrimSuffix(path, "/") + "/"
	switch {
	case slices.Contains(hidden, path):
	case slices.ContainsFunc(hidden, func(h string) bool { return strings.HasPrefix(h, within) }):
		entries, _ := os.ReadDir(path)
		for _, entry := range entries {
			if entry.Type()&os.ModeSymlink == 0 {
				l.grantAround(within+entry.Name(), hidden)
			}
		}
	default:
		l.grants = append(l.grants, mayRead+path)
	}
}

// resolve returns the true, absolute paths of those that exist, each once.
func resolve(paths []string) (resolved []string) {
	for _, path := range paths {
		path, _ = filepath.Abs(path)
		if path, err := filepath.EvalSymlinks(path); err == nil {
			resolved = append(resolved, path)
		}
	}
	slices.Sort(resolved)
	return slices.Compact(resolved)
}

// Confine changes a command that is yet to start, so that it runs under the rules and may write only in one folder.
// Whatever it starts stays in its process group, and becomes its child if orphaned.
func (l *Launcher) Confine(cmd *exec.Cmd, folder string) {
	cmd.Args = slices.Concat([]string{launcherName, strconv.Itoa(l.version)}, l.grants, []string{mayWrite + folder, endOfGrants, cmd.Path}, cmd.Args[1:])
	cmd.Path = "/proc/self/exe"
}
