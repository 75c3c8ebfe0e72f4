id: PTO-AVS-BLOCK-BSTART-MSCATTER-MASK-DECODE-001
summary: "BSTART.MSCATTER.MASK: encoding"
instruction: BSTART.MSCATTER.MASK
origin: avs fill, with the model's results
given: {a0: 0x412, tiles: {T#1: S16 | -16 -46 44 | 30 -59 -52, U#1: U32 | 4 6 12 | 14 2 10, M#1: PRED shape=2x4 | 1 0 1 | 1 0 1}}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  given: {tiles: {M#1: PRED shape=2x4 | 1 0 1 | 0 1 1}}
  cases:
  - name: the fields of BSTART.MSCATTER.MASK FP16
    given:
      memory: {0x412: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: FP16 | 3 -1.25 -2 | -0.75 -3.5 0.5
        U#1: U32 | 12 2 14 | 8 10 6
        M#1: PRED shape=2x4 | 0 1 1 | 1 0 1
    run: BSTART.MSCATTER.MASK FP16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x414: 00bda5a5003800ba a5a5a5a500c0}}
  - name: the fields of BSTART.MSCATTER.MASK HF32
    given: {a0: 0x434, memory: {0x430: (a5)*40}, tiles: {T#1: HF32 | 0.75 1.25 -2 | -3 1.5 1.75, U#1: U32 | 12 16 28 | 0 20 8}}
    run: BSTART.MSCATTER.MASK HF32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x43c: 0000e03f0000403f a5a5a5a50000c03f a5a5a5a5000000c0}}
  - name: the fields of BSTART.MSCATTER.MASK U32
    given: {a0: 0x444, memory: {0x440: (a5)*36}, tiles: {T#1: U32 | 8 57 17 | 12 51 50, U#1: U32 | 4 0 20 | 8 24 12}}
    run: BSTART.MSCATTER.MASK U32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x448: 08000000a5a5a5a5 32000000a5a5a5a5 1100000033000000}}
  - name: the fields of BSTART.MSCATTER.MASK HiF8
    given:
      a0: 0x40d
      memory: {0x40c: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1: HiF8 | -2.5 -0.75 1.25 | 1.5 -1.75 3.5
        U#1: U32 | 0 4 6 | 3 1 2
        M#1: PRED shape=2x4 | 0 1 1 | 0 1 1
    run: BSTART.MSCATTER.MASK HiF8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x40e: 8e16a59ca50a}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {memory: {0x412: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}}
  cases:
  - name: bit 1 inverted
    run: 0x90711183
  - name: bit 9 inverted
    run: 0x90711381
  - name: bit 10 inverted
    run: 0x90711581
  - name: bit 11 inverted
    run: 0x90711981
  - name: bit 12 inverted
    run: 0x90710181
  - name: bit 13 inverted
    run: 0x90713181
  - name: bit 14 inverted
    run: 0x90715181
  - name: bit 16 inverted
    run: 0x90701181
  - name: bit 17 inverted
    run: 0x90731181
  - name: bit 18 inverted
    run: 0x90751181
  - name: bit 19 inverted
    run: 0x90791181
  - name: bit 23 inverted
    run: 0x90f11181
  - name: bit 24 inverted
    run: 0x91711181
  - name: bit 25 inverted
    run: 0x92711181
  - name: bit 26 inverted
    run: 0x94711181
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {memory: {0x412: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}}
  cases:
  - name: DataType of 15
    run: 0x78711181
  - name: DataType of 21
    run: 0xa8711181
  - name: DataType of 22
    run: 0xb0711181
  - name: DataType of 23
    run: 0xb8711181
  - name: DataType of 29
    run: 0xe8711181
  - name: DataType of 30
    run: 0xf0711181
  - name: DataType of 31
    run: 0xf8711181
