id: PTO-AVS-TILE-TXOR-TYPES-001
summary: "TXOR: the types that it takes"
instruction: TXOR
origin: avs fill, with the model's results
cases:
- rule: Each bit is the XOR of the operands' bits
  cases:
  - name: S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [8, 4]
          rows: |
            0x7fffffffffffffff -1 0xb433fa75891416ab 0x4623d27d7cd857a5
            0xf18c9257ef4342b0 0xa889aee510a29ccc 1 -1
            0x0000000100000000 0x7fffffffffffffff 0 1
            3 0x00000000ffffffff 0x89599173b06f1615 0x8000000000000000
            0x8000000000000000 -2 0x46e2f06b24c66eeb 0x00000000ffffffff
        U#1:
          dtype: S64
          shape: [8, 4]
          rows: |
            -1 0x8000000100000005 0xfad1a21d164ae0dd 0x0000000100000001
            0xfad1a21d164ae0dd 0xfad1a21d164ae0dd -1 -1
            0x0000000100000001 0x7fffffffffffffff 0x8000000100000005 0x7fffffffffffffff
            0x0000000100000001 0x0000000100000001 0xfad1a21d164ae0dd 0x8000000100000005
            -1 0x7fffffffffffffff 0x8000000100000005 0x7fffffffffffffff
    run: |
      BSTART.VEC TXOR, S64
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
            0x8000000000000000 0x7ffffffefffffffa 0x4ee258689f5ef676 0x4623d27c7cd857a4
            0x0b5d304af909a26d 0x52580cf806e87c11 -2 0
            1 0 0x8000000100000005 0x7ffffffffffffffe
            0x0000000100000002 0x00000001fffffffe 0x7388336ea625f6c8 0x0000000100000005
            0x7fffffffffffffff 0x8000000000000001 0xc6e2f06a24c66eee 0x7fffffff00000000
  - name: S32
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            65535 0x7fffffff 0x80000000 0xb646d616
            65535 65536 0x7fffffff 0xa785ff41
            0xb0a4cc03 1 0x21935688 1
            0x80000000 -2 -1 0
            0xff1ce840 3 -1 0x04df7909
        U#1:
          dtype: S32
          rows: |
            65537 0x7fffffff -1 0xfc86eb13
            0x7fffffff 65537 -1 0x80010005
            65537 -1 0xfc86eb13 0x7fffffff
            0x80010005 0x7fffffff 0x80010005 0x80010005
            0xfc86eb13 65537 -1 0xfc86eb13
    run: |
      BSTART.VEC TXOR, S32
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
            131070 0 0x7fffffff 0x4ac03d05
            0x7fff0000 1 0x80000000 0x2784ff44
            0xb0a5cc02 -2 0xdd15bd9b 0x7ffffffe
            65541 0x80000001 0x7ffefffa 0x80010005
            0x039a0353 65538 0 0xf859921a
  - name: S16
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            0 14212 15888 32767
            -8090 -2 32767 1
            -32768 255 3 -32768
            -1 -1 -12766 255
            26139 256 -29404 1
        U#1:
          dtype: S16
          rows: |
            -32507 257 -3448 32767
            -3448 32767 -1 32767
            -1 32767 257 -32507
            -1 -32507 -3448 257
            -3448 257 -32507 -1
    run: |
      BSTART.VEC TXOR, S16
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
            -32507 13957 -13160 0
            4846 -32767 -32768 32766
            32767 32512 258 261
            0 32506 15530 510
            -27501 1 3105 -2
  - name: S8
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -81 -128 127 1
            -1 -128 16 -39
            -26 15 15 -89
            3 -1 -33 127
            0 -115 1 -2
        U#1:
          dtype: S8
          rows: |
            -85 -1 -1 127
            -107 -107 17 -85
            -107 127 17 -85
            17 -1 17 127
            -107 -85 -1 127
    run: |
      BSTART.VEC TXOR, S8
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
            4 127 -128 126
            106 21 1 114
            115 112 30 12
            18 0 -50 0
            -107 38 -2 -127
- rule: TXOR takes these types
  cases:
  - name: U64 is accepted
    given:
      tiles:
        T#1: {dtype: U64, rows: [42 3]}
        U#1: {dtype: U64, rows: [9 31]}
    run: |
      BSTART.VEC TXOR, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [35 28]}
  - name: U32 is accepted
    given:
      tiles:
        T#1: {dtype: U32, rows: [31 48]}
        U#1: {dtype: U32, rows: [4 22]}
    run: |
      BSTART.VEC TXOR, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [27 38]}
  - name: U16 is accepted
    given:
      tiles:
        T#1: {dtype: U16, rows: [24 53]}
        U#1: {dtype: U16, rows: [9 40]}
    run: |
      BSTART.VEC TXOR, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [17 29]}
  - name: U8 is accepted
    given:
      tiles:
        T#1: {dtype: U8, rows: [54 8]}
        U#1: {dtype: U8, rows: [11 7]}
    run: |
      BSTART.VEC TXOR, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [61 15]}
- rule: TXOR takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: FP64 is refused
    given:
      tiles:
        T#1: {dtype: FP64, rows: [5e-324]}
        U#1: {dtype: FP64, rows: [5e-324]}
    run: |
      BSTART.VEC TXOR, FP64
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
      BSTART.VEC TXOR, FP32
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
      BSTART.VEC TXOR, TF32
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
      BSTART.VEC TXOR, HF32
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
      BSTART.VEC TXOR, FP16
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
      BSTART.VEC TXOR, BF16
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
      BSTART.VEC TXOR, E4M3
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
      BSTART.VEC TXOR, E5M2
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
      BSTART.VEC TXOR, HiF8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E2M1X2 is refused
    given:
      tiles:
        T#1: {dtype: E2M1X2, rows: [0.5]}
        U#1: {dtype: E2M1X2, rows: [0.5]}
    run: |
      BSTART.VEC TXOR, E2M1X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: U4X2 is refused
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [1]}
        U#1: {dtype: U4X2, rows: [1]}
    run: |
      BSTART.VEC TXOR, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
