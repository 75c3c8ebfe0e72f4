id: PTO-AVS-SCALAR-HL-LHUIP-U-DECODE-001
summary: The fixed bits and the fields of HL.LHUIP.U
instruction: HL.LHUIP.U
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a3: -91, s5: -91, x2: 0xffffffffffffe112, memory: {0x9ee: 3f6ba156}}
    run: hl.lhuip.u [x2, 0x28dc], ->s5, a3
    expect: {a3: 0x56a1, s5: 0x6b3f}
  - name: pattern 2
    given: {a0: -91, s1: 0xffffffffffffaa25, s8: -91, memory: {0x56e: cfb367a5}}
    run: hl.lhuip.u [s1, 0x5b49], ->a0, s8
    expect: {a0: 0xb3cf, s8: 0xa567}
  - name: pattern 3
    given: {a7: -91, ra: -91, t: [24, 0xa9d8], memory: {0xa9a: d9798f89}}
    run: hl.lhuip.u [t#2, -0x9f3e], ->a7, ra
    expect: {a7: 0x79d9, ra: 0x898f}
  - name: pattern 4
    given: {a2: -91, ra: -91, s2: 0xffffffffffff7e2e, memory: {0x554: ff20f921}}
    run: hl.lhuip.u [s2, 0x8726], ->ra, a2
    expect: {a2: 0x21f9, ra: 0x20ff}
  - name: pattern 5
    given: {a0: 0xffffffffffff4629, s2: -91, memory: {0x7de: 1527d303}}
    run: hl.lhuip.u [a0, 0xc1b5], ->s2, discard25
    expect: {s2: 0x2715}
  - name: pattern 6
    given: {s5: 0xe9f8, x0: -91, x3: -91, memory: {0x62a: 4dd8fd06}}
    run: hl.lhuip.u [s5, -0xe3ce], ->x3, x0
    expect: {x0: 0x6fd, x3: 0xd84d}
  - name: pattern 7
    given: {a1: 0x538f, ra: -91, x0: -91, memory: {0x998: c11e1f15}}
    run: hl.lhuip.u [a1, -0x49f7], ->x0, ra
    expect: {ra: 0x151f, x0: 0x1ec1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x54b, a1: -91, a2: -91, memory: {0x558: b9d77b1a}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x00d151a8201e
  - name: bit 17
    run: 0x00d151ab201e
  - name: bit 18
    run: 0x00d151ad201e
  - name: bit 19
    run: 0x00d151a1201e
  - name: bit 22
    run: 0x00d151e9201e
  - name: bit 28
    run: 0x00d141a9201e
