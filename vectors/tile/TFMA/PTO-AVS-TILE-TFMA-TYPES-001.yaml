id: PTO-AVS-TILE-TFMA-TYPES-001
summary: "TFMA: the types that it takes"
instruction: TFMA
origin: avs fill, with the model's results
cases:
- rule: Floats round once, after the product and the sum, and integers wrap
  tags: [numeric-profile]
  cases:
  - name: FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [8, 4]
          rows: |
            0x3ff0000000000001 0x4020000000000001 0x7fefffffffffffff 0x3ff0000000000001
            2 0xbff0000000000001 1.5 -0
            0 5e-324 -5e-324 5e-324
            0x7fefffffffffffff 0x7fefffffffffffff 0 inf
            0xfff8000000000001 1 1 3
            2 1 2 inf
        U#1:
          dtype: FP64
          shape: [8, 4]
          rows: |
            0x3ff0000000000001 0x4020000000000001 2 0x3c9ffffffffffffe
            0.5 1 2 1
            1 2 0.25 5e-324
            2 0x7fefffffffffffff inf 1
            1 1 snan 0.5
            5e-324 -0 -1.5 0.5
        M#1:
          dtype: FP64
          shape: [8, 4]
          rows: |
            0xbff0000000000002 0xc050000000000002 0xffefffffffffffff 0x3ff0000000000001
            0x3ca0000000000000 0xbca0000000000000 -3 -0
            -0 5e-324 0 1
            0 -inf 1 -inf
            1 0x7ff8000000000001 1 -2
            0 -0 1 0xffefffffffffffff
    run: |
      BSTART.VEC TFMA, FP64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        N#1:
          dtype: FP64
          shape: [8, 4]
          rows: |
            0x3970000000000000 0x39d0000000000000 0x7fefffffffffffff 0x3ff0000000000001
            1 0xbff0000000000002 0 -0
            0 0x0000000000000003 -0 1
            inf -inf nan nan
            nan nan nan -0.5
            1e-323 -0 -2 inf
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0x3f800001 0x41000001 0x7f7fffff 0x3f800001
            2 0xbf800001 1.5 -0
            0 1e-45 -1e-45 1e-45
            0x7f7fffff 0x7f7fffff 0 inf
            0xffc00001 1 1 3
            2 1 2 inf
        U#1:
          dtype: FP32
          rows: |
            0x3f800001 0x41000001 2 0x337ffffe
            0.5 1 2 1
            1 2 0.25 1e-45
            2 0x7f7fffff inf 1
            1 1 snan 0.5
            1e-45 -0 -1.5 0.5
        M#1:
          dtype: FP32
          rows: |
            0xbf800002 0xc2800002 0xff7fffff 0x3f800001
            0x33800000 0xb3800000 -3 -0
            -0 1e-45 0 1
            0 -inf 1 -inf
            1 0x7fc00001 1 -2
            0 -0 1 0xff7fffff
    run: |
      BSTART.VEC TFMA, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        N#1:
          dtype: FP32
          rows: |
            0x28800000 0x2b800000 0x7f7fffff 0x3f800001
            1 0xbf800002 0 -0
            0 4e-45 -0 1
            inf -inf nan nan
            nan nan nan -0.5
            3e-45 -0 -2 inf
  - name: TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            1.001 8.01 0x7f7fe000 1.001
            2 -1.001 1.5 -0
            0 1e-41 -1e-41 1e-41
            0x7f7fe000 0x7f7fe000 0 inf
            0xffc02000 1 1 3
            2 1 2 inf
        U#1:
          dtype: TF32
          rows: |
            1.001 8.01 2 0x39ffc000
            0.5 1 2 1
            1 2 0.25 1e-41
            2 0x7f7fe000 inf 1
            1 1 snan 0.5
            1e-41 -0 -1.5 0.5
        M#1:
          dtype: TF32
          rows: |
            -1.002 -64.125 0xff7fe000 1.001
            0x3a000000 0xba000000 -3 -0
            -0 1e-41 0 1
            0 -inf 1 -inf
            1 0x7fc02000 1 -2
            0 -0 1 0xff7fe000
    run: |
      BSTART.VEC TFMA, TF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        N#1:
          dtype: TF32
          rows: |
            9.54e-7 0x38800000 0x7f7fe000 1.001
            1 -1.002 0 -0
            0 3e-41 -0 1
            inf -inf nan nan
            nan nan nan -0.5
            2e-41 -0 -2 inf
  - name: HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            1.0005 8.004 0x7f7ff000 1.0005
            2 -1.0005 1.5 -0
            0 6e-42 -6e-42 6e-42
            0x7f7ff000 0x7f7ff000 0 inf
            0xffc01000 1 1 3
            2 1 2 inf
        U#1:
          dtype: HF32
          rows: |
            1.0005 8.004 2 0x397fe000
            0.5 1 2 1
            1 2 0.25 6e-42
            2 0x7f7ff000 inf 1
            1 1 snan 0.5
            6e-42 -0 -1.5 0.5
        M#1:
          dtype: HF32
          rows: |
            -1.001 0xc2802000 0xff7ff000 1.0005
            0x39800000 0xb9800000 -3 -0
            -0 6e-42 0 1
            0 -inf 1 -inf
            1 0x7fc01000 1 -2
            0 -0 1 0xff7ff000
    run: |
      BSTART.VEC TFMA, HF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        N#1:
          dtype: HF32
          rows: |
            0x34800000 0x37800000 0x7f7ff000 1.0005
            1 -1.001 0 -0
            0 2e-41 -0 1
            inf -inf nan nan
            nan nan nan -0.5
            1e-41 -0 -2 inf
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1.001 8.01 65504 1.001
            2 -1.001 1.5 -0
            0 6e-8 -6e-8 6e-8
            65504 65504 0 inf
            0xfe01 1 1 3
            2 1 2 inf
        U#1:
          dtype: FP16
          rows: |
            1.001 8.01 2 0x0ffe
            0.5 1 2 1
            1 2 0.25 6e-8
            2 65504 inf 1
            1 1 snan 0.5
            6e-8 -0 -1.5 0.5
        M#1:
          dtype: FP16
          rows: |
            -1.002 -64.125 -65504 1.001
            0x1000 0x9000 -3 -0
            -0 6e-8 0 1
            0 -inf 1 -inf
            1 0x7e01 1 -2
            0 -0 1 -65504
    run: |
      BSTART.VEC TFMA, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        N#1:
          dtype: FP16
          rows: |
            9.5e-7 0x0400 65504 1.001
            1 -1.002 0 -0
            0 2e-7 -0 1
            inf -inf nan nan
            nan nan nan -0.5
            1e-7 -0 -2 inf
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            1.01 8.0625 3.39e38 1.01
            2 -1.01 1.5 -0
            0 9e-41 -9e-41 9e-41
            3.39e38 3.39e38 0 inf
            0xffc1 1 1 3
            2 1 2 inf
        U#1:
          dtype: BF16
          rows: |
            1.01 8.0625 2 0.00388
            0.5 1 2 1
            1 2 0.25 9e-41
            2 3.39e38 inf 1
            1 1 snan 0.5
            9e-41 -0 -1.5 0.5
        M#1:
          dtype: BF16
          rows: |
            0xbf82 -65 0xff7f 1.01
            0x3b80 0xbb80 -3 -0
            -0 9e-41 0 1
            0 -inf 1 -inf
            1 0x7fc1 1 -2
            0 -0 1 0xff7f
    run: |
      BSTART.VEC TFMA, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        N#1:
          dtype: BF16
          rows: |
            6.1e-5 0x3b80 3.39e38 1.01
            1 0xbf82 0 -0
            0 3e-40 -0 1
            inf -inf nan nan
            nan nan nan -0.5
            2e-40 -0 -2 inf
  - name: E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            1.125 9 448 1.125
            2 -1.125 1.5 -0
            0 0x01 0x81 0x01
            448 448 0 0
            0xff 1 1 3
            2 1 2 0
        U#1:
          dtype: E4M3
          rows: |
            1.125 9 2 0x16
            0.5 1 2 1
            1 2 0.25 0x01
            2 448 0 1
            1 1 nan 0.5
            0x01 -0 -1.5 0.5
        M#1:
          dtype: E4M3
          rows: |
            -1.25 -80 -448 1.125
            0.0625 -0.0625 -3 -0
            -0 0x01 0 1
            0 -0 1 -0
            1 nan 1 -2
            0 -0 1 -448
    run: |
      BSTART.VEC TFMA, E4M3
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        N#1:
          dtype: E4M3
          rows: |
            0x08 1 448 1.125
            1 -1.25 0 -0
            0 0x03 -0 1
            nan nan 1 0
            nan nan nan -0.5
            0x02 -0 -2 -448
  - name: E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            1.25 10 57344 1.25
            2 -1.25 1.5 -0
            0 2e-5 -2e-5 2e-5
            57344 57344 0 inf
            0xff 1 1 3
            2 1 2 inf
        U#1:
          dtype: E5M2
          rows: |
            1.25 10 2 0.09375
            0.5 1 2 1
            1 2 0.25 2e-5
            2 57344 inf 1
            1 1 snan 0.5
            2e-5 -0 -1.5 0.5
        M#1:
          dtype: E5M2
          rows: |
            -1.5 -96 -57344 1.25
            0.125 -0.125 -3 -0
            -0 2e-5 0 1
            0 -inf 1 -inf
            1 0x7f 1 -2
            0 -0 1 -57344
    run: |
      BSTART.VEC TFMA, E5M2
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        N#1:
          dtype: E5M2
          rows: |
            0.0625 4 57344 1.25
            1 -1.5 0 -0
            0 5e-5 -0 1
            inf -inf nan nan
            nan nan nan -0.5
            3e-5 -0 -2 inf
