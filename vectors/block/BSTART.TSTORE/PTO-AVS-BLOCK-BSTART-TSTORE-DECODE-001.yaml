id: PTO-AVS-BLOCK-BSTART-TSTORE-DECODE-001
summary: "BSTART.TSTORE: encoding"
instruction: BSTART.TSTORE
origin: avs fill, with the model's results
given: {a0: 0x43e, a1: 8}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  given: {a1: 3}
  cases:
  - name: form 1, the fields of BSTART.TSTORE HiF4X2
    given: {a0: 0x407, memory: {0x406: a5a5a5a5a5a5a5}, tiles: {T#1: HiF4X2 | 1.75 -1.75 1.75 | 0.75 1.5 1.25}}
    run: BSTART.TSTORE HiF4X2; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x407: f7a7a563}}
  - name: form 1, the fields of BSTART.TSTORE HF32
    given: {a0: 0x45c, a1: 16, memory: {0x458: (a5)*36}, tiles: {T#1: HF32 | -0.75 2 -3.5 | -1.75 1.5 -0.5}}
    run: BSTART.TSTORE HF32; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x45c: 000040bf00000040 000060c0a5a5a5a5 0000e0bf0000c03f 000000bf}}
  - name: form 1, the fields of BSTART.TSTORE S32
    given: {a0: 0x40c, a1: 16, memory: {0x408: (a5)*36}, tiles: {T#1: S32 | 52 -39 24 | -20 -36 -14}}
    run: BSTART.TSTORE S32; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x40c: 34000000d9ffffff 18000000a5a5a5a5 ecffffffdcffffff f2ffffff}}
  - name: form 1, the fields of BSTART.TSTORE U64
    given: {a0: 0x498, a1: 32, memory: {0x490: (a5)*72}, tiles: {T#1: U64 | 58 33 4 | 31 52 18}}
    run: BSTART.TSTORE U64; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x498: 3a00000000000000 2100000000000000 0400000000000000, 0x4b8: 1f00000000000000 3400000000000000 1200000000000000}}
  - name: form 1, the fields of BSTART.TSTORE S4X2
    given: {a0: 0x405, memory: {0x404: a5a5a5a5a5a5a5}, tiles: {T#1: S4X2 | 2 -6 -5 | -3 2 -4}}
    run: BSTART.TSTORE S4X2; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x405: a2aba52dac}}
  - name: form 1, the fields of BSTART.TSTORE E4M3
    given: {a0: 0x419, a1: 4, memory: {0x418: a5a5a5a5a5a5a5a5 a5}, tiles: {T#1: E4M3 | -3.5 1.75 -0.75 | 1.25 0.5 -2}}
    run: BSTART.TSTORE E4M3; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x419: c63eb4a53a30c0}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x436, memory: {0x434: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: S16 | -15 37 4 | -6 42 -30}}
  cases:
  - name: form 1, bit 1 inverted
    run: 0x90111183
  - name: form 1, bit 9 inverted
    run: 0x90111381
  - name: form 1, bit 10 inverted
    run: 0x90111581
  - name: form 1, bit 11 inverted
    run: 0x90111981
  - name: form 1, bit 12 inverted
    run: 0x90110181
  - name: form 1, bit 13 inverted
    run: 0x90113181
  - name: form 1, bit 14 inverted
    run: 0x90115181
  - name: form 1, bit 16 inverted
    run: 0x90101181
  - name: form 1, bit 18 inverted
    run: 0x90151181
  - name: form 1, bit 19 inverted
    run: 0x90191181
  - name: form 1, bit 24 inverted
    run: 0x91111181
  - name: form 1, bit 25 inverted
    run: 0x92111181
  - name: form 1, bit 26 inverted
    run: 0x94111181
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0x436, memory: {0x434: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: S16 | -15 37 4 | -6 42 -30}}
  cases:
  - name: form 1, DataType of 15
    run: 0x78111181
  - name: form 1, DataType of 21
    run: 0xa8111181
  - name: form 1, DataType of 22
    run: 0xb0111181
  - name: form 1, DataType of 23
    run: 0xb8111181
  - name: form 1, DataType of 29
    run: 0xe8111181
  - name: form 1, DataType of 30
    run: 0xf0111181
  - name: form 1, DataType of 31
    run: 0xf8111181
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 2, the fields of BSTART.TSTORE.SPART HiF4X2
    given: {a0: 0x41f, a1: 3, memory: {0x41e: a5a5a5a5a5a5a5}, tiles: {S37: HiF4X2 pad=1.25 | -0.5 1.75 -1.75 | -1.75 0.75 -1.5}}
    run: BSTART.TSTORE.SPART HiF4X2; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x41f: 7aafa53fae}}
  - name: form 2, the fields of BSTART.TSTORE.SPART S16
    given: {a0: 0x40e, memory: {0x40c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: S16 pad=5 | -6 -7 34 | 41 47 -14}}
    run: BSTART.TSTORE.SPART S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x40e: fafff9ff2200a5a5 29002f00f2ff}}
  - name: form 2, the fields of BSTART.TSTORE.SPART U32
    given: {a0: 0x42c, a1: 16, memory: {0x428: (a5)*36}, tiles: {S37: U32 pad=5 | 25 55 35 | 36 23 47}}
    run: BSTART.TSTORE.SPART U32; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x42c: 1900000037000000 23000000a5a5a5a5 2400000017000000 2f000000}}
  - name: form 2, the fields of BSTART.TSTORE.SPART BF16
    given: {a0: 0x412, memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: BF16 pad=5e-40 | 2 -2.5 1.75 | -0.5 3.5 0.75}}
    run: BSTART.TSTORE.SPART BF16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {memory: {0x412: 004020c0e03fa5a5 00bf6040403f}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: S16 pad=5 | 31 -59 20 | -6 29 15}}
  cases:
  - name: form 2, bit 1 inverted
    run: 0x90e11183
  - name: form 2, bit 9 inverted
    run: 0x90e11381
  - name: form 2, bit 10 inverted
    run: 0x90e11581
  - name: form 2, bit 11 inverted
    run: 0x90e11981
  - name: form 2, bit 12 inverted
    run: 0x90e10181
  - name: form 2, bit 13 inverted
    run: 0x90e13181
  - name: form 2, bit 14 inverted
    run: 0x90e15181
  - name: form 2, bit 16 inverted
    run: 0x90e01181
  - name: form 2, bit 17 inverted
    run: 0x90e31181
  - name: form 2, bit 18 inverted
    run: 0x90e51181
  - name: form 2, bit 19 inverted
    run: 0x90e91181
  - name: form 2, bit 20 inverted
    run: 0x90f11181
  - name: form 2, bit 24 inverted
    run: 0x91e11181
  - name: form 2, bit 25 inverted
    run: 0x92e11181
  - name: form 2, bit 26 inverted
    run: 0x94e11181
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: S16 pad=5 | 31 -59 20 | -6 29 15}}
  cases:
  - name: form 2, DataType of 15
    run: 0x78e11181
  - name: form 2, DataType of 21
    run: 0xa8e11181
  - name: form 2, DataType of 22
    run: 0xb0e11181
  - name: form 2, DataType of 23
    run: 0xb8e11181
  - name: form 2, DataType of 29
    run: 0xe8e11181
  - name: form 2, DataType of 30
    run: 0xf0e11181
  - name: form 2, DataType of 31
    run: 0xf8e11181
