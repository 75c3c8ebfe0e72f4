id: PTO-AVS-TILE-TMAXS-TYPES-001
summary: "TMAXS: types"
instruction: TMAXS
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  given: {a0: 0xbfe0000000000000, tiles: {T#1: FP64 | 2.5 3.5}}
  run: BSTART.VEC TMAXS, FP64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP64 | 2.5 3.5}}
- name: ordinary FP32
  given: {a0: 0x53bf6733c0400000, tiles: {T#1: FP32 | 1.75 -2}}
  run: BSTART.VEC TMAXS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP32 | 1.75 -2}}
- name: ordinary TF32
  given: {a0: 0xb4f0cb0b3fa00000, tiles: {T#1: TF32 | 3.5 -2.5}}
  run: BSTART.VEC TMAXS, TF32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: TF32 | 3.5 1.25}}
- name: ordinary HF32
  given: {a0: 0xb137854740000000, tiles: {T#1: HF32 | 3 -3.5}}
  run: BSTART.VEC TMAXS, HF32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: HF32 | 3 2}}
- name: ordinary FP16
  given: {a0: 0x9bb7123b1b3c200, tiles: {T#1: FP16 | -1.75 0.5}}
  run: BSTART.VEC TMAXS, FP16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP16 | -1.75 0.5}}
- name: ordinary BF16
  given: {a0: 0xc9283b6820773f00, tiles: {T#1: BF16 | -1.5 0.5}}
  run: BSTART.VEC TMAXS, BF16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: BF16 | 0.5 0.5}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {a0: 0x6eb1da86dcc7059c, tiles: {T#1: HiF8 | 3.5 0.75}}
  run: BSTART.VEC TMAXS, HiF8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary E4M3
  given: {a0: 0xee0018c42ccdd140, tiles: {T#1: E4M3 | 3 0.5}}
  run: BSTART.VEC TMAXS, E4M3; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E4M3 | 3 2}}
- name: ordinary E5M2
  given: {a0: 0x1a996dd287242bbf, tiles: {T#1: E5M2 | 1.75 -3.5}}
  run: BSTART.VEC TMAXS, E5M2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E5M2 | 1.75 -1.75}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {a0: 0xd607a4894cac7f0e, tiles: {T#1: E3M2 | -2 -3.5}}
  run: BSTART.VEC TMAXS, E3M2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {a0: 0xc51a5d1847826b0a, tiles: {T#1: E2M3 | -1.25 -3.5}}
  run: BSTART.VEC TMAXS, E2M3; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {a0: 0x16fe0613f9655fbc, tiles: {T#1: E2M1X2 | -2 1}}
  run: BSTART.VEC TMAXS, E2M1X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {a0: 0x550fe6394e58291e, tiles: {T#1: E1M2X2 | 1.75 1.5}}
  run: BSTART.VEC TMAXS, E1M2X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {a0: 0xa23797c245cc657f, tiles: {T#1: E8M0 | 2 1}}
  run: BSTART.VEC TMAXS, E8M0; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {a0: 0x9a3bf86094ade697, tiles: {T#1: HiF4X2 | 0.75 1.25}}
  run: BSTART.VEC TMAXS, HiF4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary S64
  given: {a0: -6, tiles: {T#1: S64 | 39 -13}}
  run: BSTART.VEC TMAXS, S64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 | 39 -6}}
- name: ordinary S32
  given: {a0: 0x32d0097dffffffd9, tiles: {T#1: S32 | -53 47}}
  run: BSTART.VEC TMAXS, S32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | -39 47}}
- name: ordinary S16
  given: {a0: 0xd60ac949940b000f, tiles: {T#1: S16 | -31 2}}
  run: BSTART.VEC TMAXS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 15 15}}
- name: ordinary S8
  given: {a0: 0x35f9d97109a24ffe, tiles: {T#1: S8 | -43 -54}}
  run: BSTART.VEC TMAXS, S8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | -2 -2}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {a0: 0xde9cf9e02ecd6352, tiles: {T#1: S4X2 | 6 -5}}
  run: BSTART.VEC TMAXS, S4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary U64
  given: {a0: 32, tiles: {T#1: U64 | 14 2}}
  run: BSTART.VEC TMAXS, U64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 | 32 32}}
- name: ordinary U32
  given: {a0: 0x8379817700000034, tiles: {T#1: U32 | 10 52}}
  run: BSTART.VEC TMAXS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 52 52}}
- name: ordinary U16
  given: {a0: 0xb030ccf93a110005, tiles: {T#1: U16 | 9 51}}
  run: BSTART.VEC TMAXS, U16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 9 51}}
- name: ordinary U8
  given: {a0: 0xc855a3858e323f38, tiles: {T#1: U8 | 40 31}}
  run: BSTART.VEC TMAXS, U8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 56 56}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {a0: 0x9c21639ddec1b192, tiles: {T#1: U4X2 | 8 14}}
  run: BSTART.VEC TMAXS, U4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
