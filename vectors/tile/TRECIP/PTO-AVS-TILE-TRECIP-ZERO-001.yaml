id: PTO-AVS-TILE-TRECIP-ZERO-001
summary: "TRECIP: special values, types"
instruction: TRECIP
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Zeros, infinities, NaNs and negative numbers give what IEEE 754 says; a type without infinity gives its NaN
  cases:
  - name: zeros of FP32
    given: {tiles: {T#1: FP32 | 0 -0}}
    run: BSTART.SFU TRECIP, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: divide-by-zero, tiles: {U#1: FP32 | inf -inf}}
- rule: The operation takes just its own types
  breaks: type-accepted
  cases:
  - name: S64 is refused
    given: {tiles: {T#1: S64 | -12 52}}
    run: BSTART.SFU TRECIP, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S32 is refused
    given: {tiles: {T#1: S32 | -51 -14}}
    run: BSTART.SFU TRECIP, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S16 is refused
    given: {tiles: {T#1: S16 | -58 5}}
    run: BSTART.SFU TRECIP, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S8 is refused
    given: {tiles: {T#1: S8 | 50 -26}}
    run: BSTART.SFU TRECIP, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S4X2 is refused
    given: {tiles: {T#1: S4X2 | -3 -6}}
    run: BSTART.SFU TRECIP, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U64 is refused
    given: {tiles: {T#1: U64 | 37 58}}
    run: BSTART.SFU TRECIP, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U32 is refused
    given: {tiles: {T#1: U32 | 35 31}}
    run: BSTART.SFU TRECIP, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U16 is refused
    given: {tiles: {T#1: U16 | 29 2}}
    run: BSTART.SFU TRECIP, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U8 is refused
    given: {tiles: {T#1: U8 | 3 57}}
    run: BSTART.SFU TRECIP, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U4X2 is refused
    given: {tiles: {T#1: U4X2 | 13 9}}
    run: BSTART.SFU TRECIP, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
