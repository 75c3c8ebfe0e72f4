id: PTO-AVS-BLOCK-TLOAD-TSTORE-CUBE-ATTRS-007
summary: "PROGRAM: TLOAD misfits, TSTORE misfits"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: Each kind of transfer has its own operands, attributes and dimensions
breaks: cube-transfer-attributes
given: {a0: 0x416, a1: 8}
expect: {fault: TileLegality}
cases:
- name: TLOAD, CUBE, B.DATR with a type
  given: {memory: {0x414: a5a5088f5d27b175 a5a50ede4620dd18 a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M16, U16, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: TLOAD, CUBE, B.DATR with a comparison
  given: {memory: {0x414: a5a5088f5d27b175 a5a50ede4620dd18 a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M16, Zero, NE; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: TLOAD, CUBE, B.DATR with a rounding mode
  given: {memory: {0x414: a5a5088f5d27b175 a5a50ede4620dd18 a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M16, Zero, RHB; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: TLOAD, CUBE, B.DATR with saturation
  given: {memory: {0x414: a5a5088f5d27b175 a5a50ede4620dd18 a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M16, Zero, sat; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: TLOAD, CUBE, B.DATR with canonical NaNs
  given: {memory: {0x414: a5a5088f5d27b175 a5a50ede4620dd18 a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M16, Zero, canonicalize; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: TSTORE, CUBE, B.DATR with a type
  given: {memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: &tile1 U16 shape=16x4 layout=CUBE_M16 | 30671 64112 21565 | 32872 20932 56465}}
  run: BSTART.TSTORE U16; B.DATR M162ND, U16, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
- name: TSTORE, CUBE, B.DATR with a comparison
  given: {memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile1}}
  run: BSTART.TSTORE U16; B.DATR M162ND, Zero, GT; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
- name: TSTORE, CUBE, B.DATR with a rounding mode
  given: {memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile1}}
  run: BSTART.TSTORE U16; B.DATR M162ND, Zero, RTZ; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
- name: TSTORE, CUBE, B.DATR with saturation
  given: {memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile1}}
  run: BSTART.TSTORE U16; B.DATR M162ND, Zero, sat; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
- name: TSTORE, CUBE, B.DATR with canonical NaNs
  given: {memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile1}}
  run: BSTART.TSTORE U16; B.DATR M162ND, Zero, canonicalize; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
