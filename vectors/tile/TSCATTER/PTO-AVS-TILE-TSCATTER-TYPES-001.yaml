id: PTO-AVS-TILE-TSCATTER-TYPES-001
summary: "TSCATTER: types, index types"
instruction: TSCATTER
origin: avs fill, with the model's results
given: {tiles: {U#1: S64 | 0 1}}
run: BSTART.SFU TSCATTER, U8; C.B.DIMI 2, 3, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: The operation takes just its own types
  cases:
  - name: ordinary FP64
    given: {tiles: {T#1: FP64 | 2.5 -1.5, U#1: S64 | 1 1}}
    run: BSTART.SFU TSCATTER, FP64; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 pad=0 | 0 0 | 2.5 -1.5}}
  - name: ordinary FP32
    given: {tiles: {T#1: FP32 | 2 -1.25, U#1: S32 | 1 1}}
    run: BSTART.SFU TSCATTER, FP32; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 pad=0 | 0 0 | 2 -1.25}}
  - name: ordinary TF32
    given: {tiles: {T#1: TF32 | -1.5 -2, U#1: S16 | 0 0}}
    run: BSTART.SFU TSCATTER, TF32; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: TF32 pad=0 | -1.5 -2 | 0 0}}
  - name: ordinary HF32
    given: {tiles: {T#1: HF32 | -3.5 0.75}}
    run: BSTART.SFU TSCATTER, HF32; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HF32 pad=0 | -3.5 0 | 0 0.75}}
  - name: ordinary FP16
    given: {tiles: {T#1: FP16 | 0.75 0.5, U#1: S32 | 0 1}}
    run: BSTART.SFU TSCATTER, FP16; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pad=0 | 0.75 0 | 0 0.5}}
  - name: ordinary BF16
    given: {tiles: {T#1: BF16 | -3 -1.5, U#1: U32 | 1 1}}
    run: BSTART.SFU TSCATTER, BF16; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 pad=0 | 0 0 | -3 -1.5}}
  - name: ordinary HiF8
    given: {tiles: {T#1: HiF8 | -3.5 1.25, U#1: S32 | 1 1}}
    run: BSTART.SFU TSCATTER, HiF8; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HiF8 pad=0 | 0 0 | -3.5 1.25}}
  - name: ordinary E4M3
    given: {tiles: {T#1: E4M3 | -1.5 1.25, U#1: U16 | 1 0}}
    run: BSTART.SFU TSCATTER, E4M3; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E4M3 pad=0 | 0 1.25 | -1.5 0}}
  - name: ordinary E5M2
    given: {tiles: {T#1: E5M2 | 2 3.5, U#1: U16 | 0 0}}
    run: BSTART.SFU TSCATTER, E5M2; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E5M2 pad=0 | 2 3.5 | 0 0}}
  - name: ordinary E3M2
    given: {tiles: {T#1: E3M2 | 1.25 -0.75}}
    run: BSTART.SFU TSCATTER, E3M2; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E3M2 pad=0 | 1.25 0 | 0 -0.75}}
  - name: ordinary E2M3
    given: {tiles: {T#1: E2M3 | 0.5 1.5, U#1: S64 | 1 1}}
    run: BSTART.SFU TSCATTER, E2M3; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E2M3 pad=0 | 0 0 | 0.5 1.5}}
  - name: E2M1X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E2M1X2 | 3 1, U#1: S32 | 1 0}}
    run: BSTART.SFU TSCATTER, E2M1X2; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E1M2X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E1M2X2 | -0.5 1.75, U#1: S32 | 1 0}}
    run: BSTART.SFU TSCATTER, E1M2X2; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: ordinary E8M0
    given: {tiles: {T#1: E8M0 | 1 0.5, U#1: S16 | 0 1}}
    run: BSTART.SFU TSCATTER, E8M0; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E8M0 pad=6e-39 | 1 6e-39 | 6e-39 0.5}}
  - name: HiF4X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: HiF4X2 | 1.75 1.25}}
    run: BSTART.SFU TSCATTER, HiF4X2; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: ordinary S64
    given: {tiles: {T#1: S64 | -12 38, U#1: U32 | 0 1}}
    run: BSTART.SFU TSCATTER, S64; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 pad=0 | -12 0 | 0 38}}
  - name: ordinary S32
    given: {tiles: {T#1: S32 | 43 10, U#1: S16 | 1 0}}
    run: BSTART.SFU TSCATTER, S32; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 pad=0 | 0 10 | 43 0}}
  - name: ordinary S16
    given: {tiles: {T#1: S16 | 24 41, U#1: S64 | 1 0}}
    run: BSTART.SFU TSCATTER, S16; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pad=0 | 0 41 | 24 0}}
  - name: ordinary S8
    given: {tiles: {T#1: S8 | 49 -28, U#1: U32 | 1 0}}
    run: BSTART.SFU TSCATTER, S8; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pad=0 | 0 -28 | 49 0}}
  - name: S4X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: S4X2 | -2 6, U#1: U32 | 1 1}}
    run: BSTART.SFU TSCATTER, S4X2; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: ordinary U64
    given: {tiles: {T#1: U64 | 44 21}}
    run: BSTART.SFU TSCATTER, U64; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pad=0 | 44 0 | 0 21}}
  - name: ordinary U32
    given: {tiles: {T#1: U32 | 47 11, U#1: S32 | 0 0}}
    run: BSTART.SFU TSCATTER, U32; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 pad=0 | 47 11 | 0 0}}
  - name: ordinary U16
    given: {tiles: {T#1: U16 | 12 17, U#1: S16 | 1 0}}
    run: BSTART.SFU TSCATTER, U16; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pad=0 | 0 17 | 12 0}}
  - name: ordinary U8
    given: {tiles: {T#1: U8 | 50 58, U#1: S16 | 1 0}}
    run: BSTART.SFU TSCATTER, U8; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pad=0 | 0 58 | 50 0}}
  - name: U4X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: U4X2 | 14 8, U#1: U64 | 0 0}}
    run: BSTART.SFU TSCATTER, U4X2; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: Indices are integers of 16 bits or more, whatever the values' type
  cases:
  - name: FP64 indices
    breaks: row-index-type
    given: {tiles: {T#1: U8 | 17 39 | 25 15, U#1: FP64 | 1e-323 0 | 5e-324 1e-323}}
  - name: FP32 indices
    breaks: row-index-type
    given: {tiles: {T#1: U8 | 37 46 | 2 40, U#1: FP32 | 3e-45 0 | 1e-45 3e-45}}
  - name: FP16 indices
    breaks: row-index-type
    given: {tiles: {T#1: U8 | 12 53 | 41 40, U#1: FP16 | 1e-7 0 | 6e-8 1e-7}}
  - name: BF16 indices
    breaks: row-index-type
    given: {tiles: {T#1: U8 | 56 49 | 57 43, U#1: BF16 | 2e-40 0 | 9e-41 2e-40}}
  - name: HiF8 indices
    breaks: row-index-type
    given: {tiles: {T#1: U8 | 49 38 | 47 53, U#1: HiF8 | 5e-7 0 | 2e-7 5e-7}}
  - name: E4M3 indices
    breaks: row-index-type
    given: {tiles: {T#1: U8 | 6 33 | 12 54, U#1: E4M3 | 0x02 0 | 0x01 0x02}}
  - name: E5M2 indices
    breaks: row-index-type
    given: {tiles: {T#1: U8 | 52 21 | 10 26, U#1: E5M2 | 3e-5 0 | 2e-5 3e-5}}
  - name: E3M2 indices
    breaks: row-index-type
    given: {tiles: {T#1: U8 | 19 29 | 18 27, U#1: E3M2 | 0.125 0 | 0.0625 0.125}}
  - name: E2M3 indices
    breaks: row-index-type
    given: {tiles: {T#1: U8 | 5 55 | 35 41, U#1: E2M3 | 0.25 0 | 0.125 0.25}}
  - name: E8M0 indices
    breaks: row-index-type
    given: {tiles: {T#1: U8 | 46 54 | 29 14, U#1: E8M0 | 2e-38 6e-39 | 1e-38 2e-38}}
  - name: S64 indices
    given: {tiles: {T#1: U8 | 37 30 | 29 21, U#1: S64 | 2 0 | 1 2}}
    expect: {tiles: {M#1: U8 pad=0 | 0 30 | 29 0 | 37 21}}
  - name: S32 indices
    given: {tiles: {T#1: U8 | 48 8 | 38 18, U#1: S32 | 2 0 | 1 2}}
    expect: {tiles: {M#1: U8 pad=0 | 0 8 | 38 0 | 48 18}}
  - name: S16 indices
    given: {tiles: {T#1: U8 | 53 24 | 16 6, U#1: S16 | 2 0 | 1 2}}
    expect: {tiles: {M#1: U8 pad=0 | 0 24 | 16 0 | 53 6}}
  - name: S8 indices
    breaks: row-index-type
    given: {tiles: {T#1: U8 | 3 29 | 40 13, U#1: S8 | 2 0 | 1 2}}
  - name: U64 indices
    given: {tiles: {T#1: U8 | 7 54 | 26 22, U#1: U64 | 2 0 | 1 2}}
    expect: {tiles: {M#1: U8 pad=0 | 0 54 | 26 0 | 7 22}}
  - name: U32 indices
    given: {tiles: {T#1: U8 | 41 35 | 16 30, U#1: U32 | 2 0 | 1 2}}
    expect: {tiles: {M#1: U8 pad=0 | 0 35 | 16 0 | 41 30}}
  - name: U16 indices
    given: {tiles: {T#1: U8 | 33 28 | 54 45, U#1: U16 | 2 0 | 1 2}}
    expect: {tiles: {M#1: U8 pad=0 | 0 28 | 54 0 | 33 45}}
  - name: U8 indices
    breaks: row-index-type
    given: {tiles: {T#1: U8 | 3 2 | 53 59, U#1: U8 | 2 0 | 1 2}}
