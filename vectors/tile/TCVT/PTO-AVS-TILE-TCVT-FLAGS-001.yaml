id: PTO-AVS-TILE-TCVT-FLAGS-001
summary: "TCVT: flags"
instruction: TCVT
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: FP64, shape: [16, 2], rows: [0 0x3fd0000000000001]}
run: |
  BSTART.VEC TCVT, FP64
  B.DATR FP32, Null, RNE
  C.B.DIMI 2, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 2, ->LB2
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: The flags of the valid elements are added to those that are set
  tags: [numeric-profile]
  cases:
  - name: odd GRS 000, to FP32
    given:
      tiles:
        T#1: {dtype: FP64, shape: [16, 2], rows: [0 0x3fd0000020000000]}
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [0 0x3e800001]}
  - name: out of range, to FP32
    given:
      tiles:
        T#1: {dtype: FP64, shape: [16, 2], rows: [0 0x47f0000030000000]}
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: FP32, rows: [0 inf]}
  - name: even GRS 001, to FP32
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP32, rows: [0 0.25]}
  - name: zero and half, to FP32
    given:
      tiles:
        T#1: {dtype: FP64, shape: [16, 2], rows: [0 0x3690000000000000]}
    expect:
      flags: underflow inexact
      tiles:
        U#1: {dtype: FP32, rows: [0 0]}
  - name: the greatest subnormal and over half, to FP32
    given:
      tiles:
        T#1: {dtype: FP64, shape: [16, 2], rows: [0 0x380fffffe0000001]}
    expect:
      flags: underflow inexact
      tiles:
        U#1: {dtype: FP32, rows: [0 0x00800000]}
  - name: the greatest subnormal and nearly a step, to FP32
    given:
      tiles:
        T#1: {dtype: FP64, shape: [16, 2], rows: [0 0x380fffffffffffff]}
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP32, rows: [0 0x00800000]}
  - name: the greatest and under half, to FP32
    given:
      tiles:
        T#1: {dtype: FP64, shape: [16, 2], rows: [0 0x47efffffefffffff]}
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP32, rows: [0 0x7f7fffff]}
  - name: the greatest and half, to FP32
    given:
      tiles:
        T#1: {dtype: FP64, shape: [16, 2], rows: [0 0x47effffff0000000]}
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: FP32, rows: [0 inf]}
  - name: odd GRS 000, to TF32
    given:
      tiles:
        T#1: {dtype: FP64, shape: [16, 2], rows: [0 0x3fd0040000000000]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR TF32, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, rows: [0 0.2502]}
  - name: out of range, to TF32
    given:
      tiles:
        T#1: {dtype: FP64, shape: [16, 2], rows: [0 0x47f0060000000000]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR TF32, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: TF32, rows: [0 inf]}
  - name: even GRS 001, to TF32
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR TF32, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: TF32, rows: [0 0.25]}
  - name: zero and half, to TF32
    given:
      tiles:
        T#1: {dtype: FP64, shape: [16, 2], rows: [0 0x3760000000000000]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR TF32, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: {dtype: TF32, rows: [0 0]}
  - name: the greatest subnormal and over half, to TF32
    given:
      tiles:
        T#1: {dtype: FP64, shape: [16, 2], rows: [0 0x380ffc0000000001]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR TF32, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: {dtype: TF32, rows: [0 0x00800000]}
  - name: the greatest subnormal and nearly a step, to TF32
    given:
      tiles:
        T#1: {dtype: FP64, shape: [16, 2], rows: [0 0x380fffffffffffff]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR TF32, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: TF32, rows: [0 0x00800000]}
  - name: the greatest and under half, to TF32
    given:
      tiles:
        T#1: {dtype: FP64, shape: [16, 2], rows: [0 0x47effdffffffffff]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR TF32, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: TF32, rows: [0 0x7f7fe000]}
  - name: the greatest and half, to TF32
    given:
      tiles:
        T#1: {dtype: FP64, shape: [16, 2], rows: [0 0x47effe0000000000]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR TF32, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: TF32, rows: [0 inf]}
  - name: odd GRS 000, to HF32
    given:
      tiles:
        T#1: {dtype: FP64, shape: [16, 2], rows: [0 0x3fd0020000000000]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR HF32, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, rows: [0 0.2501]}
  - name: out of range, to HF32
    given:
      tiles:
        T#1: {dtype: FP64, shape: [16, 2], rows: [0 0x47f0030000000000]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR HF32, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: HF32, rows: [0 inf]}
  - name: even GRS 001, to HF32
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR HF32, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: HF32, rows: [0 0.25]}
  - name: zero and half, to HF32
    given:
      tiles:
        T#1: {dtype: FP64, shape: [16, 2], rows: [0 0x3750000000000000]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR HF32, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: {dtype: HF32, rows: [0 0]}
  - name: the greatest subnormal and over half, to HF32
    given:
      tiles:
        T#1: {dtype: FP64, shape: [16, 2], rows: [0 0x380ffe0000000001]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR HF32, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: {dtype: HF32, rows: [0 0x00800000]}
  - name: the greatest subnormal and nearly a step, to HF32
    given:
      tiles:
        T#1: {dtype: FP64, shape: [16, 2], rows: [0 0x380fffffffffffff]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR HF32, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: HF32, rows: [0 0x00800000]}
  - name: the greatest and under half, to HF32
    given:
      tiles:
        T#1: {dtype: FP64, shape: [16, 2], rows: [0 0x47effeffffffffff]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR HF32, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: HF32, rows: [0 0x7f7ff000]}
  - name: the greatest and half, to HF32
    given:
      tiles:
        T#1: {dtype: FP64, shape: [16, 2], rows: [0 0x47efff0000000000]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR HF32, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: HF32, rows: [0 inf]}
  - name: odd GRS 000, to FP16
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], rows: [0 0x3e802000]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR FP16, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [0 0.2502]}
  - name: out of range, to FP16
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], rows: [0 65632]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR FP16, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: FP16, rows: [0 inf]}
  - name: even GRS 001, to FP16
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], rows: [0 0x3e800001]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR FP16, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP16, rows: [0 0.25]}
  - name: zero and half, to FP16
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], rows: [0 0x33000000]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR FP16, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: {dtype: FP16, rows: [0 0]}
  - name: the greatest subnormal and over half, to FP16
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], rows: [0 0x387fe001]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR FP16, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: {dtype: FP16, rows: [0 0x0400]}
  - name: the greatest subnormal and nearly a step, to FP16
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], rows: [0 0x387fffff]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR FP16, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP16, rows: [0 0x0400]}
  - name: the greatest and under half, to FP16
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], rows: [0 0x477fefff]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR FP16, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP16, rows: [0 65504]}
  - name: the greatest and half, to FP16
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], rows: [0 65520]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR FP16, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: FP16, rows: [0 inf]}
  - name: odd GRS 000, to BF16
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], rows: [0 0x3e810000]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR BF16, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, rows: [0 0.252]}
  - name: even GRS 001, to BF16
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], rows: [0 0x3e800001]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR BF16, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: BF16, rows: [0 0.25]}
  - name: zero and half, to BF16
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], rows: [0 0x00008000]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR BF16, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: {dtype: BF16, rows: [0 0]}
  - name: the greatest subnormal and over half, to BF16
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], rows: [0 0x007f8001]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR BF16, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: {dtype: BF16, rows: [0 0x0080]}
  - name: the greatest subnormal and nearly a step, to BF16
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], rows: [0 0x007fffff]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR BF16, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: BF16, rows: [0 0x0080]}
  - name: the greatest and under half, to BF16
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], rows: [0 0x7f7f7fff]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR BF16, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: BF16, rows: [0 3.39e38]}
  - name: the greatest and half, to BF16
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], rows: [0 0x7f7f8000]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR BF16, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: BF16, rows: [0 inf]}
  - name: odd GRS 000, to E4M3
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0 0.28125]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E4M3, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, rows: [0 0.28125]}
  - name: out of range, to E4M3
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0 544]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E4M3, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: E4M3, rows: [0 nan]}
  - name: even GRS 001, to E4M3
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0 0x3e800001]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E4M3, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: E4M3, rows: [0 0.25]}
  - name: zero and half, to E4M3
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0 0x3a800000]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E4M3, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: {dtype: E4M3, rows: [0 0]}
  - name: the greatest subnormal and over half, to E4M3
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0 0x3c700001]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E4M3, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: {dtype: E4M3, rows: [0 0x08]}
  - name: the greatest subnormal and nearly a step, to E4M3
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0 0x3c7fffff]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E4M3, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: E4M3, rows: [0 0x08]}
  - name: odd GRS 000, to E5M2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0 0.3125]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E5M2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E5M2, rows: [0 0.3125]}
  - name: out of range, to E5M2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0 90112]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E5M2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: E5M2, rows: [0 inf]}
  - name: even GRS 001, to E5M2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0 0x3e800001]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E5M2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: E5M2, rows: [0 0.25]}
  - name: zero and half, to E5M2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0 0x37000000]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E5M2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: {dtype: E5M2, rows: [0 0]}
  - name: the greatest subnormal and over half, to E5M2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0 0x38600001]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E5M2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: {dtype: E5M2, rows: [0 6e-5]}
  - name: the greatest subnormal and nearly a step, to E5M2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0 0x387fffff]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E5M2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: E5M2, rows: [0 6e-5]}
  - name: the greatest and under half, to E5M2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0 0x476fffff]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E5M2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: E5M2, rows: [0 57344]}
  - name: the greatest and half, to E5M2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0 61440]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E5M2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: E5M2, rows: [0 inf]}
  - name: odd GRS 000, to E3M2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0 0.3125]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E3M2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E3M2, rows: [0 0.3125]}
  - name: out of range, to E3M2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0 44]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E3M2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: E3M2, rows: [0 28]}
  - name: even GRS 001, to E3M2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0 0x3e800001]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E3M2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: E3M2, rows: [0 0.25]}
  - name: zero and half, to E3M2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0 0.03125]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E3M2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: {dtype: E3M2, rows: [0 0]}
  - name: the greatest subnormal and over half, to E3M2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0 0x3e600001]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E3M2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: {dtype: E3M2, rows: [0 0.25]}
  - name: the greatest subnormal and nearly a step, to E3M2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0 0x3e7fffff]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E3M2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: E3M2, rows: [0 0.25]}
  - name: the greatest and under half, to E3M2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0 0x41efffff]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E3M2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: E3M2, rows: [0 28]}
  - name: the greatest and half, to E3M2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0 30]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E3M2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: E3M2, rows: [0 28]}
  - name: odd GRS 000, to E2M3
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0 1.125]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E2M3, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E2M3, rows: [0 1.125]}
  - name: out of range, to E2M3
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0 9.5]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E2M3, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: E2M3, rows: [0 7.5]}
  - name: even GRS 001, to E2M3
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0 0x3f800001]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E2M3, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: E2M3, rows: [0 1]}
  - name: zero and half, to E2M3
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0 0.0625]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E2M3, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: {dtype: E2M3, rows: [0 0]}
  - name: the greatest subnormal and over half, to E2M3
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0 0x3f700001]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E2M3, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: {dtype: E2M3, rows: [0 1]}
  - name: the greatest subnormal and nearly a step, to E2M3
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0 0x3f7fffff]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E2M3, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: E2M3, rows: [0 1]}
  - name: the greatest and under half, to E2M3
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0 0x40f7ffff]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E2M3, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: E2M3, rows: [0 7.5]}
  - name: the greatest and half, to E2M3
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0 7.75]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E2M3, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: E2M3, rows: [0 7.5]}
  - name: out of range, to E2M1X2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [128, 2], rows: [0 14]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E2M1X2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: E2M1X2, rows: [0 6]}
  - name: even GRS 001, to E2M1X2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [128, 2], rows: [0 0x3f800001]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E2M1X2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: E2M1X2, rows: [0 1]}
  - name: zero and half, to E2M1X2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [128, 2], rows: [0 0.25]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E2M1X2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: {dtype: E2M1X2, rows: [0 0]}
  - name: the greatest subnormal and over half, to E2M1X2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [128, 2], rows: [0 0x3f400001]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E2M1X2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: {dtype: E2M1X2, rows: [0 1]}
  - name: the greatest subnormal and nearly a step, to E2M1X2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [128, 2], rows: [0 0x3f7fffff]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E2M1X2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: E2M1X2, rows: [0 1]}
  - name: the greatest and under half, to E2M1X2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [128, 2], rows: [0 0x40dfffff]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E2M1X2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: E2M1X2, rows: [0 6]}
  - name: the greatest and half, to E2M1X2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [128, 2], rows: [0 7]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E2M1X2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: E2M1X2, rows: [0 6]}
  - name: odd GRS 000, to E1M2X2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [128, 2], rows: [0 1.25]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E1M2X2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E1M2X2, rows: [0 1.25]}
  - name: out of range, to E1M2X2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [128, 2], rows: [0 2.75]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E1M2X2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: E1M2X2, rows: [0 1.75]}
  - name: even GRS 001, to E1M2X2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [128, 2], rows: [0 0x3f800001]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E1M2X2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: E1M2X2, rows: [0 1]}
  - name: zero and half, to E1M2X2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [128, 2], rows: [0 0.125]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E1M2X2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: {dtype: E1M2X2, rows: [0 0]}
  - name: the greatest subnormal and over half, to E1M2X2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [128, 2], rows: [0 0x3f600001]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E1M2X2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: {dtype: E1M2X2, rows: [0 1]}
  - name: the greatest subnormal and nearly a step, to E1M2X2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [128, 2], rows: [0 0x3f7fffff]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E1M2X2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: E1M2X2, rows: [0 1]}
  - name: the greatest and under half, to E1M2X2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [128, 2], rows: [0 0x3fefffff]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E1M2X2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: E1M2X2, rows: [0 1.75]}
  - name: the greatest and half, to E1M2X2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [128, 2], rows: [0 1.875]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E1M2X2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: E1M2X2, rows: [0 1.75]}
  - name: odd GRS 000, to HiF4X2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [128, 2], rows: [0 1.25]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HiF4X2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HiF4X2, rows: [0 1.25]}
  - name: out of range, to HiF4X2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [128, 2], rows: [0 2.75]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HiF4X2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: HiF4X2, rows: [0 1.75]}
  - name: even GRS 001, to HiF4X2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [128, 2], rows: [0 0x3f800001]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HiF4X2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: HiF4X2, rows: [0 1]}
  - name: zero and half, to HiF4X2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [128, 2], rows: [0 0.125]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HiF4X2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: {dtype: HiF4X2, rows: [0 0]}
  - name: the greatest subnormal and over half, to HiF4X2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [128, 2], rows: [0 0x3f600001]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HiF4X2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: {dtype: HiF4X2, rows: [0 1]}
  - name: the greatest subnormal and nearly a step, to HiF4X2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [128, 2], rows: [0 0x3f7fffff]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HiF4X2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: HiF4X2, rows: [0 1]}
  - name: the greatest and under half, to HiF4X2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [128, 2], rows: [0 0x3fefffff]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HiF4X2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: HiF4X2, rows: [0 1.75]}
  - name: the greatest and half, to HiF4X2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [128, 2], rows: [0 1.875]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HiF4X2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: HiF4X2, rows: [0 1.75]}
  - name: odd GRS 000, to S64
    given:
      tiles:
        T#1: {dtype: FP64, rows: [0 1]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR S64, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, rows: [0 1]}
  - name: even GRS 001, to S64
    given:
      tiles:
        T#1: {dtype: FP64, rows: [0 0x4000000000000001]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR S64, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S64, rows: [0 2]}
  - name: out of range, to S64
    given:
      tiles:
        T#1: {dtype: FP64, rows: [0 0x43e0000000000001]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR S64, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: S64, rows: [0 0x8000000000000000]}
  - name: odd GRS 000, to S32
    given:
      tiles:
        T#1: {dtype: FP64, shape: [16, 2], rows: [0 1]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR S32, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [0 1]}
  - name: even GRS 001, to S32
    given:
      tiles:
        T#1: {dtype: FP64, shape: [16, 2], rows: [0 0x4000000000000001]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR S32, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S32, rows: [0 2]}
  - name: out of range, to S32
    given:
      tiles:
        T#1: {dtype: FP64, shape: [16, 2], rows: [0 0x41e0000000300000]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR S32, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: S32, rows: [0 0x80000000]}
  - name: odd GRS 000, to S16
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], rows: [0 1]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR S16, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [0 1]}
  - name: even GRS 001, to S16
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], rows: [0 0x40000001]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR S16, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S16, rows: [0 2]}
  - name: out of range, to S16
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], rows: [0 32769.5]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR S16, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: S16, rows: [0 -32768]}
  - name: odd GRS 000, to S8
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0 1]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR S8, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [0 1]}
  - name: even GRS 001, to S8
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0 0x40000001]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR S8, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S8, rows: [0 2]}
  - name: out of range, to S8
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0 129.5]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR S8, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: S8, rows: [0 -128]}
  - name: odd GRS 000, to S4X2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [128, 2], rows: [0 1]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR S4X2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S4X2, rows: [0 1]}
  - name: even GRS 001, to S4X2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [128, 2], rows: [0 0x40000001]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR S4X2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S4X2, rows: [0 2]}
  - name: out of range, to S4X2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [128, 2], rows: [0 9.5]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR S4X2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: S4X2, rows: [0 -8]}
  - name: odd GRS 000, to U64
    given:
      tiles:
        T#1: {dtype: FP64, rows: [0 1]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR U64, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [0 1]}
  - name: even GRS 001, to U64
    given:
      tiles:
        T#1: {dtype: FP64, rows: [0 0x4000000000000001]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR U64, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: U64, rows: [0 2]}
  - name: out of range, to U64
    given:
      tiles:
        T#1: {dtype: FP64, rows: [0 0x43f0000000000001]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR U64, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: U64, rows: [0 0xffffffffffffffff]}
  - name: odd GRS 000, to U32
    given:
      tiles:
        T#1: {dtype: FP64, shape: [16, 2], rows: [0 1]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR U32, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [0 1]}
  - name: even GRS 001, to U32
    given:
      tiles:
        T#1: {dtype: FP64, shape: [16, 2], rows: [0 0x4000000000000001]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR U32, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: U32, rows: [0 2]}
  - name: out of range, to U32
    given:
      tiles:
        T#1: {dtype: FP64, shape: [16, 2], rows: [0 0x41f0000000180000]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR U32, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: U32, rows: [0 0xffffffff]}
  - name: odd GRS 000, to U16
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], rows: [0 1]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR U16, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [0 1]}
  - name: even GRS 001, to U16
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], rows: [0 0x40000001]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR U16, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: U16, rows: [0 2]}
  - name: out of range, to U16
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], rows: [0 65537.5]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR U16, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: U16, rows: [0 65535]}
  - name: odd GRS 000, to U8
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0 1]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR U8, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [0 1]}
  - name: even GRS 001, to U8
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0 0x40000001]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR U8, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: U8, rows: [0 2]}
  - name: out of range, to U8
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 2], rows: [0 257.5]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR U8, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: U8, rows: [0 255]}
  - name: odd GRS 000, to U4X2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [128, 2], rows: [0 1]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR U4X2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U4X2, rows: [0 1]}
  - name: even GRS 001, to U4X2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [128, 2], rows: [0 0x40000001]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR U4X2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: U4X2, rows: [0 2]}
  - name: out of range, to U4X2
    given:
      tiles:
        T#1: {dtype: FP32, shape: [128, 2], rows: [0 17.5]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR U4X2, Null, RNE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: U4X2, rows: [0 15]}
  - name: inf nan of FP64
    given:
      tiles:
        T#1: {dtype: FP64, shape: [8, 4], rows: [1 inf 0x7ff8000000000001]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR FP32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [1 inf nan]}
  - name: snan of FP64
    given:
      tiles:
        T#1: {dtype: FP64, shape: [16, 2], rows: [1 snan]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR FP32, Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP32, rows: [1 nan]}
  - name: inf nan of FP32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [1 inf 0x7fc00001]}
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
        U#1: {dtype: FP32, rows: [1 inf nan]}
  - name: snan of FP32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [1 snan]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR FP32, Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP32, rows: [1 nan]}
  - name: inf nan of TF32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [1 inf 0x7fc02000]}
    run: |
      BSTART.VEC TCVT, TF32
      B.DATR FP32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [1 inf nan]}
  - name: snan of TF32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [1 snan]}
    run: |
      BSTART.VEC TCVT, TF32
      B.DATR FP32, Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP32, rows: [1 nan]}
  - name: inf nan of HF32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [1 inf 0x7fc01000]}
    run: |
      BSTART.VEC TCVT, HF32
      B.DATR FP32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [1 inf nan]}
  - name: snan of HF32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [1 snan]}
    run: |
      BSTART.VEC TCVT, HF32
      B.DATR FP32, Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP32, rows: [1 nan]}
  - name: inf nan of FP16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [1 inf 0x7e01]}
    run: |
      BSTART.VEC TCVT, FP16
      B.DATR FP32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], rows: [1 inf nan]}
  - name: snan of FP16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [1 snan]}
    run: |
      BSTART.VEC TCVT, FP16
      B.DATR FP32, Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP32, shape: [32, 2], rows: [1 nan]}
  - name: inf nan of BF16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [1 inf 0x7fc1]}
    run: |
      BSTART.VEC TCVT, BF16
      B.DATR FP32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], rows: [1 inf nan]}
  - name: snan of BF16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [1 snan]}
    run: |
      BSTART.VEC TCVT, BF16
      B.DATR FP32, Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP32, shape: [32, 2], rows: [1 nan]}
  - name: inf nan of E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [1 inf 0x7f]}
    run: |
      BSTART.VEC TCVT, E5M2
      B.DATR FP32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [32, 4], rows: [1 inf nan]}
  - name: snan of E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [1 snan]}
    run: |
      BSTART.VEC TCVT, E5M2
      B.DATR FP32, Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP32, shape: [64, 2], rows: [1 nan]}
  - name: from several elements
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 2]
          rows: |
            snan 1
            0x7f7fffff 1e-45
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR BF16, Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1:
          dtype: BF16
          rows: |
            nan 1
            inf 0
  - name: none on 11111
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], rows: [1 0x33800000 inf]}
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
        U#1: {dtype: FP16, rows: [1 6e-8 inf]}
  - name: more on 00011
    given:
      flags: invalid divide-by-zero
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 2]
          rows: |
            snan 1
            0x7f7fffff 1e-45
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR BF16, Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1:
          dtype: BF16
          rows: |
            nan 1
            inf 0
  - name: signalling NaNs in the padding
    given:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], rows: [1 0x33800000 inf], pad: snan}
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
        U#1: {dtype: FP16, rows: [1 6e-8 inf]}
- rule: The flags of the valid elements are added to those that are set
  breaks: canonicalize-clear
  cases:
  - name: a refusal
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 2]
          rows: |
            snan 1
            0x7f7fffff 1e-45
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR BF16, Null, canonicalize
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
