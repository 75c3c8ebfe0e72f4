id: PTO-AVS-SCALAR-CMP-AND-DECODE-001
summary: The fixed bits and the fields of CMP.AND
instruction: CMP.AND
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a6: 0x4c5afca0, s1: -91, x3: 0x752ce88a4c5afca0}
    run: cmp.and a6, x3.sw, ->s1
    expect: {s1: 1}
  - name: pattern 2
    given: {sp: 0x5cc68bbd50226a2e, x0: -91, x3: 0xa3397442afdd95d1}
    run: cmp.and x3, sp.not, ->x0
    expect: {x0: 1}
  - name: pattern 3
    given: {a1: 2, s3: 0x5036fec02db40dfa, s4: -91}
    run: cmp.and a1, s3.uw, ->s4
    expect: {s4: 1}
  - name: pattern 4
    given: {a2: 0x7e112a967b8f554a, s8: -91, t: [24, 0x7b8f554a]}
    run: cmp.and t#2, a2.sw, ->s8
    expect: {s8: 1}
  - name: pattern 5
    given: {a7: -91, t: [0x9f1088c9d2edb3aa], u: [0xd2edb3aa]}
    run: cmp.and u#1, t#1.uw, ->a7
    expect: {a7: 1}
  - name: pattern 6
    given: {a4: 4, s7: -91, t: [24, 25, 26, 0x538492fe46fdadac]}
    run: cmp.and a4, t#4, ->s7
    expect: {s7: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x419d9428, a1: 0xe8115098419d9428, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x02312247
  - name: bit 3
    run: 0x0231224d
  - name: bit 5
    run: 0x02312265
  - name: bit 27
    run: 0x0a312245
  - name: bit 28
    run: 0x12312245
  - name: bit 29
    run: 0x22312245
  - name: bit 30
    run: 0x42312245
  - name: bit 31
    run: 0x82312245
