package news

import (
	"bytes"
	"errors"
	"strconv"

	"encoding/json/jsontext"

	"github.com/sluice-ie/sluice/corpora/internal/textfile"
)

// A splitter cuts JSON values without copying them.
type splitter struct {
	decoder jsontext.Decoder
	input   bytes.Buffer
}

func (s *splitter) enter(value []byte) jsontext.Kind {
	s.input = *bytes.NewBuffer(value) // the decoder reads a Buffer in place
	s.decoder.Reset(&s.input, textfile.HalfCharacters)
	open, _ := s.decoder.ReadToken() // a failure has no kind
	return open.Kind()
}

func (s *splitter) next(whole []byte) (jsontext.Value, error) {
	value, err := s.decoder.ReadValue()
	end := int(s.decoder.InputOffset())
	return whole[end-len(value) : end], err
}

// split cuts an object into its members, as far as it can, and puts a prefix before their names.
func (s *splitter) split(object []byte, prefix string, into *members) error {
	if s.enter(object) != '{' {
		return notObject(object)
	}
	for s.decoder.PeekKind() != '}' {
		token, err := s.decoder.ReadToken()
		if err != nil {
			return textfile.BrokenJSON(err)
		}
		name := prefix + token.String()
		value, err := s.next(object)
		if err != nil {
			return textfile.BrokenJSON(err)
		}
		into.add(name, value)
	}
	if rest := bytes.TrimSpace(object[s.decoder.InputOffset():]); string(rest) != "}" {
		return errors.New("more follows the object; JSON Lines has one {...} on each line")
	}
	return nil
}

func (s *splitter) splitList(list []byte, into *members) {
	s.enter(list)
	for item, err := s.next(list); err == nil; item, err = s.next(list) {
		into.add(strconv.Itoa(len(into.names)), item)
	}
}
