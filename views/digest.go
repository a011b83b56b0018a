package views

import "hash/crc32"

// A digest is a checksum, the same on every server.
type digest uint32

// short keeps the 24 bits that a page carries. If two collide, a part of one page
// is out of date until it next changes.
func (d digest) short() digest { return d & 0xffffff }

func digestOf(texts ...string) digest { return digest(0).with(texts...) }

func (d digest) with(texts ...string) digest {
	data := make([]byte, 0, 256)
	for _, text := range texts {
		data = append(append(data, text...), 0)
	}
	return d.withBytes(data...)
}

func (d digest) withFlags(flags ...bool) digest {
	var bits byte
	for i, set := range flags {
		if set {
			bits |= 1 << i
		}
	}
	return d.withBytes(bits)
}

func (d digest) withBytes(data ...byte) digest {
	return digest(crc32.Update(uint32(d), crc32.IEEETable, data))
}
