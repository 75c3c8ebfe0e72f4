id: PTO-AVS-BLOCK-MGATHER-CAS-DUP-001
summary: MGATHER.CAS serialises the lanes at one address
instruction: BSTART.MGATHER.CAS
origin: avs fill, with the model's results
rule: Lanes that share an address take turns in some order, and each sees what the ones before it left
given:
  a0: 0x400
  tiles:
    T#1: {dtype: U32, rows: [0 0]}
    M#1: {dtype: U32, rows: [77 125]}
run: |
  BSTART.MGATHER.CAS U32
  B.DATR Zero
  B.DIM zero, 2, ->LB0
  B.DIM zero, 1, ->LB1
  B.DIM zero, 2, ->LB2
  B.IOT T#1, U#1, mask=1000
  B.IOT M#1, mask=1000, <last>, ->N<128B>
  B.IOR a0
  BSTOP
cases:
- name: two that expect the same
  given:
    memory: {0x400: 5e01000011b439be}
    tiles:
      U#1: {dtype: U32, rows: [350 350]}
  expect:
  - memory: {0x400: 4d00}
    tiles:
      N#1: {dtype: U32, pe_mask: 1000, rows: [350 77], pad: 0}
  - memory: {0x400: 7d00}
    tiles:
      N#1: {dtype: U32, pe_mask: 1000, rows: [125 350], pad: 0}
- name: one that expects the other's value
  given:
    memory: {0x400: 5e010000179bae59}
    tiles:
      U#1: {dtype: U32, rows: [350 77]}
  expect:
  - memory: {0x400: 7d00}
    tiles:
      N#1: {dtype: U32, pe_mask: 1000, rows: [350 77], pad: 0}
  - memory: {0x400: 4d00}
    tiles:
      N#1: {dtype: U32, pe_mask: 1000, rows: [350 350], pad: 0}
- name: a chain of three
  given:
    memory: {0x400: 5e010000320c2ce7}
    tiles:
      T#1: {dtype: U32, rows: [0 0 0]}
      U#1: {dtype: U32, rows: [77 350 125]}
      M#1: {dtype: U32, rows: [125 77 357]}
  run: |
    BSTART.MGATHER.CAS U32
    B.DATR Zero
    B.DIM zero, 3, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOT T#1, U#1, mask=1000
    B.IOT M#1, mask=1000, <last>, ->N<128B>
    B.IOR a0
    BSTOP
  expect:
  - memory: {0x400: 4d00}
    tiles:
      N#1: {dtype: U32, pe_mask: 1000, rows: [350 350 77], pad: 0}
  - memory: {0x400: 4d00}
    tiles:
      N#1: {dtype: U32, pe_mask: 1000, rows: [350 350 350], pad: 0}
  - memory: {0x400: 65}
    tiles:
      N#1: {dtype: U32, pe_mask: 1000, rows: [77 350 125], pad: 0}
  - memory: {0x400: 7d00}
    tiles:
      N#1: {dtype: U32, pe_mask: 1000, rows: [77 350 77], pad: 0}
  - memory: {0x400: 7d00}
    tiles:
      N#1: {dtype: U32, pe_mask: 1000, rows: [77 350 350], pad: 0}
- name: three of which none matches
  given:
    memory: {0x400: 5e010000c26dbed3}
    tiles:
      T#1: {dtype: U32, rows: [0 0 0]}
      U#1: {dtype: U32, rows: [77 125 357]}
      M#1: {dtype: U32, rows: [125 357 77]}
  run: |
    BSTART.MGATHER.CAS U32
    B.DATR Zero
    B.DIM zero, 3, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOT T#1, U#1, mask=1000
    B.IOT M#1, mask=1000, <last>, ->N<128B>
    B.IOR a0
    BSTOP
  expect:
    tiles:
      N#1: {dtype: U32, pe_mask: 1000, rows: [350 350 350], pad: 0}
