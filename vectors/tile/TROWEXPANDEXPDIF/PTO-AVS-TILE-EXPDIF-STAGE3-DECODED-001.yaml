id: PTO-AVS-TILE-EXPDIF-STAGE3-DECODED-001
summary: "TROWEXPANDEXPDIF: widening"
instruction: TROWEXPANDEXPDIF
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: FP16
      rows: |
        1.7
        -2.1
        3.3
        -0.7
        -5.6
        0.1
        0xc89a
        0x1000
        10
        9
        -9
        -65504
        65504
        1
        -65504
        -inf
    U#1:
      dtype: FP16
      rows: |
        0.3
        0.3
        0.3
        0.3
        -6.9
        -6.9
        -6.9
        -6.9
        0x1b00
        0x1b00
        0x1b00
        0x1b00
        -65504
        -65504
        -65504
        -65504
cases:
- rule: The sources may widen to FP32 before the subtraction, and to no other type
  tags: [numeric-profile]
  cases:
  - name: FP16 to FP32
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      B.DATR FP32, Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        M#1:
          dtype: FP32
          shape: [64, 1]
          pad: 0x7f7fffff
          ulps: 1
          rows: |
            0x4081c911
            0x3db9da98
            0x41a0cd52
            0x3ebc4eec
            0x406a1a2f
            0x4488dc9e
            0x3dcc5eb0
            0x4477cd66
            0x46ab7e9e
            0x45fc5b7b
            0x3900f688
            0
            inf
            inf
            1
            0
  - name: special FP16 to FP32
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1.5
            inf
            -inf
            0xfe01
            inf
            1
            snan
            -inf
            1
            0
            inf
            -inf
        U#1:
          dtype: FP16
          rows: |
            1.5
            1.5
            1.5
            1.5
            inf
            inf
            inf
            inf
            0x7e01
            0x7e01
            0x7e01
            0x7e01
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      B.DATR FP32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 12, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: FP32
          shape: [64, 1]
          pad: 0
          rows: |
            1
            inf
            0
            nan
            nan
            0
            nan
            0
            nan
            nan
            nan
            nan
  - name: BF16 to FP32
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            0x3fda
            0xc006
            0x4053
            -0.7
            0xc0b3
            0.1
            -9.1875
            0x3b80
            10
            9
            -9
            0xff7f
            3.39e38
            1
            0xff7f
            -inf
        U#1:
          dtype: BF16
          rows: |
            0.3
            0.3
            0.3
            0.3
            0xc0dd
            0xc0dd
            0xc0dd
            0xc0dd
            0x3ce0
            0x3ce0
            0x3ce0
            0x3ce0
            0xff7f
            0xff7f
            0xff7f
            0xff7f
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, BF16
      B.DATR FP32, Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        M#1:
          dtype: FP32
          shape: [64, 1]
          pad: 0x7f7fffff
          ulps: 1
          rows: |
            0x40821226
            0x3dbacf27
            0x41a00ecf
            0x3ebc5ab2
            0x406dc9f2
            0x4489f3b9
            0x3dd13764
            0x447a99d9
            0x46a770ae
            0x45f66423
            0x38fbd404
            0
            inf
            inf
            1
            0
  - name: special BF16 to FP32
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            1.5
            inf
            -inf
            0xffc1
            inf
            1
            snan
            -inf
            1
            0
            inf
            -inf
        U#1:
          dtype: BF16
          rows: |
            1.5
            1.5
            1.5
            1.5
            inf
            inf
            inf
            inf
            0x7fc1
            0x7fc1
            0x7fc1
            0x7fc1
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, BF16
      B.DATR FP32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 12, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: FP32
          shape: [64, 1]
          pad: 0
          rows: |
            1
            inf
            0
            nan
            nan
            0
            nan
            0
            nan
            nan
            nan
            nan
  - name: FP16 to FP16
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      B.DATR FP16, Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        M#1:
          dtype: FP16
          pad: 65504
          ulps: 1
          rows: |
            4.06
            0.0907
            20.08
            0.368
            3.658
            1097
            0.0998
            990.5
            22032
            8104
            0x080b
            0
            inf
            inf
            1
            0
  - name: special FP16 to FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1.5
            inf
            -inf
            0xfe01
            inf
            1
            snan
            -inf
            1
            0
            inf
            -inf
        U#1:
          dtype: FP16
          rows: |
            1.5
            1.5
            1.5
            1.5
            inf
            inf
            inf
            inf
            0x7e01
            0x7e01
            0x7e01
            0x7e01
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 12, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: FP16
          pad: 0
          rows: |
            1
            inf
            0
            nan
            nan
            0
            nan
            0
            nan
            nan
            nan
            nan
  - name: BF16 to BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            0x3fda
            0xc006
            0x4053
            -0.7
            0xc0b3
            0.1
            -9.1875
            0x3b80
            10
            9
            -9
            0xff7f
            3.39e38
            1
            0xff7f
            -inf
        U#1:
          dtype: BF16
          rows: |
            0.3
            0.3
            0.3
            0.3
            0xc0dd
            0xc0dd
            0xc0dd
            0xc0dd
            0x3ce0
            0x3ce0
            0x3ce0
            0x3ce0
            0xff7f
            0xff7f
            0xff7f
            0xff7f
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, BF16
      B.DATR BF16, Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        M#1:
          dtype: BF16
          pad: 3.39e38
          ulps: 1
          rows: |
            4.09375
            0.092
            20.125
            0x3ebc
            3.71875
            1096
            0.102
            1000
            22016
            8096
            0x3901
            0
            inf
            inf
            1
            0
  - name: special BF16 to BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            1.5
            inf
            -inf
            0xffc1
            inf
            1
            snan
            -inf
            1
            0
            inf
            -inf
        U#1:
          dtype: BF16
          rows: |
            1.5
            1.5
            1.5
            1.5
            inf
            inf
            inf
            inf
            0x7fc1
            0x7fc1
            0x7fc1
            0x7fc1
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, BF16
      B.DATR BF16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 12, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: BF16
          pad: 0
          rows: |
            1
            inf
            0
            nan
            nan
            0
            nan
            0
            nan
            nan
            nan
            nan
  - name: FP32 to FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            1.7
            -2.1
            3.3
            -0.7
            -5.6
            0.1
            -9.2
            0x33800000
            10
            9
            -9
            0xff7fffff
            0x7f7fffff
            1
            0xff7fffff
            -inf
        U#1:
          dtype: FP32
          rows: |
            0.3
            0.3
            0.3
            0.3
            -6.9
            -6.9
            -6.9
            -6.9
            0x34e00000
            0x34e00000
            0x34e00000
            0x34e00000
            0xff7fffff
            0xff7fffff
            0xff7fffff
            0xff7fffff
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP32
      B.DATR FP32, Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        M#1:
          dtype: FP32
          pad: 0x7f7fffff
          ulps: 1
          rows: |
            0x4081c434
            0x3db9ca57
            0x41a0af2e
            0x3ebc5ab2
            0x406ad5c5
            0x44891443
            0x3dcd5486
            0x44781196
            0x46ac14ee
            0x45fd38ac
            0x39016791
            0
            inf
            inf
            1
            0
  - name: special FP32 to FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            1.5
            inf
            -inf
            0xffc00001
            inf
            1
            snan
            -inf
            1
            0
            inf
            -inf
        U#1:
          dtype: FP32
          rows: |
            1.5
            1.5
            1.5
            1.5
            inf
            inf
            inf
            inf
            0x7fc00001
            0x7fc00001
            0x7fc00001
            0x7fc00001
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP32
      B.DATR FP32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 12, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: FP32
          pad: 0
          rows: |
            1
            inf
            0
            nan
            nan
            0
            nan
            0
            nan
            nan
            nan
            nan
  - name: inheriting
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            2.5 1.5 2
            3.5 3 -0.5
        U#1:
          dtype: BF16
          rows: |
            1.5
            0.75
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, BF16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: BF16
          pad: 0xff7f
          ulps: 1
          rows: |
            2.71875 1 1.65
            15.625 9.5 0.287
  - name: FP16 widened first
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0x2000]}
        U#1: {dtype: FP16, rows: [6e-8]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      B.DATR FP32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: FP32, shape: [64, 1], rows: [0x3f810100], pad: 0}
  - name: BF16 widened first
    given:
      tiles:
        T#1: {dtype: BF16, rows: [1]}
        U#1: {dtype: BF16, rows: [0x3b00]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, BF16
      B.DATR FP32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: FP32, shape: [64, 1], rows: [0x402da16e], pad: 0}
- rule: The sources may widen to FP32 before the subtraction, and to no other type
  breaks: expansion-result-type
  given:
    tiles:
      T#1: {dtype: FP16, rows: [2]}
      U#1: {dtype: FP16, rows: [1]}
  expect: {fault: TileLegality}
  cases:
  - name: FP16 to BF16
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      B.DATR BF16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: BF16 to FP16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [2]}
        U#1: {dtype: BF16, rows: [1]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, BF16
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: FP32 to FP16
    given:
      tiles:
        T#1: {dtype: FP32, rows: [2]}
        U#1: {dtype: FP32, rows: [1]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP32
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: FP16 to FP64
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16
      B.DATR FP64, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
  - name: FP32 to TF32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [2]}
        U#1: {dtype: FP32, rows: [1]}
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP32
      B.DATR TF32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
