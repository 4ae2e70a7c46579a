package main

import (
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sluice-ie/sluice/cascade/jsonout"
	"github.com/sluice-ie/sluice/patterns/engine"
)

//go:embed starter.toml
var starterPack string

func newInitCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "init NAME",
		Short: "Write a small working pack to start from",
		Long: `Init makes the folder NAME, with a commented pack.toml that passes sluice check,
and the JSON Schema that lets an editor complete and check it.`,
		Example: "  sluice init recalls && sluice check ./recalls",
		Args:    cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			folder, err := newFolder(args[0])
			if err != nil {
				return err
			}
			pack := strings.Replace(starterPack, `"NAME"`, string(jsonout.AppendString(nil, filepath.Base(folder))), 1)
			if err := errors.Join(
				os.WriteFile(filepath.Join(folder, "pack.toml"), []byte(pack), 0o666),
				os.WriteFile(filepath.Join(folder, "pack.schema.json"), []byte(engine.JSONSchema), 0o666),
			); err != nil {
				return err
			}
			complain(os.Stderr, fmt.Sprintf("wrote %s; next, run: sluice check %s", filepath.Join(args[0], "pack.toml"), asPackPath(args[0])))
			return nil
		},
	}
}

// newFolder makes a folder, or accepts an empty one, and gives its absolute path.
func newFolder(path string) (string, error) {
	switch entries, err := os.ReadDir(path); {
	case path == "":
		return "", usageError{errors.New("the folder needs a name")}
	case len(entries) > 0 || err != nil && !errors.Is(err, fs.ErrNotExist):
		return "", usageError{fmt.Errorf("%s is already there; choose another name, or an empty folder", path)}
	}
	if err := os.MkdirAll(path, 0o777); err != nil {
		return "", err
	}
	return filepath.Abs(path)
}

// asPackPath keeps a folder from being taken for the built-in pack of its name.
func asPackPath(path string) string {
	if filepath.Base(path) == path && path != "." {
		return "./" + path
	}
	return path
}
