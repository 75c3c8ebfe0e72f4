id: PTO-AVS-BLOCK-TLOAD-TSTORE-CUBE-DIMENSIONS-001
summary: "PROGRAM: TLOAD misfits, TSTORE misfits"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: Each kind of transfer has its own operands, attributes and dimensions
breaks: cube-transfer-no-lb2
given: {a0: 0x432, a1: 8}
expect: {fault: TileLegality}
cases:
- name: TLOAD, CUBE, LB2 of 2
  given: {memory: {0x430: a5a53e61c031889f a5a5e02601ea295c a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: TLOAD, CUBE, LB2 of 6
  given: {memory: {0x430: a5a53e61c031889f a5a5e02601ea295c a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2, 6; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: TLOAD, CUBE, LB0 of twice as much
  breaks: destination-whole-rows
  given: {memory: {0x430: a5a53e61c031889f a5a5e02601ea295c a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 6, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: TileAllocation}
- name: TLOAD, CUBE, LB1 of zero
  breaks: cube-transfer-dimensions
  given: {memory: {0x430: a5a53e61c031889f a5a5e02601ea295c a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 0; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: TLOAD, CUBE, LB2 of one
  given: {memory: {0x430: a5a53e61c031889f a5a5e02601ea295c a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: TSTORE, CUBE, LB0 of 2
  breaks: cube-store-region
  given: {a0: 0x406, memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: &tile1 U16 shape=16x4 layout=CUBE_M16 | 58246 24928 57752 | 15447 1111 62161}}
  run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 2, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
- name: TSTORE, CUBE, LB2 of 6
  given: {a0: 0x406, memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile1}}
  run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 2, 6; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
- name: TSTORE, CUBE, LB0 of twice as much
  breaks: cube-store-region
  given: {a0: 0x406, memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile1}}
  run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 6, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
- name: TSTORE, CUBE, LB1 of one more
  breaks: cube-store-region
  given: {a0: 0x406, memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile1}}
  run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 3; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
- name: TSTORE, CUBE, LB2 of one
  given: {a0: 0x406, memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile1}}
  run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 2, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
