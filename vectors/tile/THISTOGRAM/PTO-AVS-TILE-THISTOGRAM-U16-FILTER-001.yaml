id: PTO-AVS-TILE-THISTOGRAM-U16-FILTER-001
summary: "THISTOGRAM: row filters"
instruction: THISTOGRAM
origin: avs fill, with the model's results
rule: For the low byte of U16, a row counts the elements whose high byte is its filter's
given:
  tiles:
    T#1: U16
     | 42586 42502 46229 42887 42041 41628 44740 46597 34360 59055 9976
     | 46332 42595 46235 46524 46712 45121 48200 42168 38103 62674 13440
run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Zero; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
expect: {tiles: {M#1: U32 | 0*6 1*84 2*166 | 0*155 1*97 2*4}}
cases:
- name: two rows
  given: {tiles: {U#1: U8 | 166 0 | 180 0}}
- name: a column-major filter
  given: {tiles: {U#1: U8 layout=ColumnMajor | 166 0 | 180 0}}
- name: an undefined second column
  given: {tiles: {U#1: U8 | 166 0 | 180 _}}
- name: two rows with a filter row too few
  breaks: filter-has-rows
  given: {tiles: {U#1: U8 shape=64x2 pad=1 | 166}}
  expect: {fault: TileLegality}
- name: two rows with an undefined filter row
  tags: [undefined-elements]
  breaks: filter-defined
  given: {tiles: {U#1: U8 | 166 0 | _ 0}}
  expect: {fault: TileLegality}
