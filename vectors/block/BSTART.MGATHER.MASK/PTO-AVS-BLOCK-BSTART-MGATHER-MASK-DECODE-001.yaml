id: PTO-AVS-BLOCK-BSTART-MGATHER-MASK-DECODE-001
summary: "BSTART.MGATHER.MASK: encoding"
instruction: BSTART.MGATHER.MASK
origin: avs fill, with the model's results
given: {a0: 0x43e, tiles: {T#1: U32 | 4 0 14 | 6 12 10, U#1: PRED shape=2x4 | 0 0 1 | 1 1 1}}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of BSTART.MGATHER.MASK FP16
    given: {a0: 0x40a, memory: {0x408: a5a5003f0038a5a5 00c000c2a5a500ba 0043a5a5}, tiles: {T#1: U32 | 6 2 14 | 8 12 0}}
    run: BSTART.MGATHER.MASK FP16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pad=0 | 0 0 3.5 | -3 -0.75 1.75}}
  - name: the fields of BSTART.MGATHER.MASK HiF8
    given: {a0: 0x411, memory: {0x410: a518a58ea50a8c94 12a5}, tiles: {T#1: U32 | 7 4 5 | 2 6 0, U#1: PRED shape=2x4 | 1 0 1 | 0 1 1}}
    run: BSTART.MGATHER.MASK HiF8; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HiF8 pad=0 | 2.5 0 -1.5 | 0 -3 0.5}}
  - name: the fields of BSTART.MGATHER.MASK HF32
    given:
      a0: 0x424
      memory: {0x420: a5a5a5a50000e03f 000000bf000040bf 00006040a5a5a5a5 000020c00000a03f a5a5a5a5}
      tiles:
        T#1: U32 | 8 0 12 | 20 24 4
        U#1: PRED shape=2x4 | 0 1 1 | 1 0 1
    run: BSTART.MGATHER.MASK HF32; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HF32 pad=0 | 0 1.75 3.5 | -2.5 0 -0.5}}
  - name: the fields of BSTART.MGATHER.MASK U32
    given:
      a0: 0x474
      memory: {0x474: a5a5a5a53a000000 1f00000039000000 a5a5a5a51a000000 2500000008000000 a5a5a5a5}
      tiles:
        T#1: U32 | 20 12 24 | 4 28 8
        U#1: PRED shape=2x4 | 1 1 0 | 1 0 1
    run: BSTART.MGATHER.MASK U32; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 pad=0 | 26 57 0 | 58 0 31}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {memory: {0x43c: a5a51200a5a5e8ff ecffa5a5f4ffdbff 2200a5a5}}
  cases:
  - name: bit 1 inverted
    run: 0x90611183
  - name: bit 9 inverted
    run: 0x90611381
  - name: bit 10 inverted
    run: 0x90611581
  - name: bit 11 inverted
    run: 0x90611981
  - name: bit 12 inverted
    run: 0x90610181
  - name: bit 13 inverted
    run: 0x90613181
  - name: bit 14 inverted
    run: 0x90615181
  - name: bit 16 inverted
    run: 0x90601181
  - name: bit 18 inverted
    run: 0x90651181
  - name: bit 19 inverted
    run: 0x90691181
  - name: bit 24 inverted
    run: 0x91611181
  - name: bit 25 inverted
    run: 0x92611181
  - name: bit 26 inverted
    run: 0x94611181
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {memory: {0x43c: a5a51200a5a5e8ff ecffa5a5f4ffdbff 2200a5a5}}
  cases:
  - name: DataType of 15
    run: 0x78611181
  - name: DataType of 21
    run: 0xa8611181
  - name: DataType of 22
    run: 0xb0611181
  - name: DataType of 23
    run: 0xb8611181
  - name: DataType of 29
    run: 0xe8611181
  - name: DataType of 30
    run: 0xf0611181
  - name: DataType of 31
    run: 0xf8611181
