id: PTO-AVS-TILE-TXORS-TYPES-001
summary: "TXORS: the types that it takes"
instruction: TXORS
origin: avs fill, with the model's results
run: |
  BSTART.VEC TXORS, S64
  C.B.DIMI 10, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 16, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: Each bit is the XOR of the operands' bits
  cases:
  - name: S64 and top+half+5
    given:
      a0: 0x8000000100000005
      tiles:
        T#1: {dtype: S64, rows: [0x09d28d9ccc776ca8 0x8000000000000000 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff 0x0000000100000000 3]}
    expect:
      tiles:
        U#1: {dtype: S64, rows: [0x89d28d9dcc776cad 0x0000000100000005 0x8000000100000005 0x7ffffffefffffffa 0x8000000100000004 0xfffffffefffffffa 0x7ffffffefffffffb 0x80000001fffffffa 0x8000000000000005 0x8000000100000006]}
  - name: S64 and top-1
    given:
      a0: 0x7fffffffffffffff
      tiles:
        T#1: {dtype: S64, rows: [0xca3c3ea9377f13d7 0x8000000000000000 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff 0x0000000100000000 3]}
    expect:
      tiles:
        U#1: {dtype: S64, rows: [0xb5c3c156c880ec28 -1 0x7fffffffffffffff 0x8000000000000000 0x7ffffffffffffffe 0 0x8000000000000001 0x7fffffff00000000 0x7ffffffeffffffff 0x7ffffffffffffffc]}
  - name: S32 and top+half+5
    given:
      a0: 0x29ec34a80010005
      tiles:
        T#1: {dtype: S32, rows: [0xe698c367 0x80000000 0 -1 1 0x7fffffff -2 65535 65536 3]}
    run: |
      BSTART.VEC TXORS, S32
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [0x6699c362 65541 0x80010005 0x7ffefffa 0x80010004 -65542 0x7ffefffb 0x8001fffa 0x80000005 0x80010006]}
  - name: S32 and top-1
    given:
      a0: 0xe7ef237e7fffffff
      tiles:
        T#1: {dtype: S32, rows: [0xbfafaca8 0x80000000 0 -1 1 0x7fffffff -2 65535 65536 3]}
    run: |
      BSTART.VEC TXORS, S32
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [0xc0505357 -1 0x7fffffff 0x80000000 0x7ffffffe 0 0x80000001 0x7fff0000 0x7ffeffff 0x7ffffffc]}
  - name: S16 and top+half+5
    given:
      a0: 0xf7310ea96cfd8105
      tiles:
        T#1: {dtype: S16, rows: [22121 -32768 0 -1 1 32767 -2 255 256 3]}
    run: |
      BSTART.VEC TXORS, S16
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [-10388 261 -32507 32506 -32508 -262 32507 -32262 -32763 -32506]}
  - name: S16 and top-1
    given:
      a0: 0x43a0367c99f7fff
      tiles:
        T#1: {dtype: S16, rows: [-27725 -32768 0 -1 1 32767 -2 255 256 3]}
    run: |
      BSTART.VEC TXORS, S16
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [-5044 -1 32767 -32768 32766 0 -32767 32512 32511 32764]}
  - name: S8 and top+half+5
    given:
      a0: 0xde026fef07072195
      tiles:
        T#1: {dtype: S8, rows: [-17 -128 0 -1 1 127 -2 15 16 3]}
    run: |
      BSTART.VEC TXORS, S8
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [122 21 -107 106 -108 -22 107 -102 -123 -106]}
  - name: S8 and top-1
    given:
      a0: 0x543dd704acab8c7f
      tiles:
        T#1: {dtype: S8, rows: [-109 -128 0 -1 1 127 -2 15 16 3]}
    run: |
      BSTART.VEC TXORS, S8
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [-20 -1 127 -128 126 0 -127 112 111 124]}
- rule: TXORS takes these types
  cases:
  - name: U64 is accepted
    given:
      a0: 16
      tiles:
        T#1: {dtype: U64, rows: [6 27]}
    run: |
      BSTART.VEC TXORS, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [22 11]}
  - name: U32 is accepted
    given:
      a0: 11
      tiles:
        T#1: {dtype: U32, rows: [49 19]}
    run: |
      BSTART.VEC TXORS, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [58 24]}
  - name: U16 is accepted
    given:
      a0: 28
      tiles:
        T#1: {dtype: U16, rows: [35 33]}
    run: |
      BSTART.VEC TXORS, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [63 61]}
  - name: U8 is accepted
    given:
      a0: 55
      tiles:
        T#1: {dtype: U8, rows: [19 38]}
    run: |
      BSTART.VEC TXORS, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [36 17]}
- rule: TXORS takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: FP64 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: FP64, rows: [5e-324]}
    run: |
      BSTART.VEC TXORS, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: FP32 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: FP32, rows: [1e-45]}
    run: |
      BSTART.VEC TXORS, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: TF32 is refused
    given:
      a0: 0x2000
      tiles:
        T#1: {dtype: TF32, rows: [1e-41]}
    run: |
      BSTART.VEC TXORS, TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HF32 is refused
    given:
      a0: 0x1000
      tiles:
        T#1: {dtype: HF32, rows: [6e-42]}
    run: |
      BSTART.VEC TXORS, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: FP16 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: FP16, rows: [6e-8]}
    run: |
      BSTART.VEC TXORS, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: BF16 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: BF16, rows: [9e-41]}
    run: |
      BSTART.VEC TXORS, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E4M3 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: E4M3, rows: [0x01]}
    run: |
      BSTART.VEC TXORS, E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E5M2 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: E5M2, rows: [2e-5]}
    run: |
      BSTART.VEC TXORS, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HiF8 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: HiF8, rows: [2e-7]}
    run: |
      BSTART.VEC TXORS, HiF8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HiF4X2 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: HiF4X2, rows: [0.25]}
    run: |
      BSTART.VEC TXORS, HiF4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U4X2 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: U4X2, rows: [1]}
    run: |
      BSTART.VEC TXORS, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
