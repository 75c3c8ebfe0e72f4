id: PTO-AVS-SCALAR-LH-DECODE-001
summary: The fixed bits and the fields of LH
instruction: LH
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a6: 0xfffc0000003c078e, a7: -15, s7: -91, memory: {0x78e: 9911}}
    run: lh [a6, a7.uw<<18], ->s7
    expect: {s7: 0x1199}
  - name: pattern 2
    given: {sp: -91, a4: 0x660, t: [24, 25, 13], memory: {0x5f8: 2dce}}
    run: lh [a4, t#3.neg<<3], ->sp
    expect: {sp: 0xffffffffffffce2d}
  - name: pattern 3
    given: {s6: -2, x1: 0xe40, x2: -91, memory: {0x640: af39}}
    run: lh [x1, s6.sw<<10], ->x2
    expect: {x2: 0x39af}
  - name: pattern 4
    given: {s0: -91, s5: 10, t: [24, 25, 0xffffffffffff6a4a], memory: {0xa4a: 23bf}}
    run: lh [t#3, s5<<12], ->s0
    expect: {s0: 0xffffffffffffbf23}
  - name: pattern 5
    given: {a3: -7, s1: -91, s4: 0xe000090e, memory: {0x90e: 0978}}
    run: lh [s4, a3<<29], ->s1
    expect: {s1: 0x7809}
  - name: pattern 6
    given: {sp: 0xffffffff00000a90, a4: -10, a7: -91, memory: {0xa86: c143}}
    run: lh [sp, a4.uw], ->a7
    expect: {a7: 0x43c1}
  - name: pattern 7
    given: {s3: 12, s5: 0xfffffffffe80091c, x0: -91, memory: {0x91c: 4b03}}
    run: lh [s5, s3.sw<<21], ->x0
    expect: {x0: 0x34b}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x992, a1: 6, a2: -91, memory: {0x998: 3d9a}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: 0x0031120d
  - name: bit 3
    run: 0x00311201
  - name: bit 6
    run: 0x00311249
