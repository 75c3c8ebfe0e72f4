id: AVS-TILE-TREM-TYPES-001
summary: "TREM: types"
instruction: TREM
origin: avs fill, with the model's results
rule: The operation takes just its own types
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 | 0xbff3ffffffffffff -3.5, U#1: FP64 | -1.25 0.75}}
  run: BSTART.SFU TREM, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP64 | 0xbff3ffffffffffff 0.25}}
- name: ordinary FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | 0.75 0xbeffffff, U#1: FP32 | 3 -0.5}}
  run: BSTART.SFU TREM, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP32 | 0.75 0xbeffffff}}
- name: ordinary TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: TF32 | 0.4998 0.75, U#1: TF32 | 0.5 -3.5}}
  run: BSTART.SFU TREM, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: TF32 | 0.4998 -2.75}}
- name: ordinary HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 | 1.4995 -1.75, U#1: HF32 | 1.5 -3}}
  run: BSTART.SFU TREM, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: HF32 | 1.4995 -1.75}}
- name: ordinary FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | -0.75 1.249, U#1: FP16 | -3.5 1.25}}
  run: BSTART.SFU TREM, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP16 | -0.75 1.249}}
- name: ordinary BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 | -0.5 0.75, U#1: BF16 | -3.5 2}}
  run: BSTART.SFU TREM, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: BF16 | -0.5 0.75}}
- name: HiF8 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF8 | 1.5 1.25, U#1: HiF8 | -2.5 1.75}}
  run: BSTART.SFU TREM, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary E4M3
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 | -3 -1.875, U#1: E4M3 | -2.5 -2}}
  run: BSTART.SFU TREM, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E4M3 | -0.5 -1.875}}
- name: ordinary E5M2
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 | -0.5 -2, U#1: E5M2 | 1.25 -3.5}}
  run: BSTART.SFU TREM, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E5M2 | 0.75 -2}}
- name: E3M2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E3M2 | -0.5 -3.5, U#1: E3M2 | 2.5 -2}}
  run: BSTART.SFU TREM, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M3 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M3 | -2.5 1.25, U#1: E2M3 | -1.25 -2}}
  run: BSTART.SFU TREM, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E2M1X2 | -2 1, U#1: E2M1X2 | 3 2}}
  run: BSTART.SFU TREM, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E1M2X2 | 1.75 -0.75, U#1: E1M2X2 | -0.5 -0.75}}
  run: BSTART.SFU TREM, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: E8M0 is refused
  breaks: type-accepted
  given: {tiles: {T#1: E8M0 | 2 2, U#1: E8M0 | 4 2}}
  run: BSTART.SFU TREM, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: HiF4X2 | 0.75 -1.75, U#1: HiF4X2 | -1.25 -1.75}}
  run: BSTART.SFU TREM, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary S64
  given: {tiles: {T#1: S64 | 16 49, U#1: S64 | 15 -8}}
  run: BSTART.SFU TREM, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S64 | 1 -7}}
- name: ordinary S32
  given: {tiles: {T#1: S32 | 40 22, U#1: S32 | 54 40}}
  run: BSTART.SFU TREM, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S32 | 40 22}}
- name: ordinary S16
  given: {tiles: {T#1: S16 | -46 36, U#1: S16 | -42 14}}
  run: BSTART.SFU TREM, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | -4 8}}
- name: ordinary S8
  given: {tiles: {T#1: S8 | -26 -15, U#1: S8 | -37 13}}
  run: BSTART.SFU TREM, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S8 | -26 11}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: S4X2 | -5 3, U#1: S4X2 | -2 -6}}
  run: BSTART.SFU TREM, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: ordinary U64
  given: {tiles: {T#1: U64 | 36 45, U#1: U64 | 2 12}}
  run: BSTART.SFU TREM, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U64 | 0 9}}
- name: ordinary U32
  given: {tiles: {T#1: U32 | 37 52, U#1: U32 | 35 8}}
  run: BSTART.SFU TREM, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 | 2 4}}
- name: ordinary U16
  given: {tiles: {T#1: U16 | 53 7, U#1: U16 | 5 17}}
  run: BSTART.SFU TREM, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 | 3 7}}
- name: ordinary U8
  given: {tiles: {T#1: U8 | 31 34, U#1: U8 | 16 36}}
  run: BSTART.SFU TREM, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 | 15 34}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {tiles: {T#1: U4X2 | 3 14, U#1: U4X2 | 3 8}}
  run: BSTART.SFU TREM, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
