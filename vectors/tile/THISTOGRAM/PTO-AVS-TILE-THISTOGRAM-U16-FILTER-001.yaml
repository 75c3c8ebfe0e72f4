id: PTO-AVS-TILE-THISTOGRAM-U16-FILTER-001
summary: "THISTOGRAM: a filter for each row of U16"
instruction: THISTOGRAM
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U16
      rows: |
        64563 64633 58265 31989
        58207 64718 58330 25354
run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Zero; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
cases:
- rule: For the low byte of U16, a row counts the elements whose high byte is its filter's
  expect:
    tiles:
      M#1:
        dtype: U32
        shape: [2, 256]
        rows: |
          0*51 1*70 2*135
          0*95 1*123 2*38
  cases:
  - name: two rows
    given:
      tiles:
        U#1:
          dtype: U8
          rows: |
            252 0
            227 0
  - name: a column-major filter
    given:
      tiles:
        U#1:
          dtype: U8
          layout: ColumnMajor
          rows: |
            252 0
            227 0
  - name: an undefined second column
    given:
      tiles:
        U#1:
          dtype: U8
          rows: |
            252 0
            227 _
- rule: The filter has a defined element for each row
  breaks: filter-has-rows
  cases:
  - name: a filter row too few
    given:
      tiles:
        U#1: {dtype: U8, shape: [64, 2], rows: [252], pad: 1}
    expect: {fault: TileLegality}
- rule: The filter has a defined element for each row
  tags: [undefined-elements]
  breaks: filter-defined
  cases:
  - name: an undefined filter row
    given:
      tiles:
        U#1:
          dtype: U8
          rows: |
            252 0
            _ 0
    expect: {fault: TileLegality}
