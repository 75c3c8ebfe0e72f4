id: PTO-AVS-BLOCK-B-FPATR-COMMIT-006
summary: The results and the flags are published together or not at all
instruction: B.FPATR
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: S32, shape: [16, 10], layout: CUBE_M16, rows: [3 -90 300 1 2 4 5 6 7]}
    M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
cases:
- rule: The results and the flags appear together, and earlier flags stay
  cases:
  - name: three results and two flags
    given:
      a0: 0x3f000000
      flags: divide-by-zero
      tiles:
        N#1: {dtype: S8, shape: [16, 16], layout: CUBE_N8, rows: [0*9]}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR REQ8, Group8, RowMax, GroupMax
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<256B>
      B.IOT mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: divide-by-zero overflow inexact
      tiles:
        T#1: {dtype: S8, shape: [16, 16], layout: CUBE_M16, rows: [2 -45 -106 0 1 2 2 3 4]}
        U#2: {dtype: S32, rows: [300]}
        M#2: {dtype: S32, rows: [300 7]}
  - name: an exact conversion
    given:
      a0: 0x3f800000
      flags: inexact
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [4 6]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0]}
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
    expect:
      tiles:
        T#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [4 6]}
- rule: When the last destination cannot be made, no result and no flag appears
  given: {a0: 0x3f800000}
  expect: {fault: TileAllocation}
  cases:
  - name: too small for the group maxima
    breaks: destination-holds-region
    given:
      tiles:
        U#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            99
            99
            99
            99
            99
            99
            99
            99
            99
            99
            99
            99
            99
            99
            99
            99
        M#1: {dtype: S8, shape: [16, 32], layout: CUBE_N8, rows: [9*32]}
    run: |
      BSTART.TMATMUL S8
      C.B.DIMI 16, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR REQ8, Group8, GroupMax
      B.IOR a0
      B.IOT U#1, M#1, mask=1111, ->N<512B>
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: three groups, which no tile can have
    breaks: destination-whole-rows
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 18], layout: CUBE_M16, rows: [999*17]}
        N#1: {dtype: S8, shape: [16, 24], layout: CUBE_N8, rows: [0*17]}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR REQ8, Group8, RowMax, GroupMax
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<512B>
      B.IOT mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
- rule: Only a conversion frees the result from C's capacity
  cases:
  - name: a larger converted result
    given:
      a0: 0x3f000000
      flags: divide-by-zero
      tiles:
        N#1: {dtype: S8, shape: [16, 16], layout: CUBE_N8, rows: [0*9]}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR REQ8, Group8, RowMax, GroupMax
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<2KB>
      B.IOT mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: divide-by-zero overflow inexact
      tiles:
        T#1: {dtype: S8, shape: [16, 16], capacity: 2048, layout: CUBE_M16, rows: [2 -45 -106 0 1 2 2 3 4]}
        U#2: {dtype: S32, rows: [300]}
        M#2: {dtype: S32, shape: [32, 2], rows: [300 7]}
  - name: a larger result of ReLU
    breaks: result-has-accumulator-capacity
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [-1 2]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0]}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR ReLU
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect: {fault: TileLegality}