- rule: TFMA takes these types
  cases:
  - name: S64 is accepted
    given:
      tiles:
        T#1: {dtype: S64, rows: [14 31]}
        U#1: {dtype: S64, rows: [-30 -39]}
        M#1: {dtype: S64, rows: [-38 20]}
    run: |
      BSTART.VEC TFMA, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S64, rows: [-458 -1189]}
  - name: S32 is accepted
    given:
      tiles:
        T#1: {dtype: S32, rows: [32 -53]}
        U#1: {dtype: S32, rows: [5 -50]}
        M#1: {dtype: S32, rows: [57 50]}
    run: |
      BSTART.VEC TFMA, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, rows: [217 2700]}
  - name: S16 is accepted
    given:
      tiles:
        T#1: {dtype: S16, rows: [-42 -2]}
        U#1: {dtype: S16, rows: [-35 -21]}
        M#1: {dtype: S16, rows: [-52 17]}
    run: |
      BSTART.VEC TFMA, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, rows: [1418 59]}
  - name: S8 is accepted
    given:
      tiles:
        T#1: {dtype: S8, rows: [12 -43]}
        U#1: {dtype: S8, rows: [-28 5]}
        M#1: {dtype: S8, rows: [-2 -24]}
    run: |
      BSTART.VEC TFMA, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S8, rows: [-82 17]}
  - name: U64 is accepted
    given:
      tiles:
        T#1: {dtype: U64, rows: [33 31]}
        U#1: {dtype: U64, rows: [38 32]}
        M#1: {dtype: U64, rows: [39 18]}
    run: |
      BSTART.VEC TFMA, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U64, rows: [1293 1010]}
  - name: U32 is accepted
    given:
      tiles:
        T#1: {dtype: U32, rows: [9 16]}
        U#1: {dtype: U32, rows: [47 45]}
        M#1: {dtype: U32, rows: [26 10]}
    run: |
      BSTART.VEC TFMA, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, rows: [449 730]}
  - name: U16 is accepted
    given:
      tiles:
        T#1: {dtype: U16, rows: [3 37]}
        U#1: {dtype: U16, rows: [5 8]}
        M#1: {dtype: U16, rows: [27 3]}
    run: |
      BSTART.VEC TFMA, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, rows: [42 299]}
  - name: U8 is accepted
    given:
      tiles:
        T#1: {dtype: U8, rows: [25 29]}
        U#1: {dtype: U8, rows: [58 45]}
        M#1: {dtype: U8, rows: [29 51]}
    run: |
      BSTART.VEC TFMA, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U8, rows: [199 76]}
- rule: TFMA takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: E3M2 is refused
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [0.0625]}
        U#1: {dtype: E3M2, rows: [0.0625]}
        M#1: {dtype: E3M2, rows: [0.0625]}
    run: |
      BSTART.VEC TFMA, E3M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: E2M1X2 is refused
    given:
      tiles:
        T#1: {dtype: E2M1X2, rows: [0.5]}
        U#1: {dtype: E2M1X2, rows: [0.5]}
        M#1: {dtype: E2M1X2, rows: [0.5]}
    run: |
      BSTART.VEC TFMA, E2M1X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: S4X2 is refused
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [1]}
        U#1: {dtype: S4X2, rows: [1]}
        M#1: {dtype: S4X2, rows: [1]}
    run: |
      BSTART.VEC TFMA, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
