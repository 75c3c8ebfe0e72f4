id: PTO-AVS-TILE-TCVT-BUNDLE-001
summary: "TCVT: the destination's descriptor"
instruction: TCVT
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        38 33 43
        20 -37 -2
run: |
  BSTART.VEC TCVT, S16
  B.DATR S32, Null
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, mask=1111, <last>, ->U<256B>
  BSTOP
cases:
- rule: The destination has the source's shape, with its own type, layout and capacity
  cases:
  - name: a wider type
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            46 17 22
            24 -37 38
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 4]
          rows: |
            46 17 22
            24 -37 38
- rule: The destination has the source's shape, with its own type, layout and capacity
  tags: [numeric-profile]
  cases:
  - name: a narrower type
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 4]
          rows: |
            -1.75 3 0.5
            0.75 -2 1.25
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR FP16, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          rows: |
            -1.75 3 0.5
            0.75 -2 1.25
- rule: The destination has the source's shape, with its own type, layout and capacity
  cases:
  - name: another type and layout
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            40 15 20
            13 24 49
    run: |
      BSTART.VEC TCVT, U8
      B.DATR ND2DN, U16, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [32, 4]
          layout: ColumnMajor
          rows: |
            40 15 20
            13 24 49
- rule: The source has BSTART's type, and the destination's physical and valid shape
  expect: {fault: TileLegality}
  cases:
  - name: twice the rows
    breaks: destination-keeps-shape
    run: |
      BSTART.VEC TCVT, S16
      B.DATR S32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
  - name: half the rows
    breaks: destination-keeps-shape
    run: |
      BSTART.VEC TCVT, S16
      B.DATR S32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: fewer valid columns
    breaks: source-region
    run: |
      BSTART.VEC TCVT, S16
      B.DATR S32, Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
  - name: fewer valid rows
    breaks: source-region
    run: |
      BSTART.VEC TCVT, S16
      B.DATR S32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
  - name: more columns
    breaks: destination-keeps-shape
    run: |
      BSTART.VEC TCVT, S16
      B.DATR S32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
  - name: more columns, and as many rows
    breaks: destination-keeps-shape
    run: |
      BSTART.VEC TCVT, S16
      B.DATR S32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
  - name: first source of U16
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            38 33 43
            20 65499 65534
- rule: The destination's capacity holds whole rows, and its valid region
  expect: {fault: TileAllocation}
  cases:
  - name: three columns
    breaks: destination-whole-rows
    run: |
      BSTART.VEC TCVT, S16
      B.DATR S32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
  - name: too many valid rows
    breaks: destination-holds-region
    run: |
      BSTART.VEC TCVT, S16
      B.DATR S32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
- rule: A source is allocated
  breaks: source-allocated
  cases:
  - name: first source unallocated
    given:
      tiles:
        T#1: none
    expect: {fault: TileLegality}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: first source partly undefined
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            38 33 43
            20 -37 _
    expect: {fault: TileLegality}
- rule: A destination needs a free register in its hand
  tags: [absolute-tiles]
  breaks: hand-has-free-register
  cases:
  - name: a full hand
    given:
      tiles:
        U#1: {dtype: U8, rows: [1]}
        U#2: {dtype: U8, rows: [1]}
        U#3: {dtype: U8, rows: [1]}
        U#4: {dtype: U8, rows: [1]}
        U#5: {dtype: U8, rows: [1]}
        U#6: {dtype: U8, rows: [1]}
        U#7: {dtype: U8, rows: [1]}
        U#8: {dtype: U8, rows: [1]}
        U#9: {dtype: U8, rows: [1]}
        U#10: {dtype: U8, rows: [1]}
        U#11: {dtype: U8, rows: [1]}
        U#12: {dtype: U8, rows: [1]}
        U#13: {dtype: U8, rows: [1]}
        U#14: {dtype: U8, rows: [1]}
        U#15: {dtype: U8, rows: [1]}
        U#16: {dtype: U8, rows: [1]}
    expect: {fault: TileAllocation}
- rule: The tiles of all PEs together must fit the core's tile capacity
  tags: [tile-capacity]
  cases:
  - name: just enough storage
    given: {tile_capacity: 1536}
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 4]
          rows: |
            38 33 43
            20 -37 -2
  - name: too little storage
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
    expect: {fault: TileAllocation}
