id: PTO-AVS-TILE-MATRIX-ROWMAX-DESC-001
summary: "B.FPATR: parameters"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: Each tile that B.FPATR adds is defined, and has the type, valid region and layout of its role
breaks: role-region
given:
  tiles:
    T#1: U64 | 0x000000003f800000*3
    U#1: S8 shape=16x8 layout=CUBE_M16 | 57
    U#2: U64 | 129024 129024 129024
    M#1: S8 shape=16x8 layout=CUBE_N8 | 11 15 56
run: |
  BSTART.TMATMUL S8; B.FPATR VDEQF16, PReLU, RowMax, RowMaxInit; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- name: the third source unallocated
  breaks: source-allocated
- name: the third source partly undefined
  tags: [undefined-elements]
  breaks: source-defined
  given: {tiles: {N#1: S32 | _}}
- name: the third source by columns
  breaks: source-row-major
  given: {tiles: {N#1: S32 layout=ColumnMajor | 7}}
- name: the third source of another type
  breaks: role-type
  given: {tiles: {N#1: FP32 | 1e-44}}
- name: the third source with another valid row
  given: {tiles: {N#1: S32 | 7 | 7}}
- name: the third source with another valid column
  given: {tiles: {N#1: S32 | 7 7}}
- name: the third source with a valid column fewer
  given: {tiles: {N#1: S32 valid=1x0 pad=1}}
