id: PTO-AVS-SCALAR-HL-LWI-PR-DECODE-001
summary: "HL.LWI.PR: encoding"
instruction: HL.LWI.PR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lwi.pr [a3, 0x106f], ->s7, ra
    given: {a3: 0xffffffffffffc2ec, ra: -91, s7: -91, memory: {0x4a8: 3fd180f6}}
    run: hl.lwi.pr [a3, 0x106f], ->s7, ra
    expect: {ra: 0x4a8, s7: 0xfffffffff680d13f}
  - name: the fields of hl.lwi.pr [a4, -0x5d64], ->discard25, sp
    given: {sp: -91, a4: 0x17ca0, memory: {0x710: 61150c82}}
    run: hl.lwi.pr [a4, -0x5d64], ->discard25, sp
    expect: {sp: 0x710}
  - name: the fields of hl.lwi.pr [x3, 0xcc33], ->a2, s6
    given: {a2: -91, s6: -91, x3: 0xfffffffffffcd4a4, memory: {0x570: d952433a}}
    run: hl.lwi.pr [x3, 0xcc33], ->a2, s6
    expect: {a2: 0x3a4352d9, s6: 0x570}
  - name: the fields of hl.lwi.pr [t#2, -0xe1b8], ->sp, a3
    given: {sp: -91, a3: -91, t: [24, 0x38efc], memory: {0x81c: 31082838}}
    run: hl.lwi.pr [t#2, -0xe1b8], ->sp, a3
    expect: {sp: 0x38280831, a3: 0x81c}
  - name: the fields of hl.lwi.pr [a6, -0x3660], ->s3, a6
    given: {a6: 0xe45c, s3: -91, memory: {0xadc: 27452d82}}
    run: hl.lwi.pr [a6, -0x3660], ->s3, a6
    expect: {a6: 0xadc, s3: 0xffffffff822d4527}
  - name: the fields of hl.lwi.pr [a0, 0x3702], ->u, x2
    given: {a0: 0xffffffffffff2a1c, x2: -91, memory: {0x624: c92d57e3}}
    run: hl.lwi.pr [a0, 0x3702], ->u, x2
    expect: {x2: 0x624, u: [0xffffffffe3572dc9]}
  - name: the fields of hl.lwi.pr [t#1, 0x61d5], ->sp, u
    given: {sp: -91, t: [0xfffffffffffe8228], memory: {0x97c: 85beb484}}
    run: hl.lwi.pr [t#1, 0x61d5], ->sp, u
    expect: {sp: 0xffffffff84b4be85, u: [0x97c]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x6dc, a1: -91, a2: -91, memory: {0x6f0: f57a3277}}
  cases:
  - name: bit 16 inverted
    run: 0x00512198202e
  - name: bit 17 inverted
    run: 0x0051219b202e
  - name: bit 19 inverted
    run: 0x00512191202e
