//go:build !linux

package marking

func shield() error { return nil }
