id: PTO-AVS-TILE-TCOLEXPANDSUB-TYPED-001
summary: "TCOLEXPANDSUB: awkward values of FP64, FP32, TF32, HF32, FP16, BF16, E4M3, E5M2, S64, S32, S16, S8, U64, U32, U16, U8"
instruction: TCOLEXPANDSUB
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
          shape: [4, 8]
          rows: |
            1 5e-324 -0 0x7fefffffffffffff inf -0 1
            0x3ff0000000000001 0x8010000000000000 0 0xffefffffffffffff 1 0 0
            0xbff0000000000002 -5e-324 1.5 -inf -inf -1.5 inf
            3 0xfff8000000000001 inf snan 0x7ff8000000000001 0xffefffffffffffff snan
        U#1: {dtype: FP64, rows: [0xbca0000000000000 -5e-324 0 0xffefffffffffffff inf -0 0x7ff8000000000001]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, FP64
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
        U#1: {dtype: FP32, rows: [0xb3800000 -1e-45 0 0xff7fffff inf -0 0x7fc00001]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, FP32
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
        U#1: {dtype: TF32, rows: [0xba000000 -1e-41 0 0xff7fe000 inf -0 0x7fc02000]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, TF32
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
        U#1: {dtype: HF32, rows: [0xb9800000 -6e-42 0 0xff7ff000 inf -0 0x7fc01000]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, HF32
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
        U#1: {dtype: FP16, rows: [0x9000 -6e-8 0 -65504 inf -0 0x7e01]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, FP16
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
        U#1: {dtype: BF16, rows: [0xbb80 -9e-41 0 0xff7f inf -0 0x7fc1]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, BF16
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
        U#1: {dtype: E4M3, rows: [-0.0625 0x81 0 -448 0 -0 nan]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, E4M3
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
        U#1: {dtype: E5M2, rows: [-0.125 -2e-5 0 -57344 inf -0 0x7f]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, E5M2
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
- rule: The right operand is taken from the left; floats round to nearest even, and integers wrap
  cases:
  - name: S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [4, 8]
          rows: |
            0xd86091c44bf32273 1 0x8000000000000000 0x00000000ffffffff 0x73eb9aad1f380763
            0x8000000000000000 0x7fffffffffffffff 0x7fffffffffffffff 0x0000000100000000 0xaac41f7f19e05042
            0 -2 1 0x6deadf588a59d923 0xd96d92ca8895bd63
            -1 0x00000000ffffffff -1 3 0x984f31aed8e3ee6d
        U#1: {dtype: S64, rows: [0x8000000100000005 0x7fffffffffffffff -1 0x0000000100000001 0xc95f6658bf513d3e]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S64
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
            0x586091c34bf3226e 0x8000000000000002 0x8000000000000001 -2 0xaa8c34545fe6ca25
            0xfffffffefffffffb 0 0x8000000000000000 -1 0xe164b9265a8f1304
            0x7ffffffefffffffb 0x7fffffffffffffff 2 0x6deadf578a59d922 0x100e2c71c9448025
            0x7ffffffefffffffa 0x8000000100000000 0 0xffffffff00000002 0xceefcb561992b12f
  - name: S32
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            0xcbe3ba6e 1 0x80000000 65535 0x800d8eb3
            0x80000000 0x7fffffff 0x7fffffff 65536 0xadb7e781
            0 -2 1 0x3e2771f4 0x5e9a4517
            -1 65535 -1 3 0x0af09db5
        U#1: {dtype: S32, rows: [0x80010005 0x7fffffff -1 65537 0x50be583b]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S32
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
            0x4be2ba69 0x80000002 0x80000001 -2 0x2f4f3678
            -65541 0 0x80000000 -1 0x5cf98f46
            0x7ffefffb 0x7fffffff 2 0x3e2671f3 0x0ddbecdc
            0x7ffefffa 0x80010000 0 -65534 0xba32457a
  - name: S16
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -9967 1 -32768 255 -15435
            -32768 32767 32767 256 27412
            0 -2 1 -6133 29903
            -1 255 -1 3 11395
        U#1: {dtype: S16, rows: [-32507 32767 -1 257 5284]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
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
            22540 -32766 -32767 -2 -20719
            -261 0 -32768 -1 22128
            32507 32767 2 -6390 24619
            32506 -32512 0 -254 6111
  - name: S8
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -34 1 -128 15 95
            -128 127 127 16 12
            0 -2 1 -110 45
            -1 15 -1 3 -109
        U#1: {dtype: S8, rows: [-107 127 -1 17 -21]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S8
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
            73 -126 -127 -2 116
            -21 0 -128 -1 33
            107 127 2 -127 66
            106 -112 0 -14 -88
  - name: U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [4, 8]
          rows: |
            0x89dd961a414f175a 1 0x8000000000000000 0x00000000ffffffff 0x55da3d30edd00839
            0x8000000000000000 0x7fffffffffffffff 0x7fffffffffffffff 0x0000000100000000 0xa44dc8b64926c1e9
            0 0xfffffffffffffffe 1 0x8ad7a9c41fa8fb9b 0x43cdd875bde21a34
            0xffffffffffffffff 0x00000000ffffffff 0xffffffffffffffff 3 0x196fefd828d4ad02
        U#1: {dtype: U64, rows: [0x8000000100000005 0x7fffffffffffffff 0xffffffffffffffff 0x0000000100000001 0x70c0e74379e5736d]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U64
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
            0x09dd9619414f1755 0x8000000000000002 0x8000000000000001 0xfffffffffffffffe 0xe51955ed73ea94cc
            0xfffffffefffffffb 0 0x8000000000000000 0xffffffffffffffff 0x338ce172cf414e7c
            0x7ffffffefffffffb 0x7fffffffffffffff 2 0x8ad7a9c31fa8fb9a 0xd30cf13243fca6c7
            0x7ffffffefffffffa 0x8000000100000000 0 0xffffffff00000002 0xa8af0894aeef3995
  - name: U32
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            0xa3a0535b 1 0x80000000 65535 0x06667645
            0x80000000 0x7fffffff 0x7fffffff 65536 0xb6c3c271
            0 0xfffffffe 1 0xe43975ee 0x574e1b6b
            0xffffffff 65535 0xffffffff 3 0xd0ad4efb
        U#1: {dtype: U32, rows: [0x80010005 0x7fffffff 0xffffffff 65537 0xacc673d7]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U32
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
            0x239f5356 0x80000002 0x80000001 0xfffffffe 0x59a0026e
            0xfffefffb 0 0x80000000 0xffffffff 0x09fd4e9a
            0x7ffefffb 0x7fffffff 2 0xe43875ed 0xaa87a794
            0x7ffefffa 0x80010000 0 0xffff0002 0x23e6db24
  - name: U16
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            3798 1 32768 255 21783
            32768 32767 32767 256 17499
            0 65534 1 59129 1111
            65535 255 65535 3 42061
        U#1: {dtype: U16, rows: [33029 32767 65535 257 11412]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U16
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
            36305 32770 32769 65534 10371
            65275 0 32768 65535 6087
            32507 32767 2 58872 55235
            32506 33024 0 65282 30649
  - name: U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            79 1 128 15 152
            128 127 127 16 165
            0 254 1 27 249
            255 15 255 3 48
        U#1: {dtype: U8, rows: [149 127 255 17 32]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U8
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
            186 130 129 254 120
            235 0 128 255 133
            107 127 2 10 217
            106 144 0 242 16
