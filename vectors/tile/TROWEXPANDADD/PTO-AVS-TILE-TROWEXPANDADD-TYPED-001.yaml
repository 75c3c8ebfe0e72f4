id: PTO-AVS-TILE-TROWEXPANDADD-TYPED-001
summary: "TROWEXPANDADD: awkward values of FP64, FP32, TF32, HF32, FP16, BF16, E4M3, E5M2, S64, S32, S16, S8, U64, U32, U16, U8"
instruction: TROWEXPANDADD
origin: avs fill, with the model's results
cases:
- rule: Floats add with one rounding to nearest even, and integers wrap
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
            0x3ca0000000000000
            5e-324
            -0
            0x7fefffffffffffff
            -inf
            0
            0xfff8000000000001
    run: |
      BSTART.SFU TROWEXPANDADD, FP64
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
            0x33800000
            1e-45
            -0
            0x7f7fffff
            -inf
            0
            0xffc00001
    run: |
      BSTART.SFU TROWEXPANDADD, FP32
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
            0x3a000000
            1e-41
            -0
            0x7f7fe000
            -inf
            0
            0xffc02000
    run: |
      BSTART.SFU TROWEXPANDADD, TF32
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
            0x39800000
            6e-42
            -0
            0x7f7ff000
            -inf
            0
            0xffc01000
    run: |
      BSTART.SFU TROWEXPANDADD, HF32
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
            0x1000
            6e-8
            -0
            65504
            -inf
            0
            0xfe01
    run: |
      BSTART.SFU TROWEXPANDADD, FP16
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
            0x3b80
            9e-41
            -0
            3.39e38
            -inf
            0
            0xffc1
    run: |
      BSTART.SFU TROWEXPANDADD, BF16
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
            0.0625
            0x01
            -0
            448
            -0
            0
            0xff
    run: |
      BSTART.SFU TROWEXPANDADD, E4M3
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
            0.125
            2e-5
            -0
            57344
            -inf
            0
            0xff
    run: |
      BSTART.SFU TROWEXPANDADD, E5M2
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
- rule: Floats add with one rounding to nearest even, and integers wrap
  cases:
  - name: S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [8, 4]
          rows: |
            0x7dfe912de0b69b50 0x8000000000000000 0 -1
            1 0x7fffffffffffffff -2 0x00000000ffffffff
            0x8000000000000000 0x7fffffffffffffff 1 -1
            0x00000000ffffffff 0x0000000100000000 0x562eafda8f24ea3c 3
            0xa86f5d0ff1de023f 0x25a45967c2a834ba 0xee21997bd4eeb6e3 0x8435b8263afa207d
        U#1:
          dtype: S64
          rows: |
            0x8000000100000005
            0x7fffffffffffffff
            -1
            0x0000000100000001
            0x6862fd4b248893ee
    run: |
      BSTART.SFU TROWEXPANDADD, S64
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
            0xfdfe912ee0b69b55 0x0000000100000005 0x8000000100000005 0x8000000100000004
            0x8000000000000000 -2 0x7ffffffffffffffd 0x80000000fffffffe
            0x7fffffffffffffff 0x7ffffffffffffffe 0 -2
            0x0000000200000000 0x0000000200000001 0x562eafdb8f24ea3d 0x0000000100000004
            0x10d25a5b1666962d 0x8e0756b2e730c8a8 0x568496c6f9774ad1 0xec98b5715f82b46b
  - name: S32
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            0x1f4dbed1 0x80000000 0 -1
            1 0x7fffffff -2 65535
            0x80000000 0x7fffffff 1 -1
            65535 65536 0x8b550b24 3
            0x6fcbe329 0x33438f07 0xb291b62b 0xaaafa132
        U#1:
          dtype: S32
          rows: |
            0x80010005
            0x7fffffff
            -1
            65537
            0x263b07f6
    run: |
      BSTART.SFU TROWEXPANDADD, S32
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
            0x9f4ebed6 65541 0x80010005 0x80010004
            0x80000000 -2 0x7ffffffd 0x8000fffe
            0x7fffffff 0x7ffffffe 0 -2
            131072 131073 0x8b560b25 65540
            0x9606eb1f 0x597e96fd 0xd8ccbe21 0xd0eaa928
  - name: S16
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            24878 -32768 0 -1
            1 32767 -2 255
            -32768 32767 1 -1
            255 256 27352 3
            14657 21369 -22643 -5356
        U#1:
          dtype: S16
          rows: |
            -32507
            32767
            -1
            257
            -20555
    run: |
      BSTART.SFU TROWEXPANDADD, S16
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
            -7629 261 -32507 -32508
            -32768 -2 32765 -32514
            32767 32766 0 -2
            512 513 27609 260
            -5898 814 22338 -25911
  - name: S8
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -43 -128 0 -1
            1 127 -2 15
            -128 127 1 -1
            15 16 2 3
            -99 37 -11 -20
        U#1:
          dtype: S8
          rows: |
            -107
            127
            -1
            17
            -36
    run: |
      BSTART.SFU TROWEXPANDADD, S8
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
            106 21 -107 -108
            -128 -2 125 -114
            127 126 0 -2
            32 33 19 20
            121 1 -47 -56
  - name: U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [8, 4]
          rows: |
            0x45fbe620c57d3300 0x8000000000000000 0 0xffffffffffffffff
            1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff
            0x8000000000000000 0x7fffffffffffffff 1 0xffffffffffffffff
            0x00000000ffffffff 0x0000000100000000 0x582b509b1ad9747b 3
            0xf4ab2fcb788560cf 0x77136c084f764835 0x19112b70118af275 0x178188cce4218266
        U#1:
          dtype: U64
          rows: |
            0x8000000100000005
            0x7fffffffffffffff
            0xffffffffffffffff
            0x0000000100000001
            0x84b46957b67d8d62
    run: |
      BSTART.SFU TROWEXPANDADD, U64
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
            0xc5fbe621c57d3305 0x0000000100000005 0x8000000100000005 0x8000000100000004
            0x8000000000000000 0xfffffffffffffffe 0x7ffffffffffffffd 0x80000000fffffffe
            0x7fffffffffffffff 0x7ffffffffffffffe 0 0xfffffffffffffffe
            0x0000000200000000 0x0000000200000001 0x582b509c1ad9747c 0x0000000100000004
            0x795f99232f02ee31 0xfbc7d56005f3d597 0x9dc594c7c8087fd7 0x9c35f2249a9f0fc8
  - name: U32
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            0xb06e14a2 0x80000000 0 0xffffffff
            1 0x7fffffff 0xfffffffe 65535
            0x80000000 0x7fffffff 1 0xffffffff
            65535 65536 0x5e0854b8 3
            0x574886ce 0xb670780b 0xc2c2d350 0xef68da1a
        U#1:
          dtype: U32
          rows: |
            0x80010005
            0x7fffffff
            0xffffffff
            65537
            0x45416020
    run: |
      BSTART.SFU TROWEXPANDADD, U32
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
            0x306f14a7 65541 0x80010005 0x80010004
            0x80000000 0xfffffffe 0x7ffffffd 0x8000fffe
            0x7fffffff 0x7ffffffe 0 0xfffffffe
            131072 131073 0x5e0954b9 65540
            0x9c89e6ee 0xfbb1d82b 0x08043370 0x34aa3a3a
  - name: U16
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            52594 32768 0 65535
            1 32767 65534 255
            32768 32767 1 65535
            255 256 1246 3
            5505 17747 5217 16583
        U#1:
          dtype: U16
          rows: |
            33029
            32767
            65535
            257
            599
    run: |
      BSTART.SFU TROWEXPANDADD, U16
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
            20087 261 33029 33028
            32768 65534 32765 33022
            32767 32766 0 65534
            512 513 1503 260
            6104 18346 5816 17182
  - name: U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            69 128 0 255
            1 127 254 15
            128 127 1 255
            15 16 152 3
            43 235 19 68
        U#1:
          dtype: U8
          rows: |
            149
            127
            255
            17
            247
    run: |
      BSTART.SFU TROWEXPANDADD, U8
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
            218 21 149 148
            128 254 125 142
            127 126 0 254
            32 33 169 20
            34 226 10 59
