id: PTO-AVS-TILE-TQUANT-AFFINE-001
summary: "TQUANT: quantised values"
instruction: TQUANT
origin: avs fill, with the model's results
rule: The source is multiplied, the zero point is added, and only that sum is rounded
given:
  a0: 0x3f000000
  tiles:
    T#1: FP32
     | 1 3 5 0.5 1.5 2 0x3f800001 0x403fffff
     | -1 -3 -5 -4.5 -5.5 -2 0xc0400001 0xc09fffff
run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {flags: inexact, tiles: {U#1: S8 | 2 2 4 1 2*4 | 0 0 -2 -1 -2 0 -1 -1}}
cases:
- name: S8
  given: {a0: 0x40000000, a1: -3, tiles: {T#1: FP32 | 1 -2 0 -0 40 7.5}}
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 6, 1, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | -1 -7 -3 -3 77 12}}
- name: U8
  given: {a0: 0x3e800000, a1: 0xc8, tiles: {T#1: FP32 | 4 -8 220 -800}}
  run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 4, 1, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 201 198 255 0}}
- name: S8, RMode 0
  given: {a1: 1}
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 8, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: S8, RNE
  given: {a1: 1}
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero, RNE; C.B.DIMI 8, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: S8, RTZ
  given: {a1: 1}
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero, RTZ; C.B.DIMI 8, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: S8 | 1 2 3 1 1 2 1 2 | 0 0 -1 -1 -1 0 0 -1}}
- name: S8, RDN
  given: {a1: 1}
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero, RTM; C.B.DIMI 8, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: S8 | 1 2 3 1 1 2 1 2 | 0 -1 -2 -2 -2 0 -1 -2}}
- name: S8, RUP
  given: {a1: 1}
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero, RTP; C.B.DIMI 8, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: S8 | 2 3 4 2*4 3 | 1 0 -1 -1 -1 0 0 -1}}
- name: S8, RNA
  given: {a1: 1}
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero, RNA; C.B.DIMI 8, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: S8 | 2 3 4 1 2*4 | 1 -1 -2 -1 -2 0 -1 -1}}
- name: S8, RTO
  given: {a1: 1}
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero, RTO; C.B.DIMI 8, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: S8 | 1 3 3 1 1 2 1 3 | 1 -1*4 0 -1 -1}}
- name: S8, RHB
  given: {a1: 1}
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero, RHB; C.B.DIMI 8, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: S8 | 2 3 4 1 2*4 | 1 0 -1 -1 -2 0 -1 -1}}
- name: U8, RMode 0
  given: {a1: 0x83}
  run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 8, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: &tile1 U8 | 132 132 134 131 132*4 | 130 130 128 129 128 130 129 129}}
- name: U8, RNE
  given: {a1: 0x83}
  run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero, RNE; C.B.DIMI 8, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: *tile1}}
- name: U8, RTZ
  given: {a1: 0x83}
  run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero, RTZ; C.B.DIMI 8, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: &tile2 U8
       | 131 132 133 131 131 132 131 132
       | 130 129 128 128 128 130 129 128
- name: U8, RDN
  given: {a1: 0x83}
  run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero, RTM; C.B.DIMI 8, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: *tile2
- name: U8, RUP
  given: {a1: 0x83}
  run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero, RTP; C.B.DIMI 8, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: U8 | 132 133 134 132*4 133 | 131 130 129 129 129 130 130 129}}
- name: U8, RNA
  given: {a1: 0x83}
  run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero, RNA; C.B.DIMI 8, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: &tile3 U8 | 132 133 134 131 132*4 | 131 130 129 129 128 130 129 129}}
- name: U8, RTO
  given: {a1: 0x83}
  run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero, RTO; C.B.DIMI 8, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: U8 | 131 133 133 131 131 132 131 133 | 131 129*4 130 129 129}}
- name: U8, RHB
  given: {a1: 0x83}
  run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero, RHB; C.B.DIMI 8, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: *tile3}}
- name: a subnormal source
  given: {a0: 0x7f000000, tiles: {T#1: FP32 | 0x00400000 1e-45}}
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero, RTP; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: S8 | 1 1}}
- name: a subnormal multiplier
  given: {a0: 0x400000, a1: 5, tiles: {T#1: FP32 | 0x7f000000 0xff000000}}
  expect: {tiles: {U#1: S8 | 6 4}}
- name: a product just off a tie
  given: {a0: 0x3f800001, tiles: {T#1: FP32 | 0x401fffff 0x405ffffe}}
  expect: {flags: inexact, tiles: {U#1: S8 | 3 3}}
- name: a product just under a whole
  given: {a0: 0x3f800001, tiles: {T#1: FP32 | 0x3f7ffffe 0xbf7ffffe}}
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero, RTZ; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: S8 | 0 0}}
- name: a product just over a whole
  given: {a0: 0x407fffff, tiles: {T#1: FP32 | 0x3f800001}}
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero, RTZ; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: S8 | 4}}
- name: a sum just off a tie
  given: {a0: 0x3f800000, a1: 0xc8, tiles: {T#1: FP32 | 0x3f000001 0x3fbfffff}}
  run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: U8 | 201 201}}
- name: a tiny product
  given: {a0: 1, a1: 100, tiles: {T#1: FP32 | 1e-45 -1e-45}}
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero, RTM; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: S8 | 100 99}}
- name: flags already set
  given: {a0: 0x40800000, a1: 20, flags: divide-by-zero underflow, tiles: {T#1: FP32 | 0.3}}
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: divide-by-zero underflow inexact, tiles: {U#1: S8 | 21}}
