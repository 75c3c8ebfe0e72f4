id: PTO-AVS-TILE-TROWARGMIN-SHAPE-001
summary: "TROWARGMIN: operand shapes and types; the destination's size"
instruction: TROWARGMIN
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U16
      rows: |
        34 26 54
        56 16 48
run: |
  BSTART.SFU TROWARGMIN, U16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  expect: {fault: TileLegality}
  cases:
  - name: first source with another valid row
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            34 26 54
            56 16 48
            56 16 48
  - name: first source with another valid column
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            34 26 54 54
            56 16 48 48
  - name: first source with a smaller valid region
    breaks: source-region
    given:
      tiles:
        T#1: {dtype: U16, rows: [34 26 54], pad: 1}
  - name: first source with more physical columns
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [16, 8]
          rows: |
            34 26 54
            56 16 48
  - name: first source of S16
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            34 26 54
            56 16 48
- rule: LB2 is checked against the source before any destination is sought
  breaks: source-columns
  cases:
  - name: LB2 of three
    run: |
      BSTART.SFU TROWARGMIN, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Nothing ties the physical rows of an operand of another shape
  cases:
  - name: a larger destination
    run: |
      BSTART.SFU TROWARGMIN, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [64, 1]
          rows: |
            1
            1
- rule: The destination holds its valid region, in a power of two of columns
  breaks: destination-holds-region
  cases:
  - name: a destination too small
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [64, 1]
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
            1
    run: |
      BSTART.SFU TROWARGMIN, S32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 33, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileAllocation}
