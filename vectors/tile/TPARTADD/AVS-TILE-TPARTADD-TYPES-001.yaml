id: AVS-TILE-TPARTADD-TYPES-001
summary: "TPARTADD: the types that it takes"
instruction: TPARTADD
origin: avs fill, with the model's results
cases:
- rule: Floats add with one rounding to nearest even, and integers wrap
  tags: [numeric-profile]
  cases:
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -inf inf inf -inf
            0 1 snan 0
            0xffc00001 0xbf800002 0x7fc00001 0x3f800001
            0xff7fffff 1 3 snan
            0x7f7fffff -1.5 0 1
            inf 0x80800000 -1e-45 -0
            1e-45 0xff7fffff -0 1.5
        U#1:
          dtype: FP32
          rows: |
            0x7f7fffff -0 0xffc00001 -inf
            -0 0x33800000 0x7f7fffff 0
            1e-45 0x33800000 -inf 0x33800000
            0x7f7fffff -inf 0x33800000 0xffc00001
            0x7f7fffff 0 0xffc00001 0xffc00001
            -inf 1e-45 1e-45 -0
            1e-45 0 0 -0
    run: |
      BSTART.SFU TPARTADD, FP32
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
            -inf inf nan -inf
            0 1 nan 0
            nan 0xbf800002 nan 0x3f800002
            0 -inf 3 nan
            inf -1.5 nan nan
            nan 0x807fffff 0 -0
            3e-45 0xff7fffff 0 1.5
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1.5 inf -65504 0
            -6e-8 3 1 6e-8
            -0 65504 0 -1.5
            -inf -1.002 -0 -inf
            1 -65504 0 0x7e01
            1 1.001 inf 0x8400
            inf 0xfe01 snan snan
        U#1:
          dtype: FP16
          rows: |
            -0 0xfe01 0 0xfe01
            6e-8 0x1000 0x1000 6e-8
            0 65504 -0 0
            65504 0x1000 -0 -inf
            -inf 65504 0 -inf
            0xfe01 0x1000 -inf 6e-8
            -0 6e-8 0xfe01 65504
    run: |
      BSTART.SFU TPARTADD, FP16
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
            1.5 nan -65504 nan
            0 3 1 1e-7
            0 inf 0 -1.5
            -inf -1.002 -0 -inf
            -inf 0 0 nan
            nan 1.002 nan -6.1e-5
            inf nan nan nan
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -inf 1.5 -0 -1.5
            0x8080 -9e-41 inf 1
            -0 0x7fc1 1 3
            snan 0 -inf 0xffc1
            snan 0xbf82 inf 0
            0xff7f 1.01 0 0xff7f
            3.39e38 9e-41 1 inf
        U#1:
          dtype: BF16
          rows: |
            3.39e38 -0 0 0
            9e-41 9e-41 -inf 0xffc1
            -0 -inf -inf 0x3b80
            3.39e38 -0 -inf 9e-41
            0xffc1 0x3b80 0xffc1 0xffc1
            3.39e38 0x3b80 0 0
            3.39e38 9e-41 0x3b80 -0
    run: |
      BSTART.SFU TPARTADD, BF16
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
            -inf 1.5 0 -1.5
            0x807f 0 nan nan
            -0 nan -inf 3
            nan 0 -inf nan
            nan 0xbf82 nan nan
            0 0x3f82 0 0xff7f
            inf 2e-40 1 inf
