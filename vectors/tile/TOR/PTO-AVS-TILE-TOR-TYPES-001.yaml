id: PTO-AVS-TILE-TOR-TYPES-001
summary: "TOR: the types that it takes"
instruction: TOR
origin: avs fill, with the model's results
cases:
- rule: Each bit is the OR of the operands' bits
  cases:
  - name: S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [8, 4]
          rows: |
            0x7fffffffffffffff 0x3dd5df1d4cd9a889 0x8000000000000000 0x7fffffffffffffff
            1 -1 0x00000000ffffffff 0xb2e113f3785f6b78
            3 0x7da52018dbe10de1 0x0000000100000000 -1
            0xe9e92c5004b33862 0x8c24e35cbff00cda -2 0x8000000000000000
            0x00000000ffffffff 1 0 0x5c7ef5e865b47859
        U#1:
          dtype: S64
          shape: [8, 4]
          rows: |
            0x7fffffffffffffff 0xb83752533b57285f -1 -1
            0x7fffffffffffffff 0x8000000100000005 0x0000000100000001 0xb83752533b57285f
            0x0000000100000001 0xb83752533b57285f 0x0000000100000001 -1
            0xb83752533b57285f 0x0000000100000001 0x7fffffffffffffff 0x8000000100000005
            0x7fffffffffffffff -1 0x8000000100000005 0x8000000100000005
    run: |
      BSTART.VEC TOR, S64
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
            0x7fffffffffffffff 0xbdf7df5f7fdfa8df -1 -1
            0x7fffffffffffffff -1 0x00000001ffffffff 0xbaf753f37b5f6b7f
            0x0000000100000003 0xfdb7725bfbf72dff 0x0000000100000001 -1
            0xf9ff7e533ff7387f 0x8c24e35dbff00cdb -1 0x8000000100000005
            0x7fffffffffffffff -1 0x8000000100000005 0xdc7ef5e965b4785d
  - name: S32
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            65536 0x80000000 0 0x6e46a5d0
            1 0xf7714ff8 65535 0x7fffffff
            3 -1 0xe8514108 -2
            0x7c371415 0xecc68992 0xc29a0538 1
            -1 0x7fffffff 65535 0x80000000
        U#1:
          dtype: S32
          rows: |
            65537 0x80010005 0x80010005 65537
            0x7fffffff 0x80010005 0x7fffffff 0x7fffffff
            65537 -1 0x5e92b08b 0x7fffffff
            0x5e92b08b 0x5e92b08b 0x5e92b08b -1
            0x80010005 -1 65537 -1
    run: |
      BSTART.VEC TOR, S32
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
            65537 0x80010005 0x80010005 0x6e47a5d1
            0x7fffffff 0xf7714ffd 0x7fffffff 0x7fffffff
            65539 -1 0xfed3f18b -1
            0x7eb7b49f 0xfed6b99b 0xde9ab5bb -1
            -1 -1 131071 -1
  - name: S16
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            255 255 -23716 256
            252 -32768 -32768 2175
            -29457 21001 1 32767
            0 -1 32767 -2
            3 -23580 1 -1
        U#1:
          dtype: S16
          rows: |
            257 32767 -23150 257
            257 -1 -32507 -32507
            -23150 -23150 32767 -1
            -32507 -32507 32767 32767
            257 -23150 -1 -1
    run: |
      BSTART.VEC TOR, S16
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
            511 32767 -22562 257
            509 -1 -32507 -30337
            -20993 -2149 32767 -1
            -32507 -1 32767 -1
            259 -22538 -1 -1
  - name: S8
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -128 32 127 1
            -1 127 119 14
            3 8 8 113
            16 1 0 15
            -2 15 -1 -128
        U#1:
          dtype: S8
          rows: |
            -1 84 -1 127
            -107 127 17 84
            17 84 -107 84
            17 -1 -107 17
            127 127 -1 -107
    run: |
      BSTART.VEC TOR, S8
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
            -1 116 -1 127
            -1 127 119 94
            19 92 -99 117
            17 -1 -107 31
            -1 127 -1 -107
- rule: TOR takes these types
  cases:
  - name: U64 is accepted
    given:
      tiles:
        T#1: {dtype: U64, rows: [30 3]}
        U#1: {dtype: U64, rows: [42 36]}
    run: |
      BSTART.VEC TOR, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [62 39]}
  - name: U32 is accepted
    given:
      tiles:
        T#1: {dtype: U32, rows: [10 39]}
        U#1: {dtype: U32, rows: [3 24]}
    run: |
      BSTART.VEC TOR, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [11 63]}
  - name: U16 is accepted
    given:
      tiles:
        T#1: {dtype: U16, rows: [44 2]}
        U#1: {dtype: U16, rows: [57 22]}
    run: |
      BSTART.VEC TOR, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [61 22]}
  - name: U8 is accepted
    given:
      tiles:
        T#1: {dtype: U8, rows: [56 33]}
        U#1: {dtype: U8, rows: [59 6]}
    run: |
      BSTART.VEC TOR, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [59 39]}
- rule: TOR takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: FP64 is refused
    given:
      tiles:
        T#1: {dtype: FP64, rows: [5e-324]}
        U#1: {dtype: FP64, rows: [5e-324]}
    run: |
      BSTART.VEC TOR, FP64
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
      BSTART.VEC TOR, FP32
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
      BSTART.VEC TOR, TF32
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
      BSTART.VEC TOR, HF32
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
      BSTART.VEC TOR, FP16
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
      BSTART.VEC TOR, BF16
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
      BSTART.VEC TOR, E4M3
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
      BSTART.VEC TOR, E5M2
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
      BSTART.VEC TOR, HiF8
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
      BSTART.VEC TOR, E2M1X2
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
      BSTART.VEC TOR, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
