id: PTO-AVS-SCALAR-HL-LWUI-PR-DECODE-001
summary: "HL.LWUI.PR: encoding"
instruction: HL.LWUI.PR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lwui.pr [u#1, 0x1af8], ->discard25, a2
    given: {a2: -91, u: [0xffffffffffff9d9c], memory: {0x97c: ff513327}}
    run: hl.lwui.pr [u#1, 0x1af8], ->discard25, a2
    expect: {a2: 0x97c}
  - name: the fields of hl.lwui.pr [t#3, 0xa454], ->a3, s5
    given: {a3: -91, s5: -91, t: [24, 25, 0xfffffffffffd75d0], memory: {0x720: fb844202}}
    run: hl.lwui.pr [t#3, 0xa454], ->a3, s5
    expect: {a3: 0x24284fb, s5: 0x720}
  - name: the fields of hl.lwui.pr [a6, -0x997a], ->discard26, a1
    given: {a1: -91, a6: 0x26ad4, memory: {0x4ec: afbe5c53}}
    run: hl.lwui.pr [a6, -0x997a], ->discard26, a1
    expect: {a1: 0x4ec}
  - name: the fields of hl.lwui.pr [a1, -0xe0de], ->a3, a7
    given: {a1: 0x38e3c, a3: -91, a7: -91, memory: {0xac4: e3864803}}
    run: hl.lwui.pr [a1, -0xe0de], ->a3, a7
    expect: {a3: 0x34886e3, a7: 0xac4}
  - name: the fields of hl.lwui.pr [x0, -0x56ff], ->ra, u
    given: {ra: -91, x0: 0x166d4, memory: {0xad8: 8991be13}}
    run: hl.lwui.pr [x0, -0x56ff], ->ra, u
    expect: {ra: 0x13be9189, u: [0xad8]}
  - name: the fields of hl.lwui.pr [a3, 0xd1c9], ->a4, sp
    given: {sp: -91, a3: 0xfffffffffffcbdb0, a4: -91, memory: {0x4d4: a31d01e8}}
    run: hl.lwui.pr [a3, 0xd1c9], ->a4, sp
    expect: {sp: 0x4d4, a4: 0xe8011da3}
  - name: the fields of hl.lwui.pr [a1, 0x403f], ->s5, u
    given: {a1: 0xffffffffffff09ac, s5: -91, memory: {0xaa8: 3959d7}}
    run: hl.lwui.pr [a1, 0x403f], ->s5, u
    expect: {s5: 0xd75939, u: [0xaa8]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x550, a1: -91, a2: -91, memory: {0x544: e1938410}}
  cases:
  - name: bit 16 inverted
    run: 0xffd1619827ee
  - name: bit 17 inverted
    run: 0xffd1619b27ee
  - name: bit 19 inverted
    run: 0xffd1619127ee
  - name: bit 20 inverted
    run: 0xffd1618927ee
  - name: bit 28 inverted
    run: 0xffd1719927ee
