id: PTO-AVS-BLOCK-B-FPATR-COMMIT-006
summary: "B.FPATR: publication"
instruction: B.FPATR
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: S32, shape: [16, 10], layout: CUBE_M16, rows: [3 -90 300 1 2 4 5 6 7]}
    M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
    N#1: {dtype: S8, shape: [16, 16], layout: CUBE_N8, rows: [0*9]}
cases:
- rule: The results and the flags appear together or not at all, and earlier flags stay
  cases:
  - name: three results and two flags
    given: {a0: 0x3f000000, flags: divide-by-zero}
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR REQ8, Group8, RowMax, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 1, ->LB2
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
  - name: exact
    given:
      a0: 0x3f800000
      flags: inexact
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [4 6]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0]}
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
    expect:
      tiles:
        T#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [4 6]}
  - name: small group maxima
    breaks: destination-holds-region
    given:
      a0: 0x3f800000
      tiles:
        U#1: {dtype: S32, shape: [16, 32], layout: CUBE_M16, valid: [16, 32], repeat: true, rows: [999]}
        M#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
        N#1: {dtype: S8, shape: [16, 32], layout: CUBE_N8, valid: [1, 32], repeat: true, rows: [0]}
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR REQ8, Group8, GroupMax
      C.B.DIMI 16, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<512B>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileAllocation}
  - name: three groups
    breaks: destination-whole-rows
    given:
      a0: 0x3f800000
      tiles:
        U#1: {dtype: S32, shape: [16, 18], layout: CUBE_M16, rows: [999*17]}
        N#1: {dtype: S8, shape: [16, 24], layout: CUBE_N8, rows: [0*17]}
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR REQ8, Group8, RowMax, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<512B>
      B.IOT mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
- rule: Only a conversion frees the result from C's capacity
  cases:
  - name: a larger converted result
    given: {a0: 0x3f000000, flags: divide-by-zero}
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR REQ8, Group8, RowMax, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<1KB>
      B.IOT mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: divide-by-zero overflow inexact
      tiles:
        T#1: {dtype: S8, shape: [16, 16], capacity: 1024, layout: CUBE_M16, rows: [2 -45 -106 0 1 2 2 3 4]}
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
      B.FPATR ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect: {fault: TileLegality}
