id: PTO-AVS-TILE-TCOLEXPANDADD-TYPED-001
summary: "TCOLEXPANDADD: awkward values of FP64, FP32, TF32, HF32, FP16, BF16, E4M3, E5M2, S64, S32, S16, S8, U64, U32, U16, U8"
instruction: TCOLEXPANDADD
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
          shape: [4, 8]
          rows: |
            1 5e-324 -0 0x7fefffffffffffff inf -0 1
            0x3ff0000000000001 0x8010000000000000 0 0xffefffffffffffff 1 0 0
            0xbff0000000000002 -5e-324 1.5 -inf -inf -1.5 inf
            3 0xfff8000000000001 inf snan 0x7ff8000000000001 0xffefffffffffffff snan
        U#1: {dtype: FP64, rows: [0x3ca0000000000000 5e-324 -0 0x7fefffffffffffff -inf 0 0xfff8000000000001]}
    run: |
      BSTART.SFU TCOLEXPANDADD, FP64
      C.B.DIMI 7, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        M#1:
          dtype: FP64
          shape: [4, 8]
          rows: |
            1 1e-323 -0 inf nan 0 nan
            0x3ff0000000000002 0x800fffffffffffff 0 0 -inf 0 nan
            0xbff0000000000002 0 1.5 -inf -inf -1.5 nan
            3 nan inf nan nan 0xffefffffffffffff nan
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            1 1e-45 -0 0x7f7fffff inf -0 1
            0x3f800001 0x80800000 0 0xff7fffff 1 0 0
            0xbf800002 -1e-45 1.5 -inf -inf -1.5 inf
            3 0xffc00001 inf snan 0x7fc00001 0xff7fffff snan
        U#1: {dtype: FP32, rows: [0x33800000 1e-45 -0 0x7f7fffff -inf 0 0xffc00001]}
    run: |
      BSTART.SFU TCOLEXPANDADD, FP32
      C.B.DIMI 7, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        M#1:
          dtype: FP32
          rows: |
            1 3e-45 -0 inf nan 0 nan
            0x3f800002 0x807fffff 0 0 -inf 0 nan
            0xbf800002 0 1.5 -inf -inf -1.5 nan
            3 nan inf nan nan 0xff7fffff nan
  - name: TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            1 1e-41 -0 0x7f7fe000 inf -0 1
            1.001 0x80800000 0 0xff7fe000 1 0 0
            -1.002 -1e-41 1.5 -inf -inf -1.5 inf
            3 0xffc02000 inf snan 0x7fc02000 0xff7fe000 snan
        U#1: {dtype: TF32, rows: [0x3a000000 1e-41 -0 0x7f7fe000 -inf 0 0xffc02000]}
    run: |
      BSTART.SFU TCOLEXPANDADD, TF32
      C.B.DIMI 7, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        M#1:
          dtype: TF32
          rows: |
            1 2e-41 -0 inf nan 0 nan
            1.002 0x807fe000 0 0 -inf 0 nan
            -1.002 0 1.5 -inf -inf -1.5 nan
            3 nan inf nan nan 0xff7fe000 nan
  - name: HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            1 6e-42 -0 0x7f7ff000 inf -0 1
            1.0005 0x80800000 0 0xff7ff000 1 0 0
            -1.001 -6e-42 1.5 -inf -inf -1.5 inf
            3 0xffc01000 inf snan 0x7fc01000 0xff7ff000 snan
        U#1: {dtype: HF32, rows: [0x39800000 6e-42 -0 0x7f7ff000 -inf 0 0xffc01000]}
    run: |
      BSTART.SFU TCOLEXPANDADD, HF32
      C.B.DIMI 7, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        M#1:
          dtype: HF32
          rows: |
            1 1e-41 -0 inf nan 0 nan
            1.001 0x807ff000 0 0 -inf 0 nan
            -1.001 0 1.5 -inf -inf -1.5 nan
            3 nan inf nan nan 0xff7ff000 nan
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1 6e-8 -0 65504 inf -0 1
            1.001 0x8400 0 -65504 1 0 0
            -1.002 -6e-8 1.5 -inf -inf -1.5 inf
            3 0xfe01 inf snan 0x7e01 -65504 snan
        U#1: {dtype: FP16, rows: [0x1000 6e-8 -0 65504 -inf 0 0xfe01]}
    run: |
      BSTART.SFU TCOLEXPANDADD, FP16
      C.B.DIMI 7, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        M#1:
          dtype: FP16
          rows: |
            1 1e-7 -0 inf nan 0 nan
            1.002 -6.1e-5 0 0 -inf 0 nan
            -1.002 0 1.5 -inf -inf -1.5 nan
            3 nan inf nan nan -65504 nan
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            1 9e-41 -0 3.39e38 inf -0 1
            1.01 0x8080 0 0xff7f 1 0 0
            0xbf82 -9e-41 1.5 -inf -inf -1.5 inf
            3 0xffc1 inf snan 0x7fc1 0xff7f snan
        U#1: {dtype: BF16, rows: [0x3b80 9e-41 -0 3.39e38 -inf 0 0xffc1]}
    run: |
      BSTART.SFU TCOLEXPANDADD, BF16
      C.B.DIMI 7, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        M#1:
          dtype: BF16
          rows: |
            1 2e-40 -0 inf nan 0 nan
            0x3f82 0x807f 0 0 -inf 0 nan
            0xbf82 0 1.5 -inf -inf -1.5 nan
            3 nan inf nan nan 0xff7f nan
  - name: E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            1 0x01 -0 448 0 -0 1
            1.125 0x88 0 -448 1 0 0
            -1.25 0x81 1.5 -0 -0 -1.5 0
            3 0xff 0 nan nan -448 nan
        U#1: {dtype: E4M3, rows: [0.0625 0x01 -0 448 -0 0 0xff]}
    run: |
      BSTART.SFU TCOLEXPANDADD, E4M3
      C.B.DIMI 7, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        M#1:
          dtype: E4M3
          rows: |
            1 0x02 -0 nan 0 0 nan
            1.25 -0.014 0 0 1 0 nan
            -1.25 0 1.5 448 -0 -1.5 nan
            3 nan 0 nan nan -448 nan
  - name: E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            1 2e-5 -0 57344 inf -0 1
            1.25 -6e-5 0 -57344 1 0 0
            -1.5 -2e-5 1.5 -inf -inf -1.5 inf
            3 0xff inf snan 0x7f -57344 snan
        U#1: {dtype: E5M2, rows: [0.125 2e-5 -0 57344 -inf 0 0xff]}
    run: |
      BSTART.SFU TCOLEXPANDADD, E5M2
      C.B.DIMI 7, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        M#1:
          dtype: E5M2
          rows: |
            1 3e-5 -0 inf nan 0 nan
            1.5 -5e-5 0 0 -inf 0 nan
            -1.5 0 1.5 -inf -inf -1.5 nan
            3 nan inf nan nan -57344 nan
