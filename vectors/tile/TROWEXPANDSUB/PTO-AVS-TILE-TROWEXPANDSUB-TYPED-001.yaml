id: PTO-AVS-TILE-TROWEXPANDSUB-TYPED-001
summary: "TROWEXPANDSUB: awkward values of FP64, FP32, TF32, HF32, FP16, BF16, E4M3, E5M2, S64, S32, S16, S8, U64, U32, U16, U8"
instruction: TROWEXPANDSUB
origin: avs fill, with the model's results
cases:
- rule: The right operand is taken from the left; floats round to nearest even, and integers wrap
  tags: [numeric-profile]
  cases:
  - name: FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [8, 4]
          rows: |
            1 0x3ff0000000000001 0xbff0000000000002 3
            5e-324 0x8010000000000000 -5e-324 0xfff8000000000001
            -0 0 1.5 inf
            0x7fefffffffffffff 0xffefffffffffffff -inf snan
            inf 1 -inf 0x7ff8000000000001
            -0 0 -1.5 0xffefffffffffffff
            1 0 inf snan
        U#1:
          dtype: FP64
          rows: |
            0xbca0000000000000
            -5e-324
            0
            0xffefffffffffffff
            inf
            -0
            0x7ff8000000000001
    run: |
      BSTART.SFU TROWEXPANDSUB, FP64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        M#1:
          dtype: FP64
          shape: [8, 4]
          rows: |
            1 0x3ff0000000000002 0xbff0000000000002 3
            1e-323 0x800fffffffffffff 0 nan
            -0 0 1.5 inf
            inf 0 -inf nan
            nan -inf -inf nan
            0 0 -1.5 0xffefffffffffffff
            nan*4
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            1 0x3f800001 0xbf800002 3
            1e-45 0x80800000 -1e-45 0xffc00001
            -0 0 1.5 inf
            0x7f7fffff 0xff7fffff -inf snan
            inf 1 -inf 0x7fc00001
            -0 0 -1.5 0xff7fffff
            1 0 inf snan
        U#1:
          dtype: FP32
          rows: |
            0xb3800000
            -1e-45
            0
            0xff7fffff
            inf
            -0
            0x7fc00001
    run: |
      BSTART.SFU TROWEXPANDSUB, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        M#1:
          dtype: FP32
          rows: |
            1 0x3f800002 0xbf800002 3
            3e-45 0x807fffff 0 nan
            -0 0 1.5 inf
            inf 0 -inf nan
            nan -inf -inf nan
            0 0 -1.5 0xff7fffff
            nan*4
  - name: TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            1 1.001 -1.002 3
            1e-41 0x80800000 -1e-41 0xffc02000
            -0 0 1.5 inf
            0x7f7fe000 0xff7fe000 -inf snan
            inf 1 -inf 0x7fc02000
            -0 0 -1.5 0xff7fe000
            1 0 inf snan
        U#1:
          dtype: TF32
          rows: |
            0xba000000
            -1e-41
            0
            0xff7fe000
            inf
            -0
            0x7fc02000
    run: |
      BSTART.SFU TROWEXPANDSUB, TF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        M#1:
          dtype: TF32
          rows: |
            1 1.002 -1.002 3
            2e-41 0x807fe000 0 nan
            -0 0 1.5 inf
            inf 0 -inf nan
            nan -inf -inf nan
            0 0 -1.5 0xff7fe000
            nan*4
  - name: HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            1 1.0005 -1.001 3
            6e-42 0x80800000 -6e-42 0xffc01000
            -0 0 1.5 inf
            0x7f7ff000 0xff7ff000 -inf snan
            inf 1 -inf 0x7fc01000
            -0 0 -1.5 0xff7ff000
            1 0 inf snan
        U#1:
          dtype: HF32
          rows: |
            0xb9800000
            -6e-42
            0
            0xff7ff000
            inf
            -0
            0x7fc01000
    run: |
      BSTART.SFU TROWEXPANDSUB, HF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        M#1:
          dtype: HF32
          rows: |
            1 1.001 -1.001 3
            1e-41 0x807ff000 0 nan
            -0 0 1.5 inf
            inf 0 -inf nan
            nan -inf -inf nan
            0 0 -1.5 0xff7ff000
            nan*4
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1 1.001 -1.002 3
            6e-8 0x8400 -6e-8 0xfe01
            -0 0 1.5 inf
            65504 -65504 -inf snan
            inf 1 -inf 0x7e01
            -0 0 -1.5 -65504
            1 0 inf snan
        U#1:
          dtype: FP16
          rows: |
            0x9000
            -6e-8
            0
            -65504
            inf
            -0
            0x7e01
    run: |
      BSTART.SFU TROWEXPANDSUB, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        M#1:
          dtype: FP16
          rows: |
            1 1.002 -1.002 3
            1e-7 -6.1e-5 0 nan
            -0 0 1.5 inf
            inf 0 -inf nan
            nan -inf -inf nan
            0 0 -1.5 -65504
            nan*4
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            1 1.01 0xbf82 3
            9e-41 0x8080 -9e-41 0xffc1
            -0 0 1.5 inf
            3.39e38 0xff7f -inf snan
            inf 1 -inf 0x7fc1
            -0 0 -1.5 0xff7f
            1 0 inf snan
        U#1:
          dtype: BF16
          rows: |
            0xbb80
            -9e-41
            0
            0xff7f
            inf
            -0
            0x7fc1
    run: |
      BSTART.SFU TROWEXPANDSUB, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        M#1:
          dtype: BF16
          rows: |
            1 0x3f82 0xbf82 3
            2e-40 0x807f 0 nan
            -0 0 1.5 inf
            inf 0 -inf nan
            nan -inf -inf nan
            0 0 -1.5 0xff7f
            nan*4
  - name: E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            1 1.125 -1.25 3
            0x01 0x88 0x81 0xff
            -0 0 1.5 0
            448 -448 -0 nan
            0 1 -0 nan
            -0 0 -1.5 -448
            1 0 0 nan
        U#1:
          dtype: E4M3
          rows: |
            -0.0625
            0x81
            0
            -448
            0
            -0
            nan
    run: |
      BSTART.SFU TROWEXPANDSUB, E4M3
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        M#1:
          dtype: E4M3
          rows: |
            1 1.25 -1.25 3
            0x02 -0.014 0 nan
            -0 0 1.5 0
            nan 0 448 nan
            0 1 -0 nan
            0 0 -1.5 -448
            nan*4
  - name: E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            1 1.25 -1.5 3
            2e-5 -6e-5 -2e-5 0xff
            -0 0 1.5 inf
            57344 -57344 -inf snan
            inf 1 -inf 0x7f
            -0 0 -1.5 -57344
            1 0 inf snan
        U#1:
          dtype: E5M2
          rows: |
            -0.125
            -2e-5
            0
            -57344
            inf
            -0
            0x7f
    run: |
      BSTART.SFU TROWEXPANDSUB, E5M2
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        M#1:
          dtype: E5M2
          rows: |
            1 1.5 -1.5 3
            3e-5 -5e-5 0 nan
            -0 0 1.5 inf
            inf 0 -inf nan
            nan -inf -inf nan
            0 0 -1.5 -57344
            nan*4
