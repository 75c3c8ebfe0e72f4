id: PTO-AVS-TILE-CUBE-CELL-TAIL-004
summary: "TLOAD: cells"
instruction: TLOAD
origin: avs fill, with the model's results
rule: A CUBE tile has the cells of 128 bytes that cover its valid region, whatever its size
cases:
- name: ragged cells of FP16, CUBE_M16
  given: {a0: 0x40e, a1: 12, memory: {0x40c: a5a5017c67162d5c 3cdc6b37a5a58995 6b86b6852eb9e28f a5a5}}
  run: BSTART.TLOAD FP16; B.DATR ND2M16, Null; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: FP16 shape=16x8 layout=CUBE_M16
       | snan 0x1667 267.25 -271 0.4636
       | 0x9589 0x866b 0x85b6 -0.6475 0x8fe2
- name: ragged cells of FP16, CUBE_M32
  given: {a0: 0x432, a1: 8, memory: {0x430: a5a5017c5fe9663e a5a5efb68a5a4b9d a5a5}}
  run: BSTART.TLOAD FP16; B.DATR ND2M32, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: FP16 shape=32x4 layout=CUBE_M32 pad=0 | snan -2750 1.6 | -0.4333 209.25 0x9d4b}}
- name: ragged cells of FP16, CUBE_N8
  given: {a0: 0x41a, a1: 6, memory: {0x418: a5a5017ca7f1a5a5 5cab16f6a5a57bc8 0045a5a588b5efcb a5a5dde6826da5a5 017ca7f1a5a55cab 16f6a5a57bc80045 a5a588b5efcba5a5}}
  run: BSTART.TLOAD FP16; B.DATR ND2N8, Max; C.B.DIMI 2, 9; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: FP16 shape=16x8 layout=CUBE_N8 valid=9x2 repeat pad=65504
       | snan -11576
       | -0.0575 -24928
       | -8.96 5
       | -0.3457 -15.87
       | -1757 5640
