package output

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/doublecross-dots/doublecross/lessons"
)

// CheckApart refuses an output folder that holds the course, or a part of it.
func CheckApart(folder, course string) error {
	if holds(folder, course) {
		return fmt.Errorf("%s: this folder holds the course's sources; choose another for the site with --out", folder)
	}
	if _, err := os.Stat(filepath.Join(folder, lessons.BuildRecord)); err == nil || !holds(course, folder) {
		return nil
	}
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		// A host's own files, such as CNAME, have no extension.
		if entry.Name()[0] != '.' && (entry.IsDir() || filepath.Ext(entry.Name()) != "") {
			return fmt.Errorf("%s: this folder holds some of the course's sources, such as %s; choose a new folder for the site with --out",
				folder, entry.Name())
		}
	}
	return nil
}

// holds reports whether inner is outer or lies within it, whatever links lead to either.
func holds(outer, inner string) bool {
	outerInfo, err := os.Stat(outer)
	if err != nil {
		return false
	}
	inner, _ = filepath.Abs(inner)
	if inner, err = filepath.EvalSymlinks(inner); err != nil {
		return false
	}
	for ; ; inner = filepath.Dir(inner) {
		if info, err := os.Stat(inner); err == nil && os.SameFile(info, outerInfo) {
			return true
		}
		if inner == filepath.Dir(inner) {
			return false
		}
	}
}
