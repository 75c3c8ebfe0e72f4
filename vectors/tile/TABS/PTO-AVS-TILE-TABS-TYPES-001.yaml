id: PTO-AVS-TILE-TABS-TYPES-001
summary: "TABS: the types that it takes"
instruction: TABS
origin: avs fill, with the model's results
cases:
- rule: TABS takes these types
  cases:
  - name: FP64 is accepted
    given:
      tiles:
        T#1: {dtype: FP64, rows: [1.25 -0.5]}
    run: |
      BSTART.VEC TABS, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, rows: [1.25 0.5]}
  - name: FP32 is accepted
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-3.5 1.75]}
    run: |
      BSTART.VEC TABS, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [3.5 1.75]}
  - name: TF32 is accepted
    given:
      tiles:
        T#1: {dtype: TF32, rows: [1.75 2.5]}
    run: |
      BSTART.VEC TABS, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, rows: [1.75 2.5]}
  - name: HF32 is accepted
    given:
      tiles:
        T#1: {dtype: HF32, rows: [-2.5 -1.75]}
    run: |
      BSTART.VEC TABS, HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, rows: [2.5 1.75]}
  - name: FP16 is accepted
    given:
      tiles:
        T#1: {dtype: FP16, rows: [1.5 -2]}
    run: |
      BSTART.VEC TABS, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [1.5 2]}
  - name: BF16 is accepted
    given:
      tiles:
        T#1: {dtype: BF16, rows: [-2.5 0.5]}
    run: |
      BSTART.VEC TABS, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, rows: [2.5 0.5]}
  - name: E4M3 is accepted
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [3.5 -1.5]}
    run: |
      BSTART.VEC TABS, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, rows: [3.5 1.5]}
  - name: E5M2 is accepted
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [2.5 1.75]}
    run: |
      BSTART.VEC TABS, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E5M2, rows: [2.5 1.75]}
  - name: S64 is accepted
    given:
      tiles:
        T#1: {dtype: S64, rows: [-54 -31]}
    run: |
      BSTART.VEC TABS, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, rows: [54 31]}
  - name: S32 is accepted
    given:
      tiles:
        T#1: {dtype: S32, rows: [-25 2]}
    run: |
      BSTART.VEC TABS, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [25 2]}
  - name: S16 is accepted
    given:
      tiles:
        T#1: {dtype: S16, rows: [-18 -15]}
    run: |
      BSTART.VEC TABS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [18 15]}
  - name: S8 is accepted
    given:
      tiles:
        T#1: {dtype: S8, rows: [53 15]}
    run: |
      BSTART.VEC TABS, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [53 15]}
  - name: U64 is accepted
    given:
      tiles:
        T#1: {dtype: U64, rows: [27 57]}
    run: |
      BSTART.VEC TABS, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [27 57]}
  - name: U32 is accepted
    given:
      tiles:
        T#1: {dtype: U32, rows: [28 52]}
    run: |
      BSTART.VEC TABS, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [28 52]}
  - name: U16 is accepted
    given:
      tiles:
        T#1: {dtype: U16, rows: [29 13]}
    run: |
      BSTART.VEC TABS, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [29 13]}
  - name: U8 is accepted
    given:
      tiles:
        T#1: {dtype: U8, rows: [14 2]}
    run: |
      BSTART.VEC TABS, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [14 2]}
- rule: TABS takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [2e-7]}
    run: |
      BSTART.VEC TABS, HiF8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E2M1X2 is refused
    given:
      tiles:
        T#1: {dtype: E2M1X2, rows: [0.5]}
    run: |
      BSTART.VEC TABS, E2M1X2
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
      BSTART.VEC TABS, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
