id: PTO-AVS-TILE-CUBE-SHARED-REJECT-001
summary: "PROGRAM: TLOAD misfits, TSTORE misfits"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: Each kind of transfer has its own operands, attributes and dimensions
breaks: cube-transfer-local
given: {a0: 0x40a, a1: 8}
expect: {fault: TileLegality}
cases:
- name: TLOAD, CUBE, a Shared destination too many
  given: {memory: {0x408: a5a50dc3e136d2d8 a5a50f4dafe0b661 a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOS mask=1111, ->S1<128B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: TLOAD, CUBE, a Shared tile too many
  given: {memory: {0x408: a5a50dc3e136d2d8 a5a50f4dafe0b661 a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOS S201, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: TSTORE, CUBE, a Shared destination too many
  given: {a0: 0x43e, memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: &tile1 U16 shape=16x4 layout=CUBE_M16 | 25663 22129 16643 | 64492 30088 19373}}
  run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOS mask=1111, ->S1<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
- name: TSTORE, CUBE, a Shared tile too many
  given: {a0: 0x43e, memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile1}}
  run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>; BSTOP
