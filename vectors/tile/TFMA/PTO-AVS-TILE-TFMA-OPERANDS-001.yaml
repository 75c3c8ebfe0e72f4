id: PTO-AVS-TILE-TFMA-OPERANDS-001
summary: "TFMA: operand shapes and types; source layouts"
instruction: TFMA
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        51 -37 -44
        -30 42 41
    U#1:
      dtype: S16
      rows: |
        -41 -51 -11
        -12 47 -40
    M#1:
      dtype: S16
      rows: |
        3 -12 42
        35 47 18
run: |
  BSTART.VEC TFMA, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, U#1, mask=1111
  B.IOT M#1, mask=1111, <last>, ->N<128B>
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
            51 -37 -44
            -30 42 41
            -30 42 41
  - name: second source with another valid row
    breaks: source-has-destination-region
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -41 -51 -11
            -12 47 -40
            -12 47 -40
  - name: third source with another valid row
    breaks: source-has-destination-region
    given:
      tiles:
        M#1:
          dtype: S16
          rows: |
            3 -12 42
            35 47 18
            35 47 18
  - name: first source with another valid column
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            51 -37 -44 -44
            -30 42 41 41
  - name: second source with another valid column
    breaks: source-has-destination-region
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -41 -51 -11 -11
            -12 47 -40 -40
  - name: third source with another valid column
    breaks: source-has-destination-region
    given:
      tiles:
        M#1:
          dtype: S16
          rows: |
            3 -12 42 42
            35 47 18 18
  - name: third source with a smaller valid region
    breaks: source-has-destination-region
    given:
      tiles:
        M#1: {dtype: S16, rows: [3 -12 42], pad: 1}
  - name: first source with more physical columns
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            51 -37 -44
            -30 42 41
  - name: second source with more physical columns
    breaks: destination-keeps-shape
    given:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            -41 -51 -11
            -12 47 -40
  - name: third source with more physical columns
    breaks: destination-keeps-shape
    given:
      tiles:
        M#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            3 -12 42
            35 47 18
  - name: first source with more physical rows
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [32, 4]
          rows: |
            51 -37 -44
            -30 42 41
  - name: second source with more physical rows
    breaks: destination-keeps-shape
    given:
      tiles:
        U#1:
          dtype: S16
          shape: [32, 4]
          rows: |
            -41 -51 -11
            -12 47 -40
  - name: third source with more physical rows
    breaks: destination-keeps-shape
    given:
      tiles:
        M#1:
          dtype: S16
          shape: [32, 4]
          rows: |
            3 -12 42
            35 47 18
  - name: first source of U16
    breaks: destination-keeps-type
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            51 65499 65492
            65506 42 41
  - name: second source of U16
    breaks: destination-keeps-type
    given:
      tiles:
        U#1:
          dtype: U16
          rows: |
            65495 65485 65525
            65524 47 65496
  - name: third source of U16
    breaks: destination-keeps-type
    given:
      tiles:
        M#1:
          dtype: U16
          rows: |
            3 65524 42
            35 47 18
- rule: It is not enough that the sources agree
  breaks: destination-keeps-type
  cases:
  - name: BSTART of U16
    run: |
      BSTART.VEC TFMA, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The destination has its source's physical rows
  breaks: destination-keeps-shape
  cases:
  - name: a larger destination
    run: |
      BSTART.VEC TFMA, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The sources are row-major
  breaks: source-row-major
  given:
    tiles:
      T#1:
        dtype: S16
        layout: ColumnMajor
        rows: |
          58 -31 -9
          51 53 -52
      U#1:
        dtype: S16
        rows: |
          -42 14 -7
          -44 -28 20
      M#1:
        dtype: S16
        rows: |
          19 7 -57
          -58 -46 16
  expect: {fault: TileLegality}
  cases:
  - name: first source column-major
  - name: second source column-major
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            58 -31 -9
            51 53 -52
        U#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            -42 14 -7
            -44 -28 20
  - name: third source column-major
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            58 -31 -9
            51 53 -52
        M#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            19 7 -57
            -58 -46 16
  - name: every source column-major
    given:
      tiles:
        U#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            -42 14 -7
            -44 -28 20
        M#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            19 7 -57
            -58 -46 16
