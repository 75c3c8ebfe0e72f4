id: PTO-AVS-TILE-TCVT-ALIAS-001
summary: "TCVT: padding"
instruction: TCVT
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: HiF8, rows: [-0.75 2.5 -1.75], pad: 32768}
cases:
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: HiF8 padded with Zero
    run: |
      BSTART.VEC TCVT, HiF8
      B.DATR FP32, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [32, 4], rows: [-0.75 2.5 -1.75], pad: 0}
  - name: HiF8 padded with Max
    run: |
      BSTART.VEC TCVT, HiF8
      B.DATR FP32, Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [32, 4], rows: [-0.75 2.5 -1.75], pad: 0x7f7fffff}
  - name: HiF8 padded with Min
    run: |
      BSTART.VEC TCVT, HiF8
      B.DATR FP32, Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [32, 4], rows: [-0.75 2.5 -1.75], pad: 0xff7fffff}
  - name: HiF8 padded with Null
    run: |
      BSTART.VEC TCVT, HiF8
      B.DATR FP32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [32, 4], rows: [-0.75 2.5 -1.75]}
  - name: BF16 padded with Max
    given:
      tiles:
        T#1: {dtype: BF16, rows: [-2.5 1.25 2], pad: 0}
    run: |
      BSTART.VEC TCVT, BF16
      B.DATR FP32, Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], rows: [-2.5 1.25 2], pad: 0x7f7fffff}
  - name: E2M3 padded with Min
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [-2.5 -1.25 -1.75], pad: 0}
    run: |
      BSTART.VEC TCVT, E2M3
      B.DATR BF16, Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, shape: [32, 4], rows: [-2.5 -1.25 -1.75], pad: 0xff7f}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: S8 padded with Max
    given:
      tiles:
        T#1: {dtype: S8, rows: [-5 42 54], pad: 127}
    run: |
      BSTART.VEC TCVT, S8
      B.DATR U8, Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [251 42 54], pad: 255}
  - name: S64 padded with Min
    given:
      tiles:
        T#1: {dtype: S64, shape: [32, 4], rows: [8 -12 32], pad: 0}
    run: |
      BSTART.VEC TCVT, S64
      B.DATR U8, Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [8 244 32], pad: 0}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: FP64 padded with Max
    given:
      tiles:
        T#1: {dtype: FP64, shape: [8, 4], rows: [0.5 -0.75 3.5], pad: 0}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR S32, Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S32, rows: [0 0 3], pad: 0x7fffffff}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U16 padded with Min
    given:
      tiles:
        T#1: {dtype: U16, shape: [32, 4], rows: [28 7 45], pad: 65535}
    run: |
      BSTART.VEC TCVT, U16
      B.DATR U8, Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [28 7 45], pad: 0}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: E8M0 padded with Max
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.5 4 2], pad: 6e-39}
    run: |
      BSTART.VEC TCVT, E8M0
      B.DATR FP16, Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [32, 4], rows: [0.5 4 2], pad: 65504}
  - name: E1M2X2 padded with Min
    given:
      tiles:
        T#1: {dtype: E1M2X2, rows: [-1.75 1.75 1.75], pad: 1.75}
    run: |
      BSTART.VEC TCVT, E1M2X2
      B.DATR BF16, Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, shape: [64, 4], rows: [-1.75 1.75 1.75], pad: 0xff7f}
  - name: FP16 padded with Max
    given:
      tiles:
        T#1: {dtype: FP16, shape: [32, 4], rows: [-1.25 -3 -0.5], pad: 65504}
    run: |
      BSTART.VEC TCVT, FP16
      B.DATR S8, Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S8, rows: [-1 -3 0], pad: 127}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: S16 padded with Min
    given:
      tiles:
        T#1: {dtype: S16, rows: [2 -37 47], pad: 0}
    run: |
      BSTART.VEC TCVT, S16
      B.DATR S32, Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [16, 4], rows: [2 -37 47], pad: 0x80000000}
  - name: U8 padded with Max
    given:
      tiles:
        T#1: {dtype: U8, rows: [45 14 42], pad: 255}
    run: |
      BSTART.VEC TCVT, U8
      B.DATR S32, Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [32, 4], rows: [45 14 42], pad: 0x7fffffff}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: E4M3 padded with Min
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [-2 -3 -2.5], pad: 448}
    run: |
      BSTART.VEC TCVT, E4M3
      B.DATR BF16, Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, shape: [32, 4], rows: [-2 -3 -2.5], pad: 0xff7f}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U64 padded with Max
    given:
      tiles:
        T#1: {dtype: U64, shape: [32, 4], rows: [59 2 26], pad: 0xffffffffffffffff}
    run: |
      BSTART.VEC TCVT, U64
      B.DATR U8, Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [59 2 26], pad: 255}
  - name: S32 padded with Min
    given:
      tiles:
        T#1: {dtype: S32, shape: [32, 4], rows: [43 -6 59], pad: 0x7fffffff}
    run: |
      BSTART.VEC TCVT, S32
      B.DATR U8, Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [43 250 59], pad: 0}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: HF32 padded with Max
    given:
      tiles:
        T#1: {dtype: HF32, shape: [32, 4], rows: [2 -1.25 -1.5], pad: 0x7f7ff000}
    run: |
      BSTART.VEC TCVT, HF32
      B.DATR S8, Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S8, rows: [2 -1 -1], pad: 127}
  - name: E3M2 padded with Min
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [-1.5 3.5 1.75], pad: 0}
    run: |
      BSTART.VEC TCVT, E3M2
      B.DATR S8, Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S8, rows: [-1 3 1], pad: -128}
  - name: E2M1X2 padded with Max
    given:
      tiles:
        T#1: {dtype: E2M1X2, rows: [-2 -3 -1], pad: 0}
    run: |
      BSTART.VEC TCVT, E2M1X2
      B.DATR FP32, Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [64, 4], rows: [-2 -3 -1], pad: 0x7f7fffff}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U32 padded with Min
    given:
      tiles:
        T#1: {dtype: U32, shape: [16, 4], rows: [9 8 3], pad: 0}
    run: |
      BSTART.VEC TCVT, U32
      B.DATR U16, Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [9 8 3], pad: 0}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: TF32 padded with Max
    given:
      tiles:
        T#1: {dtype: TF32, shape: [16, 4], rows: [-3.5 0.75 2], pad: 0}
    run: |
      BSTART.VEC TCVT, TF32
      B.DATR FP16, Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [-3.5 0.75 2], pad: 65504}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: S4X2 padded with Min
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [3 -2 -4], pad: 7}
    run: |
      BSTART.VEC TCVT, S4X2
      B.DATR U8, Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [64, 4], rows: [3 254 252], pad: 0}
  - name: U4X2 padded with Max
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [5 2 8], pad: 0}
    run: |
      BSTART.VEC TCVT, U4X2
      B.DATR S16, Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [64, 4], rows: [5 2 8], pad: 32767}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: HiF4X2 padded with Min
    given:
      tiles:
        T#1: {dtype: HiF4X2, rows: [-1.25 1.75 1.5], pad: 0}
    run: |
      BSTART.VEC TCVT, HiF4X2
      B.DATR S32, Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S32, shape: [64, 4], rows: [-1 1 1], pad: 0x80000000}
  - name: E5M2 padded with Max
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [-3.5 1.25 0.75], pad: 57344}
    run: |
      BSTART.VEC TCVT, E5M2
      B.DATR FP16, Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [32, 4], rows: [-3.5 1.25 0.75], pad: 65504}
  - name: FP32 padded with Min
    given:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], rows: [1.75 -2 1.25], pad: 0}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR FP16, Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [1.75 -2 1.25], pad: -65504}
