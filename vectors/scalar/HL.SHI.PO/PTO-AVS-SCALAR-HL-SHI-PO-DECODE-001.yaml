id: PTO-AVS-SCALAR-HL-SHI-PO-DECODE-001
summary: The fixed bits and the fields of HL.SHI.PO
instruction: HL.SHI.PO
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a4: 0x90989cd9466095b5, a7: 0x7ee, ra: -91, memory: {0x7ee: fb9a}}
    run: hl.shi.po a4, [a7, -0xf21e], ->ra
    expect: {ra: 0xfffffffffffe23b2, memory: {0x7ee: b595}}
  - name: pattern 2
    given: {a2: -91, s0: 0x58e, t: [0xa73026f28ee4fb04], memory: {0x58e: 5b14}}
    run: hl.shi.po t#1, [s0, 0x3a86], ->a2
    expect: {a2: 0x7a9a, memory: {0x58e: 04fb}}
  - name: pattern 3
    given: {sp: 0x8b81488df00efbb, x0: 0x45c, memory: {0x45c: 634d}}
    run: hl.shi.po sp, [x0, 0x13b8], ->u
    expect: {u: [0x2bcc], memory: {0x45c: bbef}}
  - name: pattern 4
    given: {s1: 0x9e6, s7: 0xe32a44953cae3260, s8: -91, memory: {0x9e6: 07c6}}
    run: hl.shi.po s7, [s1, 0xe250], ->s8
    expect: {s8: 0x1ce86, memory: {0x9e6: 6032}}
  - name: pattern 5
    given: {s6: -91, s8: 0x942, t: [0xcfdedaec55a23fba], memory: {0x942: 5dac}}
    run: hl.shi.po t#1, [s8, -0x7af7], ->s6
    expect: {s6: 0xffffffffffff1354, memory: {0x942: ba3f}}
  - name: pattern 6
    given: {a3: -91, s4: 0x80e35e276e47dd0f, s5: 0x7e4, memory: {0x7e4: 4fe0}}
    run: hl.shi.po s4, [s5, 0x6437], ->a3
    expect: {a3: 0xd052, memory: {0x7e4: 0fdd}}
  - name: pattern 7
    given: {a3: 0x313c1776cc5efcdc, a4: 0x94c, a6: -91, memory: {0x94c: f949}}
    run: hl.shi.po a3, [a4, -0x27b3], ->a6
    expect: {a6: 0xffffffffffffb9e6, memory: {0x94c: dcfc}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xb9ed0916a950783d, a1: 0x65a, a2: -91, memory: {0x65a: f710}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x08311058203e
  - name: bit 17
    run: 0x0831105b203e
  - name: bit 18
    run: 0x0831105d203e
  - name: bit 19
    run: 0x08311051203e
  - name: bit 21
    run: 0x08311079203e
