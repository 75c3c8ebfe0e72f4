id: AVS-TILE-TCVT-PAIRS-001
summary: "TCVT: every pair of the common types"
instruction: TCVT
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: FP16, rows: [-0 6e-8 2.5 3.5 1.999 0x5649 -1.5 -1.001]}
cases:
- rule: Each pair of the common types converts, to nearest even or by wrapping
  tags: [numeric-profile]
  cases:
  - name: FP32 to FP16, RNE
    given:
      tiles:
        T#1: {dtype: FP32, shape: [8, 8], rows: [-0 1e-45 2.5 3.5 0x3fffffff 0x42c90001 -1.5 0xbf800001]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR FP16, Null, RNE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: {dtype: FP16, rows: [-0 0 2.5 3.5 2 100.5 -1.5 -1]}
  - name: FP32 to BF16, RNE
    given:
      tiles:
        T#1: {dtype: FP32, shape: [8, 8], rows: [-0 1e-45 2.5 3.5 0x3fffffff 0x42c90001 -1.5 0xbf800001]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR BF16, Null, RNE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: {dtype: BF16, rows: [-0 0 2.5 3.5 2 100.5 -1.5 -1]}
  - name: FP32 to S32, RNE
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-0 1e-45 2.5 3.5 0x3fffffff 0x42c90001 -1.5 0xbf800001]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR S32, Null, RNE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S32, rows: [0 0 2 4 2 101 -2 -1]}
  - name: FP32 to S16, RNE
    given:
      tiles:
        T#1: {dtype: FP32, shape: [8, 8], rows: [-0 1e-45 2.5 3.5 0x3fffffff 0x42c90001 -1.5 0xbf800001]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR S16, Null, RNE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S16, rows: [0 0 2 4 2 101 -2 -1]}
  - name: FP32 to S8, RNE
    given:
      tiles:
        T#1: {dtype: FP32, shape: [16, 8], rows: [-0 1e-45 2.5 3.5 0x3fffffff 0x42c90001 -1.5 0xbf800001]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR S8, Null, RNE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S8, rows: [0 0 2 4 2 101 -2 -1]}
  - name: FP32 to U32, RNE
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-0 1e-45 2.5 3.5 0x3fffffff 0x42c90001]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR U32, Null, RNE
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: U32, rows: [0 0 2 4 2 101]}
  - name: FP32 to U16, RNE
    given:
      tiles:
        T#1: {dtype: FP32, shape: [8, 8], rows: [-0 1e-45 2.5 3.5 0x3fffffff 0x42c90001]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR U16, Null, RNE
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: U16, rows: [0 0 2 4 2 101]}
  - name: FP32 to U8, RNE
    given:
      tiles:
        T#1: {dtype: FP32, shape: [16, 8], rows: [-0 1e-45 2.5 3.5 0x3fffffff 0x42c90001]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR U8, Null, RNE
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: U8, rows: [0 0 2 4 2 101]}
  - name: FP16 to FP32, RNE
    run: |
      BSTART.VEC TCVT, FP16
      B.DATR FP32, Null, RNE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [8, 8], rows: [-0 0x33800000 2.5 3.5 0x3fffe000 0x42c92000 -1.5 0xbf802000]}
  - name: FP16 to BF16, RNE
    run: |
      BSTART.VEC TCVT, FP16
      B.DATR BF16, Null, RNE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: BF16, rows: [-0 5.96e-8 2.5 3.5 2 100.5 -1.5 -1]}
  - name: FP16 to S32, RNE
    run: |
      BSTART.VEC TCVT, FP16
      B.DATR S32, Null, RNE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S32, shape: [8, 8], rows: [0 0 2 4 2 101 -2 -1]}
  - name: FP16 to S16, RNE
    run: |
      BSTART.VEC TCVT, FP16
      B.DATR S16, Null, RNE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S16, rows: [0 0 2 4 2 101 -2 -1]}
  - name: FP16 to S8, RNE
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 8], rows: [-0 6e-8 2.5 3.5 1.999 0x5649 -1.5 -1.001]}
    run: |
      BSTART.VEC TCVT, FP16
      B.DATR S8, Null, RNE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S8, rows: [0 0 2 4 2 101 -2 -1]}
  - name: FP16 to U32, RNE
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-0 6e-8 2.5 3.5 1.999 0x5649]}
    run: |
      BSTART.VEC TCVT, FP16
      B.DATR U32, Null, RNE
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: U32, shape: [8, 8], rows: [0 0 2 4 2 101]}
  - name: FP16 to U16, RNE
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-0 6e-8 2.5 3.5 1.999 0x5649]}
    run: |
      BSTART.VEC TCVT, FP16
      B.DATR U16, Null, RNE
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: U16, rows: [0 0 2 4 2 101]}
  - name: FP16 to U8, RNE
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 8], rows: [-0 6e-8 2.5 3.5 1.999 0x5649]}
    run: |
      BSTART.VEC TCVT, FP16
      B.DATR U8, Null, RNE
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: U8, rows: [0 0 2 4 2 101]}
  - name: BF16 to FP32, RNE
    given:
      tiles:
        T#1: {dtype: BF16, rows: [-0 9e-41 2.5 3.5 1.99 101 -1.5 -1.01]}
    run: |
      BSTART.VEC TCVT, BF16
      B.DATR FP32, Null, RNE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [8, 8], rows: [-0 0x00010000 2.5 3.5 0x3fff0000 101 -1.5 0xbf810000]}
  - name: BF16 to FP16, RNE
    given:
      tiles:
        T#1: {dtype: BF16, rows: [-0 9e-41 2.5 3.5 1.99 101 -1.5 -1.01]}
    run: |
      BSTART.VEC TCVT, BF16
      B.DATR FP16, Null, RNE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: {dtype: FP16, rows: [-0 0 2.5 3.5 1.992 101 -1.5 -1.008]}
  - name: BF16 to S32, RNE
    given:
      tiles:
        T#1: {dtype: BF16, rows: [-0 9e-41 2.5 3.5 1.99 101 -1.5 -1.01]}
    run: |
      BSTART.VEC TCVT, BF16
      B.DATR S32, Null, RNE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S32, shape: [8, 8], rows: [0 0 2 4 2 101 -2 -1]}
  - name: BF16 to S16, RNE
    given:
      tiles:
        T#1: {dtype: BF16, rows: [-0 9e-41 2.5 3.5 1.99 101 -1.5 -1.01]}
    run: |
      BSTART.VEC TCVT, BF16
      B.DATR S16, Null, RNE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S16, rows: [0 0 2 4 2 101 -2 -1]}
  - name: BF16 to S8, RNE
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 8], rows: [-0 9e-41 2.5 3.5 1.99 101 -1.5 -1.01]}
    run: |
      BSTART.VEC TCVT, BF16
      B.DATR S8, Null, RNE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S8, rows: [0 0 2 4 2 101 -2 -1]}
  - name: BF16 to U32, RNE
    given:
      tiles:
        T#1: {dtype: BF16, rows: [-0 9e-41 2.5 3.5 1.99 101]}
    run: |
      BSTART.VEC TCVT, BF16
      B.DATR U32, Null, RNE
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: U32, shape: [8, 8], rows: [0 0 2 4 2 101]}
  - name: BF16 to U16, RNE
    given:
      tiles:
        T#1: {dtype: BF16, rows: [-0 9e-41 2.5 3.5 1.99 101]}
    run: |
      BSTART.VEC TCVT, BF16
      B.DATR U16, Null, RNE
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: U16, rows: [0 0 2 4 2 101]}
  - name: BF16 to U8, RNE
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 8], rows: [-0 9e-41 2.5 3.5 1.99 101]}
    run: |
      BSTART.VEC TCVT, BF16
      B.DATR U8, Null, RNE
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: U8, rows: [0 0 2 4 2 101]}
  - name: S32 to FP32, RNE
    given:
      tiles:
        T#1: {dtype: S32, rows: [0x80000000 0x7fffffff -1 65537 0x60c5abdf]}
    run: |
      BSTART.VEC TCVT, S32
      B.DATR FP32, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP32, rows: [0xcf000000 0x4f000000 -1 65537 0x4ec18b58]}
  - name: S32 to FP16, RNE
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 8], rows: [0x80000000 0x7fffffff -1 65537 0xdae35113]}
    run: |
      BSTART.VEC TCVT, S32
      B.DATR FP16, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: FP16, rows: [-inf inf -1 inf -inf]}
  - name: S32 to BF16, RNE
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 8], rows: [0x80000000 0x7fffffff -1 65537 0x42bf56c1]}
    run: |
      BSTART.VEC TCVT, S32
      B.DATR BF16, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: BF16, rows: [-2.15e9 2.15e9 -1 65536 1.116e9]}
