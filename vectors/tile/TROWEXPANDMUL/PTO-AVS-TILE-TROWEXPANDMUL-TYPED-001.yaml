id: PTO-AVS-TILE-TROWEXPANDMUL-TYPED-001
summary: "TROWEXPANDMUL: awkward values of FP64, FP32, TF32, HF32, FP16, BF16, E4M3, E5M2, S64, S32, S16, S8, U64, U32, U16, U8"
instruction: TROWEXPANDMUL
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
            0x3ff0000000000001 0xbff0000000000003 5e-324 0x7fefffffffffffff
            0x0010000000000000 0x0000000000000003 -0 0xfff8000000000001
            0x3ff0000000000001 0x3ff8000000000001 0x000fffffffffffff inf
            0 -5e-324 snan -inf
            0x7fefffffffffffff -0.25 2 0
            2 -2 -0 inf
            5e-324 inf -inf 0xffefffffffffffff
            1 0 inf snan
        U#1:
          dtype: FP64
          rows: |
            1.5
            -0.5
            0x3ff0000000000001
            inf
            5e-324
            -0
            0.5
            0xfff8000000000001
    run: |
      BSTART.SFU TROWEXPANDMUL, FP64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        M#1:
          dtype: FP64
          shape: [8, 4]
          rows: |
            0x3ff8000000000002 0xbff8000000000004 1e-323 inf
            0x8008000000000000 -1e-323 0 nan
            0x3ff0000000000002 0x3ff8000000000003 0x0010000000000000 inf
            nan -inf nan -inf
            0x3ccfffffffffffff -0 1e-323 0
            -0 0 0 nan
            0 inf -inf 0xffdfffffffffffff
            nan*4
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0x3f800001 0xbf800003 1e-45 0x7f7fffff
            0x00800000 4e-45 -0 0xffc00001
            0x3f800001 0x3fc00001 0x007fffff inf
            0 -1e-45 snan -inf
            0x7f7fffff -0.25 2 0
            2 -2 -0 inf
            1e-45 inf -inf 0xff7fffff
            1 0 inf snan
        U#1:
          dtype: FP32
          rows: |
            1.5
            -0.5
            0x3f800001
            inf
            1e-45
            -0
            0.5
            0xffc00001
    run: |
      BSTART.SFU TROWEXPANDMUL, FP32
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
            0x3fc00002 0xbfc00004 3e-45 inf
            0x80400000 -3e-45 0 nan
            0x3f800002 0x3fc00003 0x00800000 inf
            nan -inf nan -inf
            0x34ffffff -0 3e-45 0
            -0 0 0 nan
            0 inf -inf 0xfeffffff
            nan*4
  - name: TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            1.001 -1.003 1e-41 0x7f7fe000
            0x00800000 3e-41 -0 0xffc02000
            1.001 1.501 0x007fe000 inf
            0 -1e-41 snan -inf
            0x7f7fe000 -0.25 2 0
            2 -2 -0 inf
            1e-41 inf -inf 0xff7fe000
            1 0 inf snan
        U#1:
          dtype: TF32
          rows: |
            1.5
            -0.5
            1.001
            inf
            1e-41
            -0
            0.5
            0xffc02000
    run: |
      BSTART.SFU TROWEXPANDMUL, TF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        M#1:
          dtype: TF32
          rows: |
            1.502 -1.504 2e-41 inf
            0x80400000 -2e-41 0 nan
            1.002 1.503 0x00800000 inf
            nan -inf nan -inf
            0x3b7fe000 -0 2e-41 0
            -0 0 0 nan
            0 inf -inf 0xfeffe000
            nan*4
  - name: HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            1.0005 -1.0015 6e-42 0x7f7ff000
            0x00800000 2e-41 -0 0xffc01000
            1.0005 1.5005 0x007ff000 inf
            0 -6e-42 snan -inf
            0x7f7ff000 -0.25 2 0
            2 -2 -0 inf
            6e-42 inf -inf 0xff7ff000
            1 0 inf snan
        U#1:
          dtype: HF32
          rows: |
            1.5
            -0.5
            1.0005
            inf
            6e-42
            -0
            0.5
            0xffc01000
    run: |
      BSTART.SFU TROWEXPANDMUL, HF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        M#1:
          dtype: HF32
          rows: |
            1.501 -1.502 1e-41 inf
            0x80400000 -1e-41 0 nan
            1.001 1.5015 0x00800000 inf
            nan -inf nan -inf
            0x3afff000 -0 1e-41 0
            -0 0 0 nan
            0 inf -inf 0xfefff000
            nan*4
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1.001 -1.003 6e-8 65504
            0x0400 2e-7 -0 0xfe01
            1.001 1.501 6.1e-5 inf
            0 -6e-8 snan -inf
            65504 -0.25 2 0
            2 -2 -0 inf
            6e-8 inf -inf -65504
            1 0 inf snan
        U#1:
          dtype: FP16
          rows: |
            1.5
            -0.5
            1.001
            inf
            6e-8
            -0
            0.5
            0xfe01
    run: |
      BSTART.SFU TROWEXPANDMUL, FP16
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
            1.502 -1.504 1e-7 inf
            0x8200 -1e-7 0 nan
            1.002 1.503 0x0400 inf
            nan -inf nan -inf
            0x1bff -0 1e-7 0
            -0 0 0 nan
            0 inf -inf -32752
            nan*4
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            1.01 -1.02 9e-41 3.39e38
            0x0080 3e-40 -0 0xffc1
            1.01 1.51 0x007f inf
            0 -9e-41 snan -inf
            3.39e38 -0.25 2 0
            2 -2 -0 inf
            9e-41 inf -inf 0xff7f
            1 0 inf snan
        U#1:
          dtype: BF16
          rows: |
            1.5
            -0.5
            1.01
            inf
            9e-41
            -0
            0.5
            0xffc1
    run: |
      BSTART.SFU TROWEXPANDMUL, BF16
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
            0x3fc2 0xbfc4 2e-40 inf
            0x8040 -2e-40 0 nan
            0x3f82 1.52 0x0080 inf
            nan -inf nan -inf
            0.0311 -0 2e-40 0
            -0 0 0 nan
            0 inf -inf 0xfeff
            nan*4
  - name: E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            1.125 -1.375 0x01 448
            0x08 0x03 -0 0xff
            1.125 1.625 0.014 0
            0 0x81 nan -0
            448 -0.25 2 0
            2 -2 -0 0
            0x01 0 -0 -448
            1 0 0 nan
        U#1:
          dtype: E4M3
          rows: |
            1.5
            -0.5
            1.125
            0
            0x01
            -0
            0.5
            0xff
    run: |
      BSTART.SFU TROWEXPANDMUL, E4M3
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        M#1:
          dtype: E4M3
          rows: |
            1.75 -2 0x02 nan
            0x84 0x82 0 nan
            1.25 1.875 0x08 0
            0 -0 nan -0
            0.875 -0 0x02 0
            -0 0 0 -0
            0 0 -0 -224
            nan*4
  - name: E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            1.25 -1.75 2e-5 57344
            6e-5 5e-5 -0 0xff
            1.25 1.75 5e-5 inf
            0 -2e-5 snan -inf
            57344 -0.25 2 0
            2 -2 -0 inf
            2e-5 inf -inf -57344
            1 0 inf snan
        U#1:
          dtype: E5M2
          rows: |
            1.5
            -0.5
            1.25
            inf
            2e-5
            -0
            0.5
            0xff
    run: |
      BSTART.SFU TROWEXPANDMUL, E5M2
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        M#1:
          dtype: E5M2
          rows: |
            2 -2.5 3e-5 inf
            -3e-5 -3e-5 0 nan
            1.5 2 6e-5 inf
            nan -inf nan -inf
            0.875 -0 3e-5 0
            -0 0 0 nan
            0 inf -inf -28672
            nan*4
