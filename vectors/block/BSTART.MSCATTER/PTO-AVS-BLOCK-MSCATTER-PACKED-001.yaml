id: PTO-AVS-BLOCK-MSCATTER-PACKED-001
summary: MSCATTER rejects the four-bit types
instruction: BSTART.MSCATTER
origin: avs fill, with the model's results
rule: An index cannot name half a byte, so no four-bit type is transferred
breaks: type-accepted
expect: {fault: TileLegality}
cases:
- name: E2M1X2
  given:
    a0: 0x41d
    memory: {0x41d: 080301}
    tiles:
      T#1: {dtype: U32, rows: [0 1]}
      M#1: {dtype: E2M1X2, rows: [-0 -1]}
  run: |
    BSTART.MSCATTER E2M1X2
    B.DIM zero, 2, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 2, ->LB2
    B.IOT M#1, T#1, mask=1111, <last>
    B.IOR a0
    BSTOP
- name: E1M2X2
  given:
    a0: 0x437
    memory: {0x437: 0a0c000107}
    tiles:
      T#1: {dtype: U32, rows: [0 3]}
      M#1: {dtype: E1M2X2, rows: [-0 1.75]}
  run: |
    BSTART.MSCATTER E1M2X2
    B.DIM zero, 2, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 2, ->LB2
    B.IOT M#1, T#1, mask=1111, <last>
    B.IOR a0
    BSTOP
- name: HiF4X2
  given:
    a0: 0x43f
    memory: {0x440: 0a0304}
    tiles:
      T#1: {dtype: U32, rows: [1 2]}
      M#1: {dtype: HiF4X2, rows: [1 1.25]}
  run: |
    BSTART.MSCATTER HiF4X2
    B.DIM zero, 2, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 2, ->LB2
    B.IOT M#1, T#1, mask=1111, <last>
    B.IOR a0
    BSTOP
- name: S4X2
  given:
    a0: 0x42b
    memory: {0x42d: 0c0b08}
    tiles:
      T#1: {dtype: U32, rows: [2 3]}
      M#1: {dtype: S4X2, rows: [4 2]}
  run: |
    BSTART.MSCATTER S4X2
    B.DIM zero, 2, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 2, ->LB2
    B.IOT M#1, T#1, mask=1111, <last>
    B.IOR a0
    BSTOP
- name: U4X2
  given:
    a0: 0x429
    memory: {0x429: 070e00030b}
    tiles:
      T#1: {dtype: U32, rows: [3 0]}
      M#1: {dtype: U4X2, rows: [3 9]}
  run: |
    BSTART.MSCATTER U4X2
    B.DIM zero, 2, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 2, ->LB2
    B.IOT M#1, T#1, mask=1111, <last>
    B.IOR a0
    BSTOP
