id: AVS-BLOCK-B-FPATR-PARAMETERS-001
summary: "B.FPATR: parameters"
instruction: B.FPATR
origin: avs fill, with the model's results
given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 5 6, M#1: S8 shape=16x8 layout=CUBE_M16 | 1, N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0}}
run: |
  BSTART.TMATMUL S8; B.FPATR VDEQF16, PReLU, RowMax, RowMaxInit; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: A parameter sets only its mode's fields. A scale is a positive normal FP19, and a slope that or +0
  run: BSTART.TMATMUL.ACC S8; B.FPATR DEQF16; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: REQ4 with bit 12
    breaks: parameter-reserved-zero
    given: {a0: 0x3f801000}
    run: &run1 BSTART.TMATMUL.ACC S8; B.FPATR REQ4; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: REQ4 with bit 32
    breaks: parameter-reserved-zero
    given: {a0: 0x13f800000}
    run: *run1
  - name: REQ4 with bit 36
    breaks: parameter-reserved-zero
    given: {a0: 0x103f800000}
    run: *run1
  - name: REQ4 with bit 42
    breaks: parameter-reserved-zero
    given: {a0: 0x4003f800000}
    run: *run1
  - name: REQ4 with bit 63
    breaks: parameter-reserved-zero
    given: {a0: 0x800000003f800000}
    run: *run1
  - name: REQ8 with bit 12
    breaks: parameter-reserved-zero
    given: {a0: 0x3f801000}
    run: &run2 BSTART.TMATMUL.ACC S8; B.FPATR REQ8; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: REQ8 with bit 32
    breaks: parameter-reserved-zero
    given: {a0: 0x13f800000}
    run: *run2
  - name: REQ8 with bit 36
    breaks: parameter-reserved-zero
    given: {a0: 0x103f800000}
    run: *run2
  - name: REQ8 with bit 46
    breaks: parameter-reserved-zero
    given: {a0: 0x40003f800000}
    run: *run2
  - name: REQ8 with bit 63
    breaks: parameter-reserved-zero
    given: {a0: 0x800000003f800000}
    run: *run2
  - name: DEQS16 with bit 12
    breaks: parameter-reserved-zero
    given: {a0: 0x3f801000}
    run: &run3 BSTART.TMATMUL.ACC S8; B.FPATR DEQS16; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: DEQS16 with bit 32
    breaks: parameter-reserved-zero
    given: {a0: 0x13f800000}
    run: *run3
  - name: DEQS16 with bit 36
    breaks: parameter-reserved-zero
    given: {a0: 0x103f800000}
    run: *run3
  - name: DEQS16 with bit 54
    breaks: parameter-reserved-zero
    given: {a0: 0x4000003f800000}
    run: *run3
  - name: DEQS16 with bit 63
    breaks: parameter-reserved-zero
    given: {a0: 0x800000003f800000}
    run: *run3
  - name: DEQF16 with bit 12
    breaks: parameter-reserved-zero
    given: {a0: 0x3f801000}
  - name: DEQF16 with bit 32
    breaks: parameter-reserved-zero
    given: {a0: 0x13f800000}
  - name: DEQF16 with bit 63
    breaks: parameter-reserved-zero
    given: {a0: 0x800000003f800000}
  - name: SHIFTS322S16 with bit 31
    breaks: parameter-reserved-zero
    given: {a0: 0x80000000}
    run: &run4 BSTART.TMATMUL.ACC S8; B.FPATR SHIFTS322S16; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: SHIFTS322S16 with bit 36
    breaks: parameter-reserved-zero
    given: {a0: 0x1000000000}
    run: *run4
  - name: SHIFTS322S16 with bit 63
    breaks: parameter-reserved-zero
    given: {a0: 0x8000000000000000}
    run: *run4
  - name: VREQ8 with bit 12
    breaks: parameter-reserved-zero
    given: {tiles: {T#1: U64 | 0x000000003f800000 0x000000003f801000}}
    run: &run5 BSTART.TMATMUL.ACC S8; B.FPATR VREQ8; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: VREQ8 with bit 32
    breaks: parameter-reserved-zero
    given: {tiles: {T#1: U64 | 0x000000003f800000 0x000000013f800000}}
    run: *run5
  - name: VREQ8 with bit 36
    breaks: parameter-reserved-zero
    given: {tiles: {T#1: U64 | 0x000000003f800000 0x000000103f800000}}
    run: *run5
  - name: VREQ8 with bit 46
    breaks: parameter-reserved-zero
    given: {tiles: {T#1: U64 | 0x000000003f800000 0x000040003f800000}}
    run: *run5
  - name: VREQ8 with bit 63
    breaks: parameter-reserved-zero
    given: {tiles: {T#1: U64 | 0x000000003f800000 0x800000003f800000}}
    run: *run5
  - name: VSHIFTS322S16 with bit 31
    breaks: parameter-reserved-zero
    given: {tiles: {T#1: U64 | 0 0x0000000080000000}}
    run: &run6 BSTART.TMATMUL.ACC S8; B.FPATR VSHIFTS322S16; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: VSHIFTS322S16 with bit 36
    breaks: parameter-reserved-zero
    given: {tiles: {T#1: U64 | 0 0x0000001000000000}}
    run: *run6
  - name: VSHIFTS322S16 with bit 63
    breaks: parameter-reserved-zero
    given: {tiles: {T#1: U64 | 0 0x8000000000000000}}
    run: *run6
  - name: a scale of 0
    breaks: scale-positive
  - name: a scale of -0
    breaks: scale-positive
    given: {a0: 0x80000000}
  - name: a slope of -0
    breaks: slope-not-negative
    given: {a0: 0x40000}
    run: &run7 BSTART.TMATMUL.ACC S8; B.FPATR LReLU; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: a scale of -1
    breaks: scale-positive
    given: {a0: 0xbf800000}
  - name: a slope of -1
    breaks: slope-not-negative
    given: {a0: 0x5fc00}
    run: *run7
  - name: a scale of 2^-127
    breaks: scale-positive
    given: {a0: 0x400000}
  - name: a slope of 2^-127
    breaks: slope-not-negative
    given: {a0: 0x200}
    run: *run7
  - name: a scale of inf
    breaks: scale-positive
    given: {a0: 0x7f800000}
  - name: a slope of inf
    breaks: slope-not-negative
    given: {a0: 0x3fc00}
    run: *run7
  - name: a scale of nan
    breaks: scale-positive
    given: {a0: 0x7fc00000}
  - name: a slope of nan
    breaks: slope-not-negative
    given: {a0: 0x3fe00}
    run: *run7
  - name: a scale of min
    given: {a0: 0x800000, tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 0x7e800000, M#1: FP16 shape=16x4 layout=CUBE_M16 | -1, N#1: FP16 shape=8x8 layout=CUBE_N8 | 0}}
    run: &run8 BSTART.TMATMUL.ACC FP16; B.FPATR QF322F32_PRE; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 1}}
  - name: a scale of 2^127+2^126
    given: {a0: 0x7f400000, tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 0x00800000, M#1: FP16 shape=16x4 layout=CUBE_M16 | -1, N#1: FP16 shape=8x8 layout=CUBE_N8 | 0}}
    run: *run8
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 3}}
- rule: Each tile that B.FPATR adds is defined, and has the type, valid region and layout of its role
  breaks: role-region
  given:
    tiles:
      U#1: S8 shape=16x8 layout=CUBE_M16 | 10
      M#1: S8 shape=16x8 layout=CUBE_N8 | 7 6 18
      N#1: S32 | 7
      T#1: U64 | 0x000000003f800000*3
      U#2: U64 | 129024 129024 129024
  cases:
  - name: the third source unallocated
    breaks: source-allocated
    given: {tiles: {N#1: none}}
  - name: the fourth source unallocated
    breaks: source-allocated
    given: {tiles: {T#1: none}}
  - name: the fifth source unallocated
    breaks: source-allocated
    given: {tiles: {U#2: none}}
  - name: the third source partly undefined
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {N#1: S32 | _}}
  - name: the fourth source partly undefined
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: U64 | 0x000000003f800000*2 _}}
  - name: the fifth source partly undefined
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {U#2: U64 | 129024 129024 _}}
  - name: the third source by columns
    breaks: source-row-major
    given: {tiles: {N#1: S32 layout=ColumnMajor | 7}}
  - name: the fourth source by columns
    breaks: source-row-major
    given: {tiles: {T#1: U64 layout=ColumnMajor | 0x000000003f800000*3}}
  - name: the fifth source by columns
    breaks: source-row-major
    given: {tiles: {U#2: U64 layout=ColumnMajor | 129024 129024 129024}}
  - name: the third source of another type
    breaks: role-type
    given: {tiles: {N#1: FP32 | 1e-44}}
  - name: the fourth source of another type
    breaks: role-type
    given: {tiles: {T#1: FP64 | 0x000000003f800000*3}}
  - name: the fifth source of another type
    breaks: role-type
    given: {tiles: {U#2: FP64 | 0x000000000001f800*3}}
  - name: the third source with another valid row
    given: {tiles: {N#1: S32 | 7 | 7}}
  - name: the fourth source with another valid row
    given: {tiles: {T#1: U64 (| 0x000000003f800000*3)*2}}
  - name: the fifth source with another valid row
    given: {tiles: {U#2: U64 (| 129024 129024 129024)*2}}
  - name: the third source with another valid column
    given: {tiles: {N#1: S32 | 7 7}}
  - name: the fourth source with another valid column
    given: {tiles: {T#1: U64 | 0x000000003f800000*4}}
  - name: the fifth source with another valid column
    given: {tiles: {U#2: U64 | 129024*4}}
  - name: the third source with a valid column fewer
    given: {tiles: {N#1: S32 valid=1x0 pad=1}}
  - name: the fourth source with a valid column fewer
    given: {tiles: {T#1: U64 shape=4x4 pad=1 | 0x000000003f800000*2}}
  - name: the fifth source with a valid column fewer
    given: {tiles: {U#2: U64 shape=4x4 pad=1 | 129024 129024}}
