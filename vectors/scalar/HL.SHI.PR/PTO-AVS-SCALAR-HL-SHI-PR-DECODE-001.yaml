id: PTO-AVS-SCALAR-HL-SHI-PR-DECODE-001
summary: "HL.SHI.PR: encoding"
instruction: HL.SHI.PR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.shi.pr s1, [s2, 0x1853], ->s5
    given: {s1: 0x69785c058a3463ee, s2: 0xffffffffffffd440, s5: -91, memory: {0x4e6: 4b69}}
    run: hl.shi.pr s1, [s2, 0x1853], ->s5
    expect: {s5: 0x4e6, memory: {0x4e6: ee63}}
  - name: the fields of hl.shi.pr s8, [a3, -0x7c28], ->sp
    given: {sp: -91, a3: 0x10198, s8: 0xc292072897f77484, memory: {0x948: ed61}}
    run: hl.shi.pr s8, [a3, -0x7c28], ->sp
    expect: {sp: 0x948, memory: {0x948: 8474}}
  - name: the fields of hl.shi.pr a4, [ra, -0x1b40], ->x2
    given: {a4: 0x90a499a25c36bf4f, ra: 0x3e5e, x2: -91, memory: {0x7de: efe8}}
    run: hl.shi.pr a4, [ra, -0x1b40], ->x2
    expect: {x2: 0x7de, memory: {0x7de: 4fbf}}
  - name: the fields of hl.shi.pr x2, [a1, 0x7326], ->a6
    given: {a1: 0xffffffffffff246e, a6: -91, x2: 0x5c2dad906878c306, memory: {0xaba: 853d}}
    run: hl.shi.pr x2, [a1, 0x7326], ->a6
    expect: {a6: 0xaba, memory: {0xaba: 06c3}}
  - name: the fields of hl.shi.pr a6, [s5, 0x26a9], ->discard29
    given: {a6: 0xf0f4e6406d03592d, s5: 0xffffffffffffb728, memory: {0x47a: 8b06}}
    run: hl.shi.pr a6, [s5, 0x26a9], ->discard29
    expect: {memory: {0x47a: 2d59}}
  - name: the fields of hl.shi.pr s6, [s7, -0xf7e9], ->s4
    given: {s4: -91, s6: 0xb8b1432c4f11710d, s7: 0x1f7e6, memory: {0x814: 6778}}
    run: hl.shi.pr s6, [s7, -0xf7e9], ->s4
    expect: {s4: 0x814, memory: {0x814: 0d71}}
  - name: the fields of hl.shi.pr a7, [u#1, 0xdd2c], ->a0
    given: {a0: -91, a7: 0xf3d14ce6ae73f23d, u: [0xfffffffffffe4b64], memory: {0x5bc: e96e}}
    run: hl.shi.pr a7, [u#1, 0xdd2c], ->a0
    expect: {a0: 0x5bc, memory: {0x5bc: 3df2}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x98bb54738a609dd3, a1: 0x72a, a2: -91, memory: {0x738: 3592}}
  cases:
  - name: bit 16 inverted
    run: 0x0e311058202e
  - name: bit 17 inverted
    run: 0x0e31105b202e
  - name: bit 18 inverted
    run: 0x0e31105d202e
  - name: bit 19 inverted
    run: 0x0e311051202e
  - name: bit 21 inverted
    run: 0x0e311079202e
