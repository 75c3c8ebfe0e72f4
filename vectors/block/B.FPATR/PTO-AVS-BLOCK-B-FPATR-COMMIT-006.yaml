id: PTO-AVS-BLOCK-B-FPATR-COMMIT-006
summary: "B.FPATR: publication"
instruction: B.FPATR
origin: avs fill, with the model's results
given:
  tiles:
    U#1: S32 shape=16x10 layout=CUBE_M16 | 3 -90 300 1 2 4 5 6 7
    M#1: S8 shape=16x8 layout=CUBE_M16 | 1
    N#1: S8 shape=16x16 layout=CUBE_N8 valid=1x9 repeat | 0
expect:
- {fault: TileAllocation}
- {fault: TileLegality}
cases:
- rule: The results and the flags appear together or not at all, and earlier flags stay
  given: {a0: 0x3f800000}
  cases:
  - name: three results and two flags
    given: {a0: 0x3f000000, flags: divide-by-zero}
    run: |
      BSTART.TMATMUL.ACC S8; B.FPATR REQ8, Group8, RowMax, GroupMax; C.B.DIMI 1, 9, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<256B>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: divide-by-zero overflow inexact, tiles: {T#1: S8 shape=16x16 layout=CUBE_M16 | 2 -45 -106 0 1 2 2 3 4, U#2: S32 | 300, M#2: S32 | 300 7}}
  - name: exact
    given: {flags: inexact, tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 4 6, N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0}}
    run: BSTART.TMATMUL.ACC S8; B.FPATR REQ8; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | 4 6}}
  - name: small group maxima
    breaks: destination-holds-region
    given:
      tiles:
        U#1: S32 shape=16x32 layout=CUBE_M16 valid=16x32 repeat | 999
        M#1: S8 shape=16x8 layout=CUBE_M16 valid=16x1 repeat | 1
        N#1: S8 shape=16x32 layout=CUBE_N8 valid=1x32 repeat | 0
    run: |
      BSTART.TMATMUL.ACC S8; B.FPATR REQ8, Group8, GroupMax; C.B.DIMI 16, 32, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<512B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: three groups
    breaks: destination-whole-rows
    given: {tiles: {U#1: S32 shape=16x18 layout=CUBE_M16 valid=1x17 repeat | 999, N#1: S8 shape=16x24 layout=CUBE_N8 valid=1x17 repeat | 0}}
    run: |
      BSTART.TMATMUL.ACC S8; B.FPATR REQ8, Group8, RowMax, GroupMax; C.B.DIMI 1, 17, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<512B>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
- rule: Only a conversion frees the result from C's capacity
  cases:
  - name: a larger converted result
    given: {a0: 0x3f000000, flags: divide-by-zero}
    run: |
      BSTART.TMATMUL.ACC S8; B.FPATR REQ8, Group8, RowMax, GroupMax; C.B.DIMI 1, 9, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<1KB>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      flags: divide-by-zero overflow inexact
      tiles:
        T#1: S8 shape=16x16 capacity=1024 layout=CUBE_M16 | 2 -45 -106 0 1 2 2 3 4
        U#2: S32 | 300
        M#2: S32 shape=32x2 | 300 7
  - name: a larger result of ReLU
    breaks: result-has-accumulator-capacity
    given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | -1 2, N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0}}
    run: BSTART.TMATMUL.ACC S8; B.FPATR ReLU; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {fault: TileLegality}
