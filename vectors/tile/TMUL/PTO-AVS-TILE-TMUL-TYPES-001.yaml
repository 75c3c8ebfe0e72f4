id: PTO-AVS-TILE-TMUL-TYPES-001
summary: "TMUL: the types that it takes"
instruction: TMUL
origin: avs fill, with the model's results
cases:
- rule: Floats multiply with one rounding to nearest even, and integers wrap
  tags: [numeric-profile]
  cases:
  - name: FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [8, 4]
          rows: |
            -5e-324 inf -inf inf
            0x7fefffffffffffff -0 snan 5e-324
            0x3ff8000000000001 0xffefffffffffffff 0x7fefffffffffffff 2
            1 -0 -2 0x3ff0000000000001
            -0.25 0x0000000000000003 0 5e-324
            0x000fffffffffffff 0x3ff0000000000001 0xfff8000000000001 -inf
            2 snan 0x0010000000000000 inf
            0 inf 0 0xbff0000000000003
        U#1:
          dtype: FP64
          shape: [8, 4]
          rows: |
            inf 0.5 inf 0x3ff0000000000001
            1.5 -0 0xfff8000000000001 0.5
            0x3ff0000000000001 0.5 5e-324 -0
            0xfff8000000000001 -0.5 -0 1.5
            5e-324 -0.5 inf 1.5
            0x3ff0000000000001 0x3ff0000000000001 -0.5 0.5
            5e-324 inf -0.5 0xfff8000000000001
            5e-324 -0 0xfff8000000000001 1.5
    run: |
      BSTART.VEC TMUL, FP64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: "invalid? overflow? underflow? inexact?"
      tiles:
        M#1:
          dtype: FP64
          shape: [8, 4]
          rows: |
            -inf inf -inf inf
            inf 0 nan 0
            0x3ff8000000000003 0xffdfffffffffffff 0x3ccfffffffffffff -0
            nan 0 0 0x3ff8000000000002
            -0 -1e-323 nan 1e-323
            0x0010000000000000 0x3ff0000000000002 nan -inf
            1e-323 nan 0x8008000000000000 nan
            0 nan nan 0xbff8000000000004
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -0 inf snan 0xff7fffff
            1e-45 4e-45 2 0x7f7fffff
            -1e-45 0x007fffff 0x3fc00001 1
            0 0x00800000 0xbf800003 0xffc00001
            inf 0 snan 0x3f800001
            -inf -0 -0.25 -2
            1e-45 inf inf 0
            -inf 0x3f800001 0x7f7fffff 2
        U#1:
          dtype: FP32
          rows: |
            -0.5 0xffc00001 0xffc00001 0.5
            1.5 -0.5 1e-45 1.5
            inf 0x3f800001 0x3f800001 0xffc00001
            1e-45 -0.5 1.5 -0.5
            0.5 inf inf 0x3f800001
            inf -0 1e-45 -0
            0.5 0x3f800001 -0 0xffc00001
            0.5 1.5 1e-45 -0
    run: |
      BSTART.VEC TMUL, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? underflow? inexact?"
      tiles:
        M#1:
          dtype: FP32
          rows: |
            0 nan nan 0xfeffffff
            3e-45 -3e-45 3e-45 inf
            -inf 0x00800000 0x3fc00003 nan
            0 0x80400000 0xbfc00004 nan
            inf nan nan 0x3f800002
            -inf 0 -0 0
            0 inf nan nan
            -inf 0x3fc00002 0x34ffffff -0
  - name: TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            1.501 0x7f7fe000 0x00800000 0
            inf 1 0 -0.25
            0 1e-41 inf -inf
            0xff7fe000 inf -1e-41 -2
            1.001 3e-41 -1.003 snan
            2 0x007fe000 snan 1e-41
            -inf -0 2 0x7f7fe000
            inf -0 1.001 0xffc02000
        U#1:
          dtype: TF32
          rows: |
            1.001 1e-41 -0.5 0xffc02000
            1.001 0xffc02000 1e-41 1e-41
            inf 0.5 0xffc02000 0.5
            0.5 -0 inf -0
            1.001 -0.5 1.5 inf
            1e-41 1.001 0xffc02000 1.5
            inf -0 -0 1.5
            0.5 -0.5 1.5 -0.5
    run: |
      BSTART.VEC TMUL, TF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? underflow? inexact?"
      tiles:
        M#1:
          dtype: TF32
          rows: |
            1.503 0x3b7fe000 0x80400000 nan
            inf nan 0 -0
            nan 0 nan -inf
            0xfeffe000 nan -inf 0
            1.002 -2e-41 -1.504 nan
            2e-41 0x00800000 nan 2e-41
            -inf 0 -0 inf
            inf 0 1.502 nan
  - name: HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            1.0005 0x7f7ff000 0xffc01000 -0
            1.0005 0x007ff000 -2 -1.0015
            2e-41 inf snan -0.25
            0x7f7ff000 inf 6e-42 1
            6e-42 0 0xff7ff000 0
            2 inf 2 0
            -inf 1.5005 snan 0x00800000
            inf -0 -6e-42 -inf
        U#1:
          dtype: HF32
          rows: |
            1.5 6e-42 -0.5 -0
            1.0005 1.0005 -0 1.5
            -0.5 -0 inf 6e-42
            1.5 0.5 0.5 0xffc01000
            1.5 6e-42 0.5 0xffc01000
            -0 0xffc01000 6e-42 inf
            0.5 1.0005 0xffc01000 -0.5
            1.0005 -0.5 inf inf
    run: |
      BSTART.VEC TMUL, HF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? underflow? inexact?"
      tiles:
        M#1:
          dtype: HF32
          rows: |
            1.501 0x3afff000 nan 0
            1.001 0x00800000 0 -1.502
            -1e-41 nan nan -0
            inf inf 0 nan
            1e-41 0 0xfefff000 nan
            -0 nan 1e-41 nan
            -inf 1.5015 nan 0x80400000
            inf 0 -inf -inf
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            2e-7 6e-8 snan 1
            snan -0 -0.25 2
            0 -1.003 6e-8 1.001
            0 6.1e-5 -0 1.001
            inf -2 65504 -65504
            0xfe01 -6e-8 inf 2
            -inf 65504 1.501 -inf
            inf inf 0x0400 0
        U#1:
          dtype: FP16
          rows: |
            -0.5 1.5 0xfe01 0xfe01
            inf -0.5 6e-8 6e-8
            inf 1.5 0.5 1.001
            0xfe01 1.001 -0 1.5
            0.5 -0 6e-8 0.5
            -0.5 inf 1.001 -0
            0.5 1.5 1.001 inf
            0xfe01 -0 -0.5 6e-8
    run: |
      BSTART.VEC TMUL, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? underflow? inexact?"
      tiles:
        M#1:
          dtype: FP16
          rows: |
            -1e-7 1e-7 nan nan
            nan 0 -0 1e-7
            nan -1.504 0 1.002
            nan 0x0400 0 1.502
            inf 0 0x1bff -32752
            nan -inf inf -0
            -inf inf 1.503 -inf
            nan nan 0x8200 0
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -0.25 -0 0 -inf
            1.01 1.01 0 9e-41
            -0 9e-41 -inf 1.51
            -1.02 -2 3.39e38 0x0080
            0xff7f inf inf 0
            0x007f snan 3.39e38 3e-40
            2 snan inf 0xffc1
            -9e-41 inf 1 2
        U#1:
          dtype: BF16
          rows: |
            9e-41 -0.5 inf inf
            1.01 1.5 9e-41 1.5
            -0 0.5 0.5 1.01
            1.5 -0 1.5 -0.5
            0.5 -0 1.01 0xffc1
            1.01 0xffc1 9e-41 -0.5
            -0 inf 0xffc1 -0.5
            inf 0.5 0xffc1 9e-41
    run: |
      BSTART.VEC TMUL, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? underflow? inexact?"
      tiles:
        M#1:
          dtype: BF16
          rows: |
            -0 0 nan -inf
            0x3f82 0x3fc2 0 2e-40
            0 0 -inf 1.52
            0xbfc4 0 inf 0x8040
            0xfeff nan inf nan
            0x0080 nan 0.0311 -2e-40
            -0 nan nan nan
            -inf inf nan 2e-40
  - name: E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            0x01 2 0xff 0
            0x08 0x01 1.125 448
            0 2 -0 nan
            -1.375 -0 0 -0
            448 -448 0 0.014
            0 0 1.625 0
            0x03 1 nan 0x81
            -2 1.125 -0 -0.25
        U#1:
          dtype: E4M3
          rows: |
            0.5 -0 -0.5 0.5
            -0.5 1.5 1.5 1.5
            1.125 0x01 0 0xff
            1.5 0.5 -0 -0
            0x01 0.5 0x01 1.125
            0 0xff 1.125 0xff
            -0.5 0xff 0 0
            -0 1.125 -0.5 0x01
    run: |
      BSTART.VEC TMUL, E4M3
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "overflow? underflow? inexact?"
      tiles:
        M#1:
          dtype: E4M3
          rows: |
            0 -0 nan 0
            0x84 0x02 1.75 nan
            0 0x02 -0 nan
            -2 -0 -0 0
            0.875 -224 0 0x08
            0 nan 1.875 nan
            0x82 nan nan -0
            0 1.25 0 -0
  - name: E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            0 inf 6e-5 -inf
            0 -2 -0 snan
            1 -inf -1.75 2e-5
            1.25 2 57344 inf
            1.25 -0 snan 5e-5
            inf 0 -0.25 2e-5
            57344 1.75 5e-5 -57344
            inf -2e-5 2 0xff
        U#1:
          dtype: E5M2
          rows: |
            2e-5 1.25 -0.5 0.5
            0xff -0 -0 inf
            0xff inf 1.5 1.5
            1.25 2e-5 2e-5 0.5
            1.5 -0.5 0xff -0.5
            -0 inf 2e-5 0.5
            1.5 1.25 1.25 0.5
            0xff inf -0 -0.5
    run: |
      BSTART.VEC TMUL, E5M2
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? underflow? inexact?"
      tiles:
        M#1:
          dtype: E5M2
          rows: |
            0 inf -3e-5 -inf
            nan 0 0 nan
            nan -inf -2.5 3e-5
            1.5 3e-5 0.875 inf
            2 0 nan -3e-5
            nan nan -0 0
            inf 2 6e-5 -28672
            nan -inf -0 nan
