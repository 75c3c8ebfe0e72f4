id: PTO-AVS-SCALAR-HL-LWUI-PR-DECODE-001
summary: The fixed bits and the fields of HL.LWUI.PR
instruction: HL.LWUI.PR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a2: -91, s3: -91, u: [28, 0x32e70], memory: {0x680: 715ae5f0}}
    run: hl.lwui.pr [u#2, -0xc9fc], ->a2, s3
    expect: {a2: 0xf0e55a71, s3: 0x680}
  - name: pattern 2
    given: {a0: 0xfffffffffffe78ec, a1: -91, s8: -91, memory: {0xaa4: e59157e8}}
    run: hl.lwui.pr [a0, 0x646e], ->a1, s8
    expect: {a1: 0xe85791e5, s8: 0xaa4}
  - name: pattern 3
    given: {s1: -91, s5: 0x2608c, s6: -91, memory: {0x7d8: 3b5a2e10}}
    run: hl.lwui.pr [s5, -0x962d], ->s6, s1
    expect: {s1: 0x7d8, s6: 0x102e5a3b}
  - name: pattern 4
    given: {a3: -91, ra: 0xfffffffffffdcf38, s3: -91, memory: {0x784: 21e40516}}
    run: hl.lwui.pr [ra, 0x8e13], ->s3, a3
    expect: {a3: 0x784, s3: 0x1605e421}
  - name: pattern 5
    given: {s5: -91, s7: -91, u: [0xfffffffffffdc434], memory: {0x7b8: 21ecb2cd}}
    run: hl.lwui.pr [u#1, 0x90e1], ->s7, s5
    expect: {s5: 0x7b8, s7: 0xcdb2ec21}
  - name: pattern 6
    given: {a1: 0x1baa0, s7: -91, memory: {0x700: 13f8a197}}
    run: hl.lwui.pr [a1, -0x6ce8], ->discard25, s7
    expect: {s7: 0x700}
  - name: pattern 7
    given: {a3: 0xfffffffffffeddf4, a7: -91, s1: -91, memory: {0x4a4: f5dc5c76}}
    run: hl.lwui.pr [a3, 0x49ac], ->s1, a7
    expect: {a7: 0x4a4, s1: 0x765cdcf5}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x73c, a1: -91, a2: -91, memory: {0x724: 4b730521}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xffa1619827ee
  - name: bit 17
    run: 0xffa1619b27ee
  - name: bit 19
    run: 0xffa1619127ee
  - name: bit 20
    run: 0xffa1618927ee
  - name: bit 28
    run: 0xffa1719927ee
