id: PTO-AVS-SCALAR-LW-XOR-DECODE-001
summary: The fixed bits and the fields of LW.XOR
instruction: LW.XOR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s6: -91, x1: 0x5ac, t: [0xee79a4e5d0237a23], memory: {0x5ac: 165bfa17}}
    run: lw.xor.aqf [x1], t#1, ->s6
    expect: {s6: 0x17fa5b16, memory: {0x5ac: 3521d9c7}}
  - name: pattern 2
    given: {a7: 0x888, s2: -91, t: [24, 25, 26, 0x3d0be57e4eb8cae], memory: {0x888: 068b009d}}
    run: lw.xor [a7], t#4, ->s2
    expect: {s2: 0xffffffff9d008b06, memory: {0x888: a807eb79}}
  - name: pattern 3
    given: {s4: 0x16f62f686673d6d1, s7: -91, t: [24, 25, 0x584], memory: {0x584: 9be90ab8}}
    run: lw.xor.f [t#3], s4, ->s7
    expect: {s7: 0xffffffffb80ae99b, memory: {0x584: 4a3f79de}}
  - name: pattern 4
    given: {a4: 0x920e7a6f14c22621, a5: 0x724, x0: -91, memory: {0x724: b15d7f3e}}
    run: lw.xor.rl [a5], a4, ->x0
    expect: {x0: 0x3e7f5db1, memory: {0x724: 907bbd2a}}
  - name: pattern 5
    given: {ra: -91, s1: 0x974, x0: 0xe678032a4c58a8c0, memory: {0x974: c3c81eff}}
    run: lw.xor.aqrlf [s1], x0, ->ra
    expect: {ra: 0xffffffffff1ec8c3, memory: {0x974: 036046b3}}
  - name: pattern 6
    given: {sp: 0xa6e1e33eca8be107, s4: -91, s7: 0x834, memory: {0x834: 40698582}}
    run: lw.xor.aqrl [s7], sp, ->s4
    expect: {s4: 0xffffffff82856940, memory: {0x834: 47880e48}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x950, a1: 0xbc740401c90601d0, a2: -91, memory: {0x950: 13980065}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x32312203
  - name: bit 5
    run: 0x3231222b
  - name: bit 6
    run: 0x3231224b
  - name: bit 12
    run: 0x3231320b
  - name: bit 31
    run: 0xb231220b
