id: PTO-AVS-BLOCK-MSCATTER-MASK-ZERO-001
summary: "BSTART.MSCATTER.MASK: zero mask, cancelled"
instruction: BSTART.MSCATTER.MASK
origin: avs fill, with the model's results
given: {a0: 0x40e, tiles: {T#1: U16 | 20382 18459 15063 | 14191 31588 24656, U#1: U32 | 12 0 2 | 10 6 14, M#1: PRED shape=2x4 | 1 1 0 | 1 0 1}}
expect: {}
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0x406, memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | 15 -31 35 | -41 -29 -21, U#1: U32 | 0 2 10 | 12 14 6, M#1: PRED shape=2x4 | 0 1 1 | 0 1 1}}
    run: BSTART.MSCATTER.MASK S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0000; B.IOT M#1, mask=0000, <last>; BSTOP
  - name: an illegal bundle for no PE
    given: {tiles: {T#1: none, U#1: none, M#1: none}}
    run: BSTART.MSCATTER.MASK S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOR a0; B.IOT T#1, U#1, mask=0000; B.IOT M#1, mask=0000, <last>; BSTOP
- rule: A bundle for no PE does nothing and checks nothing, and the next one runs
  given: {memory: {0x40c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}}
  cases:
  - name: local, for no PE
    run: BSTART.MSCATTER.MASK U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0000; B.IOT M#1, mask=0000, <last>; BSTOP
  - name: local, for no PE, with a bad GPR and dimension
    given: {a0: -3}
    run: BSTART.MSCATTER.MASK U16; C.B.DIMI 3, 2, 3; B.IOR a0; B.IOT T#1, U#1, mask=0000; B.IOT M#1, mask=0000, <last>; BSTOP
  - name: local, for no PE, with operands too many
    run: BSTART.MSCATTER.MASK U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOS mask=0000, ->S1<128B>; B.IOT T#1, U#1, mask=0000; B.IOT M#1, N#1, mask=0000, <last>; BSTOP
  - name: local, after a bundle for no PE
    run: |
      BSTART.MSCATTER.MASK U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0000; B.IOT M#1, mask=0000, <last>; BSTOP
      BSTART.MSCATTER.MASK U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x40e: 1b48, 0x418: 6f379e4f5060}}
