id: PTO-AVS-SCALAR-JR-DECODE-001
summary: The fixed bits and the fields of JR
instruction: JR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a5: 0x982a623c96fe7dca}
    run: jr a5, 0x3a0, unused=17
    expect: {tpc: 0x982a623c96fe850a}
  - name: pattern 2
    given: {a4: 0xa7988fc4f86a49ba}
    run: jr a4, -0x3c2, unused=16
    expect: {tpc: 0xa7988fc4f86a4236}
  - name: pattern 3
    given: {u: [0x6daab871cacb8a48]}
    run: jr u#1, -0x17c, unused=12
    expect: {tpc: 0x6daab871cacb8750}
  - name: pattern 4
    given: {sp: 0x3abb1dd1f0b4d794}
    run: jr sp, 0x151, unused=28
    expect: {tpc: 0x3abb1dd1f0b4da36}
  - name: pattern 5
    given: {t: [24, 25, 26, 0x4cee0bd886ad4f8]}
    run: jr t#4, 0x403, unused=11
    expect: {tpc: 0x4cee0bd886adcfe}
  - name: pattern 6
    given: {a6: 0x306ec5282f09d0a4}
    run: jr a6, -0x5a8, unused=6
    expect: {tpc: 0x306ec5282f09c554}
  - name: pattern 7
    given: {s5: 0xcedd8390539ddc1a}
    run: jr s5, 0x1ef, unused=3
    expect: {tpc: 0xcedd8390539ddff8}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xfd26a4b2609880e6}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x255164a5
  - name: bit 2
    run: 0x255164a3
  - name: bit 4
    run: 0x255164b7
  - name: bit 12
    run: 0x255174a7
  - name: bit 13
    run: 0x255144a7
  - name: bit 14
    run: 0x255124a7
