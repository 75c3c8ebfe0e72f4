id: PTO-AVS-BLOCK-B-FPATR-PLACE-001
summary: "B.FPATR: before bindings"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: B.FPATR stands in a header, before every binding
cases:
- name: outside a bundle
  breaks: header-in-bundle
  run: B.FPATR
  expect: {fault: BundleControl}
- name: in the body
  breaks: header-before-body
  run: BSTART.TMATMUL S8; addi zero, 1, ->a0; B.FPATR
  expect: {fault: BundleControl, a0: 1}
- name: after B.IOR
  breaks: fpatr-before-bindings
  run: BSTART.TMATMUL S8; B.IOR; B.FPATR
  expect: {fault: BundleControl}
- name: after B.IOT T#1, mask=1111
  breaks: fpatr-before-bindings
  run: BSTART.TMATMUL S8; B.IOT T#1, mask=1111; B.FPATR
  expect: {fault: BundleControl}
- name: after B.IOS S1, mask=1111
  breaks: fpatr-before-bindings
  run: BSTART.TMATMUL S8; B.IOS S1, mask=1111; B.FPATR
  expect: {fault: BundleControl}
- name: before B.DATR
  given:
    tiles:
      U#1:
        dtype: U8
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          29 23
          20 57
      M#1:
        dtype: U8
        shape: [16, 8]
        layout: CUBE_N8
        rows: |
          19 59 51
          11 16 27
  run: |
    BSTART.TMATMUL U8
    B.FPATR
    B.DATR U8, Zero
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
    BSTOP
  expect:
    tiles:
      N#1:
        dtype: U32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          804 2079 2100
          1007 2092 2559
- name: after the dimensions
  given:
    tiles:
      U#1:
        dtype: U8
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          29 23
          20 57
      M#1:
        dtype: U8
        shape: [16, 8]
        layout: CUBE_N8
        rows: |
          19 59 51
          11 16 27
  run: |
    BSTART.TMATMUL U8
    B.DATR U8, Zero
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 2, ->LB2
    B.FPATR
    B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
    BSTOP
  expect:
    tiles:
      N#1:
        dtype: U32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          804 2079 2100
          1007 2092 2559
