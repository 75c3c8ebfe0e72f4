id: PTO-AVS-BLOCK-B-FPATR-DECODE-001
summary: The fixed bits and the fields of B.FPATR
instruction: B.FPATR
origin: avs fill, with the model's results
given:
  tiles:
    U#1:
      dtype: S32
      shape: [16, 2]
      layout: CUBE_M16
      rows: |
        -6 2
        4 -2
    M#1:
      dtype: S8
      shape: [16, 8]
      layout: CUBE_M16
      rows: |
        1
        1
    N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0]}
cases:
- rule: Each bit of each field is read from its own place
  given:
    tiles:
      U#1:
        dtype: FP32
        shape: [16, 2]
        layout: CUBE_M16
        rows: |
          -6 2
          4 -2
      N#1: none
  cases:
  - name: pattern 1
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            3
            5
        U#1:
          dtype: S32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            -6 2
            4 -2
        U#2: {dtype: U64, rows: [0x000000003f800000 0x000000003f800000]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0]}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VQS322BF16_PRE, ReLU, Group128, RowMax, GroupMax, RowMaxInit
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, ->M<128B>
      B.IOT mask=1111, ->N<128B>
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#2:
          dtype: S32
          rows: |
            2
            4
        M#2:
          dtype: BF16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0 2
            4 0
        N#2:
          dtype: S32
          rows: |
            3
            5
  - name: pattern 2
    given:
      a0: 0x1f800
      tiles:
        M#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f800000]}
        S1: {dtype: FP16, rows: [-1 -1], initialized: 1111, published: true}
        S2: {dtype: FP16, rows: [0 0], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VQF322HIF8_PRE, LReLU, Group8, GroupMax, TransA
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOR a0
      B.IOT U#1, M#1, mask=1111, ->N<128B>
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            2
            4
        N#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -3 2
            4 -1
  - name: pattern 3
    given:
      a0: 0x3f800000
      tiles:
        M#1:
          dtype: FP32
          rows: |
            3
            5
        S1:
          dtype: FP16
          initialized: 1111
          published: true
          rows: |
            -1
            -1
        S2:
          dtype: FP16
          initialized: 1111
          published: true
          rows: |
            0
            0
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322F32_PRE, ReLU, Group48, RowMax, GroupMax, RowMaxInit, TransB
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOR a0
      B.IOT U#1, M#1, mask=1111, ->N<128B>
      B.IOT mask=1111, ->T<128B>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            3
            5
        U#2:
          dtype: FP32
          rows: |
            2
            4
        N#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            0 2
            4 0
  - name: pattern 4
    given:
      a0: 0x3f800000
      tiles:
        M#1: {dtype: U64, rows: [129024 129024]}
        S1: {dtype: FP16, rows: [-1 -1], initialized: 1111, published: true}
        S2:
          dtype: FP16
          initialized: 1111
          published: true
          rows: |
            0
            0
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322BF16_PRE, PReLU, Group80, GroupMax, MaxAbs, TransA, TransB
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOR a0
      B.IOT U#1, M#1, mask=1111, ->N<128B>
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            6
            4
        N#1:
          dtype: BF16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -3 2
            4 -1
  - name: pattern 5
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f800000]}
        M#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -1
            -1
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0]}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VQF322HIF8_PRE, Group80, RowMax, GroupMax, MaxAbs
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, ->M<128B>
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -6 2
            4 -2
        M#2:
          dtype: FP32
          rows: |
            6
            4
        N#2:
          dtype: FP32
          rows: |
            6
            4
  - name: pattern 6
    given:
      a0: 0x3f800000
      tiles:
        U#1:
          dtype: S32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            -6 2
            4 -2
        M#1:
          dtype: S32
          rows: |
            3
            5
        N#1: {dtype: U64, rows: [129024 129024]}
        S1: {dtype: S8, rows: [1 1], initialized: 1111, published: true}
        S2:
          dtype: S8
          initialized: 1111
          published: true
          rows: |
            0
            0
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR DEQF16, PReLU, Group8, RowMax, GroupMax, RowMaxInit, MaxAbs, TransA, TransB
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<128B>
      B.IOT mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -3 2
            4 -1
        U#2:
          dtype: S32
          rows: |
            6
            5
        M#2:
          dtype: S32
          rows: |
            6
            4
  - name: pattern 7
    given:
      a0: 0x3f800000
      tiles:
        U#1:
          dtype: S32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            -6 2
            4 -2
        S1: {dtype: S8, rows: [1 1], initialized: 1111, published: true}
        S2:
          dtype: S8
          initialized: 1111
          published: true
          rows: |
            0
            0
        M#1: none
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR REQ4, ReLU, TransA, TransB
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOR a0
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S4X2
          shape: [16, 16]
          layout: CUBE_M16
          rows: |
            0 2
            4 0
  - name: pattern 8
    given:
      a0: 0x3f800000
      tiles:
        S1: {dtype: FP16, rows: [-1 -1], initialized: 1111, published: true}
        S2: {dtype: FP16, rows: [0 0], initialized: 1111, published: true}
        M#1: none
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322FP8_PRE, Group16, RowMax, GroupMax, MaxAbs, TransA
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOR a0
      B.IOT U#1, mask=1111, ->M<128B>
      B.IOT mask=1111, ->N<128B>
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            6
            4
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -6 2
            4 -2
        N#1:
          dtype: FP32
          rows: |
            6
            4
  - name: pattern 9
    given:
      a0: 0x3f800000
      tiles:
        T#1: {dtype: U64, rows: [129024 129024]}
        M#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -1
            -1
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0]}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322B8_PRE, PReLU, Group112, RowMax, GroupMax, MaxAbs
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, ->M<128B>
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -3 2
            4 -1
        M#2:
          dtype: FP32
          rows: |
            6
            4
        N#2:
          dtype: FP32
          rows: |
            6
            4
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0x00002027
  - name: bit 4
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0x00002033
  - name: bit 5
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0x00002003
  - name: bit 6
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0x00002063
  - name: bit 9
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0x00002223
  - name: bit 10
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0x00002423
  - name: bit 11
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0x00002823
  - name: bit 12
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0x00003023
  - name: bit 14
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0x00006023
- rule: A reserved code is illegal
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction}
  cases:
  - name: PreQuantMode 6
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0x18002023
  - name: PreQuantMode 7
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0x1c002023
  - name: PreQuantMode 8
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0x20002023
  - name: PreQuantMode 9
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0x24002023
  - name: PreQuantMode 10
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0x28002023
  - name: PreQuantMode 11
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0x2c002023
  - name: PreQuantMode 14
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0x38002023
  - name: PreQuantMode 15
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0x3c002023
  - name: PreQuantMode 21
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0x54002023
  - name: PreQuantMode 22
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0x58002023
  - name: PreQuantMode 29
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0x74002023
  - name: PreQuantMode 30
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0x78002023
  - name: PreQuantMode 31
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0x7c002023
  - name: PreQuantMode 40
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0xa0002023
  - name: PreQuantMode 41
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0xa4002023
  - name: PreQuantMode 42
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0xa8002023
  - name: PreQuantMode 43
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0xac002023
  - name: PreQuantMode 44
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0xb0002023
  - name: PreQuantMode 45
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0xb4002023
  - name: PreQuantMode 46
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0xb8002023
  - name: PreQuantMode 47
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0xbc002023
  - name: PreQuantMode 48
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0xc0002023
  - name: PreQuantMode 49
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0xc4002023
  - name: PreQuantMode 50
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0xc8002023
  - name: PreQuantMode 51
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0xcc002023
  - name: PreQuantMode 52
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0xd0002023
  - name: PreQuantMode 53
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0xd4002023
  - name: PreQuantMode 54
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0xd8002023
  - name: PreQuantMode 55
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0xdc002023
  - name: PreQuantMode 56
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0xe0002023
  - name: PreQuantMode 57
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0xe4002023
  - name: PreQuantMode 58
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0xe8002023
  - name: PreQuantMode 59
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0xec002023
  - name: PreQuantMode 60
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0xf0002023
  - name: PreQuantMode 61
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0xf4002023
  - name: PreQuantMode 62
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0xf8002023
  - name: PreQuantMode 63
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0xfc002023
  - name: ReluMode 4
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0x02002023
  - name: ReluMode 5
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0x02802023
  - name: ReluMode 6
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0x03002023
  - name: ReluMode 7
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0x03802023
  - name: GroupNCode 10
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0x00502023
  - name: GroupNCode 11
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0x00582023
  - name: GroupNCode 12
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0x00602023
  - name: GroupNCode 13
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0x00682023
  - name: GroupNCode 14
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0x00702023
  - name: GroupNCode 15
    run: BSTART.TMATMUL.ACC S8; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 1, ->LB2; 0x00782023