- rule: Each pair of the common types converts, to nearest even or by wrapping
  cases:
  - name: S32 to S16, RNE
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 8], rows: [0x80000000 0x7fffffff -1 65537 0x5fc6f568]}
    run: |
      BSTART.VEC TCVT, S32
      B.DATR S16, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [0 -1 -1 1 -2712]}
  - name: S32 to S8, RNE
    given:
      tiles:
        T#1: {dtype: S32, shape: [16, 8], rows: [0x80000000 0x7fffffff -1 65537 0x13c87c4a]}
    run: |
      BSTART.VEC TCVT, S32
      B.DATR S8, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [0 -1 -1 1 74]}
  - name: S32 to U32, RNE
    given:
      tiles:
        T#1: {dtype: S32, rows: [0x80000000 0x7fffffff -1 65537 0x5013db85]}
    run: |
      BSTART.VEC TCVT, S32
      B.DATR U32, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [0x80000000 0x7fffffff 0xffffffff 65537 0x5013db85]}
  - name: S32 to U16, RNE
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 8], rows: [0x80000000 0x7fffffff -1 65537 0xc27586b9]}
    run: |
      BSTART.VEC TCVT, S32
      B.DATR U16, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [0 65535 65535 1 34489]}
  - name: S32 to U8, RNE
    given:
      tiles:
        T#1: {dtype: S32, shape: [16, 8], rows: [0x80000000 0x7fffffff -1 65537 0x95ec37bc]}
    run: |
      BSTART.VEC TCVT, S32
      B.DATR U8, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [0 255 255 1 188]}
