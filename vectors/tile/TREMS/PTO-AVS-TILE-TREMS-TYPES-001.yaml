id: PTO-AVS-TILE-TREMS-TYPES-001
summary: "TREMS: types"
instruction: TREMS
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  tags: [numeric-profile]
  given: {a0: 0xc008000000000000, tiles: {T#1: FP64 | 2 1.75}}
  run: BSTART.SFU TREMS, FP64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP64 | -1 -1.25}}
- name: ordinary FP32
  tags: [numeric-profile]
  given: {a0: 0xdf74d81340400000, tiles: {T#1: FP32 | -3.5 0.5}}
  run: BSTART.SFU TREMS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP32 | 2.5 0.5}}
- name: ordinary TF32
  tags: [numeric-profile]
  given: {a0: 0x60faae69c0400000, tiles: {T#1: TF32 | 1.5 2.5}}
  run: BSTART.SFU TREMS, TF32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: TF32 | -1.5 -0.5}}
- name: ordinary HF32
  tags: [numeric-profile]
  given: {a0: 0x8deef4573fc00000, tiles: {T#1: HF32 | 3.5 -2.5}}
  run: BSTART.SFU TREMS, HF32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: HF32 | 0.5 0.5}}
- name: ordinary FP16
  tags: [numeric-profile]
  given: {a0: 0xd1f08116e2694000, tiles: {T#1: FP16 | -1.5 1.25}}
  run: BSTART.SFU TREMS, FP16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP16 | 0.5 1.25}}
- name: ordinary BF16
  tags: [numeric-profile]
  given: {a0: 0xd8cca1f0e2a73fa0, tiles: {T#1: BF16 | -0.75 1.24}}
  run: BSTART.SFU TREMS, BF16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: BF16 | 0.5 1.24}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {a0: 0xe1c4aebb4aac8f10, tiles: {T#1: HiF8 | -3 0.5}}
  run: BSTART.SFU TREMS, HiF8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary E4M3
  tags: [numeric-profile]
  given: {a0: 0x2ab527663b8d7fb0, tiles: {T#1: E4M3 | 0.75 1.75}}
  run: BSTART.SFU TREMS, E4M3; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E4M3 | -0.25 -0.25}}
- name: ordinary E5M2
  tags: [numeric-profile]
  given: {a0: 0x7b82df92ebcecbba, tiles: {T#1: E5M2 | -0.625 -0.625}}
  run: BSTART.SFU TREMS, E5M2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E5M2 | -0.625 -0.625}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {a0: 0x90cccafc87645b08, tiles: {T#1: E3M2 | -3 -1.75}}
  run: BSTART.SFU TREMS, E3M2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {a0: 0x81abdb3342cf8d0a, tiles: {T#1: E2M3 | -1.75 0.5}}
  run: BSTART.SFU TREMS, E2M3; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {a0: 0x7403587a4f6d7eda, tiles: {T#1: E2M1X2 | 2 2}}
  run: BSTART.SFU TREMS, E2M1X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {a0: 0xb600c7e9f6a40a77, tiles: {T#1: E1M2X2 | 0.75 -0.5}}
  run: BSTART.SFU TREMS, E1M2X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {a0: 0x5cc327b8711e4980, tiles: {T#1: E8M0 | 2 0.5}}
  run: BSTART.SFU TREMS, E8M0; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {a0: 0x23ca53edbf3f03d, tiles: {T#1: HiF4X2 | -0.5 -1.75}}
  run: BSTART.SFU TREMS, HiF4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary S64
  given: {a0: -35, tiles: {T#1: S64 | 56 7}}
  run: BSTART.SFU TREMS, S64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 | -14 -28}}
- name: ordinary S32
  given: {a0: 0x8a0457f700000033, tiles: {T#1: S32 | 24 -43}}
  run: BSTART.SFU TREMS, S32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | 24 8}}
- name: ordinary S16
  given: {a0: 0x8aedcc2a0915001b, tiles: {T#1: S16 | -2 26}}
  run: BSTART.SFU TREMS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 25 26}}
- name: ordinary S8
  given: {a0: 0xb406010963180737, tiles: {T#1: S8 | -15 -24}}
  run: BSTART.SFU TREMS, S8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | 40 31}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {a0: 0x9119e849f7bc4eb3, tiles: {T#1: S4X2 | 5 6}}
  run: BSTART.SFU TREMS, S4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: ordinary U64
  given: {a0: 14, tiles: {T#1: U64 | 24 11}}
  run: BSTART.SFU TREMS, U64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 | 10 11}}
- name: ordinary U32
  given: {a0: 0xa3c5646500000031, tiles: {T#1: U32 | 31 4}}
  run: BSTART.SFU TREMS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 31 4}}
- name: ordinary U16
  given: {a0: 0xbb559873f7e50021, tiles: {T#1: U16 | 58 46}}
  run: BSTART.SFU TREMS, U16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 25 13}}
- name: ordinary U8
  given: {a0: 0xfc58f8529f0a2b2e, tiles: {T#1: U8 | 5 8}}
  run: BSTART.SFU TREMS, U8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 5 8}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {a0: 0xd827ecd182763be, tiles: {T#1: U4X2 | 11 10}}
  run: BSTART.SFU TREMS, U4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
