id: PTO-AVS-TILE-TCOLSUM-COLUMNS-001
summary: "TCOLSUM: awkward values of FP64, FP32, TF32, HF32, FP16, BF16, E4M3, E5M2, S64, S32, S16, S8, U64, U32, U16, U8"
instruction: TCOLSUM
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: From +0, the elements are added in index order, each step in the element type
  tags: [numeric-profile]
  cases:
  - name: FP64
    given:
      tiles:
        T#1: {dtype: FP64, shape: [4, 8], rows: [1 0x3ff0000000000001 -0 5e-324 0x7fefffffffffffff 1 inf 2, 0x3ca0000000000000 0x3ca0000000000000 -0 5e-324 0x7fefffffffffffff 0xfff8000000000001 1 1, 0x3ca0000000000000 1.5 -0 0x0010000000000000 0xffefffffffffffff 2 -inf 1, 0x3ca0000000000000 -3 -0 -5e-324 1 3 2 snan]}
    run: |
      BSTART.SFU TCOLSUM, FP64
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        U#1: {dtype: FP64, shape: [2, 8], rows: [1 0xbfdffffffffffff8 0 0x0010000000000001 inf nan nan nan]}
  - name: FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [4, 8], rows: [1 0x3f800001 -0 1e-45 0x7f7fffff 1 inf 2, 0x33800000 0x33800000 -0 1e-45 0x7f7fffff 0xffc00001 1 1, 0x33800000 1.5 -0 0x00800000 0xff7fffff 2 -inf 1, 0x33800000 -3 -0 -1e-45 1 3 2 snan]}
    run: |
      BSTART.SFU TCOLSUM, FP32
      B.DATR Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        U#1: {dtype: FP32, shape: [4, 8], rows: [1 0xbefffff8 0 0x00800001 inf nan nan nan], pad: 0x7f7fffff}
  - name: TF32
    given:
      tiles:
        T#1: {dtype: TF32, shape: [4, 8], rows: [1 1.001 -0 1e-41 0x7f7fe000 1 inf 2, 0x3a000000 0x3a000000 -0 1e-41 0x7f7fe000 0xffc02000 1 1, 0x3a000000 1.5 -0 0x00800000 0xff7fe000 2 -inf 1, 0x3a000000 -3 -0 -1e-41 1 3 2 snan]}
    run: |
      BSTART.SFU TCOLSUM, TF32
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        U#1: {dtype: TF32, shape: [4, 8], rows: [1 -0.498 0 0x00802000 inf nan nan nan], pad: 0}
  - name: HF32
    given:
      tiles:
        T#1: {dtype: HF32, shape: [4, 8], rows: [1 1.0005 -0 6e-42 0x7f7ff000 1 inf 2, 0x39800000 0x39800000 -0 6e-42 0x7f7ff000 0xffc01000 1 1, 0x39800000 1.5 -0 0x00800000 0xff7ff000 2 -inf 1, 0x39800000 -3 -0 -6e-42 1 3 2 snan]}
    run: |
      BSTART.SFU TCOLSUM, HF32
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        U#1: {dtype: HF32, shape: [4, 8], rows: [1 -0.499 0 0x00801000 inf nan nan nan], pad: 0xff7ff000}
  - name: FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [8, 8], rows: [1 1.001 -0 6e-8 65504 1 inf 2, 0x1000 0x1000 -0 6e-8 65504 0xfe01 1 1, 0x1000 1.5 -0 0x0400 -65504 2 -inf 1, 0x1000 -3 -0 -6e-8 1 3 2 snan]}
    run: |
      BSTART.SFU TCOLSUM, FP16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        U#1: {dtype: FP16, shape: [8, 8], rows: [1 -0.498 0 6.11e-5 inf nan nan nan]}
  - name: BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [8, 8], rows: [1 1.01 -0 9e-41 3.39e38 1 inf 2, 0x3b80 0x3b80 -0 9e-41 3.39e38 0xffc1 1 1, 0x3b80 1.5 -0 0x0080 0xff7f 2 -inf 1, 0x3b80 -3 -0 -9e-41 1 3 2 snan]}
    run: |
      BSTART.SFU TCOLSUM, BF16
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        U#1: {dtype: BF16, shape: [8, 8], rows: [1 0xbef8 0 0x0081 inf nan nan nan], pad: 0}
  - name: E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], rows: [1 1.125 -0 0x01 448 1 0 2, 0.0625 0.0625 -0 0x01 448 0xff 1 1, 0.0625 1.5 -0 0x08 -448 2 -0 1, 0.0625 -3 -0 0x81 1 3 2 nan]}
    run: |
      BSTART.SFU TCOLSUM, E4M3
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1400000000
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], rows: [1 -0.25 0 0.018 nan nan 3 nan], pad: -448}
  - name: E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [16, 8], rows: [1 1.25 -0 2e-5 57344 1 inf 2, 0.125 0.125 -0 2e-5 57344 0xff 1 1, 0.125 1.5 -0 6e-5 -57344 2 -inf 1, 0.125 -3 -0 -2e-5 1 3 2 snan]}
    run: |
      BSTART.SFU TCOLSUM, E5M2
      B.DATR Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1500000000
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], rows: [1 0 0 8e-5 inf nan nan nan], pad: 57344}
- rule: From +0, the elements are added in index order, each step in the element type
  cases:
  - name: S64
    given:
      tiles:
        T#1: {dtype: S64, shape: [4, 8], rows: [0x7fffffffffffffff -1 0xe47e4504e358854e 0x0000000100000001 2, 1 -1 0x022534e29cd667f9 0x00000000ffffffff 3, 1 -1 0xf8b72fafc054bfed 3 5, -1 -1 0x84c55dc02256b5fa 5 7]}
    run: |
      BSTART.SFU TCOLSUM, S64
      B.DATR Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, shape: [2, 8], rows: [0x8000000000000000 -4 0x6420075762da632e 0x0000000200000008 17], pad: 0}
  - name: S32
    given:
      tiles:
        T#1: {dtype: S32, shape: [4, 8], rows: [0x7fffffff -1 0x21000e55 65537 2, 1 -1 0xef37df1d 65535 3, 1 -1 0x284e2af4 3 5, -1 -1 0xdca187e2 5 7]}
    run: |
      BSTART.SFU TCOLSUM, S32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [4, 8], rows: [0x80000000 -4 0x1527a048 131080 17]}
  - name: S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [32767 -1 199 257 2, 1 -1 -30722 255 3, 1 -1 23170 3 5, -1 -1 10119 5 7]}
    run: |
      BSTART.SFU TCOLSUM, S16
      B.DATR Max
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [8, 8], rows: [-32768 -4 2766 520 17], pad: 32767}
  - name: S8
    given:
      tiles:
        T#1: {dtype: S8, shape: [16, 8], rows: [127 -1 1 17 2, 1 -1 -61 15 3, 1 -1 117 3 5, -1 -1 -114 5 7]}
    run: |
      BSTART.SFU TCOLSUM, S8
      B.DATR Min
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], rows: [-128 -4 -57 40 17], pad: -128}
  - name: U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [4, 8], rows: [0x7fffffffffffffff 0xffffffffffffffff 0x21d944fb320cef42 0x0000000100000001 2, 1 0xffffffffffffffff 0x2a0a65ca1845ecd6 0x00000000ffffffff 3, 1 0xffffffffffffffff 0x243a2deaf2730553 3 5, 0xffffffffffffffff 0xffffffffffffffff 0x76d127522485f6aa 5 7]}
    run: |
      BSTART.SFU TCOLSUM, U64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [2, 8], rows: [0x8000000000000000 0xfffffffffffffffc 0xe6ef0002614bd815 0x0000000200000008 17]}
  - name: U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [4, 8], rows: [0x7fffffff 0xffffffff 7408247 65537 2, 1 0xffffffff 0x9e76c982 65535 3, 1 0xffffffff 0x8ad74d07 3 5, 0xffffffff 0xffffffff 0x9931605f 5 7]}
    run: |
      BSTART.SFU TCOLSUM, U32
      B.DATR Min
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [4, 8], rows: [0x80000000 0xfffffffc 0xc2f0815f 131080 17], pad: 0}
  - name: U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [8, 8], rows: [32767 65535 60336 257 2, 1 65535 53048 255 3, 1 65535 61706 3 5, 65535 65535 16628 5 7]}
    run: |
      BSTART.SFU TCOLSUM, U16
      B.DATR Max
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, shape: [8, 8], rows: [32768 65532 60646 520 17], pad: 65535}
  - name: U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [127 255 230 17 2, 1 255 136 15 3, 1 255 158 3 5, 255 255 99 5 7]}
    run: |
      BSTART.SFU TCOLSUM, U8
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], rows: [128 252 111 40 17]}
