id: PTO-AVS-TILE-TCOLPROD-COLUMNS-001
summary: "TCOLPROD: awkward values of FP64, FP32, TF32, HF32, FP16, BF16, E4M3, E5M2, S64, S32, S16, S8, U64, U32, U16, U8"
instruction: TCOLPROD
origin: avs fill, with the model's results
cases:
- rule: From 1, the elements are multiplied in index order, each step in the element type
  tags: [numeric-profile]
  cases:
  - name: FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 16]
          rows: |
            0x3ff0000000000001 0x7fefffffffffffff 5e-324 -0 0x0010000000000000 0 2 1 5e-324
            1.5 2 0.5 2 0.5 1 3 1 2
            0x3ff0000000000003 0.5 4 -3 1 inf 0xfff8000000000001 1 -1
            -1.5 0.5 2 -1 1.5 2 1 snan 4
    run: |
      BSTART.SFU TCOLPROD, FP64
      C.B.DIMI 9, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1: {dtype: FP64, rows: [0xc002000000000005 inf 0 -0 0x000c000000000000 nan nan nan -4e-323]}
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [4, 16]
          rows: |
            0x3f800001 0x7f7fffff 1e-45 -0 0x00800000 0 2 1 1e-45
            1.5 2 0.5 2 0.5 1 3 1 2
            0x3f800003 0.5 4 -3 1 inf 0xffc00001 1 -1
            -1.5 0.5 2 -1 1.5 2 1 snan 4
    run: |
      BSTART.SFU TCOLPROD, FP32
      C.B.DIMI 9, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1: {dtype: FP32, rows: [0xc0100005 inf 0 -0 0x00600000 nan nan nan 0x80000008]}
  - name: TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [4, 16]
          rows: |
            1.001 0x7f7fe000 1e-41 -0 0x00800000 0 2 1 1e-41
            1.5 2 0.5 2 0.5 1 3 1 2
            1.003 0.5 4 -3 1 inf 0xffc02000 1 -1
            -1.5 0.5 2 -1 1.5 2 1 snan 4
    run: |
      BSTART.SFU TCOLPROD, TF32
      C.B.DIMI 9, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1: {dtype: TF32, rows: [-2.26 inf 0 -0 0x00600000 nan nan nan -9e-41]}
  - name: HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [4, 16]
          rows: |
            1.0005 0x7f7ff000 6e-42 -0 0x00800000 0 2 1 6e-42
            1.5 2 0.5 2 0.5 1 3 1 2
            1.0015 0.5 4 -3 1 inf 0xffc01000 1 -1
            -1.5 0.5 2 -1 1.5 2 1 snan 4
    run: |
      BSTART.SFU TCOLPROD, HF32
      C.B.DIMI 9, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1: {dtype: HF32, rows: [-2.255 inf 0 -0 0x00600000 nan nan nan 0x80008000]}
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1.001 65504 6e-8 -0 0x0400 0 2 1 6e-8
            1.5 2 0.5 2 0.5 1 3 1 2
            1.003 0.5 4 -3 1 inf 0xfe01 1 -1
            -1.5 0.5 2 -1 1.5 2 1 snan 4
    run: |
      BSTART.SFU TCOLPROD, FP16
      C.B.DIMI 9, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1: {dtype: FP16, rows: [-2.26 inf 0 -0 4.58e-5 nan nan nan -5e-7]}
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            1.01 3.39e38 9e-41 -0 0x0080 0 2 1 9e-41
            1.5 2 0.5 2 0.5 1 3 1 2
            1.02 0.5 4 -3 1 inf 0xffc1 1 -1
            -1.5 0.5 2 -1 1.5 2 1 snan 4
    run: |
      BSTART.SFU TCOLPROD, BF16
      C.B.DIMI 9, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1: {dtype: BF16, rows: [0xc015 inf 0 -0 8.8e-39 nan nan nan -7e-40]}
  - name: E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            1.125 448 0x01 -0 0x08 0 2 1 0x01
            1.5 2 0.5 2 0.5 1 3 1 2
            1.375 0.5 4 -3 1 0 0xff 1 -1
            -1.5 0.5 2 -1 1.5 2 1 nan 4
    run: |
      BSTART.SFU TCOLPROD, E4M3
      C.B.DIMI 9, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1: {dtype: E4M3, rows: [-3.75 nan 0 -0 0x06 0 nan nan 0x88]}
  - name: E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            1.25 57344 2e-5 -0 6e-5 0 2 1 2e-5
            1.5 2 0.5 2 0.5 1 3 1 2
            1.75 0.5 4 -3 1 inf 0xff 1 -1
            -1.5 0.5 2 -1 1.5 2 1 snan 4
    run: |
      BSTART.SFU TCOLPROD, E5M2
      C.B.DIMI 9, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1: {dtype: E5M2, rows: [-5 inf 0 -0 5e-5 nan nan nan 0x88]}
