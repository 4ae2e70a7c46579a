// Package packs holds the files of the built-in packs.
//
// This package is not stable for other modules.
package packs

import "embed"

// Files has a folder for each pack.
//
//go:embed */*
var Files embed.FS
