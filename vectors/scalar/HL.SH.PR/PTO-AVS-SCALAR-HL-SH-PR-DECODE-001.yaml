id: PTO-AVS-SCALAR-HL-SH-PR-DECODE-001
summary: The fixed bits and the fields of HL.SH.PR
instruction: HL.SH.PR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a4: 0x938, a7: 0xc3c544064dc5409e, s0: -91, memory: {0x938: 2705}}
    run: hl.sh.pr a7, [a4, zero<<1], ->s0
    expect: {s0: 0x938, memory: {0x938: 9e40}}
  - name: pattern 2
    given: {a2: -91, a5: -15, s2: 0xfffffffe000008ac, s6: 0x42cbd3f5601a9d21, memory: {0x88e: 99de}}
    run: hl.sh.pr s6, [s2, a5.uw<<1], ->a2
    expect: {a2: 0x88e, memory: {0x88e: 219d}}
  - name: pattern 3
    given: {a2: -4, s3: 0xcb7962026434a769, x0: -91, t: [24, 0x898], memory: {0x890: 2159}}
    run: hl.sh.pr s3, [t#2, a2<<1], ->x0
    expect: {x0: 0x890, memory: {0x890: 69a7}}
  - name: pattern 4
    given: {a2: 0x750bc811437f38c0, a6: 3, s6: -91, x3: 0xada, memory: {0xad4: 0177}}
    run: hl.sh.pr a2, [x3, a6.neg<<1], ->s6
    expect: {s6: 0xad4, memory: {0xad4: c038}}
  - name: pattern 5
    given: {ra: -91, s5: 0x7e2, s7: 0xcde1211cc9a9fd9d, u: [28, 29, -1], memory: {0x7e0: f3a0}}
    run: hl.sh.pr s7, [s5, u#3.sw<<1], ->ra
    expect: {ra: 0x7e0, memory: {0x7e0: 9dfd}}
  - name: pattern 6
    given: {a0: 0xa08, x2: -91, t: [24, -14, 0x3205deaae5e48f4], memory: {0x9ec: b7e9}}
    run: hl.sh.pr t#3, [a0, t#2<<1], ->x2
    expect: {x2: 0x9ec, memory: {0x9ec: f448}}
  - name: pattern 7
    given: {a3: 0xc8e141105e0490ad, a6: 0xa6e, a7: -91, s8: -13, memory: {0xa88: a3b9}}
    run: hl.sh.pr a3, [a6, s8.neg<<1], ->a7
    expect: {a7: 0xa88, memory: {0xa88: ad90}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xedc63668c8eafa08, a1: 0x69e, a2: 1, a3: -91, memory: {0x6a0: 8dcb}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 5
    run: 0x10419049280e
  - name: bit 6
    run: 0x10419049286e
  - name: bit 7
    run: 0x1041904928ae
  - name: bit 8
    run: 0x10419049292e
  - name: bit 9
    run: 0x104190492a2e
  - name: bit 10
    run: 0x104190492c2e
  - name: bit 16
    run: 0x10419048282e
  - name: bit 17
    run: 0x1041904b282e
  - name: bit 19
    run: 0x10419041282e
  - name: bit 23
    run: 0x104190c9282e
  - name: bit 24
    run: 0x10419149282e
  - name: bit 25
    run: 0x10419249282e
  - name: bit 26
    run: 0x10419449282e
  - name: bit 27
    run: 0x10419849282e