- rule: Floats add with one rounding to nearest even, and integers wrap
  cases:
  - name: S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [4, 8]
          rows: |
            0x6c286b5b3cfdc424 1 0x8000000000000000 0x00000000ffffffff 0x154c7661ac86a2a8
            0x8000000000000000 0x7fffffffffffffff 0x7fffffffffffffff 0x0000000100000000 0x3fb0d3505251e2ab
            0 -2 1 0x4fbc9826b55934d8 0x94757168a83ff585
            -1 0x00000000ffffffff -1 3 0xe1c167e3ab82cdbc
        U#1: {dtype: S64, rows: [0x8000000100000005 0x7fffffffffffffff -1 0x0000000100000001 0x90e46636fd518069]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          shape: [4, 8]
          rows: |
            0xec286b5c3cfdc429 0x8000000000000000 0x7fffffffffffffff 0x0000000200000000 0xa630dc98a9d82311
            0x0000000100000005 -2 0x7ffffffffffffffe 0x0000000200000001 0xd09539874fa36314
            0x8000000100000005 0x7ffffffffffffffd 0 0x4fbc9827b55934d9 0x2559d79fa59175ee
            0x8000000100000004 0x80000000fffffffe -2 0x0000000100000004 0x72a5ce1aa8d44e25
  - name: S32
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            0x6e8310f8 1 0x80000000 65535 0x85f1579f
            0x80000000 0x7fffffff 0x7fffffff 65536 0x6132d626
            0 -2 1 0x9872fa0c 0xfcdae739
            -1 65535 -1 3 0x35c328d9
        U#1: {dtype: S32, rows: [0x80010005 0x7fffffff -1 65537 0xc5aab340]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          rows: |
            0xee8410fd 0x80000000 0x7fffffff 131072 0x4b9c0adf
            65541 -2 0x7ffffffe 131073 0x26dd8966
            0x80010005 0x7ffffffd 0 0x9873fa0d 0xc2859a79
            0x80010004 0x8000fffe -2 65540 0xfb6ddc19
  - name: S16
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -1905 1 -32768 255 -17684
            -32768 32767 32767 256 -2317
            0 -2 1 -24689 -30429
            -1 255 -1 3 31449
        U#1: {dtype: S16, rows: [-32507 32767 -1 257 -25676]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            31124 -32768 32767 512 22176
            261 -2 32766 513 -27993
            -32507 32765 0 -24432 9431
            -32508 -32514 -2 260 5773
  - name: S8
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            100 1 -128 15 39
            -128 127 127 16 -96
            0 -2 1 -81 -52
            -1 15 -1 3 -11
        U#1: {dtype: S8, rows: [-107 127 -1 17 111]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S8
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          rows: |
            -7 -128 127 32 -106
            21 -2 126 33 15
            -107 125 0 -64 59
            -108 -114 -2 20 100
  - name: U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [4, 8]
          rows: |
            0xcd8ad0e9e2de0eb2 1 0x8000000000000000 0x00000000ffffffff 0xe5021124e6c6ed28
            0x8000000000000000 0x7fffffffffffffff 0x7fffffffffffffff 0x0000000100000000 0x432a7198c831aba3
            0 0xfffffffffffffffe 1 0x364cd4fff2c2c0df 0x06d60fee39d78111
            0xffffffffffffffff 0x00000000ffffffff 0xffffffffffffffff 3 0xb7f68da415720f1a
        U#1: {dtype: U64, rows: [0x8000000100000005 0x7fffffffffffffff 0xffffffffffffffff 0x0000000100000001 0x493eb39385507ea3]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [4, 8]
          rows: |
            0x4d8ad0eae2de0eb7 0x8000000000000000 0x7fffffffffffffff 0x0000000200000000 0x2e40c4b86c176bcb
            0x0000000100000005 0xfffffffffffffffe 0x7ffffffffffffffe 0x0000000200000001 0x8c69252c4d822a46
            0x8000000100000005 0x7ffffffffffffffd 0 0x364cd500f2c2c0e0 0x5014c381bf27ffb4
            0x8000000100000004 0x80000000fffffffe 0xfffffffffffffffe 0x0000000100000004 0x013541379ac28dbd
  - name: U32
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x0ed20065 1 0x80000000 65535 0x5e8a6bea
            0x80000000 0x7fffffff 0x7fffffff 65536 0xa312f12a
            0 0xfffffffe 1 0x0e744324 0x4863760a
            0xffffffff 65535 0xffffffff 3 0xc2a5fb19
        U#1: {dtype: U32, rows: [0x80010005 0x7fffffff 0xffffffff 65537 0x8ea3df02]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          rows: |
            0x8ed3006a 0x80000000 0x7fffffff 131072 0xed2e4aec
            65541 0xfffffffe 0x7ffffffe 131073 0x31b6d02c
            0x80010005 0x7ffffffd 0 0x0e754325 0xd707550c
            0x80010004 0x8000fffe 0xfffffffe 65540 0x5149da1b
  - name: U16
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            5983 1 32768 255 54837
            32768 32767 32767 256 854
            0 65534 1 27498 34654
            65535 255 65535 3 59989
        U#1: {dtype: U16, rows: [33029 32767 65535 257 828]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          rows: |
            39012 32768 32767 512 55665
            261 65534 32766 513 1682
            33029 32765 0 27755 35482
            33028 33022 65534 260 60817
  - name: U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            198 1 128 15 3
            128 127 127 16 237
            0 254 1 253 62
            255 15 255 3 88
        U#1: {dtype: U8, rows: [149 127 255 17 11]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U8
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          rows: |
            91 128 127 32 14
            21 254 126 33 248
            149 125 0 14 73
            148 142 254 20 99
