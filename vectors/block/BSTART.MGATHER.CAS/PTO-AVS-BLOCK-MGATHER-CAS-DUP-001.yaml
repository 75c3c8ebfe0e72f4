id: PTO-AVS-BLOCK-MGATHER-CAS-DUP-001
summary: "BSTART.MGATHER.CAS: turns"
instruction: BSTART.MGATHER.CAS
origin: avs fill, with the model's results
rule: Lanes that share an address take turns in some order, each seeing what the others left
given:
  a0: 0x400
  memory: {0x3fc: a5a5a5a5d8000000 a5a5a5a5}
  tiles:
    T#1: {dtype: U32, pe_mask: 0001, rows: [0 0]}
    M#1: {dtype: U32, pe_mask: 0001, rows: [461 942]}
run: |
  BSTART.MGATHER.CAS U32
  B.DATR Zero
  C.B.DIMI 2, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 2, ->LB2
  B.IOR a0
  B.IOT T#1, U#1, mask=0001
  B.IOT M#1, mask=0001, <last>, ->N<128B>
  BSTOP
cases:
- name: two that expect the same
  given:
    tiles:
      U#1: {dtype: U32, pe_mask: 0001, rows: [216 216]}
  expect:
  - memory: {0x400: cd01}
    tiles:
      N#1: {dtype: U32, pe_mask: 0001, rows: [216 461], pad: 0}
  - memory: {0x400: ae03}
    tiles:
      N#1: {dtype: U32, pe_mask: 0001, rows: [942 216], pad: 0}
- name: one that expects the other's value
  given:
    tiles:
      U#1: {dtype: U32, pe_mask: 0001, rows: [216 461]}
  expect:
  - memory: {0x400: ae03}
    tiles:
      N#1: {dtype: U32, pe_mask: 0001, rows: [216 461], pad: 0}
  - memory: {0x400: cd01}
    tiles:
      N#1: {dtype: U32, pe_mask: 0001, rows: [216 216], pad: 0}
- name: a chain of three
  given:
    tiles:
      T#1: {dtype: U32, pe_mask: 0001, rows: [0 0 0]}
      U#1: {dtype: U32, pe_mask: 0001, rows: [461 216 942]}
      M#1: {dtype: U32, pe_mask: 0001, rows: [942 461 774]}
  run: |
    BSTART.MGATHER.CAS U32
    B.DATR Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, U#1, mask=0001
    B.IOT M#1, mask=0001, <last>, ->N<128B>
    BSTOP
  expect:
  - memory: {0x400: cd01}
    tiles:
      N#1: {dtype: U32, pe_mask: 0001, rows: [216 216 461], pad: 0}
  - memory: {0x400: cd01}
    tiles:
      N#1: {dtype: U32, pe_mask: 0001, rows: [216 216 216], pad: 0}
  - memory: {0x400: 0603}
    tiles:
      N#1: {dtype: U32, pe_mask: 0001, rows: [461 216 942], pad: 0}
  - memory: {0x400: ae03}
    tiles:
      N#1: {dtype: U32, pe_mask: 0001, rows: [461 216 461], pad: 0}
  - memory: {0x400: ae03}
    tiles:
      N#1: {dtype: U32, pe_mask: 0001, rows: [461 216 216], pad: 0}
- name: three of which none matches
  given:
    tiles:
      T#1: {dtype: U32, pe_mask: 0001, rows: [0 0 0]}
      U#1: {dtype: U32, pe_mask: 0001, rows: [461 942 774]}
      M#1: {dtype: U32, pe_mask: 0001, rows: [942 774 461]}
  run: |
    BSTART.MGATHER.CAS U32
    B.DATR Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, U#1, mask=0001
    B.IOT M#1, mask=0001, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      N#1: {dtype: U32, pe_mask: 0001, rows: [216 216 216], pad: 0}
