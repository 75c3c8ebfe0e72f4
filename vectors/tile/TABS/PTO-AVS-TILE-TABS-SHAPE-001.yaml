id: PTO-AVS-TILE-TABS-SHAPE-001
summary: "TABS: operand shapes and types"
instruction: TABS
origin: avs fill, with the model's results
run: |
  BSTART.VEC TABS, S16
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
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -48 23 57
            -52 -6 -46
            -52 -6 -46
  - name: first source with another valid column
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -48 23 57 57
            -52 -6 -46 -46
  - name: first source with a smaller valid region
    breaks: source-has-destination-region
    given:
      tiles:
        T#1: {dtype: S16, rows: [-48 23 57], pad: 1}
  - name: first source with more physical columns
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            -48 23 57
            -52 -6 -46
  - name: first source of U16
    breaks: destination-keeps-type
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            65488 23 57
            65484 65530 65490
- rule: The destination has its source's physical rows
  breaks: destination-keeps-shape
  cases:
  - name: a larger destination
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -48 23 57
            -52 -6 -46
    run: |
      BSTART.VEC TABS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect: {fault: TileLegality}
