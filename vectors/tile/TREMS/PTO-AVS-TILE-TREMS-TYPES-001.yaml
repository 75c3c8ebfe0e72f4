id: PTO-AVS-TILE-TREMS-TYPES-001
summary: "TREMS: the types that it takes"
instruction: TREMS
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: FP64, rows: [5 -5 1 -0.5 0x7ff8000000000001 7 -7 0.5 -1.25 -inf]}
run: |
  BSTART.SFU TREMS, FP64
  C.B.DIMI 10, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 16, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: The remainder of the left operand by the right has the sign of the right
  tags: [numeric-profile]
  cases:
  - name: FP64 and 1.5
    given: {a0: 0x3ff8000000000000}
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP64, rows: [0.5 1 1 1 nan 1 0.5 0.5 0.25 nan]}
  - name: FP64 and -2
    given: {a0: 0xc000000000000000}
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP64, rows: [-1 -1 -1 -0.5 nan -1 -1 -1.5 -1.25 nan]}
  - name: FP32 and 1.5
    given:
      a0: 0x792dcb6b3fc00000
      tiles:
        T#1: {dtype: FP32, rows: [5 -5 1 -0.5 0x7fc00001 7 -7 0.5 -1.25 -inf]}
    run: |
      BSTART.SFU TREMS, FP32
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP32, rows: [0.5 1 1 1 nan 1 0.5 0.5 0.25 nan]}
  - name: FP32 and -2
    given:
      a0: 0x4946b3c6c0000000
      tiles:
        T#1: {dtype: FP32, rows: [5 -5 1 -0.5 0x7fc00001 7 -7 0.5 -1.25 -inf]}
    run: |
      BSTART.SFU TREMS, FP32
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP32, rows: [-1 -1 -1 -0.5 nan -1 -1 -1.5 -1.25 nan]}
  - name: TF32 and 1.5
    given:
      a0: 0x6391f7bb3fc00000
      tiles:
        T#1: {dtype: TF32, rows: [5 -5 1 -0.5 0x7fc02000 7 -7 0.5 -1.25 -inf]}
    run: |
      BSTART.SFU TREMS, TF32
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: TF32, rows: [0.5 1 1 1 nan 1 0.5 0.5 0.25 nan]}
  - name: TF32 and -2
    given:
      a0: 0xcfd0fca1c0000000
      tiles:
        T#1: {dtype: TF32, rows: [5 -5 1 -0.5 0x7fc02000 7 -7 0.5 -1.25 -inf]}
    run: |
      BSTART.SFU TREMS, TF32
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: TF32, rows: [-1 -1 -1 -0.5 nan -1 -1 -1.5 -1.25 nan]}
  - name: HF32 and 1.5
    given:
      a0: 0x321d3fb43fc00000
      tiles:
        T#1: {dtype: HF32, rows: [5 -5 1 -0.5 0x7fc01000 7 -7 0.5 -1.25 -inf]}
    run: |
      BSTART.SFU TREMS, HF32
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: HF32, rows: [0.5 1 1 1 nan 1 0.5 0.5 0.25 nan]}
  - name: HF32 and -2
    given:
      a0: 0x173cebadc0000000
      tiles:
        T#1: {dtype: HF32, rows: [5 -5 1 -0.5 0x7fc01000 7 -7 0.5 -1.25 -inf]}
    run: |
      BSTART.SFU TREMS, HF32
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: HF32, rows: [-1 -1 -1 -0.5 nan -1 -1 -1.5 -1.25 nan]}
  - name: FP16 and 1.5
    given:
      a0: 0xdcedc185a15d3e00
      tiles:
        T#1: {dtype: FP16, rows: [5 -5 1 -0.5 0x7e01 7 -7 0.5 -1.25 -inf]}
    run: |
      BSTART.SFU TREMS, FP16
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP16, rows: [0.5 1 1 1 nan 1 0.5 0.5 0.25 nan]}
  - name: FP16 and -2
    given:
      a0: 0x3764257c2de9c000
      tiles:
        T#1: {dtype: FP16, rows: [5 -5 1 -0.5 0x7e01 7 -7 0.5 -1.25 -inf]}
    run: |
      BSTART.SFU TREMS, FP16
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP16, rows: [-1 -1 -1 -0.5 nan -1 -1 -1.5 -1.25 nan]}
  - name: BF16 and 1.5
    given:
      a0: 0x57658e2dd0be3fc0
      tiles:
        T#1: {dtype: BF16, rows: [5 -5 1 -0.5 0x7fc1 7 -7 0.5 -1.25 -inf]}
    run: |
      BSTART.SFU TREMS, BF16
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: BF16, rows: [0.5 1 1 1 nan 1 0.5 0.5 0.25 nan]}
  - name: BF16 and -2
    given:
      a0: 0xbe370d867d91c000
      tiles:
        T#1: {dtype: BF16, rows: [5 -5 1 -0.5 0x7fc1 7 -7 0.5 -1.25 -inf]}
    run: |
      BSTART.SFU TREMS, BF16
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: BF16, rows: [-1 -1 -1 -0.5 nan -1 -1 -1.5 -1.25 nan]}
  - name: E4M3 and 1.5
    given:
      a0: 0x3607bfeabe7a563c
      tiles:
        T#1: {dtype: E4M3, rows: [5 -5 1 -0.5 nan 7 -7 0.5 -1.25 -0]}
    run: |
      BSTART.SFU TREMS, E4M3
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, rows: [0.5 1 1 1 nan 1 0.5 0.5 0.25 0]}
  - name: E4M3 and -2
    given:
      a0: 0xd4b6d801048502c0
      tiles:
        T#1: {dtype: E4M3, rows: [5 -5 1 -0.5 nan 7 -7 0.5 -1.25 -0]}
    run: |
      BSTART.SFU TREMS, E4M3
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, rows: [-1 -1 -1 -0.5 nan -1 -1 -1.5 -1.25 -0]}
  - name: E5M2 and 1.5
    given:
      a0: 0x272726c6cb57963e
      tiles:
        T#1: {dtype: E5M2, rows: [5 -5 1 -0.5 0x7f 7 -7 0.5 -1.25 -inf]}
    run: |
      BSTART.SFU TREMS, E5M2
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: E5M2, rows: [0.5 1 1 1 nan 1 0.5 0.5 0.25 nan]}
  - name: E5M2 and -2
    given:
      a0: 0x4d79aca4d1b389c0
      tiles:
        T#1: {dtype: E5M2, rows: [5 -5 1 -0.5 0x7f 7 -7 0.5 -1.25 -inf]}
    run: |
      BSTART.SFU TREMS, E5M2
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: E5M2, rows: [-1 -1 -1 -0.5 nan -1 -1 -1.5 -1.25 nan]}
- rule: The remainder of the left operand by the right has the sign of the right
  run: |
    BSTART.SFU TREMS, U64
    C.B.DIMI 15, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: U64 and 3
    given:
      a0: 3
      tiles:
        T#1: {dtype: U64, rows: [7 0xfffffffffffffff9 0x8000000000000000 0x6bdda266364c4fc6 8 0xfffffffffffffff8 6 0xfffffffffffffffe 0x7fffffffffffffff 0xffffffffffffffff 0 0x0000000100000000 0x7ffffffffffffffc 0x7ffffffffffffffd 0x7ffffffffffffffe]}
    expect:
      tiles:
        U#1: {dtype: U64, rows: [1 0 2 0 2 2 0 2 1 0 0 1 1 2 0]}
  - name: U64 and -3
    given:
      a0: -3
      tiles:
        T#1: {dtype: U64, rows: [7 0xfffffffffffffff9 0x8000000000000000 0xd3a49cfe947cdf85 8 0xfffffffffffffff8 6 0xfffffffffffffffe 0x7fffffffffffffff 0xffffffffffffffff 0 0x0000000100000000 0x7ffffffffffffffc 0x7ffffffffffffffd 0x7ffffffffffffffe]}
    expect:
      tiles:
        U#1: {dtype: U64, rows: [7 0xfffffffffffffff9 0x8000000000000000 0xd3a49cfe947cdf85 8 0xfffffffffffffff8 6 1 0x7fffffffffffffff 2 0 0x0000000100000000 0x7ffffffffffffffc 0x7ffffffffffffffd 0x7ffffffffffffffe]}
  - name: U32 and 3
    given:
      a0: 0x61dc061a00000003
      tiles:
        T#1: {dtype: U32, rows: [7 0xfffffff9 0x80000000 0x87bc46b5 8 0xfffffff8 6 0xfffffffe 0x7fffffff 0xffffffff 0 65536 0x7ffffffc 0x7ffffffd 0x7ffffffe]}
    run: |
      BSTART.SFU TREMS, U32
      C.B.DIMI 15, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [1 0 2 1 2 2 0 2 1 0 0 1 1 2 0]}
  - name: U32 and -3
    given:
      a0: 0xcb31cf35fffffffd
      tiles:
        T#1: {dtype: U32, rows: [7 0xfffffff9 0x80000000 0xe1cfb217 8 0xfffffff8 6 0xfffffffe 0x7fffffff 0xffffffff 0 65536 0x7ffffffc 0x7ffffffd 0x7ffffffe]}
    run: |
      BSTART.SFU TREMS, U32
      C.B.DIMI 15, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [7 0xfffffff9 0x80000000 0xe1cfb217 8 0xfffffff8 6 1 0x7fffffff 2 0 65536 0x7ffffffc 0x7ffffffd 0x7ffffffe]}
  - name: U16 and 3
    given:
      a0: 0x64129f813cca0003
      tiles:
        T#1: {dtype: U16, rows: [7 65529 32768 12212 8 65528 6 65534 32767 65535 0 256 32764 32765 32766]}
    run: |
      BSTART.SFU TREMS, U16
      C.B.DIMI 15, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [1 0 2*4 0 2 1 0 0 1 1 2 0]}
  - name: U16 and -3
    given:
      a0: 0x901cf865999afffd
      tiles:
        T#1: {dtype: U16, rows: [7 65529 32768 54440 8 65528 6 65534 32767 65535 0 256 32764 32765 32766]}
    run: |
      BSTART.SFU TREMS, U16
      C.B.DIMI 15, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [7 65529 32768 54440 8 65528 6 1 32767 2 0 256 32764 32765 32766]}
  - name: U8 and 3
    given:
      a0: 0x68b831aa0e81dc03
      tiles:
        T#1: {dtype: U8, rows: [7 249 128 211 8 248 6 254 127 255 0 16 124 125 126]}
    run: |
      BSTART.SFU TREMS, U8
      C.B.DIMI 15, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [1 0 2 1 2 2 0 2 1 0 0 1 1 2 0]}
  - name: U8 and -3
    given:
      a0: 0x67be8e7d5bafedfd
      tiles:
        T#1: {dtype: U8, rows: [7 249 128 112 8 248 6 254 127 255 0 16 124 125 126]}
    run: |
      BSTART.SFU TREMS, U8
      C.B.DIMI 15, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [7 249 128 112 8 248 6 1 127 2 0 16 124 125 126]}
