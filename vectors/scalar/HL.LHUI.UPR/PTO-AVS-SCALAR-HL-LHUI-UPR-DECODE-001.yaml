id: PTO-AVS-SCALAR-HL-LHUI-UPR-DECODE-001
summary: "HL.LHUI.UPR: encoding"
instruction: HL.LHUI.UPR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lhui.upr [s7, -0x9faa], ->s8, zero
    given: {s7: 0xa978, s8: -91, memory: {0x9ce: efc8}}
    run: hl.lhui.upr [s7, -0x9faa], ->s8, zero
    expect: {s8: 0xc8ef}
  - name: the fields of hl.lhui.upr [t#1, -0xba5c], ->s5, t
    given: {s5: -91, t: [0xc308], memory: {0x8ac: c3b5}}
    run: hl.lhui.upr [t#1, -0xba5c], ->s5, t
    expect: {s5: 0xb5c3, t: [0x8ac, 0xc308]}
  - name: the fields of hl.lhui.upr [a2, 0xaee1], ->x1, a6
    given: {a2: 0xffffffffffff598b, a6: -91, x1: -91, memory: {0x86c: c194}}
    run: hl.lhui.upr [a2, 0xaee1], ->x1, a6
    expect: {a6: 0x86c, x1: 0x94c1}
  - name: the fields of hl.lhui.upr [s4, 0xdc08], ->a0, s6
    given: {a0: -91, s4: 0xffffffffffff2e08, s6: -91, memory: {0xa10: e561}}
    run: hl.lhui.upr [s4, 0xdc08], ->a0, s6
    expect: {a0: 0x61e5, s6: 0xa10}
  - name: the fields of hl.lhui.upr [sp, 0xb135], ->s3, x0
    given: {sp: 0xffffffffffff53d5, s3: -91, x0: -91, memory: {0x50a: 9744}}
    run: hl.lhui.upr [sp, 0xb135], ->s3, x0
    expect: {s3: 0x4497, x0: 0x50a}
  - name: the fields of hl.lhui.upr [u#2, 0x35b], ->a6, ra
    given: {a6: -91, ra: -91, u: [28, 0x705], memory: {0xa60: 4119}}
    run: hl.lhui.upr [u#2, 0x35b], ->a6, ra
    expect: {a6: 0x1941, ra: 0xa60}
  - name: the fields of hl.lhui.upr [a0, -0xe576], ->s2, a5
    given: {a0: 0xeeac, a5: -91, s2: -91, memory: {0x936: 53e7}}
    run: hl.lhui.upr [a0, -0xe576], ->s2, a5
    expect: {a5: 0x936, s2: 0xe753}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x8dd, a1: -91, a2: -91, memory: {0x8d6: 0f3b}}
  cases:
  - name: bit 16 inverted
    run: 0xff9151a827ee
  - name: bit 17 inverted
    run: 0xff9151ab27ee
  - name: bit 18 inverted
    run: 0xff9151ad27ee
  - name: bit 19 inverted
    run: 0xff9151a127ee
  - name: bit 21 inverted
    run: 0xff91518927ee
  - name: bit 22 inverted
    run: 0xff9151e927ee
  - name: bit 28 inverted
    run: 0xff9141a927ee
  - name: bit 29 inverted
    run: 0xff9171a927ee
