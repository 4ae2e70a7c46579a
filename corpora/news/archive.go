package news

import (
	"archive/tar"
	"archive/zip"
	"bufio"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/sluice-ie/sluice/corpora/input"
	"github.com/sluice-ie/sluice/corpora/internal/textfile"
	"github.com/sluice-ie/sluice/corpora/internal/xlsx"
)

// mostNested is how many archives a file may be inside.
const mostNested = 4

var (
	errNested    = fmt.Errorf("archives are nested more than %d deep; unpack it first", mostNested)
	errEncrypted = errors.New("it is encrypted; unpack it first, with its password")
)

// A budget stops an archive that grows out of all proportion. The archives inside it share it,
// or each could multiply the size again.
type budget struct {
	packed              textfile.Counter // what has been read of the outermost file
	unpacked, allowance int64
}

func (b *budget) spend(bytes int64) { b.unpacked += bytes }

func (b *budget) isSpent() bool {
	return b.unpacked > b.allowance && b.unpacked > textfile.MaxExpansion*b.packed.Bytes
}

// A charged reader takes what it reads from a budget.
type charged struct {
	io.Reader
	*budget
}

func (c charged) Read(p []byte) (int, error) {
	if c.isSpent() {
		return 0, textfile.ErrExpands
	}
	n, err := c.Reader.Read(p)
	c.spend(int64(n))
	return n, err
}

func (f *file) readTar(source *bufio.Reader) error {
	if f.depth == mostNested {
		return errNested
	}
	archive := tar.NewReader(source)
	for !f.stopped {
		header, err := archive.Next()
		switch {
		case f.budget.isSpent():
			return errRestExpands
		case errors.Is(err, io.EOF):
			_, err = io.Copy(io.Discard, source) // any compression has its checksum at the very end
			return err
		case err != nil:
			return fmt.Errorf("the tar archive is damaged or cut short, so the rest is not read: %w", err)
		}
		switch header.Typeflag {
		case tar.TypeReg, tar.TypeGNUSparse:
			f.readMember(header.Name, func() (io.ReadCloser, error) { return io.NopCloser(archive), nil })
		case tar.TypeLink, tar.TypeSymlink:
			f.Notes.add(passedOverLink, f.memberName(header.Name))
		}
	}
	return nil
}

const (
	passedOverLink = "passed over: a link in an archive"
	noFiles        = "the archive holds no files"
)

var errRestExpands = fmt.Errorf("the rest is not read: %w", textfile.ErrExpands)

// readZIP reads an archive, or the workbook that it turns out to be.
func (f *file) readZIP(whole *io.SectionReader) error {
	archive, err := zip.NewReader(whole, whole.Size())
	if err != nil {
		return fmt.Errorf("the ZIP archive or workbook is damaged or cut short: %w", err)
	}
	for _, member := range archive.File {
		if member.Name == xlsx.MainPart {
			f.whyEmpty = "no sheet has rows under a header"
			return f.readWorkbook(archive)
		}
	}
	if err := refuseZippedDocument(archive); err != nil {
		return err
	}
	if f.depth == mostNested {
		return errNested
	}
	for _, member := range archive.File {
		switch {
		case f.stopped:
			return nil
		case f.budget.isSpent():
			return errRestExpands
		case member.Mode().IsRegular():
			f.readMember(member.Name, func() (io.ReadCloser, error) { return openZipped(member) })
		case !member.Mode().IsDir():
			f.Notes.add(passedOverLink, f.memberName(member.Name))
		}
	}
	return nil
}

func openZipped(member *zip.File) (io.ReadCloser, error) {
	const encryptedFlag = 1
	if member.Flags&encryptedFlag != 0 {
		return nil, errEncrypted
	}
	source, err := member.Open()
	if errors.Is(err, zip.ErrAlgorithm) {
		err = fmt.Errorf("ZIP's compression method %d is not supported; unpack it first", member.Method)
	}
	return source, err
}

// readMember reads a file of an archive as if the archive were a folder.
func (f *file) readMember(name string, open func() (io.ReadCloser, error)) {
	member := f.part(f.memberName(name))
	defer member.release()
	if slices.ContainsFunc(strings.Split(strings.TrimPrefix(member.name, f.name), "/"), input.IsLitter) {
		return
	}
	source, err := open()
	if err == nil {
		defer source.Close()
		err = member.read(charged{source, f.budget})
	}
	member.refuse(err)
}

func (f *file) memberName(name string) string {
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // ZIP's own encoding, in which every byte is valid
	}
	return f.name + path.Clean("/"+strings.ReplaceAll(name, `\`, "/"))
}

// part makes a file of something inside this one: a member of an archive, or a sheet.
func (f *file) part(name string) *file {
	return &file{Reader: f.Reader, name: name, depth: f.depth + 1, budget: f.budget, yield: f.pass}
}