- rule: The right operand is taken from the left; floats round to nearest even, and integers wrap
  cases:
  - name: S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [8, 4]
          rows: |
            0xf4b78f1f7f972476 0x8000000000000000 0 -1
            1 0x7fffffffffffffff -2 0x00000000ffffffff
            0x8000000000000000 0x7fffffffffffffff 1 -1
            0x00000000ffffffff 0x0000000100000000 0x6b9574082816c7bf 3
            0x33385883ac733f9d 0x4f71596c1aff3537 0x291a212105c13356 0x751d1f2f2e56d558
        U#1:
          dtype: S64
          rows: |
            0x8000000100000005
            0x7fffffffffffffff
            -1
            0x0000000100000001
            0x0fa9f53d800642ef
    run: |
      BSTART.SFU TROWEXPANDSUB, S64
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
            0x74b78f1e7f972471 0xfffffffefffffffb 0x7ffffffefffffffb 0x7ffffffefffffffa
            0x8000000000000002 0 0x7fffffffffffffff 0x8000000100000000
            0x8000000000000001 0x8000000000000000 2 0
            -2 -1 0x6b9574072816c7be 0xffffffff00000002
            0x238e63462c6cfcae 0x3fc7642e9af8f248 0x19702be385baf067 0x657329f1ae509269
  - name: S32
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            0x5d210448 0x80000000 0 -1
            1 0x7fffffff -2 65535
            0x80000000 0x7fffffff 1 -1
            65535 65536 0xd3ef5ff4 3
            0x86880413 0xb7a52528 0x61036fae 0x18f2ec17
        U#1:
          dtype: S32
          rows: |
            0x80010005
            0x7fffffff
            -1
            65537
            0x329eba40
    run: |
      BSTART.SFU TROWEXPANDSUB, S32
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
            0xdd200443 -65541 0x7ffefffb 0x7ffefffa
            0x80000002 0 0x7fffffff 0x80010000
            0x80000001 0x80000000 2 0
            -2 -1 0xd3ee5ff3 -65534
            0x53e949d3 0x85066ae8 0x2e64b56e 0xe65431d7
  - name: S16
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -1916 -32768 0 -1
            1 32767 -2 255
            -32768 32767 1 -1
            255 256 23247 3
            2576 11919 -4538 20632
        U#1:
          dtype: S16
          rows: |
            -32507
            32767
            -1
            257
            -9269
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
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
            30591 -261 32507 32506
            -32766 0 32767 -32512
            -32767 -32768 2 0
            -2 -1 22990 -254
            11845 21188 4731 29901
  - name: S8
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -67 -128 0 -1
            1 127 -2 15
            -128 127 1 -1
            15 16 73 3
            -57 106 100 6
        U#1:
          dtype: S8
          rows: |
            -107
            127
            -1
            17
            45
    run: |
      BSTART.SFU TROWEXPANDSUB, S8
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
            40 -21 107 106
            -126 0 127 -112
            -127 -128 2 0
            -2 -1 56 -14
            -102 61 55 -39
  - name: U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [8, 4]
          rows: |
            0xeac1a4a6b439e30c 0x8000000000000000 0 0xffffffffffffffff
            1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff
            0x8000000000000000 0x7fffffffffffffff 1 0xffffffffffffffff
            0x00000000ffffffff 0x0000000100000000 0xbcfc1eb79c3c1d9c 3
            0xf9b5486cd8e639b0 0xe78b7686b453e18f 0x7782121ee634574c 0x29b89017e8622bcc
        U#1:
          dtype: U64
          rows: |
            0x8000000100000005
            0x7fffffffffffffff
            0xffffffffffffffff
            0x0000000100000001
            0x08421533ba2ec69a
    run: |
      BSTART.SFU TROWEXPANDSUB, U64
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
            0x6ac1a4a5b439e307 0xfffffffefffffffb 0x7ffffffefffffffb 0x7ffffffefffffffa
            0x8000000000000002 0 0x7fffffffffffffff 0x8000000100000000
            0x8000000000000001 0x8000000000000000 2 0
            0xfffffffffffffffe 0xffffffffffffffff 0xbcfc1eb69c3c1d9b 0xffffffff00000002
            0xf17333391eb77316 0xdf496152fa251af5 0x6f3ffceb2c0590b2 0x21767ae42e336532
  - name: U32
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x7cd6fbcf 0x80000000 0 0xffffffff
            1 0x7fffffff 0xfffffffe 65535
            0x80000000 0x7fffffff 1 0xffffffff
            65535 65536 0x1ac773d4 3
            0xfd83af52 0x8c9b9e8f 0xeb7d2101 0x0227e499
        U#1:
          dtype: U32
          rows: |
            0x80010005
            0x7fffffff
            0xffffffff
            65537
            390984
    run: |
      BSTART.SFU TROWEXPANDSUB, U32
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
            0xfcd5fbca 0xfffefffb 0x7ffefffb 0x7ffefffa
            0x80000002 0 0x7fffffff 0x80010000
            0x80000001 0x80000000 2 0
            0xfffffffe 0xffffffff 0x1ac673d3 0xffff0002
            0xfd7db80a 0x8c95a747 0xeb7729b9 0x0221ed51
  - name: U16
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            41861 32768 0 65535
            1 32767 65534 255
            32768 32767 1 65535
            255 256 51645 3
            58531 6879 25110 37536
        U#1:
          dtype: U16
          rows: |
            33029
            32767
            65535
            257
            10120
    run: |
      BSTART.SFU TROWEXPANDSUB, U16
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
            8832 65275 32507 32506
            32770 0 32767 33024
            32769 32768 2 0
            65534 65535 51388 65282
            48411 62295 14990 27416
  - name: U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            172 128 0 255
            1 127 254 15
            128 127 1 255
            15 16 141 3
            74 246 55 90
        U#1:
          dtype: U8
          rows: |
            149
            127
            255
            17
            94
    run: |
      BSTART.SFU TROWEXPANDSUB, U8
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
            23 235 107 106
            130 0 127 144
            129 128 2 0
            254 255 124 242
            236 152 217 252
