id: PTO-AVS-BLOCK-B-FPATR-ROUNDING-008
summary: "B.FPATR: intermediates"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: The scaled value is rounded, and clamped to the offset's width, before the offset is added
given: {tiles: {U#1: S32 shape=16x4 layout=CUBE_M16 | 1 3 -1 -3, M#1: S8 shape=16x8 layout=CUBE_M16 | 1, N#1: S8 shape=16x8 layout=CUBE_N8 | 0*4}}
run: BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, sat; B.FPATR VREQ8; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {flags: overflow inexact, tiles: {U#2: S8 shape=16x8 layout=CUBE_M16 | -2 -1 -1 -1}}
cases:
- name: VREQ8 from above
  given: {tiles: {T#1: U64 | 0x000020003f800000*4, U#1: &tile1 S32 shape=16x4 layout=CUBE_M16 | 254 255 256 1024}}
- name: VREQ8 from below
  given: {tiles: {T#1: U64 | 0x00001fe03f800000*4, U#1: &tile2 S32 shape=16x4 layout=CUBE_M16 | -255 -256 -257 -1024}}
  expect: {flags: overflow inexact, tiles: {U#2: S8 shape=16x8 layout=CUBE_M16 | 0 -1 -1 -1}}
- name: REQ8 from above
  given: {a0: 0x20003f800000, tiles: {U#1: *tile1}}
  run: &run3 BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, sat; B.FPATR REQ8; C.B.DIMI 1, 4, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | -2 -1 -1 -1}}
- name: REQ8 from below
  given: {a0: 0x1fe03f800000, tiles: {U#1: *tile2}}
  run: *run3
  expect: {flags: overflow inexact, tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | 0 -1 -1 -1}}
- name: REQ8 at the least
  given: {a0: 0x1fe03f800000, tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | -256, N#1: S8 shape=16x8 layout=CUBE_N8 | 0}}
  run: BSTART.TMATMUL.ACC S8; B.FPATR REQ8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | -1}}
- name: REQ8 with an odd offset
  given: {a0: 0x203f000000}
  run: BSTART.TMATMUL.ACC S8; B.FPATR REQ8; C.B.DIMI 1, 4, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {flags: inexact, tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | 1 3 1 -1}}
- name: REQ4 from above
  given: {a0: 0x2003f800000, tiles: {U#1: S32 shape=16x4 layout=CUBE_M16 | 14 15 16 64}}
  run: &run4 BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, sat; B.FPATR REQ4; C.B.DIMI 1, 4, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 | -2 -1 -1 -1}}
- name: REQ4 from below
  given: {a0: 0x1e03f800000, tiles: {U#1: &tile5 S32 shape=16x4 layout=CUBE_M16 | -15 -16 -17 -64}}
  run: *run4
  expect: {flags: overflow inexact, tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 | 0 -1 -1 -1}}
- name: REQ4 at the least
  given: {a0: 0x1e03f800000, tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | -16, N#1: S8 shape=16x8 layout=CUBE_N8 | 0}}
  run: BSTART.TMATMUL.ACC S8; B.FPATR REQ4; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 | -1}}
- name: REQ4 with an odd offset
  given: {a0: 0x203f000000}
  run: BSTART.TMATMUL.ACC S8; B.FPATR REQ4; C.B.DIMI 1, 4, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {flags: inexact, tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 | 1 3 1 -1}}
- name: VREQ4 from above
  given: {tiles: {T#1: U64 | 0x000002003f800000*4, U#1: S32 shape=16x4 layout=CUBE_M16 | 14 15 16 64}}
  run: &run6 BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, sat; B.FPATR VREQ4; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#2: S4X2 shape=16x16 layout=CUBE_M16 | -2 -1 -1 -1}}
- name: VREQ4 from below
  given: {tiles: {T#1: U64 | 0x000001e03f800000*4, U#1: *tile5}}
  run: *run6
  expect: {flags: overflow inexact, tiles: {U#2: S4X2 shape=16x16 layout=CUBE_M16 | 0 -1 -1 -1}}
- name: DEQS16 from above
  given: {a0: 0x2000003f800000, tiles: {U#1: &tile7 S32 shape=16x4 layout=CUBE_M16 | 65534 65535 65536 262144}}
  run: &run8 |
    BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, sat; B.FPATR DEQS16; C.B.DIMI 1, 4, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {T#1: S16 shape=16x4 layout=CUBE_M16 | -2 -1 -1 -1}}
- name: DEQS16 from below
  given: {a0: 0x1fffe03f800000, tiles: {U#1: &tile9 S32 shape=16x4 layout=CUBE_M16 | -65535 -65536 -65537 -262144}}
  run: *run8
  expect: {flags: overflow inexact, tiles: {T#1: S16 shape=16x4 layout=CUBE_M16 | 0 -1 -1 -1}}
- name: DEQS16 at the least
  given: {a0: 0x1fffe03f800000, tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | -65536, N#1: S8 shape=16x8 layout=CUBE_N8 | 0}}
  run: BSTART.TMATMUL.ACC S8; B.FPATR DEQS16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 shape=16x4 layout=CUBE_M16 | -1}}
- name: DEQS16 with an odd offset
  given: {a0: 0x203f000000}
  run: BSTART.TMATMUL.ACC S8; B.FPATR DEQS16; C.B.DIMI 1, 4, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {flags: inexact, tiles: {T#1: S16 shape=16x4 layout=CUBE_M16 | 1 3 1 -1}}
- name: VDEQS16 from above
  given: {tiles: {T#1: U64 | 0x002000003f800000*4, U#1: *tile7}}
  run: &run10 BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, sat; B.FPATR VDEQS16; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#2: S16 shape=16x4 layout=CUBE_M16 | -2 -1 -1 -1}}
- name: VDEQS16 from below
  given: {tiles: {T#1: U64 | 0x001fffe03f800000*4, U#1: *tile9}}
  run: *run10
  expect: {flags: overflow inexact, tiles: {U#2: S16 shape=16x4 layout=CUBE_M16 | 0 -1 -1 -1}}
- name: VQF322B8_PRE from above
  given:
    tiles:
      T#1: U64 | 0x000020003f800000*4
      U#1: &tile11 FP32 shape=16x4 layout=CUBE_M16 | 254 255 256 1024
      M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
      N#1: FP16 shape=8x8 layout=CUBE_N8 | 0*4
  run: &run12 |
    BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322B8_PRE; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: VQF322B8_PRE from below
  given:
    tiles:
      T#1: U64 | 0x00001fe03f800000*4
      U#1: &tile13 FP32 shape=16x4 layout=CUBE_M16 | -255 -256 -257 -1024
      M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
      N#1: FP16 shape=8x8 layout=CUBE_N8 | 0*4
  run: *run12
  expect: {flags: overflow inexact, tiles: {U#2: S8 shape=16x8 layout=CUBE_M16 | 0 -1 -1 -1}}
- name: QF322B8_PRE from above
  given:
    a0: 0x20003f800000
    tiles:
      U#1: *tile11
      M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
      N#1: FP16 shape=8x8 layout=CUBE_N8 | 0*4
  run: &run14 |
    BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 4, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | -2 -1 -1 -1}}
- name: QF322B8_PRE from below
  given:
    a0: 0x1fe03f800000
    tiles:
      U#1: *tile13
      M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
      N#1: FP16 shape=8x8 layout=CUBE_N8 | 0*4
  run: *run14
  expect: {flags: overflow inexact, tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | 0 -1 -1 -1}}
- name: QF322B8_PRE at the least
  given: {a0: 0x1fe03f800000, tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -256, M#1: FP16 shape=16x4 layout=CUBE_M16 | -1, N#1: FP16 shape=8x8 layout=CUBE_N8 | 0}}
  run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322B8_PRE; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | -1}}
- name: QF322B8_PRE with an odd offset
  given:
    a0: 0x203f000000
    tiles:
      U#1: FP32 shape=16x4 layout=CUBE_M16 | 1 3 -1 -3
      M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
      N#1: FP16 shape=8x8 layout=CUBE_N8 | 0*4
  run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322B8_PRE; C.B.DIMI 1, 4, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {flags: inexact, tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | 1 3 1 -1}}