- rule: Each pair of the common types converts, to nearest even or by wrapping
  tags: [numeric-profile]
  cases:
  - name: S16 to FP32, RNE
    given:
      tiles:
        T#1: {dtype: S16, rows: [-32768 32767 -1 257 19451]}
    run: |
      BSTART.VEC TCVT, S16
      B.DATR FP32, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [8, 8], rows: [-32768 32767 -1 257 19451]}
  - name: S16 to FP16, RNE
    given:
      tiles:
        T#1: {dtype: S16, rows: [-32768 32767 -1 257 -848]}
    run: |
      BSTART.VEC TCVT, S16
      B.DATR FP16, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP16, rows: [-32768 32768 -1 257 -848]}
  - name: S16 to BF16, RNE
    given:
      tiles:
        T#1: {dtype: S16, rows: [-32768 32767 -1 257 8471]}
    run: |
      BSTART.VEC TCVT, S16
      B.DATR BF16, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: BF16, rows: [-32768 32768 -1 256 8448]}
- rule: Each pair of the common types converts, to nearest even or by wrapping
  cases:
  - name: S16 to S32, RNE
    given:
      tiles:
        T#1: {dtype: S16, rows: [-32768 32767 -1 257 20661]}
    run: |
      BSTART.VEC TCVT, S16
      B.DATR S32, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [8, 8], rows: [-32768 32767 -1 257 20661]}
  - name: S16 to S8, RNE
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [-32768 32767 -1 257 17121]}
    run: |
      BSTART.VEC TCVT, S16
      B.DATR S8, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [0 -1 -1 1 -31]}
  - name: S16 to U32, RNE
    given:
      tiles:
        T#1: {dtype: S16, rows: [-32768 32767 -1 257 -26686]}
    run: |
      BSTART.VEC TCVT, S16
      B.DATR U32, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [8, 8], rows: [0xffff8000 32767 0xffffffff 257 0xffff97c2]}
  - name: S16 to U16, RNE
    given:
      tiles:
        T#1: {dtype: S16, rows: [-32768 32767 -1 257 9127]}
    run: |
      BSTART.VEC TCVT, S16
      B.DATR U16, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [32768 32767 65535 257 9127]}
  - name: S16 to U8, RNE
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [-32768 32767 -1 257 -721]}
    run: |
      BSTART.VEC TCVT, S16
      B.DATR U8, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [0 255 255 1 47]}
- rule: Each pair of the common types converts, to nearest even or by wrapping
  tags: [numeric-profile]
  cases:
  - name: S8 to FP32, RNE
    given:
      tiles:
        T#1: {dtype: S8, rows: [-128 127 -1 17 124]}
    run: |
      BSTART.VEC TCVT, S8
      B.DATR FP32, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 8], rows: [-128 127 -1 17 124]}
  - name: S8 to FP16, RNE
    given:
      tiles:
        T#1: {dtype: S8, rows: [-128 127 -1 17 -36]}
    run: |
      BSTART.VEC TCVT, S8
      B.DATR FP16, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [16, 8], rows: [-128 127 -1 17 -36]}
  - name: S8 to BF16, RNE
    given:
      tiles:
        T#1: {dtype: S8, rows: [-128 127 -1 17 29]}
    run: |
      BSTART.VEC TCVT, S8
      B.DATR BF16, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, shape: [16, 8], rows: [-128 127 -1 17 29]}