- rule: TREMS takes these types
  cases:
  - name: S64 is accepted
    given:
      a0: 49
      tiles:
        T#1: {dtype: S64, rows: [36 -50]}
    run: |
      BSTART.SFU TREMS, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, rows: [36 48]}
  - name: S32 is accepted
    given:
      a0: 0xffffffdf
      tiles:
        T#1: {dtype: S32, rows: [51 -13]}
    run: |
      BSTART.SFU TREMS, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [-15 -13]}
  - name: S16 is accepted
    given:
      a0: 0xffee
      tiles:
        T#1: {dtype: S16, rows: [-18 -41]}
    run: |
      BSTART.SFU TREMS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [0 -5]}
  - name: S8 is accepted
    given:
      a0: 38
      tiles:
        T#1: {dtype: S8, rows: [49 38]}
    run: |
      BSTART.SFU TREMS, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [11 0]}
- rule: TREMS takes no other type
  breaks: type-accepted
  given: {a0: 1}
  expect: {fault: TileLegality}
  cases:
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [2e-7]}
    run: |
      BSTART.SFU TREMS, HiF8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HiF4X2 is refused
    given:
      tiles:
        T#1: {dtype: HiF4X2, rows: [0.25]}
    run: |
      BSTART.SFU TREMS, HiF4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U4X2 is refused
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [1]}
    run: |
      BSTART.SFU TREMS, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
