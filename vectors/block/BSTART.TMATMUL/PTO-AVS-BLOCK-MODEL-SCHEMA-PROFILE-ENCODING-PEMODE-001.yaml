id: PTO-AVS-BLOCK-MODEL-SCHEMA-PROFILE-ENCODING-PEMODE-001
summary: "BSTART.TMATMUL: product masks"
instruction: BSTART.TMATMUL
origin: avs fill, with the model's results
rule: The result is allocated for just the PEs of the mask, if there are any
cases:
- name: mask 0000
  given:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [46]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [15]}
  run: |
    BSTART.TMATMUL U8
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT U#1, M#1, mask=0000, <last>, ->N<128B>
    BSTOP
  expect: {}
- name: mask 1000
  given:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, pe_mask: 1000, rows: [38]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, pe_mask: 1000, rows: [56]}
  run: |
    BSTART.TMATMUL U8
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT U#1, M#1, mask=1000, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1000, rows: [2128]}
- name: mask 0100
  given:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, pe_mask: 0100, rows: [18]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, pe_mask: 0100, rows: [8]}
  run: |
    BSTART.TMATMUL U8
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT U#1, M#1, mask=0100, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [144]}
- name: mask 0010
  given:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, pe_mask: 0010, rows: [42]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, pe_mask: 0010, rows: [20]}
  run: |
    BSTART.TMATMUL U8
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT U#1, M#1, mask=0010, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0010, rows: [840]}
- name: mask 0001
  given:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, pe_mask: 0001, rows: [55]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, pe_mask: 0001, rows: [12]}
  run: |
    BSTART.TMATMUL U8
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT U#1, M#1, mask=0001, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [660]}
- name: mask 1100
  given:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, pe_mask: 1100, rows: [24]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, pe_mask: 1100, rows: [4]}
  run: |
    BSTART.TMATMUL U8
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT U#1, M#1, mask=1100, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [96]}
- name: mask 1110
  given:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, pe_mask: 1110, rows: [31]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, pe_mask: 1110, rows: [43]}
  run: |
    BSTART.TMATMUL U8
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT U#1, M#1, mask=1110, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [1333]}
- name: mask 1111
  given:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [19]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [47]}
  run: |
    BSTART.TMATMUL U8
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [893]}
