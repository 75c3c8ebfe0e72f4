id: PTO-AVS-SCALAR-HL-CASD-DECODE-001
summary: "HL.CASD: encoding"
instruction: HL.CASD
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.casd.f [a3], s1, s3, ->a0
    given: {a0: -91, a3: 0x878, s1: 0x9a6aa8e782dc208f, s3: 0xa6eb385bb480e51, memory: {0x878: 8f20dc82e7a86a9a}}
    run: hl.casd.f [a3], s1, s3, ->a0
    expect: {a0: 0x9a6aa8e782dc208f, memory: {0x878: 510e48bb85b36e0a}}
  - name: the fields of hl.casd.f [x0], a1, u#2, ->a6
    given: {a1: 0x128e9805ff736c1, a6: -91, x0: 0x4b0, u: [28, 0xa7095b0d3823f30e], memory: {0x4b0: c136f75f80e92801}}
    run: hl.casd.f [x0], a1, u#2, ->a6
    expect: {a6: 0x128e9805ff736c1, memory: {0x4b0: 0ef323380d5b09a7}}
  - name: the fields of hl.casd.aq [s7], t#2, a6, ->a1
    given: {a1: -91, a6: 0xf3706396c8654562, s7: 0x7b0, t: [24, 0x908e874a9f110ef3], memory: {0x7b0: f30e119f4a878e90}}
    run: hl.casd.aq [s7], t#2, a6, ->a1
    expect: {a1: 0x908e874a9f110ef3, memory: {0x7b0: 624565c8966370f3}}
  - name: the fields of hl.casd.aqrl [s4], a6, s7, ->s2
    given: {a6: 0x18d69d32fd4d56d8, s2: -91, s4: 0x678, s7: 0x28a4841666b6f104, memory: {0x678: d8564dfd329dd618}}
    run: hl.casd.aqrl [s4], a6, s7, ->s2
    expect: {s2: 0x18d69d32fd4d56d8, memory: {0x678: 04f1b6661684a428}}
  - name: the fields of hl.casd.aq [a7], x3, a2, ->u
    given: {a2: 0x67f1a2210211f765, a7: 0x660, x3: 0x86fbf0387ed3864e, memory: {0x660: 4e86d37e38f0fb86}}
    run: hl.casd.aq [a7], x3, a2, ->u
    expect: {u: [0x86fbf0387ed3864e], memory: {0x660: 65f7110221a2f167}}
  - name: the fields of hl.casd.rl [t#3], a2, s8, ->s5
    given: {a2: 0xc9f7a1f5f532993a, s5: -91, s8: 0xf32583be510fe439, t: [24, 25, 0x460], memory: {0x460: 3a9932f5f5a1f7c9}}
    run: hl.casd.rl [t#3], a2, s8, ->s5
    expect: {s5: 0xc9f7a1f5f532993a, memory: {0x460: 39e40f51be8325f3}}
  - name: the fields of hl.casd.rlf [zero], s7, sp, ->x1
    given: {sp: 0x6056b2c81cd9a227, s7: 0x29e158b3d2cf900e, x1: -91, memory: {0x0: 0e90cfd2b358e129}}
    run: hl.casd.rlf [zero], s7, sp, ->x1
    expect: {x1: 0x29e158b3d2cf900e, memory: {0x0: 27a2d91cc8b25660}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x628, a1: 0xbcbda8d934eacf7c, a2: 0x1915f3f52cfe3f9e, a3: -91, memory: {0x628: 7ccfea34d9a8bdbc}}
  cases:
  - name: bit 4 inverted
    run: 0x3231628b011e
  - name: bit 5 inverted
    run: 0x3231628b012e
  - name: bit 11 inverted
    run: 0x3231628b090e
  - name: bit 12 inverted
    run: 0x3231628b110e
  - name: bit 13 inverted
    run: 0x3231628b210e
  - name: bit 14 inverted
    run: 0x3231628b410e
  - name: bit 15 inverted
    run: 0x3231628b810e
  - name: bit 16 inverted
    run: 0x3231628a010e
  - name: bit 17 inverted
    run: 0x32316289010e
  - name: bit 18 inverted
    run: 0x3231628f010e
  - name: bit 19 inverted
    run: 0x32316283010e
  - name: bit 20 inverted
    run: 0x3231629b010e
  - name: bit 21 inverted
    run: 0x323162ab010e
  - name: bit 22 inverted
    run: 0x323162cb010e
  - name: bit 28 inverted
    run: 0x3231728b010e
  - name: bit 29 inverted
    run: 0x3231428b010e
  - name: bit 30 inverted
    run: 0x3231228b010e
  - name: bit 46 inverted
    run: 0x7231628b010e
  - name: bit 47 inverted
    run: 0xb231628b010e
