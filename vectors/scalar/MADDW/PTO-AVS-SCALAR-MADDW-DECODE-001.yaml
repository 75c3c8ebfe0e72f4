id: PTO-AVS-SCALAR-MADDW-DECODE-001
summary: "MADDW: encoding"
instruction: MADDW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of maddw s2, sp, u#3, ->a1
    given: {sp: 0x2f95c8d8799c226d, a1: -91, s2: 0xf02ad9d6167d636c, u: [28, 29, 0x1161e8a8bea36c7e]}
    run: maddw s2, sp, u#3, ->a1
    expect: {a1: 0xffffffff9b0b197a}
  - name: the fields of maddw a1, x2, t#2, ->ra
    given: {a1: 0x15f20f63ec820f6e, ra: -91, x2: 0xb75304375cdbbebb, t: [24, 0xb3395984d8fafed3]}
    run: maddw a1, x2, t#2, ->ra
    expect: {ra: 0xffffffffde89e82d}
  - name: the fields of maddw s7, u#2, s3, ->s5
    given: {s3: 0x7ef19a57c5096227, s5: -91, s7: 0xa81a1040732be967, u: [28, 0xbc1b44cf05052263]}
    run: maddw s7, u#2, s3, ->s5
    expect: {s5: 0xffffffffb60752fc}
  - name: the fields of maddw t#3, ra, s7, ->s2
    given: {ra: 0x2ab1c78c978d16b9, s2: -91, s7: 0xddaffb286924ee5, t: [24, 25, 0xa55bf6b194d2d9b7]}
    run: maddw t#3, ra, s7, ->s2
    expect: {s2: 0xc725e24}
  - name: the fields of maddw x0, s5, a3, ->t
    given: {a3: 0x765507721a95de22, s5: 0x4027a87adeb98d59, x0: 0x172cac4898420c30}
    run: maddw x0, s5, a3, ->t
    expect: {t: [0xffffffffd8f28ad2]}
  - name: the fields of maddw s2, s4, sp, ->x0
    given: {sp: 0x90933af4d2e1fbe5, s2: 0x9c7591b822f30422, s4: 0xfb76f47235c0501e, x0: -91}
    run: maddw s2, s4, sp, ->x0
    expect: {x0: 0x2717e1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x7b843b4b2080b2d3, a1: 0xc3dc587e8a30869, a2: 0x14e5069d7ce8a7b7, a3: -91}
  cases:
  - name: bit 1 inverted
    run: 0x203172c5
  - name: bit 2 inverted
    run: 0x203172c3
  - name: bit 4 inverted
    run: 0x203172d7
  - name: bit 13 inverted
    run: 0x203152c7
  - name: bit 14 inverted
    run: 0x203132c7
  - name: bit 25 inverted
    run: 0x223172c7
  - name: bit 26 inverted
    run: 0x243172c7
