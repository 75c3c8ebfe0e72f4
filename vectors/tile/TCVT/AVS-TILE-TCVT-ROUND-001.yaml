id: AVS-TILE-TCVT-ROUND-001
summary: "TCVT: each rounding mode to each floating type"
instruction: TCVT
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: FP64
      shape: [4, 8]
      rows: |
        0x3690000000000000 0x36a8000000000000 0x40500000d0000000 0x40500000f0000000 0x3690000000000001 0x40500000d0000001 0x40500000efffffff
        0xb690000000000000 0xb6a8000000000000 0xc0500000d0000000 0xc0500000f0000000 0xb690000000000001 0xc0500000d0000001 0xc0500000efffffff
cases:
- rule: RMode rounds to the destination's values, subnormals included
  tags: [numeric-profile]
  cases:
  - name: FP64 to FP32, RNE
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR FP32, Null, RNE
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: FP32
          rows: |
            0 3e-45 0x42800006 0x42800008 1e-45 0x42800007 0x42800007
            -0 -3e-45 0xc2800006 0xc2800008 -1e-45 0xc2800007 0xc2800007
  - name: FP64 to FP32, RTZ
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR FP32, Null, RTZ
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: FP32
          rows: |
            0 1e-45 0x42800006 0x42800007 0 0x42800006 0x42800007
            -0 -1e-45 0xc2800006 0xc2800007 -0 0xc2800006 0xc2800007
  - name: FP64 to FP32, RTM
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR FP32, Null, RTM
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: FP32
          rows: |
            0 1e-45 0x42800006 0x42800007 0 0x42800006 0x42800007
            -1e-45 -3e-45 0xc2800007 0xc2800008 -1e-45 0xc2800007 0xc2800008
  - name: FP64 to FP32, RTP
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR FP32, Null, RTP
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: FP32
          rows: |
            1e-45 3e-45 0x42800007 0x42800008 1e-45 0x42800007 0x42800008
            -0 -1e-45 0xc2800006 0xc2800007 -0 0xc2800006 0xc2800007
  - name: FP64 to FP32, RNA
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR FP32, Null, RNA
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: FP32
          rows: |
            1e-45 3e-45 0x42800007 0x42800008 1e-45 0x42800007 0x42800007
            -1e-45 -3e-45 0xc2800007 0xc2800008 -1e-45 0xc2800007 0xc2800007
  - name: FP64 to FP32, RTO
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR FP32, Null, RTO
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: FP32
          rows: |
            1e-45 1e-45 0x42800007 0x42800007 1e-45 0x42800007 0x42800007
            -1e-45 -1e-45 0xc2800007 0xc2800007 -1e-45 0xc2800007 0xc2800007
  - name: FP64 to FP32, RHB
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR FP32, Null, RHB
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: FP32
          rows: |
            1e-45 3e-45 0x42800007 0x42800008 1e-45 0x42800007 0x42800007
            -0 -1e-45 0xc2800006 0xc2800007 -1e-45 0xc2800007 0xc2800007
  - name: FP32 to TF32, RNE
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0x00001000 0x00003000 0x3e045000 0x3e047000 0x00001001 0x3e045001 0x3e046fff
            0x80001000 0x80003000 0xbe045000 0xbe047000 0x80001001 0xbe045001 0xbe046fff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR TF32, Null, RNE
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: TF32
          rows: |
            0 2e-41 0.1292 0.1294 1e-41 0.1293 0.1293
            -0 -2e-41 -0.1292 -0.1294 -1e-41 -0.1293 -0.1293
  - name: FP32 to TF32, RTZ
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0x00001000 0x00003000 0x3e045000 0x3e047000 0x00001001 0x3e045001 0x3e046fff
            0x80001000 0x80003000 0xbe045000 0xbe047000 0x80001001 0xbe045001 0xbe046fff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR TF32, Null, RTZ
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: TF32
          rows: |
            0 1e-41 0.1292 0.1293 0 0.1292 0.1293
            -0 -1e-41 -0.1292 -0.1293 -0 -0.1292 -0.1293
  - name: FP32 to TF32, RTM
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0x00001000 0x00003000 0x3e045000 0x3e047000 0x00001001 0x3e045001 0x3e046fff
            0x80001000 0x80003000 0xbe045000 0xbe047000 0x80001001 0xbe045001 0xbe046fff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR TF32, Null, RTM
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: TF32
          rows: |
            0 1e-41 0.1292 0.1293 0 0.1292 0.1293
            -1e-41 -2e-41 -0.1293 -0.1294 -1e-41 -0.1293 -0.1294
  - name: FP32 to TF32, RTP
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0x00001000 0x00003000 0x3e045000 0x3e047000 0x00001001 0x3e045001 0x3e046fff
            0x80001000 0x80003000 0xbe045000 0xbe047000 0x80001001 0xbe045001 0xbe046fff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR TF32, Null, RTP
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: TF32
          rows: |
            1e-41 2e-41 0.1293 0.1294 1e-41 0.1293 0.1294
            -0 -1e-41 -0.1292 -0.1293 -0 -0.1292 -0.1293
  - name: FP32 to TF32, RNA
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0x00001000 0x00003000 0x3e045000 0x3e047000 0x00001001 0x3e045001 0x3e046fff
            0x80001000 0x80003000 0xbe045000 0xbe047000 0x80001001 0xbe045001 0xbe046fff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR TF32, Null, RNA
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: TF32
          rows: |
            1e-41 2e-41 0.1293 0.1294 1e-41 0.1293 0.1293
            -1e-41 -2e-41 -0.1293 -0.1294 -1e-41 -0.1293 -0.1293
  - name: FP32 to TF32, RTO
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0x00001000 0x00003000 0x3e045000 0x3e047000 0x00001001 0x3e045001 0x3e046fff
            0x80001000 0x80003000 0xbe045000 0xbe047000 0x80001001 0xbe045001 0xbe046fff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR TF32, Null, RTO
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: TF32
          rows: |
            1e-41 1e-41 0.1293 0.1293 1e-41 0.1293 0.1293
            -1e-41 -1e-41 -0.1293 -0.1293 -1e-41 -0.1293 -0.1293
  - name: FP32 to TF32, RHB
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0x00001000 0x00003000 0x3e045000 0x3e047000 0x00001001 0x3e045001 0x3e046fff
            0x80001000 0x80003000 0xbe045000 0xbe047000 0x80001001 0xbe045001 0xbe046fff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR TF32, Null, RHB
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: TF32
          rows: |
            1e-41 2e-41 0.1293 0.1294 1e-41 0.1293 0.1293
            -0 -1e-41 -0.1292 -0.1293 -1e-41 -0.1293 -0.1293
  - name: FP32 to HF32, RNE
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0x00000800 0x00001800 0x4303a800 0x4303b800 0x00000801 0x4303a801 0x4303b7ff
            0x80000800 0x80001800 0xc303a800 0xc303b800 0x80000801 0xc303a801 0xc303b7ff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HF32, Null, RNE
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: HF32
          rows: |
            0 1e-41 131.625 131.75 6e-42 0x4303b000 0x4303b000
            -0 -1e-41 0xc303a000 -131.75 -6e-42 0xc303b000 0xc303b000
  - name: FP32 to HF32, RTZ
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0x00000800 0x00001800 0x4303a800 0x4303b800 0x00000801 0x4303a801 0x4303b7ff
            0x80000800 0x80001800 0xc303a800 0xc303b800 0x80000801 0xc303a801 0xc303b7ff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HF32, Null, RTZ
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: HF32
          rows: |
            0 6e-42 131.625 0x4303b000 0 131.625 0x4303b000
            -0 -6e-42 0xc303a000 0xc303b000 -0 0xc303a000 0xc303b000
  - name: FP32 to HF32, RTM
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0x00000800 0x00001800 0x4303a800 0x4303b800 0x00000801 0x4303a801 0x4303b7ff
            0x80000800 0x80001800 0xc303a800 0xc303b800 0x80000801 0xc303a801 0xc303b7ff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HF32, Null, RTM
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: HF32
          rows: |
            0 6e-42 131.625 0x4303b000 0 131.625 0x4303b000
            -6e-42 -1e-41 0xc303b000 -131.75 -6e-42 0xc303b000 -131.75
  - name: FP32 to HF32, RTP
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0x00000800 0x00001800 0x4303a800 0x4303b800 0x00000801 0x4303a801 0x4303b7ff
            0x80000800 0x80001800 0xc303a800 0xc303b800 0x80000801 0xc303a801 0xc303b7ff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HF32, Null, RTP
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: HF32
          rows: |
            6e-42 1e-41 0x4303b000 131.75 6e-42 0x4303b000 131.75
            -0 -6e-42 0xc303a000 0xc303b000 -0 0xc303a000 0xc303b000
  - name: FP32 to HF32, RNA
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0x00000800 0x00001800 0x4303a800 0x4303b800 0x00000801 0x4303a801 0x4303b7ff
            0x80000800 0x80001800 0xc303a800 0xc303b800 0x80000801 0xc303a801 0xc303b7ff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HF32, Null, RNA
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: HF32
          rows: |
            6e-42 1e-41 0x4303b000 131.75 6e-42 0x4303b000 0x4303b000
            -6e-42 -1e-41 0xc303b000 -131.75 -6e-42 0xc303b000 0xc303b000
  - name: FP32 to HF32, RTO
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0x00000800 0x00001800 0x4303a800 0x4303b800 0x00000801 0x4303a801 0x4303b7ff
            0x80000800 0x80001800 0xc303a800 0xc303b800 0x80000801 0xc303a801 0xc303b7ff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HF32, Null, RTO
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: HF32
          rows: |
            6e-42 6e-42 0x4303b000 0x4303b000 6e-42 0x4303b000 0x4303b000
            -6e-42 -6e-42 0xc303b000 0xc303b000 -6e-42 0xc303b000 0xc303b000
  - name: FP32 to HF32, RHB
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0x00000800 0x00001800 0x4303a800 0x4303b800 0x00000801 0x4303a801 0x4303b7ff
            0x80000800 0x80001800 0xc303a800 0xc303b800 0x80000801 0xc303a801 0xc303b7ff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HF32, Null, RHB
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: HF32
          rows: |
            6e-42 1e-41 0x4303b000 131.75 6e-42 0x4303b000 0x4303b000
            -0 -6e-42 0xc303a000 0xc303b000 -6e-42 0xc303b000 0xc303b000
  - name: FP32 to FP16, RNE
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [8, 8]
          rows: |
            0x33000000 0x33c00000 0x3b849000 0x3b84b000 0x33000001 0x3b849001 0x3b84afff
            0xb3000000 0xb3c00000 0xbb849000 0xbb84b000 0xb3000001 0xbb849001 0xbb84afff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR FP16, Null, RNE
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: FP16
          rows: |
            0 1e-7 0x1c24 0.00405 6e-8 0x1c25 0x1c25
            -0 -1e-7 0x9c24 0x9c26 -6e-8 0x9c25 0x9c25
  - name: FP32 to FP16, RTZ
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [8, 8]
          rows: |
            0x33000000 0x33c00000 0x3b849000 0x3b84b000 0x33000001 0x3b849001 0x3b84afff
            0xb3000000 0xb3c00000 0xbb849000 0xbb84b000 0xb3000001 0xbb849001 0xbb84afff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR FP16, Null, RTZ
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: FP16
          rows: |
            0 6e-8 0x1c24 0x1c25 0 0x1c24 0x1c25
            -0 -6e-8 0x9c24 0x9c25 -0 0x9c24 0x9c25
  - name: FP32 to FP16, RTM
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [8, 8]
          rows: |
            0x33000000 0x33c00000 0x3b849000 0x3b84b000 0x33000001 0x3b849001 0x3b84afff
            0xb3000000 0xb3c00000 0xbb849000 0xbb84b000 0xb3000001 0xbb849001 0xbb84afff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR FP16, Null, RTM
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: FP16
          rows: |
            0 6e-8 0x1c24 0x1c25 0 0x1c24 0x1c25
            -6e-8 -1e-7 0x9c25 0x9c26 -6e-8 0x9c25 0x9c26
  - name: FP32 to FP16, RTP
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [8, 8]
          rows: |
            0x33000000 0x33c00000 0x3b849000 0x3b84b000 0x33000001 0x3b849001 0x3b84afff
            0xb3000000 0xb3c00000 0xbb849000 0xbb84b000 0xb3000001 0xbb849001 0xbb84afff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR FP16, Null, RTP
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: FP16
          rows: |
            6e-8 1e-7 0x1c25 0.00405 6e-8 0x1c25 0.00405
            -0 -6e-8 0x9c24 0x9c25 -0 0x9c24 0x9c25
  - name: FP32 to FP16, RNA
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [8, 8]
          rows: |
            0x33000000 0x33c00000 0x3b849000 0x3b84b000 0x33000001 0x3b849001 0x3b84afff
            0xb3000000 0xb3c00000 0xbb849000 0xbb84b000 0xb3000001 0xbb849001 0xbb84afff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR FP16, Null, RNA
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: FP16
          rows: |
            6e-8 1e-7 0x1c25 0.00405 6e-8 0x1c25 0x1c25
            -6e-8 -1e-7 0x9c25 0x9c26 -6e-8 0x9c25 0x9c25
  - name: FP32 to FP16, RTO
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [8, 8]
          rows: |
            0x33000000 0x33c00000 0x3b849000 0x3b84b000 0x33000001 0x3b849001 0x3b84afff
            0xb3000000 0xb3c00000 0xbb849000 0xbb84b000 0xb3000001 0xbb849001 0xbb84afff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR FP16, Null, RTO
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: FP16
          rows: |
            6e-8 6e-8 0x1c25 0x1c25 6e-8 0x1c25 0x1c25
            -6e-8 -6e-8 0x9c25 0x9c25 -6e-8 0x9c25 0x9c25
  - name: FP32 to FP16, RHB
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [8, 8]
          rows: |
            0x33000000 0x33c00000 0x3b849000 0x3b84b000 0x33000001 0x3b849001 0x3b84afff
            0xb3000000 0xb3c00000 0xbb849000 0xbb84b000 0xb3000001 0xbb849001 0xbb84afff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR FP16, Null, RHB
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: FP16
          rows: |
            6e-8 1e-7 0x1c25 0.00405 6e-8 0x1c25 0x1c25
            -0 -6e-8 0x9c24 0x9c25 -6e-8 0x9c25 0x9c25
  - name: FP32 to BF16, RNE
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [8, 8]
          rows: |
            0x00008000 0x00018000 0x3c848000 0x3c858000 0x00008001 0x3c848001 0x3c857fff
            0x80008000 0x80018000 0xbc848000 0xbc858000 0x80008001 0xbc848001 0xbc857fff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR BF16, Null, RNE
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: BF16
          rows: |
            0 2e-40 0.0161 0.0164 9e-41 0.0162 0.0162
            -0 -2e-40 -0.0161 -0.0164 -9e-41 -0.0162 -0.0162
  - name: FP32 to BF16, RTZ
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [8, 8]
          rows: |
            0x00008000 0x00018000 0x3c848000 0x3c858000 0x00008001 0x3c848001 0x3c857fff
            0x80008000 0x80018000 0xbc848000 0xbc858000 0x80008001 0xbc848001 0xbc857fff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR BF16, Null, RTZ
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: BF16
          rows: |
            0 9e-41 0.0161 0.0162 0 0.0161 0.0162
            -0 -9e-41 -0.0161 -0.0162 -0 -0.0161 -0.0162
  - name: FP32 to BF16, RTM
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [8, 8]
          rows: |
            0x00008000 0x00018000 0x3c848000 0x3c858000 0x00008001 0x3c848001 0x3c857fff
            0x80008000 0x80018000 0xbc848000 0xbc858000 0x80008001 0xbc848001 0xbc857fff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR BF16, Null, RTM
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: BF16
          rows: |
            0 9e-41 0.0161 0.0162 0 0.0161 0.0162
            -9e-41 -2e-40 -0.0162 -0.0164 -9e-41 -0.0162 -0.0164
  - name: FP32 to BF16, RTP
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [8, 8]
          rows: |
            0x00008000 0x00018000 0x3c848000 0x3c858000 0x00008001 0x3c848001 0x3c857fff
            0x80008000 0x80018000 0xbc848000 0xbc858000 0x80008001 0xbc848001 0xbc857fff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR BF16, Null, RTP
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: BF16
          rows: |
            9e-41 2e-40 0.0162 0.0164 9e-41 0.0162 0.0164
            -0 -9e-41 -0.0161 -0.0162 -0 -0.0161 -0.0162
  - name: FP32 to BF16, RNA
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [8, 8]
          rows: |
            0x00008000 0x00018000 0x3c848000 0x3c858000 0x00008001 0x3c848001 0x3c857fff
            0x80008000 0x80018000 0xbc848000 0xbc858000 0x80008001 0xbc848001 0xbc857fff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR BF16, Null, RNA
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: BF16
          rows: |
            9e-41 2e-40 0.0162 0.0164 9e-41 0.0162 0.0162
            -9e-41 -2e-40 -0.0162 -0.0164 -9e-41 -0.0162 -0.0162
  - name: FP32 to BF16, RTO
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [8, 8]
          rows: |
            0x00008000 0x00018000 0x3c848000 0x3c858000 0x00008001 0x3c848001 0x3c857fff
            0x80008000 0x80018000 0xbc848000 0xbc858000 0x80008001 0xbc848001 0xbc857fff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR BF16, Null, RTO
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: BF16
          rows: |
            9e-41 9e-41 0.0162 0.0162 9e-41 0.0162 0.0162
            -9e-41 -9e-41 -0.0162 -0.0162 -9e-41 -0.0162 -0.0162
  - name: FP32 to BF16, RHB
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [8, 8]
          rows: |
            0x00008000 0x00018000 0x3c848000 0x3c858000 0x00008001 0x3c848001 0x3c857fff
            0x80008000 0x80018000 0xbc848000 0xbc858000 0x80008001 0xbc848001 0xbc857fff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR BF16, Null, RHB
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: BF16
          rows: |
            9e-41 2e-40 0.0162 0.0164 9e-41 0.0162 0.0162
            -0 -9e-41 -0.0161 -0.0162 -9e-41 -0.0162 -0.0162
  - name: FP32 to HiF8, RNE
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0x34000000 0x34c00000 0.90625 0.96875 0x34000001 0x3f680001 0x3f77ffff
            0xb4000000 0xb4c00000 0xbf680000 0xbf780000 0xb4000001 0xbf680001 0xbf77ffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HiF8, Null, RNE
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: HiF8
          rows: |
            0 5e-7 0.875 1 2e-7 0.9375 0.9375
            0 -5e-7 -0.875 -1 -2e-7 -0.9375 -0.9375
  - name: FP32 to HiF8, RTZ
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0x34000000 0x34c00000 0.90625 0.96875 0x34000001 0x3f680001 0x3f77ffff
            0xb4000000 0xb4c00000 0xbf680000 0xbf780000 0xb4000001 0xbf680001 0xbf77ffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HiF8, Null, RTZ
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: HiF8
          rows: |
            0 2e-7 0.875 0.9375 0 0.875 0.9375
            0 -2e-7 -0.875 -0.9375 0 -0.875 -0.9375
  - name: FP32 to HiF8, RTM
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0x34000000 0x34c00000 0.90625 0.96875 0x34000001 0x3f680001 0x3f77ffff
            0xb4000000 0xb4c00000 0xbf680000 0xbf780000 0xb4000001 0xbf680001 0xbf77ffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HiF8, Null, RTM
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: HiF8
          rows: |
            0 2e-7 0.875 0.9375 0 0.875 0.9375
            -2e-7 -5e-7 -0.9375 -1 -2e-7 -0.9375 -1
  - name: FP32 to HiF8, RTP
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0x34000000 0x34c00000 0.90625 0.96875 0x34000001 0x3f680001 0x3f77ffff
            0xb4000000 0xb4c00000 0xbf680000 0xbf780000 0xb4000001 0xbf680001 0xbf77ffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HiF8, Null, RTP
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: HiF8
          rows: |
            2e-7 5e-7 0.9375 1 2e-7 0.9375 1
            0 -2e-7 -0.875 -0.9375 0 -0.875 -0.9375
  - name: FP32 to HiF8, RNA
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0x34000000 0x34c00000 0.90625 0.96875 0x34000001 0x3f680001 0x3f77ffff
            0xb4000000 0xb4c00000 0xbf680000 0xbf780000 0xb4000001 0xbf680001 0xbf77ffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HiF8, Null, RNA
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: HiF8
          rows: |
            2e-7 5e-7 0.9375 1 2e-7 0.9375 0.9375
            -2e-7 -5e-7 -0.9375 -1 -2e-7 -0.9375 -0.9375
  - name: FP32 to HiF8, RTO
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0x34000000 0x34c00000 0.90625 0.96875 0x34000001 0x3f680001 0x3f77ffff
            0xb4000000 0xb4c00000 0xbf680000 0xbf780000 0xb4000001 0xbf680001 0xbf77ffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HiF8, Null, RTO
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: HiF8
          rows: |
            2e-7 2e-7 0.9375 0.9375 2e-7 0.9375 0.9375
            -2e-7 -2e-7 -0.9375 -0.9375 -2e-7 -0.9375 -0.9375
  - name: FP32 to HiF8, RHB
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0x34000000 0x34c00000 0.90625 0.96875 0x34000001 0x3f680001 0x3f77ffff
            0xb4000000 0xb4c00000 0xbf680000 0xbf780000 0xb4000001 0xbf680001 0xbf77ffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HiF8, Null, RHB
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: HiF8
          rows: |
            2e-7 5e-7 0.9375 1 2e-7 0.9375 0.9375
            0 -2e-7 -0.875 -0.9375 -2e-7 -0.9375 -0.9375
  - name: FP32 to E4M3, RNE
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0x3a800000 0x3b400000 0x3d280000 0x3d380000 0x3a800001 0x3d280001 0x3d37ffff
            0xba800000 0xbb400000 0xbd280000 0xbd380000 0xba800001 0xbd280001 0xbd37ffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E4M3, Null, RNE
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E4M3
          rows: |
            0 0x02 0x12 0x14 0x01 0x13 0x13
            -0 0x82 0x92 0x94 0x81 0x93 0x93
  - name: FP32 to E4M3, RTZ
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0x3a800000 0x3b400000 0x3d280000 0x3d380000 0x3a800001 0x3d280001 0x3d37ffff
            0xba800000 0xbb400000 0xbd280000 0xbd380000 0xba800001 0xbd280001 0xbd37ffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E4M3, Null, RTZ
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E4M3
          rows: |
            0 0x01 0x12 0x13 0 0x12 0x13
            -0 0x81 0x92 0x93 -0 0x92 0x93
  - name: FP32 to E4M3, RTM
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0x3a800000 0x3b400000 0x3d280000 0x3d380000 0x3a800001 0x3d280001 0x3d37ffff
            0xba800000 0xbb400000 0xbd280000 0xbd380000 0xba800001 0xbd280001 0xbd37ffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E4M3, Null, RTM
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E4M3
          rows: |
            0 0x01 0x12 0x13 0 0x12 0x13
            0x81 0x82 0x93 0x94 0x81 0x93 0x94
  - name: FP32 to E4M3, RTP
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0x3a800000 0x3b400000 0x3d280000 0x3d380000 0x3a800001 0x3d280001 0x3d37ffff
            0xba800000 0xbb400000 0xbd280000 0xbd380000 0xba800001 0xbd280001 0xbd37ffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E4M3, Null, RTP
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E4M3
          rows: |
            0x01 0x02 0x13 0x14 0x01 0x13 0x14
            -0 0x81 0x92 0x93 -0 0x92 0x93
  - name: FP32 to E4M3, RNA
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0x3a800000 0x3b400000 0x3d280000 0x3d380000 0x3a800001 0x3d280001 0x3d37ffff
            0xba800000 0xbb400000 0xbd280000 0xbd380000 0xba800001 0xbd280001 0xbd37ffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E4M3, Null, RNA
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E4M3
          rows: |
            0x01 0x02 0x13 0x14 0x01 0x13 0x13
            0x81 0x82 0x93 0x94 0x81 0x93 0x93
  - name: FP32 to E4M3, RTO
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0x3a800000 0x3b400000 0x3d280000 0x3d380000 0x3a800001 0x3d280001 0x3d37ffff
            0xba800000 0xbb400000 0xbd280000 0xbd380000 0xba800001 0xbd280001 0xbd37ffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E4M3, Null, RTO
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E4M3
          rows: |
            0x01 0x01 0x13 0x13 0x01 0x13 0x13
            0x81 0x81 0x93 0x93 0x81 0x93 0x93
  - name: FP32 to E4M3, RHB
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0x3a800000 0x3b400000 0x3d280000 0x3d380000 0x3a800001 0x3d280001 0x3d37ffff
            0xba800000 0xbb400000 0xbd280000 0xbd380000 0xba800001 0xbd280001 0xbd37ffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E4M3, Null, RHB
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E4M3
          rows: |
            0x01 0x02 0x13 0x14 0x01 0x13 0x13
            -0 0x81 0x92 0x93 0x81 0x93 0x93
  - name: FP32 to E5M2, RNE
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0x37000000 0x37c00000 576 704 0x37000001 0x44100001 0x442fffff
            0xb7000000 0xb7c00000 -576 -704 0xb7000001 0xc4100001 0xc42fffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E5M2, Null, RNE
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E5M2
          rows: |
            0 3e-5 512 768 2e-5 640 640
            -0 -3e-5 -512 -768 -2e-5 -640 -640
  - name: FP32 to E5M2, RTZ
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0x37000000 0x37c00000 576 704 0x37000001 0x44100001 0x442fffff
            0xb7000000 0xb7c00000 -576 -704 0xb7000001 0xc4100001 0xc42fffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E5M2, Null, RTZ
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E5M2
          rows: |
            0 2e-5 512 640 0 512 640
            -0 -2e-5 -512 -640 -0 -512 -640
  - name: FP32 to E5M2, RTM
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0x37000000 0x37c00000 576 704 0x37000001 0x44100001 0x442fffff
            0xb7000000 0xb7c00000 -576 -704 0xb7000001 0xc4100001 0xc42fffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E5M2, Null, RTM
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E5M2
          rows: |
            0 2e-5 512 640 0 512 640
            -2e-5 -3e-5 -640 -768 -2e-5 -640 -768
  - name: FP32 to E5M2, RTP
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0x37000000 0x37c00000 576 704 0x37000001 0x44100001 0x442fffff
            0xb7000000 0xb7c00000 -576 -704 0xb7000001 0xc4100001 0xc42fffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E5M2, Null, RTP
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E5M2
          rows: |
            2e-5 3e-5 640 768 2e-5 640 768
            -0 -2e-5 -512 -640 -0 -512 -640
  - name: FP32 to E5M2, RNA
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0x37000000 0x37c00000 576 704 0x37000001 0x44100001 0x442fffff
            0xb7000000 0xb7c00000 -576 -704 0xb7000001 0xc4100001 0xc42fffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E5M2, Null, RNA
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E5M2
          rows: |
            2e-5 3e-5 640 768 2e-5 640 640
            -2e-5 -3e-5 -640 -768 -2e-5 -640 -640
  - name: FP32 to E5M2, RTO
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0x37000000 0x37c00000 576 704 0x37000001 0x44100001 0x442fffff
            0xb7000000 0xb7c00000 -576 -704 0xb7000001 0xc4100001 0xc42fffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E5M2, Null, RTO
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E5M2
          rows: |
            2e-5 2e-5 640 640 2e-5 640 640
            -2e-5 -2e-5 -640 -640 -2e-5 -640 -640
  - name: FP32 to E5M2, RHB
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0x37000000 0x37c00000 576 704 0x37000001 0x44100001 0x442fffff
            0xb7000000 0xb7c00000 -576 -704 0xb7000001 0xc4100001 0xc42fffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E5M2, Null, RHB
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E5M2
          rows: |
            2e-5 3e-5 640 768 2e-5 640 640
            -0 -2e-5 -512 -640 -2e-5 -640 -640
  - name: FP32 to E3M2, RNE
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0.03125 0.09375 18 22 0x3d000001 0x41900001 0x41afffff
            0xbd000000 0xbdc00000 -18 -22 0xbd000001 0xc1900001 0xc1afffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E3M2, Null, RNE
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E3M2
          rows: |
            0 0.125 16 24 0.0625 20 20
            -0 -0.125 -16 -24 -0.0625 -20 -20
  - name: FP32 to E3M2, RTZ
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0.03125 0.09375 18 22 0x3d000001 0x41900001 0x41afffff
            0xbd000000 0xbdc00000 -18 -22 0xbd000001 0xc1900001 0xc1afffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E3M2, Null, RTZ
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E3M2
          rows: |
            0 0.0625 16 20 0 16 20
            -0 -0.0625 -16 -20 -0 -16 -20
  - name: FP32 to E3M2, RTM
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0.03125 0.09375 18 22 0x3d000001 0x41900001 0x41afffff
            0xbd000000 0xbdc00000 -18 -22 0xbd000001 0xc1900001 0xc1afffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E3M2, Null, RTM
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E3M2
          rows: |
            0 0.0625 16 20 0 16 20
            -0.0625 -0.125 -20 -24 -0.0625 -20 -24
  - name: FP32 to E3M2, RTP
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0.03125 0.09375 18 22 0x3d000001 0x41900001 0x41afffff
            0xbd000000 0xbdc00000 -18 -22 0xbd000001 0xc1900001 0xc1afffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E3M2, Null, RTP
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E3M2
          rows: |
            0.0625 0.125 20 24 0.0625 20 24
            -0 -0.0625 -16 -20 -0 -16 -20
  - name: FP32 to E3M2, RNA
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0.03125 0.09375 18 22 0x3d000001 0x41900001 0x41afffff
            0xbd000000 0xbdc00000 -18 -22 0xbd000001 0xc1900001 0xc1afffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E3M2, Null, RNA
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E3M2
          rows: |
            0.0625 0.125 20 24 0.0625 20 20
            -0.0625 -0.125 -20 -24 -0.0625 -20 -20
  - name: FP32 to E3M2, RTO
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0.03125 0.09375 18 22 0x3d000001 0x41900001 0x41afffff
            0xbd000000 0xbdc00000 -18 -22 0xbd000001 0xc1900001 0xc1afffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E3M2, Null, RTO
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E3M2
          rows: |
            0.0625 0.0625 20 20 0.0625 20 20
            -0.0625 -0.0625 -20 -20 -0.0625 -20 -20
  - name: FP32 to E3M2, RHB
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0.03125 0.09375 18 22 0x3d000001 0x41900001 0x41afffff
            0xbd000000 0xbdc00000 -18 -22 0xbd000001 0xc1900001 0xc1afffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E3M2, Null, RHB
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E3M2
          rows: |
            0.0625 0.125 20 24 0.0625 20 20
            -0 -0.0625 -16 -20 -0.0625 -20 -20
  - name: FP32 to E2M3, RNE
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0.0625 0.1875 4.25 4.75 0x3d800001 0x40880001 0x4097ffff
            -0.0625 -0.1875 -4.25 -4.75 0xbd800001 0xc0880001 0xc097ffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E2M3, Null, RNE
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E2M3
          rows: |
            0 0.25 4 5 0.125 4.5 4.5
            -0 -0.25 -4 -5 -0.125 -4.5 -4.5
  - name: FP32 to E2M3, RTZ
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0.0625 0.1875 4.25 4.75 0x3d800001 0x40880001 0x4097ffff
            -0.0625 -0.1875 -4.25 -4.75 0xbd800001 0xc0880001 0xc097ffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E2M3, Null, RTZ
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E2M3
          rows: |
            0 0.125 4 4.5 0 4 4.5
            -0 -0.125 -4 -4.5 -0 -4 -4.5
  - name: FP32 to E2M3, RTM
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0.0625 0.1875 4.25 4.75 0x3d800001 0x40880001 0x4097ffff
            -0.0625 -0.1875 -4.25 -4.75 0xbd800001 0xc0880001 0xc097ffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E2M3, Null, RTM
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E2M3
          rows: |
            0 0.125 4 4.5 0 4 4.5
            -0.125 -0.25 -4.5 -5 -0.125 -4.5 -5
  - name: FP32 to E2M3, RTP
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0.0625 0.1875 4.25 4.75 0x3d800001 0x40880001 0x4097ffff
            -0.0625 -0.1875 -4.25 -4.75 0xbd800001 0xc0880001 0xc097ffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E2M3, Null, RTP
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E2M3
          rows: |
            0.125 0.25 4.5 5 0.125 4.5 5
            -0 -0.125 -4 -4.5 -0 -4 -4.5
  - name: FP32 to E2M3, RNA
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0.0625 0.1875 4.25 4.75 0x3d800001 0x40880001 0x4097ffff
            -0.0625 -0.1875 -4.25 -4.75 0xbd800001 0xc0880001 0xc097ffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E2M3, Null, RNA
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E2M3
          rows: |
            0.125 0.25 4.5 5 0.125 4.5 4.5
            -0.125 -0.25 -4.5 -5 -0.125 -4.5 -4.5
  - name: FP32 to E2M3, RTO
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0.0625 0.1875 4.25 4.75 0x3d800001 0x40880001 0x4097ffff
            -0.0625 -0.1875 -4.25 -4.75 0xbd800001 0xc0880001 0xc097ffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E2M3, Null, RTO
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E2M3
          rows: |
            0.125 0.125 4.5 4.5 0.125 4.5 4.5
            -0.125 -0.125 -4.5 -4.5 -0.125 -4.5 -4.5
  - name: FP32 to E2M3, RHB
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0.0625 0.1875 4.25 4.75 0x3d800001 0x40880001 0x4097ffff
            -0.0625 -0.1875 -4.25 -4.75 0xbd800001 0xc0880001 0xc097ffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E2M3, Null, RHB
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E2M3
          rows: |
            0.125 0.25 4.5 5 0.125 4.5 4.5
            -0 -0.125 -4 -4.5 -0.125 -4.5 -4.5
  - name: FP32 to E2M1X2, RNE
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 8]
          rows: |
            0.25 0.75 1.25 1.75 0x3e800001 0x3fa00001 0x3fdfffff
            -0.25 -0.75 -1.25 -1.75 0xbe800001 0xbfa00001 0xbfdfffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E2M1X2, Null, RNE
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E2M1X2
          rows: |
            0 1 1 2 0.5 1.5 1.5
            -0 -1 -1 -2 -0.5 -1.5 -1.5
  - name: FP32 to E2M1X2, RTZ
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 8]
          rows: |
            0.25 0.75 1.25 1.75 0x3e800001 0x3fa00001 0x3fdfffff
            -0.25 -0.75 -1.25 -1.75 0xbe800001 0xbfa00001 0xbfdfffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E2M1X2, Null, RTZ
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E2M1X2
          rows: |
            0 0.5 1 1.5 0 1 1.5
            -0 -0.5 -1 -1.5 -0 -1 -1.5
  - name: FP32 to E2M1X2, RTM
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 8]
          rows: |
            0.25 0.75 1.25 1.75 0x3e800001 0x3fa00001 0x3fdfffff
            -0.25 -0.75 -1.25 -1.75 0xbe800001 0xbfa00001 0xbfdfffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E2M1X2, Null, RTM
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E2M1X2
          rows: |
            0 0.5 1 1.5 0 1 1.5
            -0.5 -1 -1.5 -2 -0.5 -1.5 -2
  - name: FP32 to E2M1X2, RTP
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 8]
          rows: |
            0.25 0.75 1.25 1.75 0x3e800001 0x3fa00001 0x3fdfffff
            -0.25 -0.75 -1.25 -1.75 0xbe800001 0xbfa00001 0xbfdfffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E2M1X2, Null, RTP
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E2M1X2
          rows: |
            0.5 1 1.5 2 0.5 1.5 2
            -0 -0.5 -1 -1.5 -0 -1 -1.5
  - name: FP32 to E2M1X2, RNA
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 8]
          rows: |
            0.25 0.75 1.25 1.75 0x3e800001 0x3fa00001 0x3fdfffff
            -0.25 -0.75 -1.25 -1.75 0xbe800001 0xbfa00001 0xbfdfffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E2M1X2, Null, RNA
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E2M1X2
          rows: |
            0.5 1 1.5 2 0.5 1.5 1.5
            -0.5 -1 -1.5 -2 -0.5 -1.5 -1.5
  - name: FP32 to E2M1X2, RTO
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 8]
          rows: |
            0.25 0.75 1.25 1.75 0x3e800001 0x3fa00001 0x3fdfffff
            -0.25 -0.75 -1.25 -1.75 0xbe800001 0xbfa00001 0xbfdfffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E2M1X2, Null, RTO
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E2M1X2
          rows: |
            0.5 0.5 1.5 1.5 0.5 1.5 1.5
            -0.5 -0.5 -1.5 -1.5 -0.5 -1.5 -1.5
  - name: FP32 to E2M1X2, RHB
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 8]
          rows: |
            0.25 0.75 1.25 1.75 0x3e800001 0x3fa00001 0x3fdfffff
            -0.25 -0.75 -1.25 -1.75 0xbe800001 0xbfa00001 0xbfdfffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E2M1X2, Null, RHB
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E2M1X2
          rows: |
            0.5 1 1.5 2 0.5 1.5 1.5
            -0 -0.5 -1 -1.5 -0.5 -1.5 -1.5
  - name: FP32 to E1M2X2, RNE
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 8]
          rows: |
            0.125 0.375 0.625 0.875 0x3e000001 0x3f200001 0x3f5fffff
            -0.125 -0.375 -0.625 -0.875 0xbe000001 0xbf200001 0xbf5fffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E1M2X2, Null, RNE
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E1M2X2
          rows: |
            0 0.5 0.5 1 0.25 0.75 0.75
            -0 -0.5 -0.5 -1 -0.25 -0.75 -0.75
  - name: FP32 to E1M2X2, RTZ
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 8]
          rows: |
            0.125 0.375 0.625 0.875 0x3e000001 0x3f200001 0x3f5fffff
            -0.125 -0.375 -0.625 -0.875 0xbe000001 0xbf200001 0xbf5fffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E1M2X2, Null, RTZ
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E1M2X2
          rows: |
            0 0.25 0.5 0.75 0 0.5 0.75
            -0 -0.25 -0.5 -0.75 -0 -0.5 -0.75
  - name: FP32 to E1M2X2, RTM
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 8]
          rows: |
            0.125 0.375 0.625 0.875 0x3e000001 0x3f200001 0x3f5fffff
            -0.125 -0.375 -0.625 -0.875 0xbe000001 0xbf200001 0xbf5fffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E1M2X2, Null, RTM
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E1M2X2
          rows: |
            0 0.25 0.5 0.75 0 0.5 0.75
            -0.25 -0.5 -0.75 -1 -0.25 -0.75 -1
  - name: FP32 to E1M2X2, RTP
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 8]
          rows: |
            0.125 0.375 0.625 0.875 0x3e000001 0x3f200001 0x3f5fffff
            -0.125 -0.375 -0.625 -0.875 0xbe000001 0xbf200001 0xbf5fffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E1M2X2, Null, RTP
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E1M2X2
          rows: |
            0.25 0.5 0.75 1 0.25 0.75 1
            -0 -0.25 -0.5 -0.75 -0 -0.5 -0.75
  - name: FP32 to E1M2X2, RNA
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 8]
          rows: |
            0.125 0.375 0.625 0.875 0x3e000001 0x3f200001 0x3f5fffff
            -0.125 -0.375 -0.625 -0.875 0xbe000001 0xbf200001 0xbf5fffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E1M2X2, Null, RNA
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E1M2X2
          rows: |
            0.25 0.5 0.75 1 0.25 0.75 0.75
            -0.25 -0.5 -0.75 -1 -0.25 -0.75 -0.75
  - name: FP32 to E1M2X2, RTO
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 8]
          rows: |
            0.125 0.375 0.625 0.875 0x3e000001 0x3f200001 0x3f5fffff
            -0.125 -0.375 -0.625 -0.875 0xbe000001 0xbf200001 0xbf5fffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E1M2X2, Null, RTO
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E1M2X2
          rows: |
            0.25 0.25 0.75 0.75 0.25 0.75 0.75
            -0.25 -0.25 -0.75 -0.75 -0.25 -0.75 -0.75
  - name: FP32 to E1M2X2, RHB
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 8]
          rows: |
            0.125 0.375 0.625 0.875 0x3e000001 0x3f200001 0x3f5fffff
            -0.125 -0.375 -0.625 -0.875 0xbe000001 0xbf200001 0xbf5fffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR E1M2X2, Null, RHB
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E1M2X2
          rows: |
            0.25 0.5 0.75 1 0.25 0.75 0.75
            -0 -0.25 -0.5 -0.75 -0.25 -0.75 -0.75
  - name: FP32 to HiF4X2, RNE
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 8]
          rows: |
            0.125 0.375 1.125 1.375 0x3e000001 0x3f900001 0x3fafffff
            -0.125 -0.375 -1.125 -1.375 0xbe000001 0xbf900001 0xbfafffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HiF4X2, Null, RNE
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: HiF4X2
          rows: |
            0 0.5 1 1.5 0.25 1.25 1.25
            -0 -0.5 -1 -1.5 -0.25 -1.25 -1.25
  - name: FP32 to HiF4X2, RTZ
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 8]
          rows: |
            0.125 0.375 1.125 1.375 0x3e000001 0x3f900001 0x3fafffff
            -0.125 -0.375 -1.125 -1.375 0xbe000001 0xbf900001 0xbfafffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HiF4X2, Null, RTZ
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: HiF4X2
          rows: |
            0 0.25 1 1.25 0 1 1.25
            -0 -0.25 -1 -1.25 -0 -1 -1.25
  - name: FP32 to HiF4X2, RTM
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 8]
          rows: |
            0.125 0.375 1.125 1.375 0x3e000001 0x3f900001 0x3fafffff
            -0.125 -0.375 -1.125 -1.375 0xbe000001 0xbf900001 0xbfafffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HiF4X2, Null, RTM
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: HiF4X2
          rows: |
            0 0.25 1 1.25 0 1 1.25
            -0.25 -0.5 -1.25 -1.5 -0.25 -1.25 -1.5
  - name: FP32 to HiF4X2, RTP
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 8]
          rows: |
            0.125 0.375 1.125 1.375 0x3e000001 0x3f900001 0x3fafffff
            -0.125 -0.375 -1.125 -1.375 0xbe000001 0xbf900001 0xbfafffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HiF4X2, Null, RTP
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: HiF4X2
          rows: |
            0.25 0.5 1.25 1.5 0.25 1.25 1.5
            -0 -0.25 -1 -1.25 -0 -1 -1.25
  - name: FP32 to HiF4X2, RNA
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 8]
          rows: |
            0.125 0.375 1.125 1.375 0x3e000001 0x3f900001 0x3fafffff
            -0.125 -0.375 -1.125 -1.375 0xbe000001 0xbf900001 0xbfafffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HiF4X2, Null, RNA
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: HiF4X2
          rows: |
            0.25 0.5 1.25 1.5 0.25 1.25 1.25
            -0.25 -0.5 -1.25 -1.5 -0.25 -1.25 -1.25
  - name: FP32 to HiF4X2, RTO
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 8]
          rows: |
            0.125 0.375 1.125 1.375 0x3e000001 0x3f900001 0x3fafffff
            -0.125 -0.375 -1.125 -1.375 0xbe000001 0xbf900001 0xbfafffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HiF4X2, Null, RTO
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: HiF4X2
          rows: |
            0.25 0.25 1.25 1.25 0.25 1.25 1.25
            -0.25 -0.25 -1.25 -1.25 -0.25 -1.25 -1.25
  - name: FP32 to HiF4X2, RHB
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 8]
          rows: |
            0.125 0.375 1.125 1.375 0x3e000001 0x3f900001 0x3fafffff
            -0.125 -0.375 -1.125 -1.375 0xbe000001 0xbf900001 0xbfafffff
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HiF4X2, Null, RHB
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: HiF4X2
          rows: |
            0.25 0.5 1.25 1.5 0.25 1.25 1.25
            -0 -0.25 -1 -1.25 -0.25 -1.25 -1.25
