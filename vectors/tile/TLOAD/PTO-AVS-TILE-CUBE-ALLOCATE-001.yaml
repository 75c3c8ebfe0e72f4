id: PTO-AVS-TILE-CUBE-ALLOCATE-001
summary: "TLOAD: cube sizes"
instruction: TLOAD
origin: avs fill, with the model's results
rule: The size of a CUBE destination is only a limit, and an M layout is one cell high
cases:
- name: CUBE_M16 in 256 bytes
  given: {a0: 0x406, a1: 12, memory: {0x404: a5a5017cb14ac14a 66444cc0a5a52509 7784fb82fd41427d a5a5}}
  run: BSTART.TLOAD FP16; B.DATR ND2M16, Zero; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: FP16 shape=16x8 layout=CUBE_M16 pad=0
       | snan 13.38 13.51 4.4 -2.148
       | 0x0925 0x8477 0x82fb 2.994 0x7d42
- name: CUBE_M32 in 256 bytes
  given: {a0: 0x41e, a1: 8, memory: {0x41c: a5a5017c14655aa5 a5a5}}
  run: BSTART.TLOAD FP16; B.DATR ND2M32, Zero; C.B.DIMI 3, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: FP16 shape=32x4 layout=CUBE_M32 pad=0 | snan 1300 -0.0209}}
