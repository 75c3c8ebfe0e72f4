id: PTO-AVS-TILE-TPARTMUL-DTYPE-001
summary: "TPARTMUL: the types that it takes"
instruction: TPARTMUL
origin: avs fill, with the model's results
cases:
- rule: Floats multiply with one rounding to nearest even, and integers wrap
  tags: [numeric-profile]
  cases:
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            1e-45 0x3f800001 0x7f7fffff 0x3fc00001
            2 inf 0xffc00001 1
            0 -inf 4e-45 snan
            -2 -inf inf snan
            -0 2 0x007fffff 0
            0x3f800001 -1e-45 1e-45 -0.25
            -0 0xff7fffff 0xbf800003 inf
            0 0x00800000 0x7f7fffff inf
        U#1:
          dtype: FP32
          rows: |
            1.5 0x3f800001 1.5 0x3f800001
            1e-45 0xffc00001 -0.5 0xffc00001
            0xffc00001 0.5 -0.5 inf
            -0 inf 0x3f800001 0xffc00001
            -0 -0 0x3f800001 1e-45
            1.5 inf 0.5 1e-45
            -0.5 0.5 1.5 0.5
            inf -0.5 1e-45 -0
    run: |
      BSTART.SFU TPARTMUL, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        M#1:
          dtype: FP32
          rows: |
            3e-45 0x3f800002 inf 0x3fc00003
            3e-45 nan nan nan
            nan -inf -3e-45 nan
            0 -inf inf nan
            0 -0 0x00800000 0
            0x3fc00002 -inf 0 -0
            0 0xfeffffff 0xbfc00004 inf
            nan 0x80400000 0x34ffffff nan
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -1.003 -0.25 inf snan
            0xfe01 -2 65504 0
            -65504 65504 snan 0
            2 1 6e-8 -6e-8
            6.1e-5 1.001 1.501 2e-7
            6e-8 inf 0 -inf
            0x0400 inf inf 1.001
            -0 -inf -0 2
        U#1:
          dtype: FP16
          rows: |
            1.5 6e-8 0xfe01 0xfe01
            -0.5 -0 1.5 6e-8
            0.5 6e-8 inf 0xfe01
            -0 0xfe01 1.5 inf
            1.001 1.5 1.001 -0.5
            0.5 -0 inf 0.5
            -0.5 1.001 0.5 1.001
            -0 inf -0.5 6e-8
    run: |
      BSTART.SFU TPARTMUL, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        M#1:
          dtype: FP16
          rows: |
            -1.504 -0 nan nan
            nan 0 inf 0
            -32752 0x1bff nan nan
            -0 nan 1e-7 -inf
            0x0400 1.502 1.503 -1e-7
            0 nan nan -inf
            0x8200 inf inf 1.002
            0 -inf 0 1e-7
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            1.51 0x007f snan -0.25
            0xff7f inf 3e-40 inf
            -9e-41 -inf -1.02 -2
            1.01 1.01 9e-41 snan
            -0 2 9e-41 inf
            1 0 2 0xffc1
            3.39e38 0x0080 3.39e38 inf
            0 -0 0 -inf
        U#1:
          dtype: BF16
          rows: |
            1.01 1.01 inf 9e-41
            0.5 1.01 -0.5 0.5
            inf inf 1.5 -0
            1.5 1.01 1.5 0xffc1
            -0 -0 0.5 0xffc1
            0xffc1 0xffc1 9e-41 -0.5
            9e-41 -0.5 1.5 -0
            inf -0.5 9e-41 0.5
    run: |
      BSTART.SFU TPARTMUL, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        M#1:
          dtype: BF16
          rows: |
            1.52 0x0080 nan -0
            0xfeff inf -2e-40 inf
            -inf -inf 0xbfc4 0
            0x3fc2 0x3f82 2e-40 nan
            0 -0 0 nan
            nan nan 2e-40 nan
            0.0311 0x8040 inf nan
            nan 0 0 -inf
