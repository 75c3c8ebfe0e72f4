id: PTO-AVS-SCALAR-HL-CASW-DECODE-001
summary: The fixed bits and the fields of HL.CASW
instruction: HL.CASW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a7: 0xcd99a0fb94e5847c, ra: -91, s6: 0xaf86068b609281cc, s7: 0x9bc, memory: {0x9bc: 7c84e594}}
    run: hl.casw.rl [s7], a7, s6, ->ra
    expect: {ra: 0xffffffff94e5847c, memory: {0x9bc: cc819260}}
  - name: pattern 2
    given: {a6: 0x2f25cea5b0332b8a, s0: 0xc9f2613827761341, s5: 0x474, x3: -91, memory: {0x474: 8a2b33b0}}
    run: hl.casw.aqf [s5], a6, s0, ->x3
    expect: {x3: 0xffffffffb0332b8a, memory: {0x474: 41137627}}
  - name: pattern 3
    given: {s2: 0xf5900a96e24311b1, s3: 0x804, s5: -91, x1: 0x1a7e6e19c2c3588a, memory: {0x804: 8a58c3c2}}
    run: hl.casw.rlf [s3], x1, s2, ->s5
    expect: {s5: 0xffffffffc2c3588a, memory: {0x804: b11143e2}}
  - name: pattern 4
    given: {ra: 0xc1131257408a88de, s1: 0x8b4, s5: 0x25d21fe7871e06af, x1: -91, memory: {0x8b4: de888a40}}
    run: hl.casw.aq [s1], ra, s5, ->x1
    expect: {x1: 0x408a88de, memory: {0x8b4: af061e87}}
  - name: pattern 5
    given: {a2: -91, a4: 0xfa69fffb3a500df0, a5: 0x598, s7: 0x9c94f23e1cae8568, memory: {0x598: 6885ae1c}}
    run: hl.casw.f [a5], s7, a4, ->a2
    expect: {a2: 0x1cae8568, memory: {0x598: f00d503a}}
  - name: pattern 6
    given: {a4: 0x22238ea0857de93c, a7: -91, t: [24, 0x520], u: [28, 29, 0xdd1f5a98ee90d5a1], memory: {0x520: 3ce97d85}}
    run: hl.casw.rl [t#2], a4, u#3, ->a7
    expect: {a7: 0xffffffff857de93c, memory: {0x520: a1d590ee}}
  - name: pattern 7
    given: {sp: 0x634, ra: -91, x1: 0xd2b1f2d0503edd07, memory: {0x634: 07dd3e50}}
    run: hl.casw.aq [sp], x1, zero, ->ra
    expect: {ra: 0x503edd07, memory: {0x634: 00000000}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x8bc, a1: 0x61496d10564f4612, a2: 0xfa8040c68dd9dca1, a3: -91, memory: {0x8bc: 12464f56}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: 0x2a31628b011e
  - name: bit 5
    run: 0x2a31628b012e
  - name: bit 11
    run: 0x2a31628b090e
  - name: bit 12
    run: 0x2a31628b110e
  - name: bit 13
    run: 0x2a31628b210e
  - name: bit 14
    run: 0x2a31628b410e
  - name: bit 15
    run: 0x2a31628b810e
  - name: bit 16
    run: 0x2a31628a010e
  - name: bit 17
    run: 0x2a316289010e
  - name: bit 18
    run: 0x2a31628f010e
  - name: bit 19
    run: 0x2a316283010e
  - name: bit 20
    run: 0x2a31629b010e
  - name: bit 21
    run: 0x2a3162ab010e
  - name: bit 22
    run: 0x2a3162cb010e
  - name: bit 28
    run: 0x2a31728b010e
  - name: bit 29
    run: 0x2a31428b010e
  - name: bit 30
    run: 0x2a31228b010e
  - name: bit 46
    run: 0x6a31628b010e
  - name: bit 47
    run: 0xaa31628b010e
