id: PTO-AVS-SCALAR-HL-SW-PCR-DECODE-001
summary: The fixed bits and the fields of HL.SW.PCR
instruction: HL.SW.PCR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {tpc: 0x3ab7cc94, s4: 0x22bef2a8d5bb32a4, memory: {0x8f4: fb87f1d5}}
    run: hl.sw.pcr s4, [-0xeadf0e8]
    expect: {memory: {0x8f4: a432bb}}
  - name: pattern 2
    given: {tpc: 0xffffffffefccbccc, t: [24, 0x91abf07863181598], memory: {0x9a4: 9915abde}}
    run: hl.sw.pcr t#2, [0x40cd336]
    expect: {memory: {0x9a4: 98151863}}
  - name: pattern 3
    given: {tpc: 0x3d0988ec, s7: 0x6bc97de3bb415ce6, memory: {0xa4c: 954272ff}}
    run: hl.sw.pcr s7, [-0xf425fa8]
    expect: {memory: {0xa4c: e65c41bb}}
  - name: pattern 4
    given: {tpc: 0xffffffffd653a444, a0: 0x2c1ad4312db17507, memory: {0x9d8: 83f791ad}}
    run: hl.sw.pcr a0, [0xa6b1965]
    expect: {memory: {0x9d8: 0775b12d}}
  - name: pattern 5
    given: {tpc: 0xffffffffc07f6de0, s5: 0x8e9e9dea4a58d3b5, memory: {0x888: 210cc490}}
    run: hl.sw.pcr s5, [0xfe026aa]
    expect: {memory: {0x888: b5d3584a}}
  - name: pattern 6
    given: {tpc: 0xffffffffe5b4f79c, s1: 0xfd20c00f9fed34ec, memory: {0xab0: abcec8e0}}
    run: hl.sw.pcr s1, [0x692c4c5]
    expect: {memory: {0xab0: ec34ed9f}}
  - name: pattern 7
    given: {tpc: 0x1bea26f0, a3: 0x7bda865bdebaf2f4, memory: {0x8fc: 33e41550}}
    run: hl.sw.pcr a3, [-0x6fa877d]
    expect: {memory: {0x8fc: f4f2bade}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xfe00ff33d6f50c05, memory: {0x8e4: 29e2894a}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x1f912068000e
  - name: bit 17
    run: 0x1f91206b000e
  - name: bit 18
    run: 0x1f91206d000e
  - name: bit 19
    run: 0x1f912061000e
  - name: bit 20
    run: 0x1f912079000e
  - name: bit 21
    run: 0x1f912049000e
  - name: bit 30
    run: 0x1f916069000e
