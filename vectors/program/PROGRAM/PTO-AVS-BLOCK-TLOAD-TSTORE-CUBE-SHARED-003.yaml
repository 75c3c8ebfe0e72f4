id: PTO-AVS-BLOCK-TLOAD-TSTORE-CUBE-SHARED-003
summary: "PROGRAM: TLOAD misfits, TSTORE misfits"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: Each kind of transfer has its own operands, attributes and dimensions
breaks: cube-transfer-local
given: {a0: 0x43a, a1: 8}
expect: {fault: TileLegality}
cases:
- name: TLOAD, CUBE, a Shared destination too many
  given: {memory: {0x438: a5a52c31bd305712 a5a56f74ee86f5ae a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOS mask=1111, ->S1<128B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: TLOAD, CUBE, a Shared tile too many
  given: {memory: {0x438: a5a52c31bd305712 a5a56f74ee86f5ae a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOS S201, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: TSTORE, CUBE, a Shared destination too many
  given: {a0: 0x426, memory: {0x424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: &tile1 U16 shape=16x4 layout=CUBE_M16 | 6039 14668 42510 | 8950 29794 41567}}
  run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOS mask=1111, ->S1<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
- name: TSTORE, CUBE, a Shared tile too many
  given: {a0: 0x426, memory: {0x424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile1}}
  run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>; BSTOP