- rule: Each pair of the common types converts, to nearest even or by wrapping
  cases:
  - name: S8 to S32, RNE
    given:
      tiles:
        T#1: {dtype: S8, rows: [-128 127 -1 17 11]}
    run: |
      BSTART.VEC TCVT, S8
      B.DATR S32, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [16, 8], rows: [-128 127 -1 17 11]}
  - name: S8 to S16, RNE
    given:
      tiles:
        T#1: {dtype: S8, rows: [-128 127 -1 17 -29]}
    run: |
      BSTART.VEC TCVT, S8
      B.DATR S16, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 8], rows: [-128 127 -1 17 -29]}
  - name: S8 to U32, RNE
    given:
      tiles:
        T#1: {dtype: S8, rows: [-128 127 -1 17 115]}
    run: |
      BSTART.VEC TCVT, S8
      B.DATR U32, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [16, 8], rows: [0xffffff80 127 0xffffffff 17 115]}
  - name: S8 to U16, RNE
    given:
      tiles:
        T#1: {dtype: S8, rows: [-128 127 -1 17 -25]}
    run: |
      BSTART.VEC TCVT, S8
      B.DATR U16, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, shape: [16, 8], rows: [65408 127 65535 17 65511]}
  - name: S8 to U8, RNE
    given:
      tiles:
        T#1: {dtype: S8, rows: [-128 127 -1 17 -11]}
    run: |
      BSTART.VEC TCVT, S8
      B.DATR U8, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [128 127 255 17 245]}
- rule: Each pair of the common types converts, to nearest even or by wrapping
  tags: [numeric-profile]
  cases:
  - name: U32 to FP32, RNE
    given:
      tiles:
        T#1: {dtype: U32, rows: [0x80000000 0x7fffffff 0xffffffff 65537 0xfe924667]}
    run: |
      BSTART.VEC TCVT, U32
      B.DATR FP32, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP32, rows: [0x4f000000 0x4f000000 0x4f800000 65537 0x4f7e9246]}
  - name: U32 to FP16, RNE
    given:
      tiles:
        T#1: {dtype: U32, shape: [8, 8], rows: [0x80000000 0x7fffffff 0xffffffff 65537 0xf4f6f572]}
    run: |
      BSTART.VEC TCVT, U32
      B.DATR FP16, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: FP16, rows: [inf*5]}
  - name: U32 to BF16, RNE
    given:
      tiles:
        T#1: {dtype: U32, shape: [8, 8], rows: [0x80000000 0x7fffffff 0xffffffff 65537 0xc4530c96]}
    run: |
      BSTART.VEC TCVT, U32
      B.DATR BF16, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: BF16, rows: [2.15e9 2.15e9 4.3e9 65536 3.29e9]}
- rule: Each pair of the common types converts, to nearest even or by wrapping
  cases:
  - name: U32 to S32, RNE
    given:
      tiles:
        T#1: {dtype: U32, rows: [0x80000000 0x7fffffff 0xffffffff 65537 0x62255ff5]}
    run: |
      BSTART.VEC TCVT, U32
      B.DATR S32, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [0x80000000 0x7fffffff -1 65537 0x62255ff5]}
  - name: U32 to S16, RNE
    given:
      tiles:
        T#1: {dtype: U32, shape: [8, 8], rows: [0x80000000 0x7fffffff 0xffffffff 65537 0xad431e85]}
    run: |
      BSTART.VEC TCVT, U32
      B.DATR S16, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [0 -1 -1 1 7813]}
  - name: U32 to S8, RNE
    given:
      tiles:
        T#1: {dtype: U32, shape: [16, 8], rows: [0x80000000 0x7fffffff 0xffffffff 65537 0xdab1e9ae]}
    run: |
      BSTART.VEC TCVT, U32
      B.DATR S8, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [0 -1 -1 1 -82]}
  - name: U32 to U16, RNE
    given:
      tiles:
        T#1: {dtype: U32, shape: [8, 8], rows: [0x80000000 0x7fffffff 0xffffffff 65537 0x70b0a2c1]}
    run: |
      BSTART.VEC TCVT, U32
      B.DATR U16, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [0 65535 65535 1 41665]}
  - name: U32 to U8, RNE
    given:
      tiles:
        T#1: {dtype: U32, shape: [16, 8], rows: [0x80000000 0x7fffffff 0xffffffff 65537 0xc1a57f97]}
    run: |
      BSTART.VEC TCVT, U32
      B.DATR U8, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [0 255 255 1 151]}
