id: PTO-AVS-TILE-TFILLPAD-SCALAR-001
summary: "TFILLPAD: filler"
instruction: TFILLPAD
origin: avs fill, with the model's results
rule: The scalar's low bits fill all but the source's valid region, in a result that is no smaller
given:
  tiles:
    T#1:
      dtype: U32
      shape: [4, 8]
      pad: 7
      rows: |
        15 52 43
        2 8 20
run: |
  BSTART.SFU TFILLPAD, U32
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 8, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- name: 0x55555555 over the source's own padding
  given: {a0: 0x55555555}
  expect:
    tiles:
      U#1:
        dtype: U32
        shape: [4, 8]
        pad: 0x55555555
        rows: |
          15 52 43
          2 8 20
- name: 0xaaaaaaaa over the source's own padding
  given: {a0: 0xaaaaaaaa}
  expect:
    tiles:
      U#1:
        dtype: U32
        shape: [4, 8]
        pad: 0xaaaaaaaa
        rows: |
          15 52 43
          2 8 20
- name: a larger result
  given: {a0: 0xaaaaaaaa}
  run: |
    BSTART.SFU TFILLPAD, U32
    C.B.DIMI 9, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U32
        shape: [8, 16]
        pad: 0xaaaaaaaa
        rows: |
          15 52 43 0xaaaaaaaa*6
          2 8 20 0xaaaaaaaa*6
          0xaaaaaaaa*9
- name: fewer valid columns
  breaks: padded-region-holds-source
  given: {a0: 0xaaaaaaaa}
  run: |
    BSTART.SFU TFILLPAD, U32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: fewer valid rows
  breaks: padded-region-holds-source
  given: {a0: 0xaaaaaaaa}
  run: |
    BSTART.SFU TFILLPAD, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: fewer physical rows
  breaks: padded-shape-holds-source
  given: {a0: 0xaaaaaaaa}
  run: |
    BSTART.SFU TFILLPAD, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: fewer physical columns
  breaks: padded-shape-holds-source
  given: {a0: 0xaaaaaaaa}
  run: |
    BSTART.SFU TFILLPAD, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
