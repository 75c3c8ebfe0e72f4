id: AVS-TILE-TCVT-RANGE-001
summary: "TCVT: overflow, NaNs and saturation in floating types"
instruction: TCVT
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: FP32
      shape: [16, 4]
      rows: |
        0x477fe001 0x477fefff 65520 0x7f7fffff
        0xc77fe001 0xc77fefff -65520 0xff7fffff
cases:
- rule: Overflow gives what the format has for it, or with Sat its greatest value
  tags: [numeric-profile]
  given:
    tiles:
      T#1: {dtype: FP32, shape: [32, 4], rows: [0x7f7fffff 0xff7fffff inf -inf]}
  cases:
  - name: FP32 to TF32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0x7f7fffff 0xff7fffff inf -inf]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR TF32, Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: TF32, rows: [inf -inf inf -inf]}
  - name: FP32 to TF32, sat
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0x7f7fffff 0xff7fffff inf -inf]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR TF32, Null, sat
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: TF32, rows: [0x7f7fe000 0xff7fe000 0x7f7fe000 0xff7fe000]}
  - name: FP32 to HF32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0x7f7fffff 0xff7fffff inf -inf]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HF32, Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: HF32, rows: [inf -inf inf -inf]}
  - name: FP32 to HF32, sat
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0x7f7fffff 0xff7fffff inf -inf]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HF32, Null, sat
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: HF32, rows: [0x7f7ff000 0xff7ff000 0x7f7ff000 0xff7ff000]}
  - name: FP32 to FP16
    given:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], rows: [0x7f7fffff 0xff7fffff inf -inf]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR FP16, Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: FP16, rows: [inf -inf inf -inf]}
  - name: FP32 to FP16, sat
    given:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], rows: [0x7f7fffff 0xff7fffff inf -inf]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR FP16, Null, sat
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: FP16, rows: [65504 -65504 65504 -65504]}
  - name: FP32 to BF16
    given:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], rows: [0x7f7fffff 0xff7fffff inf -inf]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR BF16, Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: BF16, rows: [inf -inf inf -inf]}
  - name: FP32 to BF16, sat
    given:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], rows: [0x7f7fffff 0xff7fffff inf -inf]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR BF16, Null, sat
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: BF16, rows: [3.39e38 0xff7f 3.39e38 0xff7f]}
  - name: FP32 to HiF8
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HiF8, Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: HiF8, rows: [inf -inf inf -inf]}
  - name: FP32 to HiF8, sat
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HiF8, Null, sat
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: HiF8, rows: [32768 -32768 32768 -32768]}
  - name: FP32 to E4M3
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E4M3, Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: E4M3, rows: [nan*4]}
  - name: FP32 to E4M3, sat
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E4M3, Null, sat
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: E4M3, rows: [448 -448 448 -448]}
  - name: FP32 to E5M2
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E5M2, Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: E5M2, rows: [inf -inf inf -inf]}
  - name: FP32 to E5M2, sat
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E5M2, Null, sat
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: E5M2, rows: [57344 -57344 57344 -57344]}
  - name: FP32 to E3M2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0x7f7fffff 0xff7fffff]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E3M2, Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: E3M2, rows: [28 -28]}
  - name: FP32 to E3M2, sat
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0x7f7fffff 0xff7fffff]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E3M2, Null, sat
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: E3M2, rows: [28 -28]}
  - name: FP32 to E2M3
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0x7f7fffff 0xff7fffff]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E2M3, Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: E2M3, rows: [7.5 -7.5]}
  - name: FP32 to E2M3, sat
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0x7f7fffff 0xff7fffff]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E2M3, Null, sat
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: E2M3, rows: [7.5 -7.5]}
  - name: FP32 to E2M1X2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [128, 2], rows: [0x7f7fffff 0xff7fffff]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E2M1X2, Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: E2M1X2, rows: [6 -6]}
  - name: FP32 to E2M1X2, sat
    given:
      tiles:
        T#1: {dtype: FP32, shape: [128, 2], rows: [0x7f7fffff 0xff7fffff]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E2M1X2, Null, sat
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: E2M1X2, rows: [6 -6]}
  - name: FP32 to E1M2X2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [128, 2], rows: [0x7f7fffff 0xff7fffff]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E1M2X2, Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: E1M2X2, rows: [1.75 -1.75]}
  - name: FP32 to E1M2X2, sat
    given:
      tiles:
        T#1: {dtype: FP32, shape: [128, 2], rows: [0x7f7fffff 0xff7fffff]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E1M2X2, Null, sat
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: E1M2X2, rows: [1.75 -1.75]}
  - name: FP32 to HiF4X2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [128, 2], rows: [0x7f7fffff 0xff7fffff]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HiF4X2, Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: HiF4X2, rows: [1.75 -1.75]}
  - name: FP32 to HiF4X2, sat
    given:
      tiles:
        T#1: {dtype: FP32, shape: [128, 2], rows: [0x7f7fffff 0xff7fffff]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HiF4X2, Null, sat
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: HiF4X2, rows: [1.75 -1.75]}
  - name: FP64 to FP32
    given:
      tiles:
        T#1: {dtype: FP64, shape: [8, 4], rows: [0x7fefffffffffffff 0xffefffffffffffff inf -inf]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR FP32, Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: FP32, rows: [inf -inf inf -inf]}
  - name: FP64 to FP32, sat
    given:
      tiles:
        T#1: {dtype: FP64, shape: [8, 4], rows: [0x7fefffffffffffff 0xffefffffffffffff inf -inf]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR FP32, Null, sat
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: FP32, rows: [0x7f7fffff 0xff7fffff 0x7f7fffff 0xff7fffff]}
- rule: A result overflows once rounded, and only in a mode that rounds that way
  tags: [numeric-profile]
  cases:
  - name: FP32 to FP16, RNE
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR FP16, Null, RNE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1:
          dtype: FP16
          rows: |
            65504 65504 inf inf
            -65504 -65504 -inf -inf
  - name: FP32 to FP16, RTZ
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR FP16, Null, RTZ
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1:
          dtype: FP16
          rows: |
            65504*4
            -65504*4
  - name: FP32 to FP16, RTM
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR FP16, Null, RTM
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1:
          dtype: FP16
          rows: |
            65504*4
            -inf*4
  - name: FP32 to FP16, RTP
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR FP16, Null, RTP
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1:
          dtype: FP16
          rows: |
            inf*4
            -65504*4
  - name: FP32 to FP16, RNA
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR FP16, Null, RNA
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1:
          dtype: FP16
          rows: |
            65504 65504 inf inf
            -65504 -65504 -inf -inf
  - name: FP32 to FP16, RTO
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR FP16, Null, RTO
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1:
          dtype: FP16
          rows: |
            65504*4
            -65504*4
  - name: FP32 to FP16, RHB
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR FP16, Null, RHB
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1:
          dtype: FP16
          rows: |
            65504 65504 inf inf
            -65504 -65504 -65504 -inf
