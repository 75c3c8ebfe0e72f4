id: PTO-AVS-BLOCK-TLOAD-CUBE-DTYPE-005
summary: "BSTART.TLOAD: cells"
instruction: BSTART.TLOAD
origin: avs fill, with the model's results
rule: A CUBE tile has the cells of 128 bytes that cover its valid region, whatever its size
breaks: cube-holds-type
given: {a0: 0x400, a1: 2}
expect: {fault: TileLegality}
cases:
- name: FP64 is refused
  given: {memory: {0x3ff: a571a5}}
  run: BSTART.TLOAD FP64; B.DATR ND2M32, Zero; C.B.DIMI 1, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: HiF4X2 is refused
  given: {memory: {0x3ff: a520a5}}
  run: BSTART.TLOAD HiF4X2; B.DATR ND2M32, Zero; C.B.DIMI 1, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: S64 is refused
  given: {memory: {0x3ff: a5c2a5}}
  run: BSTART.TLOAD S64; B.DATR ND2M32, Zero; C.B.DIMI 1, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: U64 is refused
  given: {memory: {0x3ff: a5d5a5}}
  run: BSTART.TLOAD U64; B.DATR ND2M32, Zero; C.B.DIMI 1, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: a B.DATR that names FP64
  breaks: cube-transfer-attributes
  given: {a0: 0x406, a1: 8, memory: {0x404: a5a5521f38e402d1 a5a5d9bfa2be0e60 a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2N8, FP64, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