- rule: Floats multiply with one rounding to nearest even, and integers wrap
  cases:
  - name: S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [8, 4]
          rows: |
            0x79d6408c37d53b9d 0x8000000000000000 0 -1
            1 0x7fffffffffffffff -2 0x00000000ffffffff
            0x8000000000000000 0x7fffffffffffffff 1 -1
            0x00000000ffffffff 0x0000000100000000 0x610af942d5ec6eac 3
            0xe1f959e2e2010a26 0x5de03819282e91be 0x56e4fbfcaa7bd040 0x471b53f736106f0d
        U#1:
          dtype: S64
          rows: |
            0x8000000100000005
            0x7fffffffffffffff
            -1
            0x0000000100000001
            0x07962ed111a16316
    run: |
      BSTART.SFU TROWEXPANDMUL, S64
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
            0x19047e5a172a2a11 0x8000000000000000 0 0x7ffffffefffffffb
            0x7fffffffffffffff 1 2 0x7fffffff00000001
            0x8000000000000000 0x8000000000000001 -1 1
            -1 0x0000000100000000 0x36f767eed5ec6eac 0x0000000300000003
            0x20d2c83fbae99144 0x7dfd09c8bcdb0054 0x7a5a5296c06ca580 0x6adee879b488921e
  - name: S32
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            0x8e108896 0x80000000 0 -1
            1 0x7fffffff -2 65535
            0x80000000 0x7fffffff 1 -1
            65535 65536 0xa393d285 3
            0x904eabec 0xcf88ebc3 0x6396a8e8 0x8ff8a56e
        U#1:
          dtype: S32
          rows: |
            0x80010005
            0x7fffffff
            -1
            65537
            0x49f68f7e
    run: |
      BSTART.SFU TROWEXPANDMUL, S32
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
            0x4ee8aaee 0x80000000 0 0x7ffefffb
            0x7fffffff 1 2 0x7fff0001
            0x80000000 0x80000001 -1 1
            -1 65536 0x7618d285 196611
            0x79897228 0xc977f6fa 0xa370ba30 0x167dde24
  - name: S16
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            18646 -32768 0 -1
            1 32767 -2 255
            -32768 32767 1 -1
            255 256 6922 3
            -4760 -7522 -5632 7615
        U#1:
          dtype: S16
          rows: |
            -32507
            32767
            -1
            257
            27991
    run: |
      BSTART.SFU TROWEXPANDMUL, S16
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
            16942 -32768 0 32507
            32767 1 2 32513
            -32768 -32767 -1 1
            -1 256 9482 771
            -2472 18866 -31232 28393
  - name: S8
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -70 -128 0 -1
            1 127 -2 15
            -128 127 1 -1
            15 16 -76 3
            -70 123 -46 -2
        U#1:
          dtype: S8
          rows: |
            -107
            127
            -1
            17
            -61
    run: |
      BSTART.SFU TROWEXPANDMUL, S8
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
            66 -128 0 107
            127 1 2 113
            -128 -127 -1 1
            -1 16 -12 51
            -82 -79 -10 122
  - name: U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [8, 4]
          rows: |
            0xa0b8bc54e87b7a0c 0x8000000000000000 0 0xffffffffffffffff
            1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff
            0x8000000000000000 0x7fffffffffffffff 1 0xffffffffffffffff
            0x00000000ffffffff 0x0000000100000000 0xbaee3e881e25855a 3
            0xc88177d386da4230 0xcf307375d59172a4 0x94b783c412c2aad6 0x5312b7668112cf14
        U#1:
          dtype: U64
          rows: |
            0x8000000100000005
            0x7fffffffffffffff
            0xffffffffffffffff
            0x0000000100000001
            0xcda0fd95f8da1e69
    run: |
      BSTART.SFU TROWEXPANDMUL, U64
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
            0x0c1727b48a69623c 0x8000000000000000 0 0x7ffffffefffffffb
            0x7fffffffffffffff 1 2 0x7fffffff00000001
            0x8000000000000000 0x8000000000000001 0xffffffffffffffff 1
            0xffffffffffffffff 0x0000000100000000 0xd913c3e21e25855a 0x0000000300000003
            0x5c5b2b7ac026c5b0 0x2817bcba23bf3d44 0x19bd81714c1925c6 0xe598a96edc034734
  - name: U32
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            0xd2123a53 0x80000000 0 0xffffffff
            1 0x7fffffff 0xfffffffe 65535
            0x80000000 0x7fffffff 1 0xffffffff
            65535 65536 0x755354b5 3
            0x951f2e5b 0xffc3d018 0x12b11643 0xa4f8fdcb
        U#1:
          dtype: U32
          rows: |
            0x80010005
            0x7fffffff
            0xffffffff
            65537
            0x249cbfa6
    run: |
      BSTART.SFU TROWEXPANDMUL, U32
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
            0xd4ae239f 0x80000000 0 0x7ffefffb
            0x7fffffff 1 2 0x7fff0001
            0x80000000 0x80000001 0xffffffff 1
            0xffffffff 65536 0xca0854b5 196611
            0x0141f402 0x1fdad790 0x3b446c72 0xf28306a2
  - name: U16
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            8580 32768 0 65535
            1 32767 65534 255
            32768 32767 1 65535
            255 256 44464 3
            24330 11874 30075 7746
        U#1:
          dtype: U16
          rows: |
            33029
            32767
            65535
            257
            38631
    run: |
      BSTART.SFU TROWEXPANDMUL, U16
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
            11156 32768 0 32507
            32767 1 2 32513
            32768 32769 65535 1
            65535 256 23984 771
            40454 18030 5117 63886
  - name: U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            88 128 0 255
            1 127 254 15
            128 127 1 255
            15 16 78 3
            197 69 202 253
        U#1:
          dtype: U8
          rows: |
            149
            127
            255
            17
            112
    run: |
      BSTART.SFU TROWEXPANDMUL, U8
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
            56 128 0 107
            127 1 2 113
            128 129 255 1
            255 16 46 51
            48 48 96 176
