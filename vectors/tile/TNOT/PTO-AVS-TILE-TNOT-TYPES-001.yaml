id: PTO-AVS-TILE-TNOT-TYPES-001
summary: "TNOT: the types that it takes"
instruction: TNOT
origin: avs fill, with the model's results
cases:
- rule: TNOT takes these types
  cases:
  - name: S64 is accepted
    given:
      tiles:
        T#1: {dtype: S64, rows: [-30 22]}
    run: |
      BSTART.VEC TNOT, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, rows: [29 -23]}
  - name: S32 is accepted
    given:
      tiles:
        T#1: {dtype: S32, rows: [9 43]}
    run: |
      BSTART.VEC TNOT, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [-10 -44]}
  - name: S16 is accepted
    given:
      tiles:
        T#1: {dtype: S16, rows: [-26 36]}
    run: |
      BSTART.VEC TNOT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [25 -37]}
  - name: S8 is accepted
    given:
      tiles:
        T#1: {dtype: S8, rows: [56 58]}
    run: |
      BSTART.VEC TNOT, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [-57 -59]}
  - name: U64 is accepted
    given:
      tiles:
        T#1: {dtype: U64, rows: [48 8]}
    run: |
      BSTART.VEC TNOT, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [0xffffffffffffffcf 0xfffffffffffffff7]}
  - name: U32 is accepted
    given:
      tiles:
        T#1: {dtype: U32, rows: [26 35]}
    run: |
      BSTART.VEC TNOT, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [0xffffffe5 0xffffffdc]}
  - name: U16 is accepted
    given:
      tiles:
        T#1: {dtype: U16, rows: [43 3]}
    run: |
      BSTART.VEC TNOT, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [65492 65532]}
  - name: U8 is accepted
    given:
      tiles:
        T#1: {dtype: U8, rows: [22 39]}
    run: |
      BSTART.VEC TNOT, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [233 216]}
- rule: TNOT takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: FP64 is refused
    given:
      tiles:
        T#1: {dtype: FP64, rows: [5e-324]}
    run: |
      BSTART.VEC TNOT, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: FP32 is refused
    given:
      tiles:
        T#1: {dtype: FP32, rows: [1e-45]}
    run: |
      BSTART.VEC TNOT, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: TF32 is refused
    given:
      tiles:
        T#1: {dtype: TF32, rows: [1e-41]}
    run: |
      BSTART.VEC TNOT, TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HF32 is refused
    given:
      tiles:
        T#1: {dtype: HF32, rows: [6e-42]}
    run: |
      BSTART.VEC TNOT, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: FP16 is refused
    given:
      tiles:
        T#1: {dtype: FP16, rows: [6e-8]}
    run: |
      BSTART.VEC TNOT, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: BF16 is refused
    given:
      tiles:
        T#1: {dtype: BF16, rows: [9e-41]}
    run: |
      BSTART.VEC TNOT, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E4M3 is refused
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [0x01]}
    run: |
      BSTART.VEC TNOT, E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E5M2 is refused
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [2e-5]}
    run: |
      BSTART.VEC TNOT, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E3M2 is refused
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [0.0625]}
    run: |
      BSTART.VEC TNOT, E3M2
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
      BSTART.VEC TNOT, E1M2X2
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
      BSTART.VEC TNOT, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
