id: PTO-AVS-TILE-TAND-TYPES-001
summary: "TAND: the types that it takes"
instruction: TAND
origin: avs fill, with the model's results
cases:
- rule: Each bit is the AND of the operands' bits
  cases:
  - name: S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [8, 4]
          rows: |
            0x00000000ffffffff 0x307a52ecb1b24560 0x7fffffffffffffff 0x7400109047f8381c
            1 0x8000000000000000 0x8000000000000000 0xb81c8382ec31a6eb
            1 0x9a12d3a64301f6d6 0 -2
            0x7fffffffffffffff 0x00000000ffffffff 3 0x1df22e695b7d226f
            -1 0x95ba40d92a3d276c 0x0000000100000000 -1
        U#1:
          dtype: S64
          shape: [8, 4]
          rows: |
            0x0000000100000001 0xf011d19cfac248ba 0x7fffffffffffffff 0x0000000100000001
            -1 -1 0x8000000100000005 0xf011d19cfac248ba
            0x7fffffffffffffff 0xf011d19cfac248ba 0x8000000100000005 0x7fffffffffffffff
            -1 0x7fffffffffffffff 0x0000000100000001 0xf011d19cfac248ba
            -1 0x8000000100000005 0x0000000100000001 0x8000000100000005
    run: |
      BSTART.VEC TAND, S64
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
            1 0x3010508cb0824020 0x7fffffffffffffff 0
            1 0x8000000000000000 0x8000000000000000 0xb0108180e80000aa
            1 0x9010d18442004092 0 0x7ffffffffffffffe
            0x7fffffffffffffff 0x00000000ffffffff 1 0x101000085a40002a
            -1 0x8000000100000004 0x0000000100000000 0x8000000100000005
  - name: S32
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            0xce28e32e 65536 1 0xdc2b98d5
            0x7fffffff 0x62abafa0 3 0
            0xcf180f25 -2 0x0b8e8812 1
            0x07ad91a1 -1 65535 0x7fffffff
            65535 -1 0x80000000 0x80000000
        U#1:
          dtype: S32
          rows: |
            0xe47cf006 65537 0x7fffffff 0x80010005
            -1 0xe47cf006 65537 0x80010005
            65537 0x7fffffff 0xe47cf006 -1
            0xe47cf006 -1 65537 0x7fffffff
            0x7fffffff 0x80010005 -1 0x80010005
    run: |
      BSTART.VEC TAND, S32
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
            0xc428e006 65536 1 0x80010005
            0x7fffffff 0x6028a000 1 0
            1 0x7ffffffe 819202 1
            0x042c9000 -1 1 0x7fffffff
            65535 0x80010005 0x80000000 0x80000000
  - name: S16
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -6256 -1902 -32768 -2
            -32768 -8149 12124 32767
            0 -3492 3 1
            255 -1 1 25786
            32767 255 -1 256
        U#1:
          dtype: S16
          rows: |
            257 3718 -1 32767
            -32507 3718 3718 -1
            -32507 3718 257 32767
            257 -32507 -1 -32507
            32767 32767 -1 257
    run: |
      BSTART.VEC TAND, S16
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
            256 2178 -32768 32766
            -32768 2 3588 32767
            0 516 1 1
            1 -32507 1 0
            32767 255 -1 256
  - name: S8
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            0 33 127 -128
            -2 -1 1 4
            1 82 -128 16
            127 77 15 -55
            3 -1 15 -26
        U#1:
          dtype: S8
          rows: |
            -107 -93 -1 -1
            127 -107 127 -93
            -1 -93 -107 17
            127 -93 127 17
            17 -1 17 -107
    run: |
      BSTART.VEC TAND, S8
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
            0 33 127 -128
            126 -107 1 0
            1 2 -128 16
            127 1 15 1
            1 -1 1 -124
- rule: TAND takes these types
  cases:
  - name: U64 is accepted
    given:
      tiles:
        T#1: {dtype: U64, rows: [2 3]}
        U#1: {dtype: U64, rows: [44 42]}
    run: |
      BSTART.VEC TAND, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [0 2]}
  - name: U32 is accepted
    given:
      tiles:
        T#1: {dtype: U32, rows: [32 8]}
        U#1: {dtype: U32, rows: [42 54]}
    run: |
      BSTART.VEC TAND, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [32 0]}
  - name: U16 is accepted
    given:
      tiles:
        T#1: {dtype: U16, rows: [33 51]}
        U#1: {dtype: U16, rows: [33 45]}
    run: |
      BSTART.VEC TAND, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [33 33]}
  - name: U8 is accepted
    given:
      tiles:
        T#1: {dtype: U8, rows: [30 17]}
        U#1: {dtype: U8, rows: [37 41]}
    run: |
      BSTART.VEC TAND, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [4 1]}
- rule: TAND takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: FP64 is refused
    given:
      tiles:
        T#1: {dtype: FP64, rows: [5e-324]}
        U#1: {dtype: FP64, rows: [5e-324]}
    run: |
      BSTART.VEC TAND, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: FP32 is refused
    given:
      tiles:
        T#1: {dtype: FP32, rows: [1e-45]}
        U#1: {dtype: FP32, rows: [1e-45]}
    run: |
      BSTART.VEC TAND, FP32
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
      BSTART.VEC TAND, TF32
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
      BSTART.VEC TAND, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: FP16 is refused
    given:
      tiles:
        T#1: {dtype: FP16, rows: [6e-8]}
        U#1: {dtype: FP16, rows: [6e-8]}
    run: |
      BSTART.VEC TAND, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: BF16 is refused
    given:
      tiles:
        T#1: {dtype: BF16, rows: [9e-41]}
        U#1: {dtype: BF16, rows: [9e-41]}
    run: |
      BSTART.VEC TAND, BF16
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
      BSTART.VEC TAND, E4M3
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
      BSTART.VEC TAND, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E8M0 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [1e-38]}
        U#1: {dtype: E8M0, rows: [1e-38]}
    run: |
      BSTART.VEC TAND, E8M0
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
      BSTART.VEC TAND, HiF4X2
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
      BSTART.VEC TAND, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
