package views

// A digest is a checksum, the same on every server.
type digest uint32

// short keeps the 24 bits that a page carries. If two collide, a part of one page
// is out of date until it next changes.
func (d digest) short() digest { return (d>>24 ^ d) & 0xffffff }

func digestOf(texts ...string) digest { return digest(2166136261).with(texts...) }

func (d digest) with(texts ...string) digest {
	for _, text := range texts {
		for i := range len(text) {
			d = d.withBytes(text[i])
		}
		d = d.withBytes(0)
	}
	return d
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

// withBytes is FNV-1a, written out because hash/fnv would allocate for each of many short texts.
func (d digest) withBytes(data ...byte) digest {
	for _, b := range data {
		d = (d ^ digest(b)) * 16777619
	}
	return d
}
