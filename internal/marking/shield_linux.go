package marking

import "golang.org/x/sys/unix"

// shield keeps the other programs of our user, unless that is root, from our memory and our open files.
// So a hand-in that is not confined still cannot write to our standard output, where its marks may be going.
func shield() error { return unix.Prctl(unix.PR_SET_DUMPABLE, 0, 0, 0, 0) }
