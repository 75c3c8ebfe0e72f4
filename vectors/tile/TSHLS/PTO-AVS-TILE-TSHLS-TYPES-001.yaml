id: PTO-AVS-TILE-TSHLS-TYPES-001
summary: "TSHLS: the types that it takes"
instruction: TSHLS
origin: avs fill, with the model's results
run: |
  BSTART.VEC TSHLS, S64
  C.B.DIMI 11, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 16, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: The left operand shifts left by the right, modulo the element's width
  cases:
  - name: S64 and W+3
    given:
      a0: 67
      tiles:
        T#1: {dtype: S64, rows: [0xc951800cb889d120 0x8000000000000009 -1 0x7fffffffffffffff 1 0x8000000000000000 -2 -8 0x0000000100000000 6 5]}
    expect:
      tiles:
        U#1: {dtype: S64, rows: [0x4a8c0065c44e8900 72 -8 -8 8 0 -16 -64 0x0000000800000000 48 40]}
  - name: S64 and -1
    given:
      a0: -1
      tiles:
        T#1: {dtype: S64, rows: [0xfea076960de5e80e 0x8000000000000009 -1 0x7fffffffffffffff 1 0x8000000000000000 -2 -8 0x0000000100000000 6 5]}
    expect:
      tiles:
        U#1: {dtype: S64, rows: [0 0x8000000000000000*4 0*5 0x8000000000000000]}
  - name: S64 and W
    given:
      a0: 64
      tiles:
        T#1: {dtype: S64, rows: [0xbd944b5433e50613 0x8000000000000009 -1 0x7fffffffffffffff 1 0x8000000000000000 -2 -8 0x0000000100000000 6 5]}
    expect:
      tiles:
        U#1: {dtype: S64, rows: [0xbd944b5433e50613 0x8000000000000009 -1 0x7fffffffffffffff 1 0x8000000000000000 -2 -8 0x0000000100000000 6 5]}
  - name: S32 and W+3
    given:
      a0: 0xc7d079dc00000023
      tiles:
        T#1: {dtype: S32, rows: [0xc5717ded 0x80000009 -1 0x7fffffff 1 0x80000000 -2 -8 65536 6 5]}
    run: |
      BSTART.VEC TSHLS, S32
      C.B.DIMI 11, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [0x2b8bef68 72 -8 -8 8 0 -16 -64 524288 48 40]}
  - name: S32 and -1
    given:
      a0: 0xba3dd65dffffffff
      tiles:
        T#1: {dtype: S32, rows: [0xb57c6f3e 0x80000009 -1 0x7fffffff 1 0x80000000 -2 -8 65536 6 5]}
    run: |
      BSTART.VEC TSHLS, S32
      C.B.DIMI 11, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [0 0x80000000*4 0*5 0x80000000]}
  - name: S32 and W
    given:
      a0: 0xb50f15da00000020
      tiles:
        T#1: {dtype: S32, rows: [0xfc9e0b2f 0x80000009 -1 0x7fffffff 1 0x80000000 -2 -8 65536 6 5]}
    run: |
      BSTART.VEC TSHLS, S32
      C.B.DIMI 11, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [0xfc9e0b2f 0x80000009 -1 0x7fffffff 1 0x80000000 -2 -8 65536 6 5]}
  - name: S16 and W+3
    given:
      a0: 0xc0499de194960013
      tiles:
        T#1: {dtype: S16, rows: [-6962 -32759 -1 32767 1 -32768 -2 -8 256 6 5]}
    run: |
      BSTART.VEC TSHLS, S16
      C.B.DIMI 11, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [9840 72 -8 -8 8 0 -16 -64 2048 48 40]}
  - name: S16 and -1
    given:
      a0: 0xdb4d9a243476ffff
      tiles:
        T#1: {dtype: S16, rows: [-7849 -32759 -1 32767 1 -32768 -2 -8 256 6 5]}
    run: |
      BSTART.VEC TSHLS, S16
      C.B.DIMI 11, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [-32768*5 0*5 -32768]}
  - name: S16 and W
    given:
      a0: 0x44db158cf2a80010
      tiles:
        T#1: {dtype: S16, rows: [6386 -32759 -1 32767 1 -32768 -2 -8 256 6 5]}
    run: |
      BSTART.VEC TSHLS, S16
      C.B.DIMI 11, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [6386 -32759 -1 32767 1 -32768 -2 -8 256 6 5]}
  - name: S8 and W+3
    given:
      a0: 0x2a7e2e910e5f200b
      tiles:
        T#1: {dtype: S8, rows: [-81 -119 -1 127 1 -128 -2 -8 16 6 5]}
    run: |
      BSTART.VEC TSHLS, S8
      C.B.DIMI 11, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [120 72 -8 -8 8 0 -16 -64 -128 48 40]}
  - name: S8 and -1
    given:
      a0: 0xd525005d723cc1ff
      tiles:
        T#1: {dtype: S8, rows: [-122 -119 -1 127 1 -128 -2 -8 16 6 5]}
    run: |
      BSTART.VEC TSHLS, S8
      C.B.DIMI 11, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [0 -128*4 0*5 -128]}
  - name: S8 and W
    given:
      a0: 0xb44264a0612a6908
      tiles:
        T#1: {dtype: S8, rows: [49 -119 -1 127 1 -128 -2 -8 16 6 5]}
    run: |
      BSTART.VEC TSHLS, S8
      C.B.DIMI 11, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [49 -119 -1 127 1 -128 -2 -8 16 6 5]}
- rule: TSHLS takes these types
  cases:
  - name: U64 is accepted
    given:
      a0: 55
      tiles:
        T#1: {dtype: U64, rows: [6 46]}
    run: |
      BSTART.VEC TSHLS, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [0x0300000000000000 0x1700000000000000]}
  - name: U32 is accepted
    given:
      a0: 33
      tiles:
        T#1: {dtype: U32, rows: [12 59]}
    run: |
      BSTART.VEC TSHLS, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [24 118]}
  - name: U16 is accepted
    given:
      a0: 12
      tiles:
        T#1: {dtype: U16, rows: [31 13]}
    run: |
      BSTART.VEC TSHLS, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [61440 53248]}
  - name: U8 is accepted
    given:
      a0: 10
      tiles:
        T#1: {dtype: U8, rows: [2 37]}
    run: |
      BSTART.VEC TSHLS, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [8 148]}
- rule: TSHLS takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: FP64 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: FP64, rows: [5e-324]}
    run: |
      BSTART.VEC TSHLS, FP64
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
      BSTART.VEC TSHLS, FP32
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
      BSTART.VEC TSHLS, TF32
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
      BSTART.VEC TSHLS, HF32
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
      BSTART.VEC TSHLS, FP16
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
      BSTART.VEC TSHLS, BF16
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
      BSTART.VEC TSHLS, E4M3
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
      BSTART.VEC TSHLS, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E2M3 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: E2M3, rows: [0.125]}
    run: |
      BSTART.VEC TSHLS, E2M3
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
      BSTART.VEC TSHLS, HiF4X2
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
      BSTART.VEC TSHLS, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
