id: PTO-AVS-TILE-TCI-BUNDLE-001
summary: "TCI: defaults"
instruction: TCI
origin: avs fill, with the model's results
rule: What a bundle leaves out has its default, or else is missed
expect: {fault: TileLegality}
cases:
- name: no LB0 for one element
  tags: [default-dimensions]
  breaks: lb0-given
  given: {a0: 0xdb30b0dd1ae50011, a1: 1}
  run: BSTART.SFU TCI, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: LB0 alone
  tags: [default-dimensions]
  given: {a0: 0x676fc115da0dfffb, a1: 1}
  run: BSTART.SFU TCI, S16; C.B.DIMI 4, ->LB0; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 | -5 -6 -7 -8}}
- name: no dimensions
  tags: [default-dimensions]
  breaks: lb0-given
  given: {a0: 0xf33f2b3654df0036, a1: 1}
  run: BSTART.SFU TCI, S16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: LB0 of zero for one element
  breaks: dimensions-nonzero
  given: {a0: 0xdb30b0dd1ae50011, a1: 1}
  run: BSTART.SFU TCI, S16; C.B.DIMI 0, 1, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: LB1 of zero for one element
  breaks: dimensions-nonzero
  given: {a0: 0xdb30b0dd1ae50011, a1: 1}
  run: BSTART.SFU TCI, S16; C.B.DIMI 1, 0, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: LB2 of zero for one element
  breaks: dimensions-nonzero
  given: {a0: 0xdb30b0dd1ae50011, a1: 1}
  run: BSTART.SFU TCI, S16; C.B.DIMI 1, 1, 0; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: no B.IOR
  run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 | 0 1 2}}
- name: only the first GPR
  given: {a0: 2}
  run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 | 2 3 4}}
