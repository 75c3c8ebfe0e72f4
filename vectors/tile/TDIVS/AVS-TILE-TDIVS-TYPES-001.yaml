id: AVS-TILE-TDIVS-TYPES-001
summary: "TDIVS: types"
instruction: TDIVS
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  tags: [numeric-profile]
  given: {a0: 0xc00c000000000000, tiles: {T#1: FP64 | 0.75 2}}
  run: BSTART.SFU TDIVS, FP64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: FP64 | 0xbfcb6db6db6db6db 0xbfe2492492492492}}
- name: ordinary FP32
  tags: [numeric-profile]
  given: {a0: 0x11157d31c0000000, tiles: {T#1: FP32 | 2 -1.25}}
  run: BSTART.SFU TDIVS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP32 | -1 0.625}}
- name: ordinary TF32
  tags: [numeric-profile]
  given: {a0: 0x493e1bbf400000, tiles: {T#1: TF32 | 1.75 3.5}}
  run: BSTART.SFU TDIVS, TF32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: TF32 | -2.334 -4.668}}
- name: ordinary HF32
  tags: [numeric-profile]
  given: {a0: 0xfcddea8740200000, tiles: {T#1: HF32 | 1.25 -0.75}}
  run: BSTART.SFU TDIVS, HF32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: HF32 | 0.5 -0.3}}
- name: ordinary FP16
  tags: [numeric-profile]
  given: {a0: 0x1ecd23e67181bd00, tiles: {T#1: FP16 | -3.5 1.25}}
  run: BSTART.SFU TDIVS, FP16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: FP16 | 2.8 -1}}
- name: ordinary BF16
  tags: [numeric-profile]
  given: {a0: 0x292c33fe7087c060, tiles: {T#1: BF16 | 1.75 0.5}}
  run: BSTART.SFU TDIVS, BF16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: BF16 | -0.5 -0.143}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {a0: 0xe0283bd9ec961d16, tiles: {T#1: HiF8 | -1.75 1.25}}
  run: BSTART.SFU TDIVS, HiF8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary E4M3
  tags: [numeric-profile]
  given: {a0: 0x41a96033fd5917b0, tiles: {T#1: E4M3 | -0.5 -2.5}}
  run: BSTART.SFU TDIVS, E4M3; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E4M3 | 1 5}}
- name: ordinary E5M2
  tags: [numeric-profile]
  given: {a0: 0x4d13b5cc6e51a9c1, tiles: {T#1: E5M2 | 2 0.75}}
  run: BSTART.SFU TDIVS, E5M2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E5M2 | -0.75 -0.3125}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {a0: 0xba58ddd48703f712, tiles: {T#1: E3M2 | -3 1.5}}
  run: BSTART.SFU TDIVS, E3M2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {a0: 0xe5267388093a2f0e, tiles: {T#1: E2M3 | -1.75 1.25}}
  run: BSTART.SFU TDIVS, E2M3; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {a0: 0x3a23cdb95fa6903d, tiles: {T#1: E2M1X2 | -1.5 3}}
  run: BSTART.SFU TDIVS, E2M1X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {a0: 0x5690eede9c14529f, tiles: {T#1: E1M2X2 | -1.75 -1.75}}
  run: BSTART.SFU TDIVS, E1M2X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {a0: 0xc3e4f7fd44e1497f, tiles: {T#1: E8M0 | 2 1}}
  run: BSTART.SFU TDIVS, E8M0; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {a0: 0xa0b65024f0547797, tiles: {T#1: HiF4X2 | 1.75 1.5}}
  run: BSTART.SFU TDIVS, HiF4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary S64
  given: {a0: 21, tiles: {T#1: S64 | 51 -21}}
  run: BSTART.SFU TDIVS, S64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 | 2 -1}}
- name: ordinary S32
  given: {a0: 0xa2bf81c70000002f, tiles: {T#1: S32 | 4 -19}}
  run: BSTART.SFU TDIVS, S32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | 0 0}}
- name: ordinary S16
  given: {a0: 0x1081530c4b5ffe0, tiles: {T#1: S16 | -38 55}}
  run: BSTART.SFU TDIVS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 1 -1}}
- name: ordinary S8
  given: {a0: 0x11c13a3de9568dd1, tiles: {T#1: S8 | -43 -26}}
  run: BSTART.SFU TDIVS, S8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | 0 0}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {a0: 0xf7f557fa366907b, tiles: {T#1: S4X2 | 3 4}}
  run: BSTART.SFU TDIVS, S4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary U64
  given: {a0: 35, tiles: {T#1: U64 | 2 37}}
  run: BSTART.SFU TDIVS, U64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 | 0 1}}
- name: ordinary U32
  given: {a0: 0x8c9e6bbd00000018, tiles: {T#1: U32 | 9 41}}
  run: BSTART.SFU TDIVS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0 1}}
- name: ordinary U16
  given: {a0: 0xc6909ec6ca4b001c, tiles: {T#1: U16 | 10 2}}
  run: BSTART.SFU TDIVS, U16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 0 0}}
- name: ordinary U8
  given: {a0: 0x800fd885b5b79914, tiles: {T#1: U8 | 19 6}}
  run: BSTART.SFU TDIVS, U8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 0 0}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {a0: 0x2e1e59c0a39666bc, tiles: {T#1: U4X2 | 3 9}}
  run: BSTART.SFU TDIVS, U4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
