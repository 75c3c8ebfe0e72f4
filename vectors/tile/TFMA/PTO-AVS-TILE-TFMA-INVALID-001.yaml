id: PTO-AVS-TILE-TFMA-INVALID-001
summary: "TFMA: flags, invalid operations"
instruction: TFMA
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: FP64, rows: [1]}
    U#1: {dtype: FP64, rows: [inf], pad: snan}
    M#1: {dtype: FP16, rows: [1.5]}
run: |
  BSTART.VEC TFMA, FP32
  C.B.DIMI 1, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 1, ->LB2
  B.IOT T#1, U#1, mask=1111
  B.IOT M#1, mask=1111, <last>, ->N<128B>
  BSTOP
cases:
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  cases:
  - name: nan 1.5 1.5, in FP64
    given:
      flags: overflow
      tiles:
        T#1: {dtype: FP64, rows: [0x7ff8000000000001], pad: snan}
        U#1: {dtype: FP64, rows: [1.5], pad: snan}
        M#1: {dtype: FP64, rows: [1.5], pad: snan}
    run: |
      BSTART.VEC TFMA, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP64, rows: [nan]}
  - name: snan 1.5 1.5, in E5M2
    given:
      flags: inexact
      tiles:
        T#1: {dtype: E5M2, rows: [snan], pad: snan}
        U#1: {dtype: E5M2, rows: [1.5], pad: snan}
        M#1: {dtype: E5M2, rows: [1.5], pad: snan}
    run: |
      BSTART.VEC TFMA, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: invalid inexact
      tiles:
        N#1: {dtype: E5M2, rows: [nan]}
  - name: 1.5 nan 1.5, in BF16
    given:
      flags: overflow
      tiles:
        T#1: {dtype: BF16, rows: [1.5], pad: snan}
        U#1: {dtype: BF16, rows: [0x7fc1], pad: snan}
        M#1: {dtype: BF16, rows: [1.5], pad: snan}
    run: |
      BSTART.VEC TFMA, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: BF16, rows: [nan]}
  - name: 1.5 snan 1.5, in FP16
    given:
      flags: overflow
      tiles:
        T#1: {dtype: FP16, rows: [1.5], pad: snan}
        U#1: {dtype: FP16, rows: [snan], pad: snan}
        M#1: {dtype: FP16, rows: [1.5], pad: snan}
    run: |
      BSTART.VEC TFMA, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: invalid overflow
      tiles:
        N#1: {dtype: FP16, rows: [nan]}
  - name: 1.5 1.5 nan, in HF32
    given:
      flags: underflow
      tiles:
        T#1: {dtype: HF32, rows: [1.5], pad: snan}
        U#1: {dtype: HF32, rows: [1.5], pad: snan}
        M#1: {dtype: HF32, rows: [0x7fc01000], pad: snan}
    run: |
      BSTART.VEC TFMA, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: HF32, rows: [nan]}
  - name: 1.5 1.5 snan, in TF32
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: TF32, rows: [1.5], pad: snan}
        U#1: {dtype: TF32, rows: [1.5], pad: snan}
        M#1: {dtype: TF32, rows: [snan], pad: snan}
    run: |
      BSTART.VEC TFMA, TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero
      tiles:
        N#1: {dtype: TF32, rows: [nan]}
  - name: 0 0 0, in FP32
    given:
      flags: inexact
      tiles:
        T#1: {dtype: FP32, rows: [0], pad: snan}
        U#1: {dtype: FP32, rows: [0], pad: snan}
        M#1: {dtype: FP32, rows: [0], pad: snan}
    expect:
      tiles:
        N#1: {dtype: FP32, rows: [0]}
  - name: 0 inf 0, in FP64
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP64, rows: [0], pad: snan}
        M#1: {dtype: FP64, rows: [0], pad: snan}
    run: |
      BSTART.VEC TFMA, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero
      tiles:
        N#1: {dtype: FP64, rows: [nan]}
  - name: 0 inf inf, in BF16
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: BF16, rows: [0], pad: snan}
        U#1: {dtype: BF16, rows: [inf], pad: snan}
        M#1: {dtype: BF16, rows: [inf], pad: snan}
    run: |
      BSTART.VEC TFMA, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero
      tiles:
        N#1: {dtype: BF16, rows: [nan]}
  - name: inf inf -inf, in FP64
    given:
      flags: underflow
      tiles:
        T#1: {dtype: FP64, rows: [inf], pad: snan}
        M#1: {dtype: FP64, rows: [-inf], pad: snan}
    run: |
      BSTART.VEC TFMA, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: invalid underflow
      tiles:
        N#1: {dtype: FP64, rows: [nan]}
  - name: the greatest subnormal and over half, in FP64
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP64, rows: [0x2001000000000000], pad: snan}
        U#1: {dtype: FP64, rows: [0x2002f0be7e4c0da9], pad: snan}
        M#1: {dtype: FP64, rows: [0x80041fca6630ce84], pad: snan}
    run: |
      BSTART.VEC TFMA, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: divide-by-zero underflow inexact
      tiles:
        N#1: {dtype: FP64, rows: [0x0010000000000000]}
  - name: the greatest subnormal and half, in E5M2
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: E5M2, rows: [0.007], pad: snan}
        U#1: {dtype: E5M2, rows: [0x20], pad: snan}
        M#1: {dtype: E5M2, rows: [0], pad: snan}
    run: |
      BSTART.VEC TFMA, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: divide-by-zero underflow inexact
      tiles:
        N#1: {dtype: E5M2, rows: [6e-5]}
  - name: an even subnormal exactly, in BF16
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: BF16, rows: [0x1fc0], pad: snan}
        U#1: {dtype: BF16, rows: [0x1f60], pad: snan}
        M#1: {dtype: BF16, rows: [7e-40], pad: snan}
    run: |
      BSTART.VEC TFMA, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: BF16, rows: [4.6e-39]}
  - name: zero and under half, in FP16
    given:
      flags: overflow
      tiles:
        T#1: {dtype: FP16, rows: [0x0a7b], pad: snan}
        U#1: {dtype: FP16, rows: [0x053f], pad: snan}
        M#1: {dtype: FP16, rows: [0], pad: snan}
    run: |
      BSTART.VEC TFMA, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        N#1: {dtype: FP16, rows: [0]}
  - name: even GRS 001, in HF32
    given:
      flags: underflow
      tiles:
        T#1: {dtype: HF32, rows: [-0.9402], pad: snan}
        U#1: {dtype: HF32, rows: [-1.235], pad: snan}
        M#1: {dtype: HF32, rows: [0.134], pad: snan}
    run: |
      BSTART.VEC TFMA, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        N#1: {dtype: HF32, rows: [1.295]}
  - name: the greatest and under half, in TF32
    given:
      flags: underflow
      tiles:
        T#1: {dtype: TF32, rows: [0xdf106000], pad: snan}
        U#1: {dtype: TF32, rows: [0xdfcda000], pad: snan}
        M#1: {dtype: TF32, rows: [3.19e37], pad: snan}
    run: |
      BSTART.VEC TFMA, TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        N#1: {dtype: TF32, rows: [0x7f7fe000]}
  - name: the greatest and half, in FP32
    given:
      flags: underflow
      tiles:
        T#1: {dtype: FP32, rows: [0xdd800000], pad: snan}
        U#1: {dtype: FP32, rows: [0xde46c8a0], pad: snan}
        M#1: {dtype: FP32, rows: [0x7f7ce4dd], pad: snan}
    expect:
      flags: overflow underflow inexact
      tiles:
        N#1: {dtype: FP32, rows: [inf]}
  - name: nan 1.5 1.5, in FP16, from clear flags
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0x7e01]}
        U#1: {dtype: FP16, rows: [1.5]}
    run: |
      BSTART.VEC TFMA, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP16, rows: [nan]}
  - name: snan 1.5 1.5, in FP16, from clear flags
    given:
      tiles:
        T#1: {dtype: FP16, rows: [snan]}
        U#1: {dtype: FP16, rows: [1.5]}
    run: |
      BSTART.VEC TFMA, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        N#1: {dtype: FP16, rows: [nan]}
  - name: the greatest subnormal and over half, in FP16, from clear flags
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0x1ff9]}
        U#1: {dtype: FP16, rows: [0x1c03]}
        M#1: {dtype: FP16, rows: [3.05e-5]}
    run: |
      BSTART.VEC TFMA, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        N#1: {dtype: FP16, rows: [0x0400]}
  - name: the greatest subnormal and half, in FP16, from clear flags
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0x9e52]}
        U#1: {dtype: FP16, rows: [0xa200]}
        M#1: {dtype: FP16, rows: [0x80be]}
    run: |
      BSTART.VEC TFMA, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        N#1: {dtype: FP16, rows: [0x0400]}
  - name: even GRS 001, in FP16, from clear flags
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0.562]}
        U#1: {dtype: FP16, rows: [0.943]}
        M#1: {dtype: FP16, rows: [-0.1192]}
    run: |
      BSTART.VEC TFMA, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        N#1: {dtype: FP16, rows: [0.4106]}
  - name: the greatest and half, in FP16, from clear flags
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-480]}
        U#1: {dtype: FP16, rows: [-199]}
        M#1: {dtype: FP16, rows: [-30000]}
    run: |
      BSTART.VEC TFMA, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        N#1: {dtype: FP16, rows: [inf]}
  - name: a signalling NaN in the last of 72, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [16, 8]
          rows: |
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*7 snan
        U#1: {dtype: FP16, shape: [16, 8], valid: [9, 8], repeat: true, rows: [1]}
        M#1: {dtype: FP16, shape: [16, 8], valid: [9, 8], repeat: true, rows: [1]}
    run: |
      BSTART.VEC TFMA, FP16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        N#1:
          dtype: FP16
          shape: [16, 8]
          rows: |
            2*8
            2*8
            2*8
            2*8
            2*8
            2*8
            2*8
            2*8
            2*7 nan
  - name: nan 1.5 1.5, in FP32, from clear flags
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0x7fc00001]}
        U#1: {dtype: FP32, rows: [1.5]}
        M#1: {dtype: FP32, rows: [1.5]}
    expect:
      tiles:
        N#1: {dtype: FP32, rows: [nan]}
  - name: snan 1.5 1.5, in FP32, from clear flags
    given:
      tiles:
        T#1: {dtype: FP32, rows: [snan]}
        U#1: {dtype: FP32, rows: [1.5]}
        M#1: {dtype: FP32, rows: [1.5]}
    expect:
      flags: invalid
      tiles:
        N#1: {dtype: FP32, rows: [nan]}
  - name: the greatest subnormal and over half, in FP32, from clear flags
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0x1ff7de2b]}
        U#1: {dtype: FP32, rows: [0x1fe7595d]}
        M#1: {dtype: FP32, rows: [0x00100000]}
    expect:
      flags: underflow inexact
      tiles:
        N#1: {dtype: FP32, rows: [0x00800000]}
  - name: the greatest subnormal and half, in FP32, from clear flags
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0x9f800000]}
        U#1: {dtype: FP32, rows: [0xa052018b]}
        M#1: {dtype: FP32, rows: [0x0016ff3a]}
    expect:
      flags: underflow inexact
      tiles:
        N#1: {dtype: FP32, rows: [0x00800000]}
  - name: even GRS 001, in FP32, from clear flags
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0x3eb50a75]}
        U#1: {dtype: FP32, rows: [0x3f2dc767]}
        M#1: {dtype: FP32, rows: [0x3eed2e03]}
    expect:
      flags: inexact
      tiles:
        N#1: {dtype: FP32, rows: [0x3f34098c]}
  - name: the greatest and half, in FP32, from clear flags
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0xdd800000]}
        U#1: {dtype: FP32, rows: [0xde46c8a0]}
        M#1: {dtype: FP32, rows: [0x7f7ce4dd]}
    expect:
      flags: overflow inexact
      tiles:
        N#1: {dtype: FP32, rows: [inf]}
  - name: a signalling NaN in the last of 72, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*7 snan
        U#1: {dtype: FP32, shape: [16, 8], valid: [9, 8], repeat: true, rows: [1]}
        M#1: {dtype: FP32, shape: [16, 8], valid: [9, 8], repeat: true, rows: [1]}
    run: |
      BSTART.VEC TFMA, FP32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<512B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            2*8
            2*8
            2*8
            2*8
            2*8
            2*8
            2*8
            2*8
            2*7 nan
