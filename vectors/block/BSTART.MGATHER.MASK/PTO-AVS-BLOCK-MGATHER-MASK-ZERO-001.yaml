id: PTO-AVS-BLOCK-MGATHER-MASK-ZERO-001
summary: "BSTART.MGATHER.MASK: zero mask, cancelled"
instruction: BSTART.MGATHER.MASK
origin: avs fill, with the model's results
given: {a0: 0x416, tiles: {T#1: U32 | 14 2 6 | 10 8 12, U#1: PRED shape=2x4 | 1 1 0 | 1 0 1}}
expect: {}
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0x402, memory: {0x400: a5a5c9ffd9ffa5a5 0300c5ffeeffa5a5 dfffa5a5}}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: U32 | 10 8 2 | 14 0 6, U#1: PRED shape=2x4 | 0 1 1 | 1 0 1}}
    run: BSTART.MGATHER.MASK S16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  - name: an illegal bundle for no PE
    given: {tiles: {T#1: none, U#1: none}}
    run: BSTART.MGATHER.MASK S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOR a0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
- rule: A bundle for no PE does nothing and checks nothing, and the next one runs
  given: {memory: {0x416: a5a5c26ba5a55c58 a093d0bfd5e6f2fa a5a5}}
  cases:
  - name: local, for no PE
    run: BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  - name: local, for no PE, with a bad GPR and dimension
    given: {a0: -3}
    run: BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 3, 2, 3; B.IOR a0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  - name: local, for no PE, with operands too many
    run: |
      BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOS mask=0000, ->S1<128B>; B.IOT T#1, U#1, mask=0000; B.IOT M#1, mask=0000, <last>, ->N<128B>; BSTOP
  - name: local, after a bundle for no PE
    run: |
      BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
      BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pad=0 | 64242 27586 0 | 49104 0 59093}}
