id: PTO-AVS-SCALAR-HL-LHUI-PO-DECODE-001
summary: The fixed bits and the fields of HL.LHUI.PO
instruction: HL.LHUI.PO
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a6: -91, ra: -91, s8: 0x474, memory: {0x474: 6599}}
    run: hl.lhui.po [s8, -0xacf2], ->ra, a6
    expect: {a6: 0xfffffffffffeaa90, ra: 0x9965}
  - name: pattern 2
    given: {a4: 0x4b8, s6: -91, memory: {0x4b8: d30f}}
    run: hl.lhui.po [a4, 0x1825], ->s6, u
    expect: {s6: 0xfd3, u: [0x3502]}
  - name: pattern 3
    given: {s6: 0x55a, x1: -91, x2: -91, memory: {0x55a: c3f6}}
    run: hl.lhui.po [s6, 0x4cc], ->x2, x1
    expect: {x1: 0xef2, x2: 0xf6c3}
  - name: pattern 4
    given: {sp: -91, a4: 0x8f2, s5: -91, memory: {0x8f2: 9128}}
    run: hl.lhui.po [a4, 0xe67a], ->sp, s5
    expect: {sp: 0x2891, s5: 0x1d5e6}
  - name: pattern 5
    given: {a0: -91, a7: 0x624, s2: -91, memory: {0x624: 5fa0}}
    run: hl.lhui.po [a7, 0x8193], ->s2, a0
    expect: {a0: 0x1094a, s2: 0xa05f}
  - name: pattern 6
    given: {sp: -91, x0: -91, t: [0x92a], memory: {0x92a: 7115}}
    run: hl.lhui.po [t#1, -0xc0cf], ->x0, sp
    expect: {sp: 0xfffffffffffe878c, x0: 0x1571}
  - name: pattern 7
    given: {ra: -91, s1: 0x932, s4: -91, memory: {0x932: f73f}}
    run: hl.lhui.po [s1, -0x1740], ->ra, s4
    expect: {ra: 0x3ff7, s4: 0xffffffffffffdab2}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x6ba, a1: -91, a2: -91, memory: {0x6ba: bb03}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x00815198203e
  - name: bit 17
    run: 0x0081519b203e
  - name: bit 19
    run: 0x00815191203e
  - name: bit 29
    run: 0x00817199203e
