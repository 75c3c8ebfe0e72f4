id: PTO-AVS-BLOCK-TGEMV-SHARED-001
summary: "BSTART.TGEMV: local operands"
instruction: BSTART.TGEMV
origin: avs fill, with the model's results
rule: A matrix-vector product has local operands alone
breaks: vector-product-local
expect: {fault: TileLegality}
cases:
- name: B Shared
  given:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [4]}
      S1: {dtype: U8, rows: [41], initialized: 1111, published: true}
  run: |
    BSTART.TGEMV U8
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOS S1, mask=1111
    B.IOT U#1, mask=1111, <last>, ->M<128B>
    BSTOP
- name: AB Shared
  given:
    tiles:
      S1: {dtype: U8, rows: [22], initialized: 1111, published: true}
      S2: {dtype: U8, rows: [8], initialized: 1111, published: true}
  run: |
    BSTART.TGEMV U8
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOS S1, mask=1111
    B.IOS S2, mask=1111
    B.IOT mask=1111, <last>, ->U<128B>
    BSTOP
