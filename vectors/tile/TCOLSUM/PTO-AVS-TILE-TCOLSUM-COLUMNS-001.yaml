id: PTO-AVS-TILE-TCOLSUM-COLUMNS-001
summary: "TCOLSUM: awkward values of FP64, FP32, TF32, HF32, FP16, BF16, E4M3, E5M2, S64, S32, S16, S8, U64, U32, U16, U8"
instruction: TCOLSUM
origin: avs fill, with the model's results
cases:
- rule: From +0, the elements are added in index order, each step in the element type
  tags: [numeric-profile]
  cases:
  - name: FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 16]
          rows: |
            1 0x3ff0000000000001 -0 5e-324 0x7fefffffffffffff 1 inf 2 -5e-324
            0x3ca0000000000000 0x3ca0000000000000 -0 5e-324 0x7fefffffffffffff 0xfff8000000000001 1 1 -5e-324
            0x3ca0000000000000 1.5 -0 0x0010000000000000 0xffefffffffffffff 2 -inf 1 -0
            0x3ca0000000000000 -3 -0 -5e-324 1 3 2 snan -5e-324
    run: |
      BSTART.SFU TCOLSUM, FP64
      C.B.DIMI 9, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        U#1: {dtype: FP64, rows: [1 0xbfdffffffffffff8 0 0x0010000000000001 inf nan nan nan 0x8000000000000003]}
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [4, 16]
          rows: |
            1 0x3f800001 -0 1e-45 0x7f7fffff 1 inf 2 -1e-45
            0x33800000 0x33800000 -0 1e-45 0x7f7fffff 0xffc00001 1 1 -1e-45
            0x33800000 1.5 -0 0x00800000 0xff7fffff 2 -inf 1 -0
            0x33800000 -3 -0 -1e-45 1 3 2 snan -1e-45
    run: |
      BSTART.SFU TCOLSUM, FP32
      C.B.DIMI 9, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        U#1: {dtype: FP32, rows: [1 0xbefffff8 0 0x00800001 inf nan nan nan -4e-45]}
  - name: TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [4, 16]
          rows: |
            1 1.001 -0 1e-41 0x7f7fe000 1 inf 2 -1e-41
            0x3a000000 0x3a000000 -0 1e-41 0x7f7fe000 0xffc02000 1 1 -1e-41
            0x3a000000 1.5 -0 0x00800000 0xff7fe000 2 -inf 1 -0
            0x3a000000 -3 -0 -1e-41 1 3 2 snan -1e-41
    run: |
      BSTART.SFU TCOLSUM, TF32
      C.B.DIMI 9, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        U#1: {dtype: TF32, rows: [1 -0.498 0 0x00802000 inf nan nan nan -3e-41]}
  - name: HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [4, 16]
          rows: |
            1 1.0005 -0 6e-42 0x7f7ff000 1 inf 2 -6e-42
            0x39800000 0x39800000 -0 6e-42 0x7f7ff000 0xffc01000 1 1 -6e-42
            0x39800000 1.5 -0 0x00800000 0xff7ff000 2 -inf 1 -0
            0x39800000 -3 -0 -6e-42 1 3 2 snan -6e-42
    run: |
      BSTART.SFU TCOLSUM, HF32
      C.B.DIMI 9, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        U#1: {dtype: HF32, rows: [1 -0.499 0 0x00801000 inf nan nan nan -2e-41]}
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1 1.001 -0 6e-8 65504 1 inf 2 -6e-8
            0x1000 0x1000 -0 6e-8 65504 0xfe01 1 1 -6e-8
            0x1000 1.5 -0 0x0400 -65504 2 -inf 1 -0
            0x1000 -3 -0 -6e-8 1 3 2 snan -6e-8
    run: |
      BSTART.SFU TCOLSUM, FP16
      C.B.DIMI 9, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        U#1: {dtype: FP16, rows: [1 -0.498 0 6.11e-5 inf nan nan nan -2e-7]}
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            1 1.01 -0 9e-41 3.39e38 1 inf 2 -9e-41
            0x3b80 0x3b80 -0 9e-41 3.39e38 0xffc1 1 1 -9e-41
            0x3b80 1.5 -0 0x0080 0xff7f 2 -inf 1 -0
            0x3b80 -3 -0 -9e-41 1 3 2 snan -9e-41
    run: |
      BSTART.SFU TCOLSUM, BF16
      C.B.DIMI 9, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        U#1: {dtype: BF16, rows: [1 0xbef8 0 0x0081 inf nan nan nan -3e-40]}
  - name: E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            1 1.125 -0 0x01 448 1 0 2 0x81
            0.0625 0.0625 -0 0x01 448 0xff 1 1 0x81
            0.0625 1.5 -0 0x08 -448 2 -0 1 -0
            0.0625 -3 -0 0x81 1 3 2 nan 0x81
    run: |
      BSTART.SFU TCOLSUM, E4M3
      C.B.DIMI 9, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: E4M3, rows: [1 -0.25 0 0.018 nan nan 3 nan 0x83]}
  - name: E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            1 1.25 -0 2e-5 57344 1 inf 2 -2e-5
            0.125 0.125 -0 2e-5 57344 0xff 1 1 -2e-5
            0.125 1.5 -0 6e-5 -57344 2 -inf 1 -0
            0.125 -3 -0 -2e-5 1 3 2 snan -2e-5
    run: |
      BSTART.SFU TCOLSUM, E5M2
      C.B.DIMI 9, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        U#1: {dtype: E5M2, rows: [1 0 0 8e-5 inf nan nan nan -5e-5]}
