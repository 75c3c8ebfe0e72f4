id: PTO-AVS-SCALAR-HL-LHUIP-U-DECODE-001
summary: "HL.LHUIP.U: encoding"
instruction: HL.LHUIP.U
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lhuip.u [s5, -0x1bde], ->discard27, a6
    given: {a6: -91, s5: 0x24d6, memory: {0x8f8: f92dff1e}}
    run: hl.lhuip.u [s5, -0x1bde], ->discard27, a6
    expect: {a6: 0x1eff}
  - name: the fields of hl.lhuip.u [a3, 0x1f8], ->a0, s3
    given: {a0: -91, a3: 0x7b2, s3: -91, memory: {0x9aa: d9871bb4}}
    run: hl.lhuip.u [a3, 0x1f8], ->a0, s3
    expect: {a0: 0x87d9, s3: 0xb41b}
  - name: the fields of hl.lhuip.u [t#4, -0xaf7f], ->x0, s0
    given: {s0: -91, x0: -91, t: [24, 25, 26, 0xb8c5], memory: {0x946: 530e37bf}}
    run: hl.lhuip.u [t#4, -0xaf7f], ->x0, s0
    expect: {s0: 0xbf37, x0: 0xe53}
  - name: the fields of hl.lhuip.u [s6, 0x1745], ->s0, x1
    given: {s0: -91, s6: 0xfffffffffffff05d, x1: -91, memory: {0x7a2: 2d5a4bde}}
    run: hl.lhuip.u [s6, 0x1745], ->s0, x1
    expect: {s0: 0x5a2d, x1: 0xde4b}
  - name: the fields of hl.lhuip.u [s1, 0xa874], ->x1, s6
    given: {s1: 0xffffffffffff6216, s6: -91, x1: -91, memory: {0xa8a: e99b5bbc}}
    run: hl.lhuip.u [s1, 0xa874], ->x1, s6
    expect: {s6: 0xbc5b, x1: 0x9be9}
  - name: the fields of hl.lhuip.u [ra, 0xda9a], ->a6, x0
    given: {a6: -91, ra: 0xffffffffffff29cc, x0: -91, memory: {0x466: bd72b17e}}
    run: hl.lhuip.u [ra, 0xda9a], ->a6, x0
    expect: {a6: 0x72bd, x0: 0x7eb1}
  - name: the fields of hl.lhuip.u [a4, -0xd0f1], ->a2, a0
    given: {a0: -91, a2: -91, a4: 0xdba3, memory: {0xab2: e7d73da9}}
    run: hl.lhuip.u [a4, -0xd0f1], ->a2, a0
    expect: {a0: 0xa93d, a2: 0xd7e7}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xab8, a1: -91, a2: -91, memory: {0xab4: 932d1d78}}
  cases:
  - name: bit 16 inverted
    run: 0xffc151a827de
  - name: bit 17 inverted
    run: 0xffc151ab27de
  - name: bit 18 inverted
    run: 0xffc151ad27de
  - name: bit 19 inverted
    run: 0xffc151a127de
  - name: bit 21 inverted
    run: 0xffc1518927de
  - name: bit 22 inverted
    run: 0xffc151e927de
  - name: bit 28 inverted
    run: 0xffc141a927de
