//go:build !windows

package cli

// alert has nothing to add where a double click opens a terminal that stays.
func alert(error) {}
