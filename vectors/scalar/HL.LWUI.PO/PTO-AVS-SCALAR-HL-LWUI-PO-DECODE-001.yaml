id: PTO-AVS-SCALAR-HL-LWUI-PO-DECODE-001
summary: The fixed bits and the fields of HL.LWUI.PO
instruction: HL.LWUI.PO
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a7: 0x5ac, s2: -91, memory: {0x5ac: 4b55e5da}}
    run: hl.lwui.po [a7, 0x1f04], ->discard24, s2
    expect: {s2: 0x81bc}
  - name: pattern 2
    given: {sp: 0x450, s5: -91, s7: -91, memory: {0x450: 6f3b0be1}}
    run: hl.lwui.po [sp, 0xe879], ->s5, s7
    expect: {s5: 0xe10b3b6f, s7: 0x3a634}
  - name: pattern 3
    given: {sp: -91, s1: -91, u: [0x584], memory: {0x584: 7142af2e}}
    run: hl.lwui.po [u#1, -0x5ded], ->sp, s1
    expect: {sp: 0x2eaf4271, s1: 0xfffffffffffe8dd0}
  - name: pattern 4
    given: {a5: -91, s6: 0x8a8, x2: -91, memory: {0x8a8: cd6bbacf}}
    run: hl.lwui.po [s6, 0x5a5], ->a5, x2
    expect: {a5: 0xcfba6bcd, x2: 0x1f3c}
  - name: pattern 5
    given: {s3: 0xa50, s5: -91, memory: {0xa50: 71263c29}}
    run: hl.lwui.po [s3, -0x67b4], ->s3, s5
    expect: {s3: 0x293c2671, s5: 0xfffffffffffe6b80}
  - name: pattern 6
    given: {a1: -91, s1: -91, x2: 0x7fc, memory: {0x7fc: f9ddbf5a}}
    run: hl.lwui.po [x2, 0x439a], ->s1, a1
    expect: {a1: 0x11664, s1: 0x5abfddf9}
  - name: pattern 7
    given: {a0: 0x71c, a7: -91, s8: -91, memory: {0x71c: 55b7519d}}
    run: hl.lwui.po [a0, -0x8b1e], ->s8, a7
    expect: {a7: 0xfffffffffffddaa4, s8: 0x9d51b755}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x4a0, a1: -91, a2: -91, memory: {0x4a0: d5309afb}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xffb1619827fe
  - name: bit 17
    run: 0xffb1619b27fe
  - name: bit 19
    run: 0xffb1619127fe
  - name: bit 20
    run: 0xffb1618927fe
  - name: bit 28
    run: 0xffb1719927fe
