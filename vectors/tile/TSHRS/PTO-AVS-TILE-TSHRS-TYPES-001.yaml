id: PTO-AVS-TILE-TSHRS-TYPES-001
summary: "TSHRS: the types that it takes"
instruction: TSHRS
origin: avs fill, with the model's results
run: |
  BSTART.VEC TSHRS, U64
  C.B.DIMI 11, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 16, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: The left operand shifts right by the right, modulo the element's width, and a signed one keeps its sign
  cases:
  - name: U64 and W+3
    given:
      a0: 67
      tiles:
        T#1: {dtype: U64, rows: [0xac7f8b381701db59 0x8000000000000009 0xffffffffffffffff 0x7fffffffffffffff 1 0x8000000000000000 0xfffffffffffffffe 0xfffffffffffffff8 0x0000000100000000 6 5]}
    expect:
      tiles:
        U#1: {dtype: U64, rows: [0x158ff16702e03b6b 0x1000000000000001 0x1fffffffffffffff 0x0fffffffffffffff 0 0x1000000000000000 0x1fffffffffffffff 0x1fffffffffffffff 0x0000000020000000 0 0]}
  - name: U64 and -1
    given:
      a0: -1
      tiles:
        T#1: {dtype: U64, rows: [0x0a5525575fae813f 0x8000000000000009 0xffffffffffffffff 0x7fffffffffffffff 1 0x8000000000000000 0xfffffffffffffffe 0xfffffffffffffff8 0x0000000100000000 6 5]}
    expect:
      tiles:
        U#1: {dtype: U64, rows: [0 1 1 0 0 1 1 1 0 0 0]}
  - name: U64 and W
    given:
      a0: 64
      tiles:
        T#1: {dtype: U64, rows: [0xc30b7525924edc39 0x8000000000000009 0xffffffffffffffff 0x7fffffffffffffff 1 0x8000000000000000 0xfffffffffffffffe 0xfffffffffffffff8 0x0000000100000000 6 5]}
    expect:
      tiles:
        U#1: {dtype: U64, rows: [0xc30b7525924edc39 0x8000000000000009 0xffffffffffffffff 0x7fffffffffffffff 1 0x8000000000000000 0xfffffffffffffffe 0xfffffffffffffff8 0x0000000100000000 6 5]}
  - name: U32 and W+3
    given:
      a0: 0x1b6d9bf100000023
      tiles:
        T#1: {dtype: U32, rows: [0x05f55f72 0x80000009 0xffffffff 0x7fffffff 1 0x80000000 0xfffffffe 0xfffffff8 65536 6 5]}
    run: |
      BSTART.VEC TSHRS, U32
      C.B.DIMI 11, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [0x00beabee 0x10000001 0x1fffffff 0x0fffffff 0 0x10000000 0x1fffffff 0x1fffffff 8192 0 0]}
  - name: U32 and -1
    given:
      a0: 0x5a5511b6ffffffff
      tiles:
        T#1: {dtype: U32, rows: [0xe172cbe9 0x80000009 0xffffffff 0x7fffffff 1 0x80000000 0xfffffffe 0xfffffff8 65536 6 5]}
    run: |
      BSTART.VEC TSHRS, U32
      C.B.DIMI 11, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [1 1 1 0 0 1 1 1 0 0 0]}
  - name: U32 and W
    given:
      a0: 0xd1b1062600000020
      tiles:
        T#1: {dtype: U32, rows: [0xa4a2097a 0x80000009 0xffffffff 0x7fffffff 1 0x80000000 0xfffffffe 0xfffffff8 65536 6 5]}
    run: |
      BSTART.VEC TSHRS, U32
      C.B.DIMI 11, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [0xa4a2097a 0x80000009 0xffffffff 0x7fffffff 1 0x80000000 0xfffffffe 0xfffffff8 65536 6 5]}
  - name: U16 and W+3
    given:
      a0: 0xb96e600cdd360013
      tiles:
        T#1: {dtype: U16, rows: [31042 32777 65535 32767 1 32768 65534 65528 256 6 5]}
    run: |
      BSTART.VEC TSHRS, U16
      C.B.DIMI 11, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [3880 4097 8191 4095 0 4096 8191 8191 32 0 0]}
  - name: U16 and -1
    given:
      a0: 0x75890eaef62cffff
      tiles:
        T#1: {dtype: U16, rows: [7786 32777 65535 32767 1 32768 65534 65528 256 6 5]}
    run: |
      BSTART.VEC TSHRS, U16
      C.B.DIMI 11, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [0 1 1 0 0 1 1 1 0 0 0]}
  - name: U16 and W
    given:
      a0: 0x696378a581720010
      tiles:
        T#1: {dtype: U16, rows: [59554 32777 65535 32767 1 32768 65534 65528 256 6 5]}
    run: |
      BSTART.VEC TSHRS, U16
      C.B.DIMI 11, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [59554 32777 65535 32767 1 32768 65534 65528 256 6 5]}
  - name: U8 and W+3
    given:
      a0: 0xdf8fd740eec5de0b
      tiles:
        T#1: {dtype: U8, rows: [252 137 255 127 1 128 254 248 16 6 5]}
    run: |
      BSTART.VEC TSHRS, U8
      C.B.DIMI 11, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [31 17 31 15 0 16 31 31 2 0 0]}
  - name: U8 and -1
    given:
      a0: 0x43a50a7e56f9b4ff
      tiles:
        T#1: {dtype: U8, rows: [100 137 255 127 1 128 254 248 16 6 5]}
    run: |
      BSTART.VEC TSHRS, U8
      C.B.DIMI 11, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [0 1 1 0 0 1 1 1 0 0 0]}
  - name: U8 and W
    given:
      a0: 0x9a22a6b224a97e08
      tiles:
        T#1: {dtype: U8, rows: [103 137 255 127 1 128 254 248 16 6 5]}
    run: |
      BSTART.VEC TSHRS, U8
      C.B.DIMI 11, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [103 137 255 127 1 128 254 248 16 6 5]}
