id: PTO-AVS-BLOCK-TMATMUL-CUBE-DEFINEDNESS-009
summary: "TMATMUL: unreadable sources, source padding"
instruction: TMATMUL
origin: avs fill, with the model's results
cases:
- rule: A source is allocated, and its valid elements are defined
  tags: [undefined-elements]
  breaks: source-defined
  expect: {fault: TileLegality}
  cases:
  - name: the first source partly undefined, in TF32
    given:
      tiles:
        U#1:
          dtype: TF32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            -0.5 2.5
            3 _
        M#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            2 -2.5 3.5
            -1.75 1.25 0.5
    run: |
      BSTART.TMATMUL TF32
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
  - name: the second source partly undefined, in S4X2
    given:
      tiles:
        U#1:
          dtype: S4X2
          shape: [16, 16]
          layout: CUBE_M16
          rows: |
            2 3
            5 4
        M#1:
          dtype: S4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            4 2 6
            3 3 _
    run: |
      BSTART.TMATMUL S4X2
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
- rule: The sources' padding is not read, and the result's is undefined
  tags: [numeric-profile]
  cases:
  - name: padded TF32
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 4], layout: CUBE_M16, rows: [-1.75 0.75 3], pad: 0x00000005}
        M#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          pad: 0x00000005
          rows: |
            -2.5 3.5 1.75
            -3 -0.75 -0.5
            -1.5 2 1.25
    run: |
      BSTART.TMATMUL TF32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-2.375 -0.6875 0.3125]}
- rule: The sources' padding is not read, and the result's is undefined
  cases:
  - name: padded U4X2
    given:
      tiles:
        U#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [14 3 5], pad: 5}
        M#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          pad: 5
          rows: |
            8 12 5
            6 4 10
            11 2 14
    run: |
      BSTART.TMATMUL U4X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [185 190 170]}