- rule: HiF8 has fewer fraction bits further from 1, and a tie goes to the even one in each binade
  tags: [numeric-profile]
  cases:
  - name: ties across HiF8
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            1.0625 1.1875 2.125 2.375 4.25 4.75 18 22
            36 44 320 448 640 896 0x3d900000 0x3db00000
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR HiF8, Null, RNE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: HiF8
          rows: |
            1 1.25 2 2.5 4 5 16 24
            32 48 256 512 512 1024 0.0625 0.09375
- rule: A conversion rounds once, through no other type
  tags: [numeric-profile]
  given:
    tiles:
      T#1: {dtype: S64, shape: [4, 8], rows: [0x4000004000000001 0xbfffffbfffffffff 0x4000003fffffffff 0x3fffffffffffffff 0xc000000000000001 0x4000000000000001]}
  cases:
  - name: FP64 to FP16
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [8, 8]
          rows: |
            0x3e60000000000000 0x3e78000000000000 0x4040c20000000000 0x4040c60000000000 0x3e60000000000001 0x4040c20000000001 0x4040c5ffffffffff
            0xbe60000000000000 0xbe78000000000000 0xc040c20000000000 0xc040c60000000000 0xbe60000000000001 0xc040c20000000001 0xc040c5ffffffffff
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR FP16, Null
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: FP16
          rows: |
            0 1e-7 33.5 33.5625 6e-8 0x5031 0x5031
            -0 -1e-7 -33.5 0xd032 -6e-8 0xd031 0xd031
  - name: FP64 to BF16
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [8, 8]
          rows: |
            0x3790000000000000 0x37a8000000000000 172.5 173.5 0x3790000000000001 0x4065900000000001 0x4065afffffffffff
            0xb790000000000000 0xb7a8000000000000 -172.5 -173.5 0xb790000000000001 0xc065900000000001 0xc065afffffffffff
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR BF16, Null
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: BF16
          rows: |
            0 2e-40 172 174 9e-41 173 173
            -0 -2e-40 -172 -174 -9e-41 -173 -173
  - name: FP64 to E4M3
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [16, 8]
          rows: |
            0x3f50000000000000 0x3f68000000000000 14.5 15.5 0x3f50000000000001 0x402d000000000001 0x402effffffffffff
            0xbf50000000000000 0xbf68000000000000 -14.5 -15.5 0xbf50000000000001 0xc02d000000000001 0xc02effffffffffff
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR E4M3, Null
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E4M3
          rows: |
            0 0x02 14 16 0x01 15 15
            -0 0x82 -14 -16 0x81 -15 -15
  - name: S64 to FP32
    given:
      tiles:
        T#1: {dtype: S64, shape: [16, 2], rows: [0x4000004000000001 0xbfffff4000000001]}
    run: |
      BSTART.VEC TCVT, S64
      B.DATR FP32, Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP32, rows: [0x5e800001 0xde800001]}
  - name: U64 to FP64
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x8000000000000401 0x8000000000000400 0xffffffffffffffff]}
    run: |
      BSTART.VEC TCVT, U64
      B.DATR FP64, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP64, rows: [0x43e0000000000001 0x43e0000000000000 0x43f0000000000000]}
  - name: S32 to BF16
    given:
      tiles:
        T#1: {dtype: S32, shape: [32, 2], rows: [0x40400001 0xbf400001]}
    run: |
      BSTART.VEC TCVT, S32
      B.DATR BF16, Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: BF16, rows: [1.08e9 -1.08e9]}
  - name: S64 to FP32, RNE
    run: |
      BSTART.VEC TCVT, S64
      B.DATR FP32, Null, RNE
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP32, rows: [0x5e800001 0xde800001 0x5e800000 0x5e800000 0xde800000 0x5e800000]}
  - name: S64 to FP32, RTZ
    run: |
      BSTART.VEC TCVT, S64
      B.DATR FP32, Null, RTZ
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP32, rows: [0x5e800000 0xde800000 0x5e800000 0x5e7fffff 0xde7fffff 0x5e800000]}
  - name: S64 to FP32, RTM
    run: |
      BSTART.VEC TCVT, S64
      B.DATR FP32, Null, RTM
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP32, rows: [0x5e800000 0xde800001 0x5e800000 0x5e7fffff 0xde800000 0x5e800000]}
  - name: S64 to FP32, RTP
    run: |
      BSTART.VEC TCVT, S64
      B.DATR FP32, Null, RTP
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP32, rows: [0x5e800001 0xde800000 0x5e800001 0x5e800000 0xde7fffff 0x5e800001]}
  - name: S64 to FP32, RNA
    run: |
      BSTART.VEC TCVT, S64
      B.DATR FP32, Null, RNA
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP32, rows: [0x5e800001 0xde800001 0x5e800000 0x5e800000 0xde800000 0x5e800000]}
  - name: S64 to FP32, RTO
    run: |
      BSTART.VEC TCVT, S64
      B.DATR FP32, Null, RTO
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP32, rows: [0x5e800001 0xde800001 0x5e800001 0x5e7fffff 0xde7fffff 0x5e800001]}
  - name: S64 to FP32, RHB
    run: |
      BSTART.VEC TCVT, S64
      B.DATR FP32, Null, RHB
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP32, rows: [0x5e800001 0xde800001 0x5e800000 0x5e800000 0xde800000 0x5e800000]}
