id: PTO-AVS-BLOCK-BSTART-MSCATTER-DECODE-001
summary: "BSTART.MSCATTER: encoding"
instruction: BSTART.MSCATTER
origin: avs fill, with the model's results
given: {a0: 0x41a, tiles: {T#1: S16 | 19 28 -3 | 45 -20 4, U#1: U32 | 0 6 2 | 12 8 4}}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of BSTART.MSCATTER U16
    given: {a0: 0x432, memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: U16 | 29 41 43 | 39 3 6, U#1: U32 | 14 0 4 | 10 8 6}}
    run: BSTART.MSCATTER U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x432: 2900a5a52b000600 03002700a5a51d00}}
  - name: the fields of BSTART.MSCATTER E4M3
    given: {a0: 0x41b, memory: {0x41b: a5a5a5a5a5a5a5a5}, tiles: {T#1: E4M3 | 1.5 3 0.5 | 2 -2.5 1.75, U#1: U32 | 1 4 3 | 5 6 2}}
    run: BSTART.MSCATTER E4M3; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x41c: 3c3e304440c2}}
  - name: the fields of BSTART.MSCATTER FP16
    given: {a0: 0x436, memory: {0x434: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: FP16 | -3 2.5 -2 | 1.5 -1.75 -3.5, U#1: U32 | 0 12 10 | 6 4 8}}
    run: BSTART.MSCATTER FP16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x436: 00c2a5a500bf003e 00c300c00041}}
  - name: the fields of BSTART.MSCATTER S32
    given: {a0: 0x42c, memory: {0x428: (a5)*40}, tiles: {T#1: S32 | -17 46 53 | -40 -32 3, U#1: U32 | 24 12 0 | 20 8 28}}
    run: BSTART.MSCATTER S32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x42c: 35000000a5a5a5a5 e0ffffff2e000000 a5a5a5a5d8ffffff efffffff03000000}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}}
  cases:
  - name: bit 1 inverted
    run: 0x90511183
  - name: bit 9 inverted
    run: 0x90511381
  - name: bit 10 inverted
    run: 0x90511581
  - name: bit 11 inverted
    run: 0x90511981
  - name: bit 12 inverted
    run: 0x90510181
  - name: bit 13 inverted
    run: 0x90513181
  - name: bit 14 inverted
    run: 0x90515181
  - name: bit 16 inverted
    run: 0x90501181
  - name: bit 18 inverted
    run: 0x90551181
  - name: bit 19 inverted
    run: 0x90591181
  - name: bit 24 inverted
    run: 0x91511181
  - name: bit 25 inverted
    run: 0x92511181
  - name: bit 26 inverted
    run: 0x94511181
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}}
  cases:
  - name: DataType of 15
    run: 0x78511181
  - name: DataType of 21
    run: 0xa8511181
  - name: DataType of 22
    run: 0xb0511181
  - name: DataType of 23
    run: 0xb8511181
  - name: DataType of 29
    run: 0xe8511181
  - name: DataType of 30
    run: 0xf0511181
  - name: DataType of 31
    run: 0xf8511181
