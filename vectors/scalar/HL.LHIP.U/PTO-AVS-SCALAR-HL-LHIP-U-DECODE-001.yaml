id: PTO-AVS-SCALAR-HL-LHIP-U-DECODE-001
summary: "HL.LHIP.U: encoding"
instruction: HL.LHIP.U
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lhip.u [t#1, 0x5c4c], ->s6, s3
    given: {s3: -91, s6: -91, t: [0xffffffffffffa940], memory: {0x58c: 9d9aed86}}
    run: hl.lhip.u [t#1, 0x5c4c], ->s6, s3
    expect: {s3: 0xffffffffffff86ed, s6: 0xffffffffffff9a9d}
  - name: the fields of hl.lhip.u [a4, 0x89f2], ->a1, a6
    given: {a1: -91, a4: 0xffffffffffff8000, a6: -91, memory: {0x9f2: 37f0f3b8}}
    run: hl.lhip.u [a4, 0x89f2], ->a1, a6
    expect: {a1: 0xfffffffffffff037, a6: 0xffffffffffffb8f3}
  - name: the fields of hl.lhip.u [x1, 0xf829], ->a6, sp
    given: {sp: -91, a6: -91, x1: 0xffffffffffff1201, memory: {0xa2a: 790c5366}}
    run: hl.lhip.u [x1, 0xf829], ->a6, sp
    expect: {sp: 0x6653, a6: 0xc79}
  - name: the fields of hl.lhip.u [a0, -0x1f6c], ->x1, s8
    given: {a0: 0x2a26, s8: -91, x1: -91, memory: {0xaba: 15c4cb1e}}
    run: hl.lhip.u [a0, -0x1f6c], ->x1, s8
    expect: {s8: 0x1ecb, x1: 0xffffffffffffc415}
  - name: the fields of hl.lhip.u [s0, -0xf8d6], ->a6, discard27
    given: {a6: -91, s0: 0xfe8c, memory: {0x5b6: 17d4d7ad}}
    run: hl.lhip.u [s0, -0xf8d6], ->a6, discard27
    expect: {a6: 0xffffffffffffd417}
  - name: the fields of hl.lhip.u [u#2, 0x217], ->a4, x0
    given: {a4: -91, x0: -91, u: [28, 0x6b3], memory: {0x8ca: c96853dc}}
    run: hl.lhip.u [u#2, 0x217], ->a4, x0
    expect: {a4: 0x68c9, x0: 0xffffffffffffdc53}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x5f8, a1: -91, a2: -91, memory: {0x606: 7f3815f1}}
  cases:
  - name: bit 16 inverted
    run: 0x00e111a8201e
  - name: bit 17 inverted
    run: 0x00e111ab201e
  - name: bit 18 inverted
    run: 0x00e111ad201e
  - name: bit 19 inverted
    run: 0x00e111a1201e
  - name: bit 28 inverted
    run: 0x00e101a9201e
