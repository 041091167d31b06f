package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// papers gives what an archive holds beside the program: the manual, and the
// licences of the libraries that are compiled in.
func papers() ([]file, error) {
	readme, _ := filepath.Glob("README.md")
	manual, _ := filepath.Glob("docs/*.*")
	var files []file
	for _, name := range append(readme, manual...) {
		data, err := os.ReadFile(name)
		if err != nil {
			return nil, err
		}
		files = append(files, file{filepath.ToSlash(name), data, 0o644})
	}
	licences, err := licences()
	return append(files, file{"THIRD-PARTY.txt", licences, 0o644}), err
}

func licences() ([]byte, error) {
	const eachLibrary = `{{if .Standard}}Go {{.Root}}{{else if not .Module.Main}}{{.Module.Path}} {{.Module.Dir}}{{end}}`
	list := exec.Command("go", "list", "-deps", "-f", eachLibrary, "./cmd/dots")
	list.Env, list.Stderr = append(os.Environ(), "GOOS=windows"), os.Stderr // which uses the most
	listed, err := list.Output()
	if err != nil {
		return nil, err
	}
	var text []byte
	for _, library := range slices.Compact(slices.Sorted(strings.Lines(string(listed)))) {
		name, folder, _ := strings.Cut(strings.TrimSpace(library), " ")
		found, _ := filepath.Glob(filepath.Join(folder, "LICEN[CS]E*"))
		if len(found) == 0 {
			// Some systems' packages of Go keep its licence elsewhere.
			fmt.Fprintf(os.Stderr, "warning: %s has no licence file in %s\n", name, folder)
			continue
		}
		licence, err := os.ReadFile(found[0])
		if err != nil {
			return nil, err
		}
		text = fmt.Appendf(text, "===== %s =====\n\n%s\n", name, licence)
	}
	return text, nil
}
