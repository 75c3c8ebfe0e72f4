id: PTO-AVS-SCALAR-HL-SWI-UPR-DECODE-001
summary: The fixed bits and the fields of HL.SWI.UPR
instruction: HL.SWI.UPR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {sp: -91, s2: 0x437c, s3: 0x5fcd9a7b030c6518, memory: {0x8a0: 2171d94a}}
    run: hl.swi.upr s3, [s2, -0x3adc], ->sp
    expect: {sp: 0x8a0, memory: {0x8a0: 18650c03}}
  - name: pattern 2
    given: {x0: 0x3cb, x1: -91, x2: 0xa038e62d15cf6e1, memory: {0x764: cd3eb746}}
    run: hl.swi.upr x2, [x0, 0x399], ->x1
    expect: {x1: 0x764, memory: {0x764: e1f65cd1}}
  - name: pattern 3
    given: {a7: 0x2fbf6af2ee65ef6f, ra: 0xd373, s5: -91, memory: {0x734: 3b501316}}
    run: hl.swi.upr a7, [ra, -0xcc3f], ->s5
    expect: {s5: 0x734, memory: {0x734: 6fef65ee}}
  - name: pattern 4
    given: {ra: -91, s5: 0xffffffffffff2b70, x1: 0x33870bb7824822b4, memory: {0x460: 4fc8a364}}
    run: hl.swi.upr x1, [s5, 0xd8f0], ->ra
    expect: {ra: 0x460, memory: {0x460: b4224882}}
  - name: pattern 5
    given: {s4: 0xffffffffffffa06e, s5: 0xa3c4189281001c06, memory: {0x4b0: f7179b16}}
    run: hl.swi.upr s5, [s4, 0x6442], ->u
    expect: {u: [0x4b0], memory: {0x4b0: 061c0081}}
  - name: pattern 6
    given: {sp: 0x6219791d3344289d, a1: -91, s7: 0x7e29, memory: {0xa38: a3ff0753}}
    run: hl.swi.upr sp, [s7, -0x73f1], ->a1
    expect: {a1: 0xa38, memory: {0xa38: 9d284433}}
  - name: pattern 7
    given: {sp: 0xffffffffffffcdda, ra: 0x169f92a905fd3060, s1: -91, memory: {0x818: 6b70c80d}}
    run: hl.swi.upr ra, [sp, 0x3a3e], ->s1
    expect: {s1: 0x818, memory: {0x818: 6030fd05}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xab62afee1f4117c7, a1: 0x57e, a2: -91, memory: {0x584: 8d3114eb}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x0c316058202e
  - name: bit 17
    run: 0x0c31605b202e
  - name: bit 18
    run: 0x0c31605d202e
  - name: bit 19
    run: 0x0c316051202e
  - name: bit 21
    run: 0x0c316079202e
  - name: bit 29
    run: 0x0c314059202e