- rule: A NaN becomes the canonical one, and a zero keeps its sign where the type has one
  tags: [numeric-profile]
  given:
    tiles:
      T#1: {dtype: FP32, rows: [0xffc00001 -0 1]}
  cases:
  - name: a NaN from FP32 to FP32
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR FP32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [nan -0 1]}
  - name: a NaN from FP32 to TF32
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR TF32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, rows: [nan -0 1]}
  - name: a NaN from FP32 to HF32
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HF32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, rows: [nan -0 1]}
  - name: a NaN from FP32 to FP16
    given:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], rows: [0xffc00001 -0 1]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR FP16, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [nan -0 1]}
  - name: a NaN from FP32 to BF16
    given:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], rows: [0xffc00001 -0 1]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR BF16, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, rows: [nan -0 1]}
  - name: a NaN from FP32 to HiF8
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 4], rows: [0xffc00001 -0 1]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HiF8, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HiF8, rows: [nan 0 1]}
  - name: a NaN from FP32 to E4M3
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 4], rows: [0xffc00001 -0 1]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E4M3, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, rows: [nan -0 1]}
  - name: a NaN from FP32 to E5M2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 4], rows: [0xffc00001 -0 1]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E5M2, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E5M2, rows: [nan -0 1]}
- rule: Sat makes a NaN zero, or leaves it
  tags: [numeric-profile]
  cases:
  - name: a NaN saturated to FP16
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], rows: [0x7fc00001 1]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR FP16, Null, sat
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
    - tiles:
        U#1: {dtype: FP16, rows: [0 1]}
    - tiles:
        U#1: {dtype: FP16, rows: [nan 1]}
  - name: a NaN saturated to HiF8
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0x7fc00001 1]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HiF8, Null, sat
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
    - tiles:
        U#1: {dtype: HiF8, rows: [0 1]}
    - tiles:
        U#1: {dtype: HiF8, rows: [nan 1]}
