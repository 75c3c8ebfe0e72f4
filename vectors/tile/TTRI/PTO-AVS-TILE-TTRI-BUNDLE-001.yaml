id: PTO-AVS-TILE-TTRI-BUNDLE-001
summary: "TTRI: defaults"
instruction: TTRI
origin: avs fill, with the model's results
rule: What a bundle leaves out has its default, or else is missed
expect: {fault: TileLegality}
cases:
- name: no LB0 for one element
  tags: [default-dimensions]
  breaks: lb0-given
  given: {a0: -1, a1: 1}
  run: BSTART.SFU TTRI, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: LB0 alone
  tags: [default-dimensions]
  given: {a0: 3}
  run: BSTART.SFU TTRI, S16; C.B.DIMI 4, ->LB0; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 | 1*4}}
- name: no dimensions
  tags: [default-dimensions]
  breaks: lb0-given
  given: {a0: 1}
  run: BSTART.SFU TTRI, S16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: LB0 of zero for one element
  breaks: dimensions-nonzero
  given: {a0: -1, a1: 1}
  run: BSTART.SFU TTRI, S16; C.B.DIMI 0, 1, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: LB1 of zero for one element
  breaks: dimensions-nonzero
  given: {a0: -1, a1: 1}
  run: BSTART.SFU TTRI, S16; C.B.DIMI 1, 0, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: LB2 of zero for one element
  breaks: dimensions-nonzero
  given: {a0: -1, a1: 1}
  run: BSTART.SFU TTRI, S16; C.B.DIMI 1, 1, 0; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: no B.IOR
  run: BSTART.SFU TTRI, S16; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 | 1 0 0 | 1 1 0}}
- name: only the first GPR
  given: {a0: 2}
  run: BSTART.SFU TTRI, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 | 1 1 1 | 1 1 1}}