- rule: From +0, the elements are added in index order, each step in the element type
  cases:
  - name: S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [4, 8]
          rows: |
            0x7fffffffffffffff -1 0x5b9af7a61bc2866a 0x0000000100000001 2 0x8000000000000001
            1 -1 0x73f1d3b43c0a6eef 0x00000000ffffffff 3 -2
            1 -1 0x34f4d8d51cb40049 3 5 -1
            -1 -1 0xd7ddfda360d72b90 5 7 1
    run: |
      BSTART.SFU TCOLSUM, S64
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, rows: [0x8000000000000000 -4 0xdc5fa1d2d5582132 0x0000000200000008 17 0x7fffffffffffffff]}
  - name: S32
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            0x7fffffff -1 0x8ad3100f 65537 2 0x80000001
            1 -1 0xdd5128eb 65535 3 -2
            1 -1 0x408c9a86 3 5 -1
            -1 -1 0xe358854e 5 7 1
    run: |
      BSTART.SFU TCOLSUM, S32
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [0x80000000 -4 0x8c0958ce 131080 17 0x7fffffff]}
  - name: S16
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            32767 -1 -7042 257 2 -32767
            1 -1 -25386 255 3 -2
            1 -1 549 3 5 -1
            -1 -1 -16300 5 7 1
    run: |
      BSTART.SFU TCOLSUM, S16
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [-32768 -4 17357 520 17 32767]}
  - name: S8
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            127 -1 -8 17 2 -127
            1 -1 34 15 3 -2
            1 -1 -124 3 5 -1
            -1 -1 53 5 7 1
    run: |
      BSTART.SFU TCOLSUM, S8
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [-128 -4 -45 40 17 127]}
  - name: U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [4, 8]
          rows: |
            0x7fffffffffffffff 0xffffffffffffffff 0xef37df1d21000e55 0x0000000100000001 2 0x8000000000000001
            1 0xffffffffffffffff 0xdca187e2284e2af4 0x00000000ffffffff 3 0xfffffffffffffffe
            1 0xffffffffffffffff 0x00c7ee800beaa1dd 3 5 0xffffffffffffffff
            0xffffffffffffffff 0xffffffffffffffff 0x5a8205ec87fe9198 5 7 1
    run: |
      BSTART.SFU TCOLSUM, U64
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [0x8000000000000000 0xfffffffffffffffc 0x27235b6bdd376cbe 0x0000000200000008 17 0x7fffffffffffffff]}
  - name: U32
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x7fffffff 0xffffffff 0x2787507c 65537 2 0x80000001
            1 0xffffffff 0x46ca1c73 65535 3 0xfffffffe
            1 0xffffffff 0x01bd6751 3 5 0xffffffff
            0xffffffff 0xffffffff 0xc306e943 5 7 1
    run: |
      BSTART.SFU TCOLSUM, U32
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [0x80000000 0xfffffffc 0x3315bd83 131080 17 0x7fffffff]}
  - name: U16
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            32767 65535 30046 257 2 32769
            1 65535 36433 255 3 65534
            1 65535 25011 3 5 65535
            65535 65535 12812 5 7 1
    run: |
      BSTART.SFU TCOLSUM, U16
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [32768 65532 38766 520 17 32767]}
  - name: U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            127 255 33 17 2 129
            1 255 24 15 3 254
            1 255 42 3 5 255
            255 255 242 5 7 1
    run: |
      BSTART.SFU TCOLSUM, U8
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [128 252 85 40 17 127]}
