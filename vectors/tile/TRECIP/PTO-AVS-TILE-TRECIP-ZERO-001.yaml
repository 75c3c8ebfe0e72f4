id: PTO-AVS-TILE-TRECIP-ZERO-001
summary: "TRECIP: a floating zero is no fault, and divides by zero; types that it refuses"
instruction: TRECIP
origin: avs fill, with the model's results
cases:
- rule: A floating zero is no fault, and divides by zero
  cases:
  - name: FP32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0]}
    run: |
      BSTART.SFU TRECIP, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: divide-by-zero
      tiles:
        U#1: {dtype: FP32, rows: [inf]}
  - name: BF16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [0]}
    run: |
      BSTART.SFU TRECIP, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: divide-by-zero
      tiles:
        U#1: {dtype: BF16, rows: [inf]}
- rule: TRECIP takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: S64 is refused
    given:
      tiles:
        T#1: {dtype: S64, rows: [1]}
    run: |
      BSTART.SFU TRECIP, S64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S32 is refused
    given:
      tiles:
        T#1: {dtype: S32, rows: [1]}
    run: |
      BSTART.SFU TRECIP, S32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S16 is refused
    given:
      tiles:
        T#1: {dtype: S16, rows: [1]}
    run: |
      BSTART.SFU TRECIP, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S8 is refused
    given:
      tiles:
        T#1: {dtype: S8, rows: [1]}
    run: |
      BSTART.SFU TRECIP, S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U64 is refused
    given:
      tiles:
        T#1: {dtype: U64, rows: [1]}
    run: |
      BSTART.SFU TRECIP, U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U32 is refused
    given:
      tiles:
        T#1: {dtype: U32, rows: [1]}
    run: |
      BSTART.SFU TRECIP, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U16 is refused
    given:
      tiles:
        T#1: {dtype: U16, rows: [1]}
    run: |
      BSTART.SFU TRECIP, U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U8 is refused
    given:
      tiles:
        T#1: {dtype: U8, rows: [1]}
    run: |
      BSTART.SFU TRECIP, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [2e-7]}
    run: |
      BSTART.SFU TRECIP, HiF8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E1M2X2 is refused
    given:
      tiles:
        T#1: {dtype: E1M2X2, rows: [0.25]}
    run: |
      BSTART.SFU TRECIP, E1M2X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U4X2 is refused
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [1]}
    run: |
      BSTART.SFU TRECIP, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
