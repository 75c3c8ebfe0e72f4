id: AVS-PROGRAM-GATHER-SCATTER-001
summary: "PROGRAM: table update"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: Loaded indices steer a gather and a scatter
given: {a0: 0x400, a1: 0x440, a2: 16}
cases:
- name: add to some entries of a table
  given: {a3: 0xb6, memory: {0x400: 1b00000026000000 2900000002000000 380000000d000000 3a0000000f000000 2500000032000000 390000001c, 0x440: 1800000020000000 000000001c000000 1400000004000000 0800000010}}
  run: |
    BSTART.TLOAD U32; C.B.DIMI 4, 2, 4; B.IOR a1, a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 4, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 4, 2, 4; B.IOR a3; B.IOT U#1, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.MSCATTER U32; C.B.DIMI 4, 2, 4; B.IOR a0; B.IOT M#1, T#1, mask=1111, <last>; C.BSTOP
  expect:
    memory: {0x400: d1000000dc000000 df00000002000000 ee000000c3000000 f0000000c5000000 db}
    tiles:
      T#1: U32 | 24 32 0 28 | 20 4 8 16
      U#1: U32 pad=0 | 58 37 27 15 | 13 38 41 56
      M#1: U32 | 240 219 209 197 | 195 220 223 238
- name: add to the large ones alone
  given: {a3: 115, a4: 29, memory: {0x400: 2b00000026000000 040000000e000000 2100000014000000 0b0000002e000000 1d0000000c000000 1a0000001f, 0x440: 1c0000000c000000 2400000008000000 2800000020000000 0000000010}}
  run: |
    BSTART.TLOAD U32; C.B.DIMI 4, 2, 4; B.IOR a1, a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 4, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 4, 2, 4; B.IOR a3; B.IOT U#1, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TCMPS, U32; B.DATR Zero, GE; C.B.DIMI 4, 2, 4; B.IOR a4; B.IOT U#1, mask=1111, <last>, ->N<128B>; C.BSTOP
    BSTART.MSCATTER.MASK U32; C.B.DIMI 4, 2, 4; B.IOR a0; B.IOT M#1, T#1, mask=1111; B.IOT N#1, mask=1111, <last>; C.BSTOP
  expect:
    memory: {0x400: 9e, 0x410: 94, 0x41c: a100000090}
    tiles:
      T#1: U32 | 28 12 36 8 | 40 32 0 16
      U#1: U32 pad=0 | 46 14 12 4 | 26 29 43 33
      M#1: U32 | 161 129 127 119 | 141 144 158 148
      N#1: PRED shape=8x4 pad=0 | 1 0 0 0 | 0 1 1 1
