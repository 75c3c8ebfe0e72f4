id: PTO-AVS-SCALAR-CASB-DECODE-001
summary: "CASB: encoding"
instruction: CASB
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of casb.aqrl [a2], a1, t#2, ->discard24
    given: {a1: 0xeb0e65e6b9afea04, a2: 0x6d5, t: [24, 0x41bfe963c1fa1874], memory: {0x6d5: 04}}
    run: casb.aqrl [a2], a1, t#2, ->discard24
    expect: {memory: {0x6d5: 74}}
  - name: the fields of casb [sp], ra, x0, ->s7
    given: {sp: 0x498, ra: 0xaeeff173863e33f0, s7: -91, x0: 0x9c178101ed5c7ed5, memory: {0x498: f0}}
    run: casb [sp], ra, x0, ->s7
    expect: {s7: 0xf0, memory: {0x498: d5}}
  - name: the fields of casb.aq [t#4], t#1, a1, ->s1
    given: {a1: 0x5debb105cdb968de, s1: -91, t: [0x993925e2799f30ed, 25, 26, 0x94a], memory: {0x94a: ed}}
    run: casb.aq [t#4], t#1, a1, ->s1
    expect: {s1: 0xed, memory: {0x94a: de}}
  - name: the fields of casb.aqrl [a0], x0, ra, ->s7
    given: {a0: 0x623, ra: 0x8667d4df2fa7fdf7, s7: -91, x0: 0x3aec1a4003467b87, memory: {0x623: 87}}
    run: casb.aqrl [a0], x0, ra, ->s7
    expect: {s7: 0x87, memory: {0x623: f7}}
  - name: the fields of casb [s3], a6, a2, ->s2
    given: {a2: 0x24a53f98acb5eead, a6: 0xf33de5eb012f2eb5, s2: -91, s3: 0x6b1, memory: {0x6b1: b5}}
    run: casb [s3], a6, a2, ->s2
    expect: {s2: 0xb5, memory: {0x6b1: ad}}
  - name: the fields of casb.rl [u#2], x1, s5, ->a1
    given: {a1: -91, s5: 0x9d16720bd7465ccc, x1: 0x18c9ff8ffb27f705, u: [28, 0xa64], memory: {0xa64: 05}}
    run: casb.rl [u#2], x1, s5, ->a1
    expect: {a1: 5, memory: {0xa64: cc}}
  - name: the fields of casb [s5], a5, s4, ->a3
    given: {a3: -91, a5: 0x97dfe4c2aaa54213, s4: 0x858d42454ae2fbb, s5: 0x554, memory: {0x554: 13}}
    run: casb [s5], a5, s4, ->a3
    expect: {a3: 19, memory: {0x554: bb}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x5af, a1: 0xc6576387631938a4, a2: 0x26e44d9e5e9eb1cb, a3: -91, memory: {0x5af: a4}}
  cases:
  - name: bit 3 inverted
    run: 0x26310293
  - name: bit 5 inverted
    run: 0x263102bb
  - name: bit 6 inverted
    run: 0x263102db
  - name: bit 14 inverted
    run: 0x2631429b