- rule: From 1, the elements are multiplied in index order, each step in the element type
  cases:
  - name: S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [4, 8]
          rows: |
            0x7fffffffffffffff -1 0x8f17cd715033c00c 0x0000000100000001 2 0x8000000000000001
            1 -1 0xc1692b806ba78e75 0x00000000ffffffff 3 -2
            1 -1 0x01ed5314146b1102 3 5 -1
            -1 -1 0x76c926ab52c51044 5 7 1
    run: |
      BSTART.SFU TCOLPROD, S64
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, rows: [0x8000000000000001 1 0xc37f263111bd99e0 -15 210 2]}
  - name: S32
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            0x7fffffff -1 0x8d20f2db 65537 2 0x80000001
            1 -1 0x9aa107a5 65535 3 -2
            1 -1 0xf737eba3 3 5 -1
            -1 -1 0x1d63c57f 5 7 1
    run: |
      BSTART.SFU TCOLPROD, S32
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [0x80000001 1 0x17bae1ab -15 210 2]}
  - name: S16
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            32767 -1 -18501 257 2 -32767
            1 -1 -10105 255 3 -2
            1 -1 23784 3 5 -1
            -1 -1 16908 5 7 1
    run: |
      BSTART.SFU TCOLPROD, S16
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [-32767 1 -5280 -15 210 2]}
  - name: S8
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            127 -1 -21 17 2 -127
            1 -1 122 15 3 -2
            1 -1 47 3 5 -1
            -1 -1 -108 5 7 1
    run: |
      BSTART.SFU TCOLPROD, S8
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [-127 1 -88 -15 -46 2]}
  - name: U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [4, 8]
          rows: |
            0x7fffffffffffffff 0xffffffffffffffff 0x605214eaabc67c25 0x0000000100000001 2 0x8000000000000001
            1 0xffffffffffffffff 0xd3bd982d4ec558b6 0x00000000ffffffff 3 0xfffffffffffffffe
            1 0xffffffffffffffff 0x8de9bd29b72de87d 3 5 0xffffffffffffffff
            0xffffffffffffffff 0xffffffffffffffff 0x10d83c749dd20990 5 7 1
    run: |
      BSTART.SFU TCOLPROD, U64
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [0x8000000000000001 1 0x4770817a71675260 0xfffffffffffffff1 210 2]}
  - name: U32
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x7fffffff 0xffffffff 0x8d7c20f1 65537 2 0x80000001
            1 0xffffffff 0x550137a1 65535 3 0xfffffffe
            1 0xffffffff 0xd6ba9063 3 5 0xffffffff
            0xffffffff 0xffffffff 0x6303a789 5 7 1
    run: |
      BSTART.SFU TCOLPROD, U32
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [0x80000001 1 0x248c012b 0xfffffff1 210 2]}
  - name: U16
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            32767 65535 35626 257 2 32769
            1 65535 56286 255 3 65534
            1 65535 52633 3 5 65535
            65535 65535 12984 5 7 1
    run: |
      BSTART.SFU TCOLPROD, U16
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [32769 1 64672 65521 210 2]}
  - name: U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            127 255 166 17 2 129
            1 255 166 15 3 254
            1 255 64 3 5 255
            255 255 15 5 7 1
    run: |
      BSTART.SFU TCOLPROD, U8
      C.B.DIMI 6, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [129 1 0 241 210 2]}
