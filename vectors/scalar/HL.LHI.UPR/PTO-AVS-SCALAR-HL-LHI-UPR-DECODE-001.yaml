id: PTO-AVS-SCALAR-HL-LHI-UPR-DECODE-001
summary: The fixed bits and the fields of HL.LHI.UPR
instruction: HL.LHI.UPR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {sp: -91, s5: 0xffffffffffff79cb, x1: -91, memory: {0x696: 7bfc}}
    run: hl.lhi.upr [s5, 0x8ccb], ->sp, x1
    expect: {sp: 0xfffffffffffffc7b, x1: 0x696}
  - name: pattern 2
    given: {a7: 0xffffffffffff3602, s5: -91, s7: -91, memory: {0x572: 7131}}
    run: hl.lhi.upr [a7, 0xcf70], ->s5, s7
    expect: {s5: 0x3171, s7: 0x572}
  - name: pattern 3
    given: {s0: -91, s1: -91, t: [24, 25, 26, 0xf580], memory: {0x650: b327}}
    run: hl.lhi.upr [t#4, -0xef30], ->s0, s1
    expect: {s0: 0x27b3, s1: 0x650}
  - name: pattern 4
    given: {s0: -91, s1: -91, x0: 0xffffffffffffade0, memory: {0x60c: afb4}}
    run: hl.lhi.upr [x0, 0x582c], ->s1, s0
    expect: {s0: 0x60c, s1: 0xffffffffffffb4af}
  - name: pattern 5
    given: {a0: -91, a2: 0xddfd, s1: -91, memory: {0x532: 59c4}}
    run: hl.lhi.upr [a2, -0xd8cb], ->a0, s1
    expect: {a0: 0xffffffffffffc459, s1: 0x532}
  - name: pattern 6
    given: {a1: -91, a5: 0x664d, memory: {0x8d0: 2f95}}
    run: hl.lhi.upr [a5, -0x5d7d], ->discard28, a1
    expect: {a1: 0x8d0}
  - name: pattern 7
    given: {ra: 0xffffffffffff9954, s5: -91, x3: -91, memory: {0xa62: c105}}
    run: hl.lhi.upr [ra, 0x710e], ->x3, s5
    expect: {s5: 0xa62, x3: 0x5c1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa5f, a1: -91, a2: -91, memory: {0xa64: 4fa2}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x005111a8202e
  - name: bit 17
    run: 0x005111ab202e
  - name: bit 18
    run: 0x005111ad202e
  - name: bit 19
    run: 0x005111a1202e
  - name: bit 28
    run: 0x005101a9202e
