id: PTO-AVS-TILE-INDEXED-TYPES-001
summary: "PROGRAM: TGATHER index types, TSCATTER types"
instruction: PROGRAM
origin: avs fill, with the model's results
run: BSTART.SFU TGATHER, U8; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: Indices are integers of 16 bits or more, whatever the values' type
  breaks: row-index-type
  cases:
  - name: TGATHER, FP64 indices
    given: {tiles: {T#1: U8 | 27 45 | 4 34 | 46 14, U#1: FP64 | 1e-323 0 | 5e-324 1e-323}}
  - name: TGATHER, HiF8 indices
    given: {tiles: {T#1: U8 | 14 56 | 19 22 | 59 6, U#1: HiF8 | 5e-7 0 | 2e-7 5e-7}}
  - name: TGATHER, E8M0 indices
    given: {tiles: {T#1: U8 | 55 15 | 58 13 | 17 7, U#1: E8M0 | 2e-38 6e-39 | 1e-38 2e-38}}
  - name: TGATHER, S8 indices
    given: {tiles: {T#1: U8 | 2 53 | 20 13 | 15 9, U#1: S8 | 2 0 | 1 2}}
- rule: The operation takes just its own types
  cases:
  - name: TSCATTER, ordinary FP64
    given: {tiles: {T#1: FP64 | 3.5 -3, U#1: S32 | 0 1}}
    run: BSTART.SFU TSCATTER, FP64; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 pad=0 | 3.5 0 | 0 -3}}
  - name: TSCATTER, ordinary HiF8
    given: {tiles: {T#1: HiF8 | -3.5 -2, U#1: S16 | 0 0}}
    run: BSTART.SFU TSCATTER, HiF8; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HiF8 pad=0 | -3.5 -2 | 0 0}}
  - name: TSCATTER, E1M2X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E1M2X2 | -1.5 -0.75, U#1: S64 | 0 0}}
    run: BSTART.SFU TSCATTER, E1M2X2; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: TSCATTER, ordinary S8
    given: {tiles: {T#1: S8 | 23 -8, U#1: S32 | 0 0}}
    run: BSTART.SFU TSCATTER, S8; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pad=0 | 23 -8 | 0 0}}
