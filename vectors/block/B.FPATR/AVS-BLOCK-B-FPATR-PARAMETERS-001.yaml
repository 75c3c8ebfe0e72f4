id: AVS-BLOCK-B-FPATR-PARAMETERS-001
summary: "B.FPATR: parameters"
instruction: B.FPATR
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [5 6]}
    M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
    N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0]}
run: |
  BSTART.TMATMUL S8
  B.FPATR VDEQF16, PReLU, RowMax, RowMaxInit
  C.B.DIMI 1, ->LB0
  C.B.DIMI 3, ->LB1
  C.B.DIMI 1, ->LB2
  B.IOT U#1, M#1, mask=1111
  B.IOT N#1, T#1, mask=1111
  B.IOT U#2, mask=1111, ->M<128B>
  B.IOT mask=1111, <last>, ->N<128B>
  BSTOP
cases:
- rule: A parameter sets only its mode's fields. A scale is a positive normal FP19, and a slope that or +0
  run: |
    BSTART.TMATMUL.ACC S8
    B.FPATR DEQF16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  cases:
  - name: REQ4 with bit 12
    breaks: parameter-reserved-zero
    given: {a0: 0x3f801000}
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR REQ4
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: REQ4 with bit 32
    breaks: parameter-reserved-zero
    given: {a0: 0x13f800000}
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR REQ4
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: REQ4 with bit 36
    breaks: parameter-reserved-zero
    given: {a0: 0x103f800000}
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR REQ4
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: REQ4 with bit 42
    breaks: parameter-reserved-zero
    given: {a0: 0x4003f800000}
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR REQ4
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: REQ4 with bit 63
    breaks: parameter-reserved-zero
    given: {a0: 0x800000003f800000}
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR REQ4
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: REQ8 with bit 12
    breaks: parameter-reserved-zero
    given: {a0: 0x3f801000}
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR REQ8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: REQ8 with bit 32
    breaks: parameter-reserved-zero
    given: {a0: 0x13f800000}
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR REQ8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: REQ8 with bit 36
    breaks: parameter-reserved-zero
    given: {a0: 0x103f800000}
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR REQ8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: REQ8 with bit 46
    breaks: parameter-reserved-zero
    given: {a0: 0x40003f800000}
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR REQ8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: REQ8 with bit 63
    breaks: parameter-reserved-zero
    given: {a0: 0x800000003f800000}
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR REQ8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: DEQS16 with bit 12
    breaks: parameter-reserved-zero
    given: {a0: 0x3f801000}
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR DEQS16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: DEQS16 with bit 32
    breaks: parameter-reserved-zero
    given: {a0: 0x13f800000}
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR DEQS16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: DEQS16 with bit 36
    breaks: parameter-reserved-zero
    given: {a0: 0x103f800000}
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR DEQS16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: DEQS16 with bit 54
    breaks: parameter-reserved-zero
    given: {a0: 0x4000003f800000}
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR DEQS16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: DEQS16 with bit 63
    breaks: parameter-reserved-zero
    given: {a0: 0x800000003f800000}
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR DEQS16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: DEQF16 with bit 12
    breaks: parameter-reserved-zero
    given: {a0: 0x3f801000}
    expect: {fault: TileLegality}
  - name: DEQF16 with bit 32
    breaks: parameter-reserved-zero
    given: {a0: 0x13f800000}
    expect: {fault: TileLegality}
  - name: DEQF16 with bit 63
    breaks: parameter-reserved-zero
    given: {a0: 0x800000003f800000}
    expect: {fault: TileLegality}
  - name: SHIFTS322S16 with bit 31
    breaks: parameter-reserved-zero
    given: {a0: 0x80000000}
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR SHIFTS322S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: SHIFTS322S16 with bit 36
    breaks: parameter-reserved-zero
    given: {a0: 0x1000000000}
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR SHIFTS322S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: SHIFTS322S16 with bit 63
    breaks: parameter-reserved-zero
    given: {a0: 0x8000000000000000}
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR SHIFTS322S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: VREQ8 with bit 12
    breaks: parameter-reserved-zero
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f801000]}
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR VREQ8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: VREQ8 with bit 32
    breaks: parameter-reserved-zero
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000013f800000]}
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR VREQ8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: VREQ8 with bit 36
    breaks: parameter-reserved-zero
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000103f800000]}
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR VREQ8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: VREQ8 with bit 46
    breaks: parameter-reserved-zero
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000040003f800000]}
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR VREQ8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: VREQ8 with bit 63
    breaks: parameter-reserved-zero
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x800000003f800000]}
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR VREQ8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: VSHIFTS322S16 with bit 31
    breaks: parameter-reserved-zero
    given:
      tiles:
        T#1: {dtype: U64, rows: [0 0x0000000080000000]}
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR VSHIFTS322S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: VSHIFTS322S16 with bit 36
    breaks: parameter-reserved-zero
    given:
      tiles:
        T#1: {dtype: U64, rows: [0 0x0000001000000000]}
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR VSHIFTS322S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: VSHIFTS322S16 with bit 63
    breaks: parameter-reserved-zero
    given:
      tiles:
        T#1: {dtype: U64, rows: [0 0x8000000000000000]}
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR VSHIFTS322S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a scale of 0
    breaks: scale-positive
    expect: {fault: TileLegality}
  - name: a scale of -0
    breaks: scale-positive
    given: {a0: 0x80000000}
    expect: {fault: TileLegality}
  - name: a slope of -0
    breaks: slope-not-negative
    given: {a0: 0x40000}
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a scale of -1
    breaks: scale-positive
    given: {a0: 0xbf800000}
    expect: {fault: TileLegality}
  - name: a slope of -1
    breaks: slope-not-negative
    given: {a0: 0x5fc00}
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a scale of 2^-127
    breaks: scale-positive
    given: {a0: 0x400000}
    expect: {fault: TileLegality}
  - name: a slope of 2^-127
    breaks: slope-not-negative
    given: {a0: 0x200}
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a scale of inf
    breaks: scale-positive
    given: {a0: 0x7f800000}
    expect: {fault: TileLegality}
  - name: a slope of inf
    breaks: slope-not-negative
    given: {a0: 0x3fc00}
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a scale of nan
    breaks: scale-positive
    given: {a0: 0x7fc00000}
    expect: {fault: TileLegality}
  - name: a slope of nan
    breaks: slope-not-negative
    given: {a0: 0x3fe00}
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a scale of min
    given:
      a0: 0x800000
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x7e800000]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0]}
    run: |
      BSTART.TMATMUL.ACC FP16
      B.FPATR QF322F32_PRE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1]}
  - name: a scale of 2^127+2^126
    given:
      a0: 0x7f400000
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x00800000]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0]}
    run: |
      BSTART.TMATMUL.ACC FP16
      B.FPATR QF322F32_PRE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3]}
