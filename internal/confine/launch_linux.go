//go:build amd64 || arm64

package confine

import (
	"errors"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"

	"github.com/landlock-lsm/go-landlock/landlock"
	ll "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"
)

func landlockVersion() (int, error) {
	version, err := ll.LandlockGetABIVersion()
	if err != nil || version < 1 {
		return 0, errors.New("this system has no Landlock, which takes Linux 5.13 or later")
	}
	return version, nil
}

// The launcher is an init function, so that any program that links this package can be one, a test included.
// Go also keeps those on the main thread, which alone is restricted, and alone outlives the exec.
func init() {
	if len(os.Args) > 1 && os.Args[0] == launcherName {
		version, _ := strconv.Atoi(os.Args[1])
		end := slices.Index(os.Args, endOfGrants)
		fmt.Fprintln(os.Stderr, launch(version, os.Args[2:end], os.Args[end+1:]))
		os.Exit(126)
	}
}

// launch returns only if it fails.
func launch(version int, grants, program []string) error {
	ruleset, err := newRuleset(version, grants)
	if err != nil {
		return err
	}
	_ = unix.CloseRange(3, math.MaxUint32, unix.CLOSE_RANGE_CLOEXEC) // files that the user's shell left open; an old container may refuse
	if err := errors.Join(
		limitResources(),
		unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0),
		unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0),
		ll.LandlockRestrictSelf(ruleset, 0),
		unix.Close(ruleset),
		// In a container the marker is often root, who now keeps only the rights of a file's owner.
		unix.Capset(&unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, &new([2]unix.CapUserData)[0]),
		filterCalls(version),
	); err != nil {
		return err
	}
	return fmt.Errorf("%s: %w", program[0], unix.Exec(program[0], program, os.Environ()))
}

// The versions of Landlock that brought something which is relied on.
const (
	movesFiles   = 2 // between folders, which before is never allowed
	holdsSignals = 6
)

func newRuleset(version int, grants []string) (fd int, err error) {
	rules := []landlock.Rule{landlock.RWFiles(os.DevNull)}
	for _, grant := range grants {
		letter, path := grant[:1], grant[1:]
		info, err := os.Stat(path)
		switch {
		case err != nil: // it has gone, or is not ours to read
		case letter == mayWrite && version >= movesFiles:
			rules = append(rules, landlock.RWDirs(path).WithRefer())
		case letter == mayWrite:
			rules = append(rules, landlock.RWDirs(path))
		case letter == mayList:
			rules = append(rules, landlock.PathAccess(ll.AccessFSReadDir, path))
		case info.IsDir():
			rules = append(rules, landlock.RODirs(path))
		default:
			rules = append(rules, landlock.ROFiles(path))
		}
	}
	configs := []landlock.Config{landlock.V1, landlock.V2, landlock.V3, landlock.V4, landlock.V5, landlock.V6}
	fd, _, err = configs[min(version, len(configs))-1].BestEffort().NewRulesetFD(rules...)
	return fd, err
}

// limitResources stops a loop that writes to a file or starts processes before it takes the machine with it.
func limitResources() error {
	const largestFile, mostTasks = 256 << 20, 512
	var machine unix.Sysinfo_t
	err := unix.Sysinfo(&machine)
	// The limit on tasks counts all that the user has, which is at most all that the machine has.
	for resource, most := range map[int]uint64{unix.RLIMIT_FSIZE: largestFile, unix.RLIMIT_CORE: 0, unix.RLIMIT_NPROC: uint64(machine.Procs) + mostTasks} {
		var old unix.Rlimit
		err = errors.Join(err, unix.Getrlimit(resource, &old))
		err = errors.Join(err, unix.Setrlimit(resource, &unix.Rlimit{Cur: min(most, old.Cur), Max: min(most, old.Max)}))
	}
	return err
}
