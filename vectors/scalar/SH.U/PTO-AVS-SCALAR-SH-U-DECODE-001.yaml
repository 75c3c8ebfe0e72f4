id: PTO-AVS-SCALAR-SH-U-DECODE-001
summary: The fixed bits and the fields of SH.U
instruction: SH.U
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {ra: -8, s8: 0xa70, u: [28, 0x2bdd949f282a2b8e], memory: {0xa68: b5e6}}
    run: sh.u u#2, [s8, ra]
    expect: {memory: {0xa68: 8e2b}}
  - name: pattern 2
    given: {a3: 13, a7: 0x49d, t: [0xf58c01f99983987], memory: {0x4aa: 5d6e}}
    run: sh.u t#1, [a7, a3.sw]
    expect: {memory: {0x4aa: 8739}}
  - name: pattern 3
    given: {a6: 0xafd5b1e668f459c7, t: [24, 25, -1], u: [0x8f5], memory: {0x8f6: 6751}}
    run: sh.u a6, [u#1, t#3.neg]
    expect: {memory: {0x8f6: c759}}
  - name: pattern 4
    given: {a4: 0xe6bf9cbd49c143b7, s3: 0x715, u: [-7], memory: {0x70e: 73af}}
    run: sh.u a4, [s3, u#1]
    expect: {memory: {0x70e: b743}}
  - name: pattern 5
    given: {a1: 0x3a8ed179e441e94c, s8: 0x773, x1: 11, memory: {0x768: ab47}}
    run: sh.u a1, [s8, x1.neg]
    expect: {memory: {0x768: 4ce9}}
  - name: pattern 6
    given: {a1: -2, a2: 0xffffffff000008d8, x3: 0x941e615563e621b2, memory: {0x8d6: 31dd}}
    run: sh.u x3, [a2, a1.uw]
    expect: {memory: {0x8d6: b221}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x1451c98d67a7ecb6, a1: 0x6d5, a2: 9, memory: {0x6de: 0103}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: 0x1041d04d
  - name: bit 3
    run: 0x1041d041
  - name: bit 5
    run: 0x1041d069
  - name: bit 7
    run: 0x1041d0c9
  - name: bit 8
    run: 0x1041d149
  - name: bit 9
    run: 0x1041d249
  - name: bit 10
    run: 0x1041d449
  - name: bit 11
    run: 0x1041d849
  - name: bit 12
    run: 0x1041c049
