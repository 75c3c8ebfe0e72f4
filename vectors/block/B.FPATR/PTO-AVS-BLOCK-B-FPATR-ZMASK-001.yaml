id: PTO-AVS-BLOCK-B-FPATR-ZMASK-001
summary: "B.FPATR: after zero masks"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: A binding for no PE binds nothing, so B.FPATR may follow it
given:
  tiles:
    U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [-3 4]}
    M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
    N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0]}
expect:
  tiles:
    T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [0 4]}
cases:
- name: after B.IOT T#1, mask=0000
  run: |
    BSTART.TMATMUL.ACC S8
    B.IOT T#1, mask=0000
    B.FPATR ReLU
    C.B.DIMI 1, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
- name: after B.IOT mask=0000, last, ->T<128B>
  run: |
    BSTART.TMATMUL.ACC S8
    B.IOT mask=0000, <last>, ->T<128B>
    B.FPATR ReLU
    C.B.DIMI 1, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
- name: after B.IOS S1, mask=0000
  run: |
    BSTART.TMATMUL.ACC S8
    B.IOS S1, mask=0000
    B.FPATR ReLU
    C.B.DIMI 1, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