- rule: Each pair of the common types converts, to nearest even or by wrapping
  tags: [numeric-profile]
  cases:
  - name: U16 to FP32, RNE
    given:
      tiles:
        T#1: {dtype: U16, rows: [32768 32767 65535 257 9582]}
    run: |
      BSTART.VEC TCVT, U16
      B.DATR FP32, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [8, 8], rows: [32768 32767 65535 257 9582]}
  - name: U16 to FP16, RNE
    given:
      tiles:
        T#1: {dtype: U16, rows: [32768 32767 65535 257 44341]}
    run: |
      BSTART.VEC TCVT, U16
      B.DATR FP16, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: FP16, rows: [32768 32768 inf 257 44352]}
  - name: U16 to BF16, RNE
    given:
      tiles:
        T#1: {dtype: U16, rows: [32768 32767 65535 257 31965]}
    run: |
      BSTART.VEC TCVT, U16
      B.DATR BF16, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: BF16, rows: [32768 32768 65536 256 32000]}
- rule: Each pair of the common types converts, to nearest even or by wrapping
  cases:
  - name: U16 to S32, RNE
    given:
      tiles:
        T#1: {dtype: U16, rows: [32768 32767 65535 257 44550]}
    run: |
      BSTART.VEC TCVT, U16
      B.DATR S32, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [8, 8], rows: [32768 32767 65535 257 44550]}
  - name: U16 to S16, RNE
    given:
      tiles:
        T#1: {dtype: U16, rows: [32768 32767 65535 257 32058]}
    run: |
      BSTART.VEC TCVT, U16
      B.DATR S16, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [-32768 32767 -1 257 32058]}
  - name: U16 to S8, RNE
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 8], rows: [32768 32767 65535 257 6410]}
    run: |
      BSTART.VEC TCVT, U16
      B.DATR S8, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [0 -1 -1 1 10]}
  - name: U16 to U32, RNE
    given:
      tiles:
        T#1: {dtype: U16, rows: [32768 32767 65535 257 49886]}
    run: |
      BSTART.VEC TCVT, U16
      B.DATR U32, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [8, 8], rows: [32768 32767 65535 257 49886]}
  - name: U16 to U8, RNE
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 8], rows: [32768 32767 65535 257 30364]}
    run: |
      BSTART.VEC TCVT, U16
      B.DATR U8, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [0 255 255 1 156]}
- rule: Each pair of the common types converts, to nearest even or by wrapping
  tags: [numeric-profile]
  cases:
  - name: U8 to FP32, RNE
    given:
      tiles:
        T#1: {dtype: U8, rows: [128 127 255 17 11]}
    run: |
      BSTART.VEC TCVT, U8
      B.DATR FP32, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 8], rows: [128 127 255 17 11]}
  - name: U8 to FP16, RNE
    given:
      tiles:
        T#1: {dtype: U8, rows: [128 127 255 17 78]}
    run: |
      BSTART.VEC TCVT, U8
      B.DATR FP16, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [16, 8], rows: [128 127 255 17 78]}
  - name: U8 to BF16, RNE
    given:
      tiles:
        T#1: {dtype: U8, rows: [128 127 255 17 103]}
    run: |
      BSTART.VEC TCVT, U8
      B.DATR BF16, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, shape: [16, 8], rows: [128 127 255 17 103]}
- rule: Each pair of the common types converts, to nearest even or by wrapping
  cases:
  - name: U8 to S32, RNE
    given:
      tiles:
        T#1: {dtype: U8, rows: [128 127 255 17 175]}
    run: |
      BSTART.VEC TCVT, U8
      B.DATR S32, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [16, 8], rows: [128 127 255 17 175]}
  - name: U8 to S16, RNE
    given:
      tiles:
        T#1: {dtype: U8, rows: [128 127 255 17 35]}
    run: |
      BSTART.VEC TCVT, U8
      B.DATR S16, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 8], rows: [128 127 255 17 35]}
  - name: U8 to S8, RNE
    given:
      tiles:
        T#1: {dtype: U8, rows: [128 127 255 17 248]}
    run: |
      BSTART.VEC TCVT, U8
      B.DATR S8, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [-128 127 -1 17 -8]}
  - name: U8 to U32, RNE
    given:
      tiles:
        T#1: {dtype: U8, rows: [128 127 255 17 171]}
    run: |
      BSTART.VEC TCVT, U8
      B.DATR U32, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [16, 8], rows: [128 127 255 17 171]}
  - name: U8 to U16, RNE
    given:
      tiles:
        T#1: {dtype: U8, rows: [128 127 255 17 46]}
    run: |
      BSTART.VEC TCVT, U8
      B.DATR U16, Null, RNE
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, shape: [16, 8], rows: [128 127 255 17 46]}
