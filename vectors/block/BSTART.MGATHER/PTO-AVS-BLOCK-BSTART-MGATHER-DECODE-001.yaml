id: PTO-AVS-BLOCK-BSTART-MGATHER-DECODE-001
summary: "BSTART.MGATHER: encoding"
instruction: BSTART.MGATHER
origin: avs fill, with the model's results
given: {a0: 0x436, tiles: {T#1: U32 | 4 2 14 | 12 8 10}}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of BSTART.MGATHER BF16
    given: {a0: 0x41e, memory: {0x41c: a5a56040e03fa5a5 003f40bfa03fa5a5 40c0a5a5}, tiles: {T#1: U32 | 10 8 0 | 6 14 2}}
    run: BSTART.MGATHER BF16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pad=0 | 1.25 -0.75 3.5 | 0.5 -3 1.75}}
  - name: the fields of BSTART.MGATHER HF32
    given: {a0: 0x44c, memory: {0x448: a5a5a5a5000000bf 0000c0bf0000a03f 0000403fa5a5a5a5 0000604000002040 a5a5a5a5}, tiles: {T#1: U32 | 0 8 4 | 12 20 24}}
    run: BSTART.MGATHER HF32; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 pad=0 | -0.5 1.25 -1.5 | 0.75 3.5 2.5}}
  - name: the fields of BSTART.MGATHER U64
    given:
      a0: 0x428
      memory: {0x420: a5a5a5a5a5a5a5a5 3400000000000000 2700000000000000 3900000000000000 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 0c00000000000000 3300000000000000 1100000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 | 40 48 8 | 56 16 0
    run: BSTART.MGATHER U64; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pad=0 | 12 51 39 | 17 57 52}}
  - name: the fields of BSTART.MGATHER S16
    given: {a0: 0x41a, memory: {0x41a: a5a5fbffcdffd4ff 2800a5a5edff2700 a5a5}, tiles: {T#1: U32 | 6 4 12 | 8 14 2}}
    run: BSTART.MGATHER S16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=0 | -44 -51 -19 | 40 39 -5}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {memory: {0x436: a5a5eaff1700a5a5 2f00d4ff05001400 a5a5}}
  cases:
  - name: bit 1 inverted
    run: 0x90411183
  - name: bit 9 inverted
    run: 0x90411381
  - name: bit 10 inverted
    run: 0x90411581
  - name: bit 11 inverted
    run: 0x90411981
  - name: bit 12 inverted
    run: 0x90410181
  - name: bit 13 inverted
    run: 0x90413181
  - name: bit 14 inverted
    run: 0x90415181
  - name: bit 16 inverted
    run: 0x90401181
  - name: bit 18 inverted
    run: 0x90451181
  - name: bit 19 inverted
    run: 0x90491181
  - name: bit 24 inverted
    run: 0x91411181
  - name: bit 25 inverted
    run: 0x92411181
  - name: bit 26 inverted
    run: 0x94411181
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {memory: {0x436: a5a5eaff1700a5a5 2f00d4ff05001400 a5a5}}
  cases:
  - name: DataType of 15
    run: 0x78411181
  - name: DataType of 21
    run: 0xa8411181
  - name: DataType of 22
    run: 0xb0411181
  - name: DataType of 23
    run: 0xb8411181
  - name: DataType of 29
    run: 0xe8411181
  - name: DataType of 30
    run: 0xf0411181
  - name: DataType of 31
    run: 0xf8411181
