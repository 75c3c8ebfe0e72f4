id: PTO-AVS-BLOCK-TSTORE-CUBE-DESCRIPTOR-004
summary: "BSTART.TSTORE: stored sources, misfits"
instruction: BSTART.TSTORE
origin: avs fill, with the model's results
given: {a0: 0x41a, a1: 8, tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 | 16633 18937 30558 | 30039 59035 17755}}
run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: A store writes only the valid region, from a tile that each of its PEs holds
  given: {a0: 0x412, tiles: {T#1: U16 shape=8x8 layout=CUBE_N8 pe_mask=1100 | 27494 29261 5842 | 36840 27732 14705}}
  cases:
  - name: local, defined padding
    given: {a0: 0x402, memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 pad=2989 | 8684 28623 5382 | 60336 278 11111}}
    run: BSTART.TSTORE U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x402: ec21cf6f0615a5a5 b0eb1601672b}}
  - name: CUBE, a larger capacity
    given: {memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 shape=8x8 capacity=512 layout=CUBE_N8 | 27494 29261 5842 | 36840 27732 14705}}
    run: &run1 BSTART.TSTORE U16; B.DATR N82ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x412: 666b4d72d216a5a5 e88f546c7139}}
  - name: CUBE, fewer PEs than hold it
    given: {memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}}
    run: BSTART.TSTORE U16; B.DATR N82ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=0100, <last>; BSTOP
    expect: {memory: {0x412: 666b4d72d216a5a5 e88f546c7139}}
  - name: CUBE, a PE without it
    breaks: cube-store-allocated
    given: {memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}}
    run: BSTART.TSTORE U16; B.DATR N82ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1110, <last>; BSTOP
- rule: A predicate is refused, or stored as its packed bytes (E33)
  tags: [version-specific]
  cases:
  - name: local, a predicate
    given: {a0: 0x405, a1: 3, memory: {0x404: a5a5a5a5}, tiles: {T#1: PRED shape=2x8 valid=1x2 pad=1 | 1 0 0 1 1 1 0 | 0 1 1 0 0 0 1}}
    run: BSTART.TSTORE U8; B.DATR Zero; C.B.DIMI 2, 1, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
    - {memory: {0x405: b9c6}}
    - {fault: TileLegality}
- rule: Each kind of transfer has its own operands, attributes and dimensions
  breaks: cube-store-region
  given: {memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}}
  cases:
  - name: CUBE, a local source
    breaks: source-count
    given: {tiles: {U#1: U16 | 38518 25949 6752 | 5334 48041 9336}}
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: CUBE, source 1 held in another way
    breaks: cube-source-layout
    given: {tiles: {T#1: U16 | 16633 18937 30558 | 30039 59035 17755}}
  - name: CUBE, a source too many
    breaks: source-count
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, T#1, mask=1111, <last>; BSTOP
  - name: CUBE, a source too few
    breaks: source-count
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; BSTOP
  - name: CUBE, the first source bound apart
    breaks: final-iot-last
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111; BSTOP
  - name: CUBE, the first source unallocated
    breaks: source-allocated
    given: {tiles: {T#1: none}}
  - name: CUBE, the first source partly undefined
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 | 16633 18937 30558 | 30039 59035 _}}
  - name: CUBE, the first source by columns
    breaks: cube-source-layout
    given: {tiles: {T#1: U16 layout=ColumnMajor | 16633 18937 30558 | 30039 59035 17755}}
  - name: CUBE, the first source of another type
    breaks: cube-store-type
    given: {tiles: {T#1: FP16 shape=16x4 layout=CUBE_M16 | 2.486 11.945 30176 | 21872 -1691 5.355}}
  - name: CUBE, the first source with another valid row
    given: {tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 | 16633 18937 30558 (| 30039 59035 17755)*2}}
  - name: CUBE, the first source with another valid column
    given: {tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 | 16633 18937 30558 30558 | 30039 59035 17755 17755}}
  - name: CUBE, the first source with a valid column fewer
    given: {tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 pad=1 | 16633 18937 | 30039 59035}}
  - name: CUBE, from RowMajor to CUBE_M16
    breaks: store-converts-from-source
    run: BSTART.TSTORE U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, from CUBE_M32 to RowMajor
    breaks: store-converts-from-source
    run: BSTART.TSTORE U16; B.DATR M322ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, from CUBE_N8 to RowMajor
    breaks: store-converts-from-source
    run: *run1
  - name: CUBE, LB0 of 2
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 2, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, LB1 of 1
    run: &run2 BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, LB2 of 2
    breaks: cube-transfer-no-lb2
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 2, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, LB2 of 6
    breaks: cube-transfer-no-lb2
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 2, 6; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, LB0 of zero
    breaks: cube-transfer-dimensions
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 0, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, LB0 of one more
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 4, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, LB0 of twice as much
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 6, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, LB0 of half as much
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, LB1 of zero
    breaks: cube-transfer-dimensions
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 0; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, LB1 of one more
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 3; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, LB1 of twice as much
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, LB1 of half as much
    run: *run2
  - name: CUBE, LB2 of one
    breaks: cube-transfer-no-lb2
    run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 2, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
