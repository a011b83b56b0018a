package nn

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
)

// A weights file is a header, the model's Params as 32-bit floats, and a CRC-32
// of both, all little-endian. The version changes whenever the layers or the
// meaning of an input does.
const (
	fileVersion = 2
	fileMagic   = "hexnet\n"
)

// columnsByVersion counts the columns of heads. Version 1 has only the policy and the value.
var columnsByVersion = map[uint8]int{1: 1, fileVersion: headColumns}

type fileHeader struct {
	Version          uint8
	Magic            [len(fileMagic)]byte
	Blocks, Channels uint16
}

// MarshalBinary returns the model as a weights file.
func (m *Model) MarshalBinary() ([]byte, error) {
	data, err := binary.Append(nil, binary.LittleEndian, fileHeader{
		Version:  fileVersion,
		Magic:    [len(fileMagic)]byte([]byte(fileMagic)),
		Blocks:   uint16(m.Shape.Blocks),
		Channels: uint16(m.Shape.Channels),
	})
	if err != nil {
		return nil, err
	}
	if data, err = binary.Append(data, binary.LittleEndian, m.Params); err != nil {
		return nil, err
	}
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data)), nil
}

// ParseModel reads a weights file.
func ParseModel(data []byte) (*Model, error) {
	var header fileHeader
	start, err := binary.Decode(data, binary.LittleEndian, &header)
	if err != nil || string(header.Magic[:]) != fileMagic {
		return nil, errors.New("not a weights file")
	}
	columns, known := columnsByVersion[header.Version]
	if !known {
		return nil, fmt.Errorf("the weights file has version %d, and this program reads 1 to %d",
			header.Version, fileVersion)
	}
	shape := Shape{Blocks: int(header.Blocks), Channels: int(header.Channels)}
	if err := shape.Check(); err != nil {
		return nil, err
	}
	m := newModel(shape, columns)
	end := start + binary.Size(m.Params)
	if len(data) != end+crc32.Size || binary.LittleEndian.Uint32(data[end:]) != crc32.ChecksumIEEE(data[:end]) {
		return nil, errors.New("the weights file is damaged or cut short")
	}
	if _, err := binary.Decode(data[start:end], binary.LittleEndian, m.Params); err != nil {
		return nil, err
	}
	for _, w := range m.Params {
		if math.IsNaN(float64(w)) || math.IsInf(float64(w), 0) {
			return nil, errors.New("the weights file holds a weight that is not a number")
		}
	}
	full := NewModel(shape)
	for i, l := range m.Layers {
		full.Layers[i].copyFrom(l)
	}
	return full, nil
}