- rule: Each tile that B.FPATR adds is defined, and has the type, valid region and layout of its role
  breaks: source-allocated
  given:
    tiles:
      U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [10]}
      M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [7 6 18]}
      N#1: {dtype: S32, rows: [7]}
  expect: {fault: TileLegality}
  cases:
  - name: the third source unallocated
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f800000 0x000000003f800000]}
        U#2: {dtype: U64, rows: [129024 129024 129024]}
        N#1: none
  - name: the fourth source unallocated
    given:
      tiles:
        U#2: {dtype: U64, rows: [129024 129024 129024]}
  - name: the fifth source unallocated
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f800000 0x000000003f800000]}
- rule: Each tile that B.FPATR adds is defined, and has the type, valid region and layout of its role
  tags: [undefined-elements]
  breaks: source-defined
  given:
    tiles:
      U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [10]}
      M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [7 6 18]}
      N#1: {dtype: S32, rows: [7]}
      T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f800000 0x000000003f800000]}
      U#2: {dtype: U64, rows: [129024 129024 129024]}
  expect: {fault: TileLegality}
  cases:
  - name: the third source partly undefined
    given:
      tiles:
        N#1: {dtype: S32, rows: [_]}
  - name: the fourth source partly undefined
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f800000 _]}
  - name: the fifth source partly undefined
    given:
      tiles:
        U#2: {dtype: U64, rows: [129024 129024 _]}
- rule: Each tile that B.FPATR adds is defined, and has the type, valid region and layout of its role
  given:
    tiles:
      U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [10]}
      M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [7 6 18]}
      N#1: {dtype: S32, rows: [7]}
      T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f800000 0x000000003f800000]}
      U#2: {dtype: U64, rows: [129024 129024 129024]}
  expect: {fault: TileLegality}
  cases:
  - name: the third source by columns
    breaks: source-row-major
    given:
      tiles:
        N#1: {dtype: S32, layout: ColumnMajor, rows: [7]}
  - name: the fourth source by columns
    breaks: source-row-major
    given:
      tiles:
        T#1: {dtype: U64, layout: ColumnMajor, rows: [0x000000003f800000 0x000000003f800000 0x000000003f800000]}
  - name: the fifth source by columns
    breaks: source-row-major
    given:
      tiles:
        U#2: {dtype: U64, layout: ColumnMajor, rows: [129024 129024 129024]}
  - name: the third source of another type
    breaks: role-type
    given:
      tiles:
        N#1: {dtype: FP32, rows: [1e-44]}
  - name: the fourth source of another type
    breaks: role-type
    given:
      tiles:
        T#1: {dtype: FP64, rows: [0x000000003f800000 0x000000003f800000 0x000000003f800000]}
  - name: the fifth source of another type
    breaks: role-type
    given:
      tiles:
        U#2: {dtype: FP64, rows: [0x000000000001f800 0x000000000001f800 0x000000000001f800]}
  - name: the third source with another valid row
    breaks: role-region
    given:
      tiles:
        N#1:
          dtype: S32
          rows: |
            7
            7
  - name: the fourth source with another valid row
    breaks: role-region
    given:
      tiles:
        T#1:
          dtype: U64
          rows: |
            0x000000003f800000 0x000000003f800000 0x000000003f800000
            0x000000003f800000 0x000000003f800000 0x000000003f800000
  - name: the fifth source with another valid row
    breaks: role-region
    given:
      tiles:
        U#2:
          dtype: U64
          rows: |
            129024 129024 129024
            129024 129024 129024
  - name: the third source with another valid column
    breaks: role-region
    given:
      tiles:
        N#1: {dtype: S32, rows: [7 7]}
  - name: the fourth source with another valid column
    breaks: role-region
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000*4]}
  - name: the fifth source with another valid column
    breaks: role-region
    given:
      tiles:
        U#2: {dtype: U64, rows: [129024*4]}
  - name: the third source with a valid column fewer
    breaks: role-region
    given:
      tiles:
        N#1: {dtype: S32, valid: [1, 0], pad: 1}
  - name: the fourth source with a valid column fewer
    breaks: role-region
    given:
      tiles:
        T#1: {dtype: U64, shape: [4, 4], rows: [0x000000003f800000 0x000000003f800000], pad: 1}
  - name: the fifth source with a valid column fewer
    breaks: role-region
    given:
      tiles:
        U#2: {dtype: U64, shape: [4, 4], rows: [129024 129024], pad: 1}
