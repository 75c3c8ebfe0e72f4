id: AVS-BLOCK-B-FPATR-PARAMETERS-001
summary: Which parameter words and tiles are legal
instruction: B.FPATR
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [5 6]}
    M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
    N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0]}
run: |
  BSTART.TMATMUL S8
  C.B.DIMI 1, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 1, ->LB2
  B.FPATR VDEQF16, PReLU, RowMax, RowMaxInit
  B.IOT U#1, M#1, mask=1111
  B.IOT N#1, T#1, mask=1111
  B.IOT U#2, mask=1111, ->M<128B>
  B.IOT mask=1111, <last>, ->N<128B>
  BSTOP
cases:
- rule: A parameter word sets only its mode's fields
  breaks: parameter-reserved-zero
  run: |
    BSTART.TMATMUL.ACC S8
    C.B.DIMI 1, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR REQ4
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: REQ4 with bit 12
    given: {a0: 0x3f801000}
  - name: REQ4 with bit 32
    given: {a0: 0x13f800000}
  - name: REQ4 with bit 36
    given: {a0: 0x103f800000}
  - name: REQ4 with bit 42
    given: {a0: 0x4003f800000}
  - name: REQ4 with bit 63
    given: {a0: 0x800000003f800000}
  - name: REQ8 with bit 12
    given: {a0: 0x3f801000}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR REQ8
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: REQ8 with bit 32
    given: {a0: 0x13f800000}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR REQ8
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: REQ8 with bit 36
    given: {a0: 0x103f800000}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR REQ8
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: REQ8 with bit 46
    given: {a0: 0x40003f800000}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR REQ8
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: REQ8 with bit 63
    given: {a0: 0x800000003f800000}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR REQ8
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: DEQS16 with bit 12
    given: {a0: 0x3f801000}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR DEQS16
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: DEQS16 with bit 32
    given: {a0: 0x13f800000}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR DEQS16
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: DEQS16 with bit 36
    given: {a0: 0x103f800000}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR DEQS16
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: DEQS16 with bit 54
    given: {a0: 0x4000003f800000}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR DEQS16
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: DEQS16 with bit 63
    given: {a0: 0x800000003f800000}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR DEQS16
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: DEQF16 with bit 12
    given: {a0: 0x3f801000}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR DEQF16
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: DEQF16 with bit 32
    given: {a0: 0x13f800000}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR DEQF16
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: DEQF16 with bit 63
    given: {a0: 0x800000003f800000}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR DEQF16
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: SHIFTS322S16 with bit 31
    given: {a0: 0x80000000}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR SHIFTS322S16
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: SHIFTS322S16 with bit 36
    given: {a0: 0x1000000000}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR SHIFTS322S16
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: SHIFTS322S16 with bit 63
    given: {a0: 0x8000000000000000}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR SHIFTS322S16
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: VREQ8 with bit 12
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f801000]}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VREQ8
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: VREQ8 with bit 32
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000013f800000]}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VREQ8
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: VREQ8 with bit 36
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000103f800000]}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VREQ8
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: VREQ8 with bit 46
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000040003f800000]}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VREQ8
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: VREQ8 with bit 63
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x800000003f800000]}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VREQ8
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: VSHIFTS322S16 with bit 31
    given:
      tiles:
        T#1: {dtype: U64, rows: [0 0x0000000080000000]}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VSHIFTS322S16
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: VSHIFTS322S16 with bit 36
    given:
      tiles:
        T#1: {dtype: U64, rows: [0 0x0000001000000000]}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VSHIFTS322S16
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: VSHIFTS322S16 with bit 63
    given:
      tiles:
        T#1: {dtype: U64, rows: [0 0x8000000000000000]}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VSHIFTS322S16
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A scale is a positive normal FP19, and a slope is that or +0
  run: |
    BSTART.TMATMUL.ACC S8
    C.B.DIMI 1, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR DEQF16
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: a scale of 0
    breaks: scale-positive
  - name: a scale of -0
    breaks: scale-positive
    given: {a0: 0x80000000}
  - name: a slope of -0
    breaks: slope-not-negative
    given: {a0: 0x40000}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR LReLU
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: a scale of -1
    breaks: scale-positive
    given: {a0: 0xbf800000}
  - name: a slope of -1
    breaks: slope-not-negative
    given: {a0: 0x5fc00}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR LReLU
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: a scale of 2^-127
    breaks: scale-positive
    given: {a0: 0x400000}
  - name: a slope of 2^-127
    breaks: slope-not-negative
    given: {a0: 0x200}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR LReLU
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: a scale of inf
    breaks: scale-positive
    given: {a0: 0x7f800000}
  - name: a slope of inf
    breaks: slope-not-negative
    given: {a0: 0x3fc00}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR LReLU
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: a scale of nan
    breaks: scale-positive
    given: {a0: 0x7fc00000}
  - name: a slope of nan
    breaks: slope-not-negative
    given: {a0: 0x3fe00}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR LReLU
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: a last scale of zero
    breaks: scale-positive
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0]}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VDEQF16
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a last slope of -1
    breaks: slope-not-negative
    given:
      tiles:
        T#1: {dtype: U64, rows: [130048 392192]}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR PReLU
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a slope with bit 19
    breaks: slope-fits
    given: {a0: 0x9fc00}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR LReLU
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
- rule: A scale has the range of FP32
  given:
    tiles:
      M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
      N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0]}
  run: |
    BSTART.TMATMUL.ACC FP16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR QF322F32_PRE
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  cases:
  - name: a scale of min
    given:
      a0: 0x800000
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x7e800000]}
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1]}
  - name: a scale of 2^127+2^126
    given:
      a0: 0x7f400000
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x00800000]}
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3]}
- rule: Each source is defined, and has the type, valid region and layout of its role
  breaks: source-allocated
  cases:
  - name: RowMaxIn unallocated
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [51]}
        U#2: {dtype: U64, rows: [129024]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [22]}
        N#1: none
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: RowMaxIn partly undefined
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [51]}
        U#2: {dtype: U64, rows: [129024]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [22]}
        N#1: {dtype: S32, rows: [_]}
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  given:
    tiles:
      U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [51]}
      M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [22]}
      N#1: {dtype: S32, rows: [56]}
      T#1: {dtype: U64, rows: [0x000000003f800000]}
      U#2: {dtype: U64, rows: [129024]}
  expect: {fault: TileLegality}
  cases:
  - name: RowMaxIn of FP32
    breaks: role-type
    given:
      tiles:
        N#1: {dtype: FP32, rows: [7.8e-44]}
  - name: RowMaxIn a row too high
    breaks: role-region
    given:
      tiles:
        N#1:
          dtype: S32
          rows: |
            56
            56
  - name: RowMaxIn a column too wide
    breaks: role-region
    given:
      tiles:
        N#1: {dtype: S32, rows: [56 56]}
  - name: RowMaxIn in ColumnMajor
    breaks: source-row-major
    given:
      tiles:
        N#1: {dtype: S32, layout: ColumnMajor, rows: [56]}
  - name: the conversion's words unallocated
    breaks: source-allocated
    given:
      tiles:
        T#1: none
  - name: the conversion's words partly undefined
    breaks: source-defined
    given:
      tiles:
        T#1: {dtype: U64, rows: [_]}
  - name: the conversion's words of FP64
    breaks: role-type
    given:
      tiles:
        T#1: {dtype: FP64, rows: [0x000000003f800000]}
  - name: the conversion's words a row too high
    breaks: role-region
    given:
      tiles:
        T#1:
          dtype: U64
          rows: |
            0x000000003f800000
            0x000000003f800000
  - name: the conversion's words a column too wide
    breaks: role-region
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f800000]}
  - name: the conversion's words in ColumnMajor
    breaks: source-row-major
    given:
      tiles:
        T#1: {dtype: U64, layout: ColumnMajor, rows: [0x000000003f800000]}
  - name: the slopes unallocated
    breaks: source-allocated
    given:
      tiles:
        U#2: none
- rule: Each source is defined, and has the type, valid region and layout of its role
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: the slopes partly undefined
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [51]}
        U#2: {dtype: U64, rows: [_]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [22]}
        N#1: {dtype: S32, rows: [56]}
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  given:
    tiles:
      U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [51]}
      M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [22]}
      N#1: {dtype: S32, rows: [56]}
      T#1: {dtype: U64, rows: [0x000000003f800000]}
  expect: {fault: TileLegality}
  cases:
  - name: the slopes of FP64
    breaks: role-type
    given:
      tiles:
        U#2: {dtype: FP64, rows: [0x000000000001f800]}
  - name: the slopes a row too high
    breaks: role-region
    given:
      tiles:
        U#2:
          dtype: U64
          rows: |
            129024
            129024
  - name: the slopes a column too wide
    breaks: role-region
    given:
      tiles:
        U#2: {dtype: U64, rows: [129024 129024]}
  - name: the slopes in ColumnMajor
    breaks: source-row-major
    given:
      tiles:
        U#2: {dtype: U64, layout: ColumnMajor, rows: [129024]}
