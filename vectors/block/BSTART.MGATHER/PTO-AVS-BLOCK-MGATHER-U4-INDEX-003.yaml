id: PTO-AVS-BLOCK-MGATHER-U4-INDEX-003
summary: "BSTART.MGATHER: index types"
instruction: BSTART.MGATHER
origin: avs fill, with the model's results
rule: An index of any integer type is extended as its type says, and used at its full width
given:
  tiles:
    T#1: {dtype: U4X2, rows: [15]}
run: |
  BSTART.MGATHER U8
  B.DATR Zero
  C.B.DIMI 1, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 1, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- name: U4X2, the greatest indices, of U8
  given: {a0: 0x431, memory: {0x43f: a514a5}}
  expect:
    tiles:
      U#1: {dtype: U8, rows: [20], pad: 0}
- name: U4X2, the least indices, of U8
  given:
    a0: 0x43f
    memory: {0x43f: a534a5}
    tiles:
      T#1: {dtype: U4X2, rows: [1]}
  expect:
    tiles:
      U#1: {dtype: U8, rows: [52], pad: 0}
- name: U4X2, the greatest indices, of FP16
  given: {a0: 0x431, memory: {0x43e: a5a5017ca5a5}}
  run: |
    BSTART.MGATHER FP16
    B.DATR Zero
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP16, rows: [snan], pad: 0}
- name: U4X2, the least indices, of FP16
  given:
    a0: 0x43f
    memory: {0x43e: a5a5017ca5a5}
    tiles:
      T#1: {dtype: U4X2, rows: [1]}
  run: |
    BSTART.MGATHER FP16
    B.DATR Zero
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP16, rows: [snan], pad: 0}
- name: U4X2, the greatest indices, of FP32
  given: {a0: 0x431, memory: {0x43c: a5a5a5a50100807f a5a5a5a5}}
  run: |
    BSTART.MGATHER FP32
    B.DATR Zero
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP32, rows: [snan], pad: 0}
- name: U4X2, the least indices, of FP32
  given:
    a0: 0x43f
    memory: {0x43c: a5a5a5a50100807f a5a5a5a5}
    tiles:
      T#1: {dtype: U4X2, rows: [1]}
  run: |
    BSTART.MGATHER FP32
    B.DATR Zero
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP32, rows: [snan], pad: 0}
- name: U4X2, the greatest indices, of U64
  given: {a0: 0x431, memory: {0x438: a5a5a5a5a5a5a5a5 87b17bdaa3db462b a5a5a5a5a5a5a5a5}}
  run: |
    BSTART.MGATHER U64
    B.DATR Zero
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U64, rows: [0x2b46dba3da7bb187], pad: 0}
- name: U4X2, the least indices, of U64
  given:
    a0: 0x43f
    memory: {0x438: a5a5a5a5a5a5a5a5 55d1eff577784c39 a5a5a5a5a5a5a5a5}
    tiles:
      T#1: {dtype: U4X2, rows: [1]}
  run: |
    BSTART.MGATHER U64
    B.DATR Zero
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U64, rows: [0x394c7877f5efd155], pad: 0}
- name: U4X2, four lanes in two bytes
  given:
    a0: 0x410
    memory: {0x411: a5eca50000a571a5 97a5000000a5e0a5}
    tiles:
      T#1:
        dtype: U4X2
        shape: [16, 16]
        valid: [1, 4]
        rows: |
          9 2 15 7
          2 _ _ _
          15 _ _ _
          7 _ _ _
  run: |
    BSTART.MGATHER U8
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [151 236 224 113], pad: 0}