- rule: An invalid operation gives the canonical NaN, even if a quiet NaN is added
  tags: [numeric-profile]
  given:
    tiles:
      U#1: {dtype: FP64, rows: [inf]}
      M#1: {dtype: FP64, rows: [1]}
  cases:
  - name: 0 inf -nan in FP64
    given:
      tiles:
        T#1: {dtype: FP64, rows: [0]}
        M#1: {dtype: FP64, rows: [0xfff8000000000001]}
    run: |
      BSTART.VEC TFMA, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        N#1: {dtype: FP64, rows: [nan]}
  - name: "-inf 0 nan in FP64"
    given:
      tiles:
        T#1: {dtype: FP64, rows: [-inf]}
        U#1: {dtype: FP64, rows: [0]}
        M#1: {dtype: FP64, rows: [0x7ff8000000000001]}
    run: |
      BSTART.VEC TFMA, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        N#1: {dtype: FP64, rows: [nan]}
  - name: "-0 inf 2 in FP64"
    given:
      tiles:
        T#1: {dtype: FP64, rows: [-0]}
        M#1: {dtype: FP64, rows: [2]}
    run: |
      BSTART.VEC TFMA, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        N#1: {dtype: FP64, rows: [nan]}
  - name: inf -2 inf in FP64
    given:
      tiles:
        T#1: {dtype: FP64, rows: [inf]}
        U#1: {dtype: FP64, rows: [-2]}
        M#1: {dtype: FP64, rows: [inf]}
    run: |
      BSTART.VEC TFMA, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        N#1: {dtype: FP64, rows: [nan]}
  - name: "-snan 1 1 in FP64"
    given:
      tiles:
        T#1: {dtype: FP64, rows: [0xfff0000000000001]}
        U#1: {dtype: FP64, rows: [1]}
    run: |
      BSTART.VEC TFMA, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        N#1: {dtype: FP64, rows: [nan]}
  - name: 1 snan 1 in FP64
    given:
      tiles:
        U#1: {dtype: FP64, rows: [snan]}
    run: |
      BSTART.VEC TFMA, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        N#1: {dtype: FP64, rows: [nan]}
  - name: 1 1 snan in FP64
    given:
      tiles:
        U#1: {dtype: FP64, rows: [1]}
        M#1: {dtype: FP64, rows: [snan]}
    run: |
      BSTART.VEC TFMA, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        N#1: {dtype: FP64, rows: [nan]}
  - name: 0 inf -nan in FP32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0]}
        U#1: {dtype: FP32, rows: [inf]}
        M#1: {dtype: FP32, rows: [0xffc00001]}
    expect:
      flags: invalid
      tiles:
        N#1: {dtype: FP32, rows: [nan]}
  - name: "-inf 0 nan in FP32"
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-inf]}
        U#1: {dtype: FP32, rows: [0]}
        M#1: {dtype: FP32, rows: [0x7fc00001]}
    expect:
      flags: invalid
      tiles:
        N#1: {dtype: FP32, rows: [nan]}
  - name: "-0 inf 2 in FP32"
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-0]}
        U#1: {dtype: FP32, rows: [inf]}
        M#1: {dtype: FP32, rows: [2]}
    expect:
      flags: invalid
      tiles:
        N#1: {dtype: FP32, rows: [nan]}
  - name: inf -2 inf in FP32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [inf]}
        U#1: {dtype: FP32, rows: [-2]}
        M#1: {dtype: FP32, rows: [inf]}
    expect:
      flags: invalid
      tiles:
        N#1: {dtype: FP32, rows: [nan]}
  - name: "-snan 1 1 in FP32"
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0xff800001]}
        U#1: {dtype: FP32, rows: [1]}
        M#1: {dtype: FP32, rows: [1]}
    expect:
      flags: invalid
      tiles:
        N#1: {dtype: FP32, rows: [nan]}
  - name: 1 snan 1 in FP32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [1]}
        U#1: {dtype: FP32, rows: [snan]}
        M#1: {dtype: FP32, rows: [1]}
    expect:
      flags: invalid
      tiles:
        N#1: {dtype: FP32, rows: [nan]}
  - name: 1 1 snan in FP32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [1]}
        U#1: {dtype: FP32, rows: [1]}
        M#1: {dtype: FP32, rows: [snan]}
    expect:
      flags: invalid
      tiles:
        N#1: {dtype: FP32, rows: [nan]}
  - name: 0 inf -nan in BF16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [0]}
        U#1: {dtype: BF16, rows: [inf]}
        M#1: {dtype: BF16, rows: [0xffc1]}
    run: |
      BSTART.VEC TFMA, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        N#1: {dtype: BF16, rows: [nan]}
  - name: "-inf 0 nan in BF16"
    given:
      tiles:
        T#1: {dtype: BF16, rows: [-inf]}
        U#1: {dtype: BF16, rows: [0]}
        M#1: {dtype: BF16, rows: [0x7fc1]}
    run: |
      BSTART.VEC TFMA, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        N#1: {dtype: BF16, rows: [nan]}
  - name: "-0 inf 2 in BF16"
    given:
      tiles:
        T#1: {dtype: BF16, rows: [-0]}
        U#1: {dtype: BF16, rows: [inf]}
        M#1: {dtype: BF16, rows: [2]}
    run: |
      BSTART.VEC TFMA, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        N#1: {dtype: BF16, rows: [nan]}
  - name: inf -2 inf in BF16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [inf]}
        U#1: {dtype: BF16, rows: [-2]}
        M#1: {dtype: BF16, rows: [inf]}
    run: |
      BSTART.VEC TFMA, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        N#1: {dtype: BF16, rows: [nan]}
  - name: "-snan 1 1 in BF16"
    given:
      tiles:
        T#1: {dtype: BF16, rows: [0xff81]}
        U#1: {dtype: BF16, rows: [1]}
        M#1: {dtype: BF16, rows: [1]}
    run: |
      BSTART.VEC TFMA, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        N#1: {dtype: BF16, rows: [nan]}
  - name: 1 snan 1 in BF16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [1]}
        U#1: {dtype: BF16, rows: [snan]}
        M#1: {dtype: BF16, rows: [1]}
    run: |
      BSTART.VEC TFMA, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        N#1: {dtype: BF16, rows: [nan]}
  - name: 1 1 snan in BF16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [1]}
        U#1: {dtype: BF16, rows: [1]}
        M#1: {dtype: BF16, rows: [snan]}
    run: |
      BSTART.VEC TFMA, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        N#1: {dtype: BF16, rows: [nan]}