- rule: Floats add with one rounding to nearest even, and integers wrap
  cases:
  - name: S32
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            0x04d1ccc8 65535 0x7fffffff 0
            1 0x50678ebe 0x7fffffff 0x80000000
            -2 3 65536 0x80000000
            -1 1 0x1c613e65 8774450
            65535 -1 0xceea3f91 0x1fe46306
        U#1:
          dtype: S32
          rows: |
            0x80010005 65537 0x7fffffff 0x80010005
            0x7fffffff 0x1473a308 -1 -1
            0x7fffffff 65537 65537 0x80010005
            0x80010005 -1 0x1473a308 0x1473a308
            0x7fffffff -1 0x1473a308 65537
    run: |
      BSTART.SFU TPARTADD, S32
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
            0x84d2cccd 131072 -2 0x80010005
            0x80000000 0x64db31c6 0x7ffffffe 0x7fffffff
            0x7ffffffd 65540 131073 65541
            0x80010004 0 0x30d4e16d 0x14f9863a
            0x8000fffe -2 0xe35de299 0x1fe56307
  - name: S16
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            19681 1 255 -9442
            0 3 -1 -7344
            -1 1 25718 255
            -32768 -6859 32767 -32768
            256 19567 32767 -2
        U#1:
          dtype: S16
          rows: |
            15719 32767 257 15719
            -32507 257 -1 15719
            -32507 -1 15719 32767
            -32507 257 -1 -1
            257 -32507 32767 32767
    run: |
      BSTART.SFU TPARTADD, S16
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
            -30136 -32768 512 6277
            -32507 260 -2 8375
            -32508 0 -24099 -32514
            261 -6602 32766 32767
            513 -12940 -2 32765
  - name: S8
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            1 64 -128 3
            16 127 -26 15
            15 120 70 127
            -1 0 112 -128
            -1 -2 83 1
        U#1:
          dtype: S8
          rows: |
            -1 45 -1 17
            17 127 45 17
            127 17 45 -1
            -1 -107 45 -107
            -107 127 -107 127
    run: |
      BSTART.SFU TPARTADD, S8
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
            0 109 127 20
            33 -2 19 32
            -114 -119 115 126
            -2 -107 -99 21
            -108 125 -24 -128
  - name: U32
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x80000000 0xe301d8e6 0xfffffffe 0x05fc315c
            0x7fffffff 0xffffffff 65535 65535
            0xddfc61e7 0x88f63b48 1 0x80000000
            0x5ffeafa4 3 0xffffffff 0x7fffffff
            65536 0 0x1eff1025 1
        U#1:
          dtype: U32
          rows: |
            0x80010005 0xde3bd832 0x7fffffff 0xde3bd832
            0x7fffffff 0xffffffff 0x7fffffff 65537
            65537 0xde3bd832 0x7fffffff 0xffffffff
            0xde3bd832 65537 0x80010005 0xffffffff
            65537 0x80010005 0x80010005 0xffffffff
    run: |
      BSTART.SFU TPARTADD, U32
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
            65541 0xc13db118 0x7ffffffd 0xe438098e
            0xfffffffe 0xfffffffe 0x8000fffe 131072
            0xddfd61e8 0x6732137a 0x80000000 0x7fffffff
            0x3e3a87d6 65540 0x80010004 0x7ffffffe
            131073 0x80010005 0x9f00102a 0
  - name: U16
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            1 4887 57643 1
            65535 32767 41989 37851
            32768 65203 32768 3
            255 256 65535 48951
            0 255 32767 65534
        U#1:
          dtype: U16
          rows: |
            65535 62832 257 32767
            65535 32767 62832 62832
            65535 33029 33029 257
            257 257 33029 62832
            33029 32767 65535 32767
    run: |
      BSTART.SFU TPARTADD, U16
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
            0 2183 57900 32768
            65534 65534 39285 35147
            32767 32696 261 260
            512 513 33028 46247
            33029 33022 32766 32765
  - name: U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            227 254 127 1
            21 255 15 16
            0 164 126 201
            15 255 128 127
            128 169 1 3
        U#1:
          dtype: U8
          rows: |
            17 127 127 127
            193 255 17 17
            149 149 193 193
            127 149 255 255
            149 193 255 17
    run: |
      BSTART.SFU TPARTADD, U8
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
            244 125 254 128
            214 254 32 33
            149 57 63 138
            142 148 127 126
            21 106 0 20
- rule: TPARTADD takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: FP64 is refused
    given:
      tiles:
        T#1: {dtype: FP64, rows: [5e-324]}
        U#1: {dtype: FP64, rows: [5e-324]}
    run: |
      BSTART.SFU TPARTADD, FP64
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
      BSTART.SFU TPARTADD, TF32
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
      BSTART.SFU TPARTADD, HF32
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
      BSTART.SFU TPARTADD, E4M3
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
      BSTART.SFU TPARTADD, E5M2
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
      BSTART.SFU TPARTADD, S64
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
      BSTART.SFU TPARTADD, U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [2e-7]}
        U#1: {dtype: HiF8, rows: [2e-7]}
    run: |
      BSTART.SFU TPARTADD, HiF8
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
      BSTART.SFU TPARTADD, HiF4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S4X2 is refused
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [1]}
        U#1: {dtype: S4X2, rows: [1]}
    run: |
      BSTART.SFU TPARTADD, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
