id: PTO-AVS-TILE-TCVT-FRACTAL-001
summary: "TCVT: fractal layouts"
instruction: TCVT
origin: avs fill, with the model's results
cases:
- rule: Elements keep their places across fractals of 16 rows by 32 bytes
  cases:
  - name: ND2ZN of U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [32, 64], valid: [32, 64], cycle: 8 12 5 7 9 15 14 6 3 2 1 11 13}
    run: |
      BSTART.VEC TCVT, U8
      B.DATR ND2ZN, U8, Null
      C.B.DIMI 64, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [32, 64], layout: ZN, valid: [32, 64], cycle: 8 12 5 7 9 15 14 6 3 2 1 11 13}
  - name: ND2NZ of U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [32, 16], valid: [32, 16], cycle: 11 1 15 2 12 9 0 3 8 4 5 13 6}
    run: |
      BSTART.VEC TCVT, U32
      B.DATR ND2NZ, U32, Null
      C.B.DIMI 16, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [32, 16], layout: NZ, valid: [32, 16], cycle: 11 1 15 2 12 9 0 3 8 4 5 13 6}
  - name: ZN2NZ of U4X2
    given:
      tiles:
        T#1: {dtype: U4X2, shape: [32, 128], layout: ZN, valid: [32, 128], cycle: 3 0 9 1 2 4 14 6 13 15 7 8 10}
    run: |
      BSTART.VEC TCVT, U4X2
      B.DATR ZN2NZ, U4X2, Null
      C.B.DIMI 128, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U4X2, shape: [32, 128], layout: NZ, valid: [32, 128], cycle: 3 0 9 1 2 4 14 6 13 15 7 8 10}
  - name: NZ2ND of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [32, 32], layout: NZ, valid: [32, 32], cycle: 3 9 4 1 11 13 8 6 10 0 7 2 5}
    run: |
      BSTART.VEC TCVT, U16
      B.DATR NZ2ND, U16, Null
      C.B.DIMI 32, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, shape: [32, 32], valid: [32, 32], cycle: 3 9 4 1 11 13 8 6 10 0 7 2 5}
- rule: A ZN or NZ tile is whole fractals of its own type
  expect: {fault: TileLegality}
  cases:
  - name: half the rows
    breaks: destination-suits-layout
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [8, 16]
          rows: |
            10 36 12
            48 54 14
    run: |
      BSTART.VEC TCVT, U16
      B.DATR ND2ZN, U16, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
  - name: half the bytes
    breaks: destination-suits-layout
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [16, 8]
          rows: |
            47 5 25
            6 24 16
    run: |
      BSTART.VEC TCVT, U16
      B.DATR ND2NZ, U16, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
  - name: whole only for the source's type
    breaks: destination-suits-layout
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [16, 16]
          layout: NZ
          rows: |
            47 8 46
            50 9 10
    run: |
      BSTART.VEC TCVT, U16
      B.DATR NZ2ZN, U8, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
  - name: whole only for the destination's type
    breaks: source-indexable
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [16, 16]
          layout: ZN
          rows: |
            33 38 46
            47 14 59
    run: |
      BSTART.VEC TCVT, U8
      B.DATR ZN2NZ, U16, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
  - name: half the packed elements
    breaks: destination-suits-layout
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [16, 32]
          rows: |
            49 44 36
            26 51 14
    run: |
      BSTART.VEC TCVT, U8
      B.DATR ND2ZN, U4X2, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
