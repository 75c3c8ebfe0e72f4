id: PTO-AVS-BLOCK-MSCATTER-ZERO-001
summary: "BSTART.MSCATTER: zero mask, cancelled"
instruction: BSTART.MSCATTER
origin: avs fill, with the model's results
given: {a0: 0x42a, tiles: {T#1: U16 | 10335 14508 19625 | 22796 37834 47278, U#1: U32 | 4 14 12 | 2 10 0}}
expect: {}
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0x432, memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | -59 -31 -46 | -52 11 16, U#1: U32 | 0 6 10 | 4 12 14}}
    run: BSTART.MSCATTER S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0000, <last>; BSTOP
  - name: an illegal bundle for no PE
    given: {tiles: {T#1: none, U#1: none}}
    run: BSTART.MSCATTER S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOR a0; B.IOT T#1, U#1, mask=0000, <last>; BSTOP
- rule: A bundle for no PE does nothing and checks nothing, and the next one runs
  given: {memory: {0x428: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}}
  cases:
  - name: local, for no PE
    run: BSTART.MSCATTER U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0000, <last>; BSTOP
  - name: local, for no PE, with a bad GPR and dimension
    given: {a0: -3}
    run: BSTART.MSCATTER U16; C.B.DIMI 3, 2, 3; B.IOR a0; B.IOT T#1, U#1, mask=0000, <last>; BSTOP
  - name: local, for no PE, with operands too many
    run: BSTART.MSCATTER U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOS mask=0000, ->S1<128B>; B.IOT T#1, U#1, mask=0000; B.IOT M#1, mask=0000, <last>; BSTOP
  - name: local, after a bundle for no PE
    run: |
      BSTART.MSCATTER U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0000, <last>; BSTOP
      BSTART.MSCATTER U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x42a: aeb80c595f28a5a5 a5a5ca93a94cac38}}
