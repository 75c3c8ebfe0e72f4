id: PTO-AVS-TILE-TCVT-E8M0-PAIRS-005
summary: "TCVT: which types convert to E8M0"
instruction: TCVT
origin: avs fill, with the model's results
cases:
- rule: FP32, FP16 and BF16 convert to E8M0
  expect:
    tiles:
      U#1: {dtype: E8M0, rows: [1]}
  cases:
  - name: FP32 to E8M0
    given:
      tiles:
        T#1: {dtype: FP32, shape: [128, 1], rows: [1]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E8M0, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: FP16 to E8M0
    given:
      tiles:
        T#1: {dtype: FP16, shape: [128, 1], rows: [1]}
    run: |
      BSTART.VEC TCVT, FP16
      B.DATR E8M0, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: BF16 to E8M0
    given:
      tiles:
        T#1: {dtype: BF16, shape: [128, 1], rows: [1]}
    run: |
      BSTART.VEC TCVT, BF16
      B.DATR E8M0, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: No other type does, not even E8M0
  breaks: e8m0-source-type
  expect: {fault: TileLegality}
  cases:
  - name: FP64 to E8M0
    given:
      tiles:
        T#1: {dtype: FP64, shape: [128, 1], rows: [1]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR E8M0, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: TF32 to E8M0
    given:
      tiles:
        T#1: {dtype: TF32, shape: [128, 1], rows: [1]}
    run: |
      BSTART.VEC TCVT, TF32
      B.DATR E8M0, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HF32 to E8M0
    given:
      tiles:
        T#1: {dtype: HF32, shape: [128, 1], rows: [1]}
    run: |
      BSTART.VEC TCVT, HF32
      B.DATR E8M0, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HiF8 to E8M0
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [1]}
    run: |
      BSTART.VEC TCVT, HiF8
      B.DATR E8M0, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E4M3 to E8M0
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [1]}
    run: |
      BSTART.VEC TCVT, E4M3
      B.DATR E8M0, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E5M2 to E8M0
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [1]}
    run: |
      BSTART.VEC TCVT, E5M2
      B.DATR E8M0, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E3M2 to E8M0
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [1]}
    run: |
      BSTART.VEC TCVT, E3M2
      B.DATR E8M0, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E2M3 to E8M0
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [1]}
    run: |
      BSTART.VEC TCVT, E2M3
      B.DATR E8M0, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E2M1X2 to E8M0
    given:
      tiles:
        T#1: {dtype: E2M1X2, rows: [1]}
    run: |
      BSTART.VEC TCVT, E2M1X2
      B.DATR E8M0, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
  - name: E1M2X2 to E8M0
    given:
      tiles:
        T#1: {dtype: E1M2X2, rows: [1]}
    run: |
      BSTART.VEC TCVT, E1M2X2
      B.DATR E8M0, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
  - name: E8M0 to E8M0
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [1]}
    run: |
      BSTART.VEC TCVT, E8M0
      B.DATR E8M0, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HiF4X2 to E8M0
    given:
      tiles:
        T#1: {dtype: HiF4X2, rows: [1]}
    run: |
      BSTART.VEC TCVT, HiF4X2
      B.DATR E8M0, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
  - name: S64 to E8M0
    given:
      tiles:
        T#1: {dtype: S64, shape: [128, 1], rows: [1]}
    run: |
      BSTART.VEC TCVT, S64
      B.DATR E8M0, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S32 to E8M0
    given:
      tiles:
        T#1: {dtype: S32, shape: [128, 1], rows: [1]}
    run: |
      BSTART.VEC TCVT, S32
      B.DATR E8M0, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S16 to E8M0
    given:
      tiles:
        T#1: {dtype: S16, shape: [128, 1], rows: [1]}
    run: |
      BSTART.VEC TCVT, S16
      B.DATR E8M0, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S8 to E8M0
    given:
      tiles:
        T#1: {dtype: S8, rows: [1]}
    run: |
      BSTART.VEC TCVT, S8
      B.DATR E8M0, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S4X2 to E8M0
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [1]}
    run: |
      BSTART.VEC TCVT, S4X2
      B.DATR E8M0, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
  - name: U64 to E8M0
    given:
      tiles:
        T#1: {dtype: U64, shape: [128, 1], rows: [1]}
    run: |
      BSTART.VEC TCVT, U64
      B.DATR E8M0, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U32 to E8M0
    given:
      tiles:
        T#1: {dtype: U32, shape: [128, 1], rows: [1]}
    run: |
      BSTART.VEC TCVT, U32
      B.DATR E8M0, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U16 to E8M0
    given:
      tiles:
        T#1: {dtype: U16, shape: [128, 1], rows: [1]}
    run: |
      BSTART.VEC TCVT, U16
      B.DATR E8M0, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U8 to E8M0
    given:
      tiles:
        T#1: {dtype: U8, rows: [1]}
    run: |
      BSTART.VEC TCVT, U8
      B.DATR E8M0, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U4X2 to E8M0
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [1]}
    run: |
      BSTART.VEC TCVT, U4X2
      B.DATR E8M0, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
