id: PTO-AVS-BLOCK-TMATMUL-MASK-001
summary: "BSTART.TMATMUL: the zero mask; every other mask"
instruction: BSTART.TMATMUL
origin: avs fill, with the model's results
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [52]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [13]}
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=0000, <last>, ->N<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.TMATMUL U8
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT U#1, M#1, mask=0000, <last>, ->N<128B>
      BSTOP
- rule: The result is allocated for just the PEs of the mask
  cases:
  - name: mask 1000
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, pe_mask: 1000, rows: [39]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, pe_mask: 1000, rows: [48]}
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1000, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1000, rows: [1872]}
  - name: mask 0100
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, pe_mask: 0100, rows: [39]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, pe_mask: 0100, rows: [48]}
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=0100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [1872]}
  - name: mask 0010
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, pe_mask: 0010, rows: [39]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, pe_mask: 0010, rows: [48]}
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=0010, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0010, rows: [1872]}
  - name: mask 0001
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, pe_mask: 0001, rows: [39]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, pe_mask: 0001, rows: [48]}
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [1872]}
  - name: mask 1100
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, pe_mask: 1100, rows: [39]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, pe_mask: 1100, rows: [48]}
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1100, rows: [1872]}
  - name: mask 1110
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, pe_mask: 1110, rows: [39]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, pe_mask: 1110, rows: [48]}
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1110, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [1872]}
  - name: mask 1111
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [39]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [48]}
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [1872]}