- rule: Floats multiply with one rounding to nearest even, and integers wrap
  cases:
  - name: S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [8, 4]
          rows: |
            0x3ca7415f406bd152 1 0x0000000100000000 0x16410bf6bfc16ffe
            0x8000000000000000 1 0x7fffffffffffffff 3
            0x7fffffffffffffff 0 0xe77955f14708b33a -2
            0x38be8dfbd8ad5746 -1 -1 0xc30e35c54cf2aa31
            0x00000000ffffffff 0x8000000000000000 0x63c3ef149e2c8210 0x00000000ffffffff
        U#1:
          dtype: S64
          shape: [8, 4]
          rows: |
            0x8000000100000005 -1 0x0000000100000001 0x9450372e3a55132f
            0x8000000100000005 0x7fffffffffffffff -1 0x0000000100000001
            0x7fffffffffffffff 0x8000000100000005 0x0000000100000001 0x7fffffffffffffff
            0x9450372e3a55132f 0x8000000100000005 -1 0x9450372e3a55132f
            0x7fffffffffffffff -1 0x9450372e3a55132f 0x0000000100000001
    run: |
      BSTART.VEC TMUL, S64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          shape: [8, 4]
          rows: |
            0x6fb0182e421b169a -1 0x0000000100000000 0xa565b2c64b2969a2
            0x8000000000000000 0x7fffffffffffffff 0x8000000000000001 0x0000000300000003
            1 0 0x2e82092b4708b33a 2
            0xae01b2397b8b37da 0x7ffffffefffffffb 1 0xe50626debf73e1ff
            0x7fffffff00000001 0x8000000000000000 0xca56d5a5272310f0 -1
  - name: S32
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            -2 65536 0x1e42b02b 1
            65535 0x7fffffff 0x80000000 0x68e6e058
            0x59a72762 0xce823d40 1 3
            0x7fffffff 0x80000000 -1 0x97374149
            0xf9f4f5a1 -1 0 65535
        U#1:
          dtype: S32
          rows: |
            0x7fffffff 65537 0xcc58599c -1
            0x7fffffff 0x7fffffff -1 0xcc58599c
            0xcc58599c 65537 0x7fffffff 65537
            -1 0x80010005 -1 0xcc58599c
            0x80010005 0x80010005 0x80010005 65537
    run: |
      BSTART.VEC TMUL, S32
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
            2 65536 0x72aa4d34 -1
            0x7fff0001 1 0x80000000 0x6eef4da0
            0x603d11b8 0x0bc23d40 0x7fffffff 196611
            0x80000001 0x80000000 1 0xf876297c
            0x5769cc25 0x7ffefffb 0 -1
  - name: S16
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -1 255 -2 -31319
            -1 1 -14229 255
            -32768 256 3 13516
            32767 1 -32768 31287
            -7660 32767 0 -15675
        U#1:
          dtype: S16
          rows: |
            -32507 32767 32767 24845
            -1 32767 257 257
            -1 257 257 24845
            -1 -1 -32507 24845
            24845 32767 -32507 -32507
    run: |
      BSTART.VEC TMUL, S16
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
            32507 32513 2 -11627
            1 32767 13163 -1
            -32768 256 771 -1444
            -32767 -1 -32768 3019
            3844 1 0 4825
  - name: S8
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            0 16 -8 115
            89 127 -1 127
            3 -128 -1 -2
            -128 1 15 103
            1 15 -31 -80
        U#1:
          dtype: S8
          rows: |
            -107 17 -68 -68
            -68 127 -107 -1
            17 -107 -1 127
            -1 127 17 17
            -1 127 -68 -107
    run: |
      BSTART.VEC TMUL, S8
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
            0 16 32 116
            92 1 107 -127
            51 -128 1 2
            -128 127 -1 -41
            -1 113 60 112
  - name: U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [8, 4]
          rows: |
            0x7fffffffffffffff 0x00000000ffffffff 0xff7198ee01b7eee8 0xffffffffffffffff
            0xfffffffffffffffe 0x7fffffffffffffff 0x8000000000000000 0xffffffffffffffff
            3 0 0x83f484f05c3662cc 1
            1 0x162bf398b9191845 0xcc4f13eedf6ce89f 0x35eff9bcfaa50c37
            0x00000000ffffffff 0x0000000100000000 0x8000000000000000 0xb5079add3d13e37d
        U#1:
          dtype: U64
          shape: [8, 4]
          rows: |
            0xffffffffffffffff 0x7fffffffffffffff 0x37c4dd6d6ec44fb0 0x8000000100000005
            0x7fffffffffffffff 0x7fffffffffffffff 0x8000000100000005 0xffffffffffffffff
            0x0000000100000001 0x8000000100000005 0x8000000100000005 0x7fffffffffffffff
            0xffffffffffffffff 0x0000000100000001 0x37c4dd6d6ec44fb0 0x37c4dd6d6ec44fb0
            0x0000000100000001 0x0000000100000001 0xffffffffffffffff 0x37c4dd6d6ec44fb0
    run: |
      BSTART.VEC TMUL, U64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [8, 4]
          rows: |
            0x8000000000000001 0x7fffffff00000001 0x4d6ff06b8acdd780 0x7ffffffefffffffb
            2 1 0x8000000000000000 1
            0x0000000300000003 0 0xeffcfb7dcd0fedfc 0x7fffffffffffffff
            0xffffffffffffffff 0xcf450bddb9191845 0x2d549535a264fe50 0xea5d834d3c595ed0
            0xffffffffffffffff 0x0000000100000000 0x8000000000000000 0xa334d2260293f8f0
  - name: U32
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x7fffffff 1 0xfffffffe 65536
            0xe52a6bcc 0x80000000 0x5a7b4273 0xb50717a4
            0xfafed9b0 0xffffffff 0xffffffff 65535
            0 3 0x4f7faf3f 1
            0x7fffffff 65535 0x694d709b 0x80000000
        U#1:
          dtype: U32
          rows: |
            0x7fffffff 0x7fffffff 0x7fffffff 65537
            0x80010005 0xffffffff 0xafeff7a8 0xafeff7a8
            0xafeff7a8 0x80010005 0xffffffff 0x7fffffff
            0x80010005 65537 0xafeff7a8 0xffffffff
            0xffffffff 65537 65537 0x80010005
    run: |
      BSTART.VEC TMUL, U32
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
            1 0x7fffffff 2 65536
            0xe5a01afc 0x80000000 0xf45d9078 0xd292bfa0
            0x2697ab80 0x7ffefffb 1 0x7fff0001
            0 196611 0x0ab1ca58 0xffffffff
            0x80000001 0xffffffff 0xd9e8709b 0x80000000
  - name: U16
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            65534 255 18638 65535
            25444 62405 61168 60729
            1 33565 32767 65535
            0 255 256 32768
            3 32767 1 32768
        U#1:
          dtype: U16
          rows: |
            32767 257 33029 65535
            30116 30116 30116 257
            32767 30116 32767 33029
            33029 32767 257 33029
            257 65535 65535 65535
    run: |
      BSTART.VEC TMUL, U16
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
            2 65535 14854 1
            24592 13108 49600 9785
            32767 16276 1 32507
            0 32513 256 32768
            771 32769 65535 32768
  - name: U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            1 255 71 127
            1 127 201 128
            15 15 254 118
            142 16 128 127
            140 255 0 3
        U#1:
          dtype: U8
          rows: |
            255 255 120 17
            127 127 120 149
            17 127 127 120
            120 17 255 255
            149 149 149 17
    run: |
      BSTART.VEC TMUL, U8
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
            255 1 72 111
            127 1 56 128
            255 113 2 80
            144 16 128 129
            124 107 0 51
- rule: TMUL takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: E3M2 is refused
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [0.0625]}
        U#1: {dtype: E3M2, rows: [0.0625]}
    run: |
      BSTART.VEC TMUL, E3M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E2M1X2 is refused
    given:
      tiles:
        T#1: {dtype: E2M1X2, rows: [0.5]}
        U#1: {dtype: E2M1X2, rows: [0.5]}
    run: |
      BSTART.VEC TMUL, E2M1X2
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
      BSTART.VEC TMUL, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
