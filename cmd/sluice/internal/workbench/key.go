package workbench

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"encoding/json/jsontext"
	"encoding/json/v2"

	"github.com/sluice-ie/sluice/cmd/sluice/internal/keyfile"
	"github.com/sluice-ie/sluice/cmd/sluice/internal/service"
	"github.com/sluice-ie/sluice/corpora/keys"
)

// openKey chooses the file for corrections: the given key if it can be edited in place, or else the workbench's own.
func (b *Workbench) openKey() (err error) {
	obstacle := errors.New("it is not a single file")
	if len(b.KeyPaths) == 1 {
		if b.keyFile, err = keyfile.New(b.KeyPaths[0], b.Reader, b.Stories); err != nil {
			return err
		}
		obstacle = b.keyFile.Editable()
	}
	if obstacle == nil {
		return nil
	}
	if b.KeyPaths != nil {
		b.keyNote = fmt.Sprintf("%s is left as it is, since %v", strings.Join(b.KeyPaths, ", "), obstacle)
		b.Log(b.keyNote)
		if b.Key != nil && b.Key.Form == keys.KeyForm {
			b.uneditable = b.Key.ByID()
		}
	}
	b.keyFile, err = keyfile.New(b.ownKeyPath(), b.Reader, b.Stories)
	return err
}

// ownKeyPath is named for a template, which is what a key is about, and outlasts the names of packs and inputs.
func (b *Workbench) ownKeyPath() string {
	var paths []string
	for _, template := range b.Pack.Templates() {
		path := filepath.Join(b.KeyFolder, url.QueryEscape(template.Name)+".jsonl")
		if _, err := os.Stat(path); err == nil {
			return path
		}
		paths = append(paths, path)
	}
	return paths[0] // a pack has a template
}

// KeyPath is the file that corrections are saved in.
func (b *Workbench) KeyPath() string { return b.keyFile.Path }

func (b *Workbench) handleKey() {
	b.Service.Handle("POST /workbench/key", asking(b.keySummary))
	b.Service.Handle("POST /workbench/key/text", asking(b.keyText))
	b.Service.Handle("POST /workbench/key/look", asking(b.lookInKey))
	b.Service.Handle("POST /workbench/key/edit", asking(b.editKey))
	b.Service.Handle("POST /workbench/key/take-in", asking(b.takeIntoKey))
}

type keySummary struct {
	keyfile.Summary
	Path string `json:"path"`
	Name string `json:"name"`
	Note string `json:"note"`
}

func (b *Workbench) keySummary(context.Context, struct{}) (keySummary, error) {
	summary, err := b.keyFile.Summary()
	return keySummary{summary, b.KeyPath(), filepath.Base(b.KeyPath()), b.keyNote}, err
}

func (b *Workbench) keyText(context.Context, struct{}) (string, error) { return b.keyFile.Text() }

// A proposal is the record that a story gets if it is accepted as it stands.
type proposal struct {
	ID     string          `json:"id"`
	Date   string          `json:"date,omitempty"`
	Text   string          `json:"text"`
	Events []proposedEvent `json:"events"`
}

type proposedEvent struct {
	Template string                 `json:"template"`
	Slots    map[string][]keys.Fill `json:"slots"`
	Status   string                 `json:"status,omitempty"`
	Optional bool                   `json:"optional,omitzero"`
}

type keyEntry struct {
	keyfile.Entry
	Given bool `json:"given"` // the proposed events are those of a key that cannot be edited
}

func (b *Workbench) lookInKey(_ context.Context, p proposal) (keyEntry, error) {
	answer, given := b.uneditable[p.ID]
	if given {
		p.Events = nil
		for _, event := range answer.Events {
			p.Events = append(p.Events, proposedEvent(event))
		}
	}
	record, err := json.Marshal(p, jsontext.AllowInvalidUTF8(true), json.Deterministic(true))
	if err != nil {
		return keyEntry{}, err
	}
	entry, err := b.keyFile.Look(string(record))
	return keyEntry{entry, given}, refusalOf(err)
}

func (b *Workbench) editKey(_ context.Context, edit keyfile.Edit) (keyfile.Entry, error) {
	entry, err := b.keyFile.Edit(edit)
	return entry, refusalOf(err)
}

func (b *Workbench) takeIntoKey(_ context.Context, records []string) (left []string, err error) {
	return b.keyFile.TakeIn(records)
}

// refusalOf marks the errors that would come again. The page repeats an edit that fails in any other way.
func refusalOf(err error) error {
	switch {
	case errors.Is(err, keyfile.ErrConflict):
		return service.Refuse(http.StatusConflict, err.Error())
	case errors.Is(err, keyfile.ErrBadEdit):
		return badQuestion(err)
	}
	return err
}