- rule: TSHRS takes these types
  cases:
  - name: S64 is accepted
    given:
      a0: -42
      tiles:
        T#1: {dtype: S64, rows: [17 48]}
    run: |
      BSTART.VEC TSHRS, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, rows: [0 0]}
  - name: S32 is accepted
    given:
      a0: 0xffffffd3
      tiles:
        T#1: {dtype: S32, rows: [-19 7]}
    run: |
      BSTART.VEC TSHRS, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [-1 0]}
  - name: S16 is accepted
    given:
      a0: 0xffd0
      tiles:
        T#1: {dtype: S16, rows: [-49 48]}
    run: |
      BSTART.VEC TSHRS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [-49 48]}
  - name: S8 is accepted
    given:
      a0: 0xf9
      tiles:
        T#1: {dtype: S8, rows: [-54 -10]}
    run: |
      BSTART.VEC TSHRS, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [-27 -5]}
- rule: TSHRS takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: FP64 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: FP64, rows: [5e-324]}
    run: |
      BSTART.VEC TSHRS, FP64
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
      BSTART.VEC TSHRS, FP32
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
      BSTART.VEC TSHRS, TF32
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
      BSTART.VEC TSHRS, HF32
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
      BSTART.VEC TSHRS, FP16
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
      BSTART.VEC TSHRS, BF16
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
      BSTART.VEC TSHRS, E4M3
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
      BSTART.VEC TSHRS, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E8M0 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: E8M0, rows: [1e-38]}
    run: |
      BSTART.VEC TSHRS, E8M0
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E2M1X2 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: E2M1X2, rows: [0.5]}
    run: |
      BSTART.VEC TSHRS, E2M1X2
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
      BSTART.VEC TSHRS, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