- rule: Floats multiply with one rounding to nearest even, and integers wrap
  cases:
  - name: S32
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            0x540a6048 0x80000000 0x225a305e 0x7fffffff
            0x3f0a92bc 3 65535 0x80000000
            65536 0 -1 -2
            65535 1 0x4b4ad0e8 0x7fffffff
            0x41e3d046 -1 1 0x9789a31f
        U#1:
          dtype: S32
          rows: |
            0xac093c1a -1 0x80010005 -1
            65537 65537 0x7fffffff 0x80010005
            65537 0x80010005 0x80010005 0x7fffffff
            65537 0x7fffffff 0xac093c1a 0x7fffffff
            0xac093c1a -1 -1 0xac093c1a
    run: |
      BSTART.SFU TPARTMUL, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          rows: |
            0xba26a750 0x80000000 0xdc20f1d6 0x80000001
            0xd1c692bc 196611 0x7fff0001 0x80000000
            65536 0 0x7ffefffb 2
            -1 0x7fffffff 0x66b79790 1
            0x70698f1c 1 -1 0x364cd526
  - name: S16
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -12683 -1 5588 -12070
            -1 27716 1 3
            255 255 -32768 32767
            1 -32768 0 -2
            -9665 32767 -12113 256
        U#1:
          dtype: S16
          rows: |
            -31472 -32507 -32507 -31472
            -1 -31472 32767 257
            32767 257 -1 32767
            -1 -32507 -32507 32767
            -31472 -1 257 257
    run: |
      BSTART.SFU TPARTMUL, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -20400 32507 16676 20384
            1 6208 32767 771
            32513 -1 -32768 1
            -1 -32768 0 2
            24304 -32767 32687 256
  - name: S8
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -1 -121 1 15
            15 0 -128 69
            -11 16 -1 -36
            71 -128 3 127
            16 -2 1 127
        U#1:
          dtype: S8
          rows: |
            -1 -68 127 17
            127 -107 -1 -68
            -68 17 -107 -107
            -68 -107 17 127
            17 127 -1 -1
    run: |
      BSTART.SFU TPARTMUL, S8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          rows: |
            1 36 127 -1
            113 0 -128 -84
            -20 16 107 12
            36 -128 51 1
            16 2 -1 -127
  - name: U32
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            0xffffffff 0xc4cb2879 65536 0x80000000
            0x48bcace6 0 0x12e3044e 0xffffffff
            0x12b51f94 65535 0xfffffffe 0x80000000
            0x7fffffff 0x11e5bbdd 0x7fffffff 1
            1 65535 0x129133c9 3
        U#1:
          dtype: U32
          rows: |
            0x80010005 0xc05a5b7f 65537 0xffffffff
            65537 0x80010005 0xc05a5b7f 0xffffffff
            0xc05a5b7f 65537 0x7fffffff 0x80010005
            0xffffffff 0x80010005 0x7fffffff 0xffffffff
            0x7fffffff 0x7fffffff 0xc05a5b7f 65537
    run: |
      BSTART.SFU TPARTMUL, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          rows: |
            0x7ffefffb 0xd2b61707 65536 0x80000000
            0xf5a2ace6 0 0x1492dcb2 1
            0xc41c466c 0xffffffff 2 0x80000000
            0x80000001 0x9559ab51 1 0xffffffff
            0x7fffffff 0x7fff0001 0xc81b23b7 196611
  - name: U16
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            65535 50759 255 32768
            45018 45891 3 0
            32767 1 56592 255
            32767 43701 256 32768
            1 65535 16054 65534
        U#1:
          dtype: U16
          rows: |
            65535 52930 32767 33029
            257 52930 257 33029
            32767 32767 52930 257
            65535 33029 257 65535
            65535 33029 52930 32767
    run: |
      BSTART.SFU TPARTMUL, U16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          rows: |
            1 25550 32513 32768
            35290 49862 771 0
            1 32767 26144 65535
            32769 35465 256 32768
            65535 32507 63980 2
  - name: U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            64 255 165 254
            204 0 128 3
            15 255 1 173
            1 151 16 128
            242 127 15 127
        U#1:
          dtype: U8
          rows: |
            190 149 190 127
            190 149 149 17
            127 255 127 149
            255 190 17 255
            17 127 17 255
    run: |
      BSTART.SFU TPARTMUL, U8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          rows: |
            128 107 118 2
            104 0 128 51
            113 1 127 177
            255 18 16 128
            18 1 255 129
- rule: TPARTMUL takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: FP64 is refused
    given:
      tiles:
        T#1: {dtype: FP64, rows: [5e-324]}
        U#1: {dtype: FP64, rows: [5e-324]}
    run: |
      BSTART.SFU TPARTMUL, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: TF32 is refused
    given:
      tiles:
        T#1: {dtype: TF32, rows: [1e-41]}
        U#1: {dtype: TF32, rows: [1e-41]}
    run: |
      BSTART.SFU TPARTMUL, TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: HF32 is refused
    given:
      tiles:
        T#1: {dtype: HF32, rows: [6e-42]}
        U#1: {dtype: HF32, rows: [6e-42]}
    run: |
      BSTART.SFU TPARTMUL, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E4M3 is refused
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [0x01]}
        U#1: {dtype: E4M3, rows: [0x01]}
    run: |
      BSTART.SFU TPARTMUL, E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E5M2 is refused
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [2e-5]}
        U#1: {dtype: E5M2, rows: [2e-5]}
    run: |
      BSTART.SFU TPARTMUL, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S64 is refused
    given:
      tiles:
        T#1: {dtype: S64, rows: [1]}
        U#1: {dtype: S64, rows: [1]}
    run: |
      BSTART.SFU TPARTMUL, S64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: U64 is refused
    given:
      tiles:
        T#1: {dtype: U64, rows: [1]}
        U#1: {dtype: U64, rows: [1]}
    run: |
      BSTART.SFU TPARTMUL, U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E3M2 is refused
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [0.0625]}
        U#1: {dtype: E3M2, rows: [0.0625]}
    run: |
      BSTART.SFU TPARTMUL, E3M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: HiF4X2 is refused
    given:
      tiles:
        T#1: {dtype: HiF4X2, rows: [0.25]}
        U#1: {dtype: HiF4X2, rows: [0.25]}
    run: |
      BSTART.SFU TPARTMUL, HiF4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: U4X2 is refused
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [1]}
        U#1: {dtype: U4X2, rows: [1]}
    run: |
      BSTART.SFU TPARTMUL, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
