id: PTO-AVS-TILE-TGATHER-TYPES-001
summary: "TGATHER: types, index types"
instruction: TGATHER
origin: avs fill, with the model's results
given: {tiles: {U#1: U16 | 1 0}}
run: BSTART.SFU TGATHER, U8; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: The operation takes just its own types
  cases:
  - name: ordinary FP64
    given: {tiles: {T#1: FP64 | -3 0.5 | 2.5 -0.75, U#1: S32 | 1 1}}
    run: BSTART.SFU TGATHER, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 | 2.5 -0.75}}
  - name: ordinary FP32
    given: {tiles: {T#1: FP32 | -1.75 -1.25 | 0.75 0.5}}
    run: BSTART.SFU TGATHER, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 | 0.75 -1.25}}
  - name: ordinary TF32
    given: {tiles: {T#1: TF32 | -1.5 1.75 | 0.5 -2.5, U#1: S32 | 1 0}}
    run: BSTART.SFU TGATHER, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: TF32 | 0.5 1.75}}
  - name: ordinary HF32
    given: {tiles: {T#1: HF32 | -1.75 -2.5 | 0.75 2, U#1: U64 | 1 0}}
    run: BSTART.SFU TGATHER, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HF32 | 0.75 -2.5}}
  - name: ordinary FP16
    given: {tiles: {T#1: FP16 | -1.25 -0.75 | 2.5 2, U#1: S16 | 1 1}}
    run: BSTART.SFU TGATHER, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 | 2.5 2}}
  - name: ordinary BF16
    given: {tiles: {T#1: BF16 | 3 -3.5 | -1.75 -2}}
    run: BSTART.SFU TGATHER, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 | -1.75 -3.5}}
  - name: ordinary HiF8
    given: {tiles: {T#1: HiF8 | -0.5 1.5 | -2 0.75, U#1: U32 | 1 0}}
    run: BSTART.SFU TGATHER, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HiF8 | -2 1.5}}
  - name: ordinary E4M3
    given: {tiles: {T#1: E4M3 | 1.25 -0.75 | -3 1.5}}
    run: BSTART.SFU TGATHER, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E4M3 | -3 -0.75}}
  - name: ordinary E5M2
    given: {tiles: {T#1: E5M2 | -1.75 -1.5 | 2 0.5, U#1: S16 | 1 1}}
    run: BSTART.SFU TGATHER, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E5M2 | 2 0.5}}
  - name: ordinary E3M2
    given: {tiles: {T#1: E3M2 | -1.25 1.5 | 2.5 -0.75, U#1: U32 | 1 1}}
    run: BSTART.SFU TGATHER, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E3M2 | 2.5 -0.75}}
  - name: ordinary E2M3
    given: {tiles: {T#1: E2M3 | 0.5 -1.5 | 2.5 1.25, U#1: S32 | 1 0}}
    run: BSTART.SFU TGATHER, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E2M3 | 2.5 -1.5}}
  - name: E2M1X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E2M1X2 | 3 -4 | 0.5 1, U#1: U32 | 1 1}}
    run: BSTART.SFU TGATHER, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E1M2X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E1M2X2 | -1.75 -0.75 | -1.75 -1.5, U#1: U64 | 1 1}}
    run: BSTART.SFU TGATHER, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: ordinary E8M0
    given: {tiles: {T#1: E8M0 | 2 2 | 2 4, U#1: S32 | 1 0}}
    run: BSTART.SFU TGATHER, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E8M0 | 2 2}}
  - name: HiF4X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: HiF4X2 | 1.25 -0.75 | 1.5 -1.75, U#1: U64 | 1 1}}
    run: BSTART.SFU TGATHER, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: ordinary S64
    given: {tiles: {T#1: S64 | 49 -12 | -32 -31, U#1: U32 | 1 0}}
    run: BSTART.SFU TGATHER, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 | -32 -12}}
  - name: ordinary S32
    given: {tiles: {T#1: S32 | -39 4 | -32 23, U#1: U32 | 1 1}}
    run: BSTART.SFU TGATHER, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 | -32 23}}
  - name: ordinary S16
    given: {tiles: {T#1: S16 | 32 -44 | 3 -2, U#1: U32 | 1 0}}
    run: BSTART.SFU TGATHER, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 3 -44}}
  - name: ordinary S8
    given: {tiles: {T#1: S8 | -48 12 | -25 -54, U#1: S16 | 1 0}}
    run: BSTART.SFU TGATHER, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 | -25 12}}
  - name: S4X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: S4X2 | -3 -5 | -2 4, U#1: S16 | 1 0}}
    run: BSTART.SFU TGATHER, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: ordinary U64
    given: {tiles: {T#1: U64 | 48 47 | 59 58, U#1: U64 | 1 0}}
    run: BSTART.SFU TGATHER, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 | 59 47}}
  - name: ordinary U32
    given: {tiles: {T#1: U32 | 6 43 | 57 36}}
    run: BSTART.SFU TGATHER, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 | 57 43}}
  - name: ordinary U16
    given: {tiles: {T#1: U16 | 26 39 | 30 25, U#1: S32 | 1 0}}
    run: BSTART.SFU TGATHER, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 | 30 39}}
  - name: ordinary U8
    given: {tiles: {T#1: U8 | 16 30 | 51 34, U#1: U16 | 1 1}}
    run: BSTART.SFU TGATHER, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 | 51 34}}
  - name: U4X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: U4X2 | 4 2 | 11 9}}
    run: BSTART.SFU TGATHER, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: Indices are integers of 16 bits or more, whatever the values' type
  cases:
  - name: FP64 indices
    breaks: row-index-type
    given: {tiles: {T#1: U8 | 27 18 | 10 2 | 54 49, U#1: FP64 | 1e-323 0 | 5e-324 1e-323}}
  - name: FP32 indices
    breaks: row-index-type
    given: {tiles: {T#1: U8 | 56 32 | 28 58 | 18 43, U#1: FP32 | 3e-45 0 | 1e-45 3e-45}}
  - name: FP16 indices
    breaks: row-index-type
    given: {tiles: {T#1: U8 | 7 28 | 10 50 | 33 6, U#1: FP16 | 1e-7 0 | 6e-8 1e-7}}
  - name: BF16 indices
    breaks: row-index-type
    given: {tiles: {T#1: U8 | 11 15 | 50 54 | 53 52, U#1: BF16 | 2e-40 0 | 9e-41 2e-40}}
  - name: HiF8 indices
    breaks: row-index-type
    given: {tiles: {T#1: U8 | 6 5 | 51 17 | 43 37, U#1: HiF8 | 5e-7 0 | 2e-7 5e-7}}
  - name: E4M3 indices
    breaks: row-index-type
    given: {tiles: {T#1: U8 | 56 23 | 34 42 | 25 18, U#1: E4M3 | 0x02 0 | 0x01 0x02}}
  - name: E5M2 indices
    breaks: row-index-type
    given: {tiles: {T#1: U8 | 56 50 | 35 48 | 28 27, U#1: E5M2 | 3e-5 0 | 2e-5 3e-5}}
  - name: E3M2 indices
    breaks: row-index-type
    given: {tiles: {T#1: U8 | 7 23 | 32 13 | 4 33, U#1: E3M2 | 0.125 0 | 0.0625 0.125}}
  - name: E2M3 indices
    breaks: row-index-type
    given: {tiles: {T#1: U8 | 4 58 | 13 27 | 55 26, U#1: E2M3 | 0.25 0 | 0.125 0.25}}
  - name: E8M0 indices
    breaks: row-index-type
    given: {tiles: {T#1: U8 | 21 41 | 47 25 | 59 19, U#1: E8M0 | 2e-38 6e-39 | 1e-38 2e-38}}
  - name: S64 indices
    given: {tiles: {T#1: U8 | 27 29 | 31 19 | 11 53, U#1: S64 | 2 0 | 1 2}}
    expect: {tiles: {M#1: U8 | 11 29 | 31 53}}
  - name: S32 indices
    given: {tiles: {T#1: U8 | 34 52 | 21 18 | 38 30, U#1: S32 | 2 0 | 1 2}}
    expect: {tiles: {M#1: U8 | 38 52 | 21 30}}
  - name: S16 indices
    given: {tiles: {T#1: U8 | 23 27 | 41 13 | 50 49, U#1: S16 | 2 0 | 1 2}}
    expect: {tiles: {M#1: U8 | 50 27 | 41 49}}
  - name: S8 indices
    breaks: row-index-type
    given: {tiles: {T#1: U8 | 35 17 | 10 39 | 44 14, U#1: S8 | 2 0 | 1 2}}
  - name: U64 indices
    given: {tiles: {T#1: U8 | 29 41 | 49 44 | 45 31, U#1: U64 | 2 0 | 1 2}}
    expect: {tiles: {M#1: U8 | 45 41 | 49 31}}
  - name: U32 indices
    given: {tiles: {T#1: U8 | 50 29 | 21 3 | 27 49, U#1: U32 | 2 0 | 1 2}}
    expect: {tiles: {M#1: U8 | 27 29 | 21 49}}
  - name: U16 indices
    given: {tiles: {T#1: U8 | 53 19 | 33 38 | 27 26, U#1: U16 | 2 0 | 1 2}}
    expect: {tiles: {M#1: U8 | 27 19 | 33 26}}
  - name: U8 indices
    breaks: row-index-type
    given: {tiles: {T#1: U8 | 31 48 | 5 57 | 24 53, U#1: U8 | 2 0 | 1 2}}
