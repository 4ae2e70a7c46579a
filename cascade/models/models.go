// Package models holds the trained files that are built into the program.
// `sluice train` makes them, and NOTICE credits their sources.
//
// This package is not stable for other modules.
package models

import _ "embed" // for the directives below

// The files, embedded so that they can be read in place. Never write to them.
var (
	//go:embed lexicon.bin
	Lexicon []byte
	//go:embed tagger.bin
	Tagger []byte
	//go:embed places.bin
	Places string
	//go:embed names.bin
	Names []byte
	//go:embed grammar.bin
	Grammar []byte
	//go:embed supertagger.bin
	Supertagger []byte
	//go:embed parser.bin
	Parser []byte
	//go:embed pronouns.bin
	Pronouns []byte
	//go:embed wordtagger.bin
	WordTagger []byte
	//go:embed estimates.bin
	Estimates []byte
)
