id: PTO-AVS-TILE-MATRIX-VQUANT-DESC-001
summary: "B.FPATR: parameters"
instruction: B.FPATR
origin: avs fill, with the model's results
given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 7, U#2: U64 | 129024 129024 129024, M#1: S8 shape=16x8 layout=CUBE_N8 | 47 44 30, N#1: S32 | 7}}
run: |
  BSTART.TMATMUL S8; B.FPATR VDEQF16, PReLU, RowMax, RowMaxInit; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: Each tile that B.FPATR adds is defined, and has the type, valid region and layout of its role
  breaks: role-region
  cases:
  - name: the fourth source unallocated
    breaks: source-allocated
  - name: the fourth source partly undefined
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: U64 | 0x000000003f800000*2 _}}
  - name: the fourth source by columns
    breaks: source-row-major
    given: {tiles: {T#1: U64 layout=ColumnMajor | 0x000000003f800000*3}}
  - name: the fourth source of another type
    breaks: role-type
    given: {tiles: {T#1: FP64 | 0x000000003f800000*3}}
  - name: the fourth source with another valid row
    given: {tiles: {T#1: U64 (| 0x000000003f800000*3)*2}}
  - name: the fourth source with another valid column
    given: {tiles: {T#1: U64 | 0x000000003f800000*4}}
  - name: the fourth source with a valid column fewer
    given: {tiles: {T#1: U64 shape=4x4 pad=1 | 0x000000003f800000*2}}
- rule: A parameter sets only its mode's fields. A scale is a positive normal FP19, and a slope that or +0
  breaks: parameter-reserved-zero
  given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 5 6, M#1: S8 shape=16x8 layout=CUBE_M16 | 1, N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0}}
  run: BSTART.TMATMUL.ACC S8; B.FPATR VREQ8; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  cases:
  - name: VREQ8 with bit 12
    given: {tiles: {T#1: U64 | 0x000000003f800000 0x000000003f801000, U#2: none}}
  - name: VREQ8 with bit 32
    given: {tiles: {T#1: U64 | 0x000000003f800000 0x000000013f800000, U#2: none}}
  - name: VREQ8 with bit 36
    given: {tiles: {T#1: U64 | 0x000000003f800000 0x000000103f800000, U#2: none}}
  - name: VREQ8 with bit 46
    given: {tiles: {T#1: U64 | 0x000000003f800000 0x000040003f800000, U#2: none}}
  - name: VREQ8 with bit 63
    given: {tiles: {T#1: U64 | 0x000000003f800000 0x800000003f800000, U#2: none}}
