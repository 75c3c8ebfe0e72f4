id: PTO-AVS-SCALAR-HL-LHUI-U-DECODE-001
summary: "HL.LHUI.U: encoding"
instruction: HL.LHUI.U
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lhui.u [x2, -0xf75f9], ->s8
    given: {s8: -91, x2: 0xf7d5b, memory: {0x762: d7bd}}
    run: hl.lhui.u [x2, -0xf75f9], ->s8
    expect: {s8: 0xbdd7}
  - name: the fields of hl.lhui.u [s1, 0x8e5a2], ->discard24
    given: {s1: 0xfffffffffff723d2, memory: {0x974: 3f7a}}
    run: hl.lhui.u [s1, 0x8e5a2], ->discard24
    expect: {}
  - name: the fields of hl.lhui.u [a6, -0xcd6b2], ->s1
    given: {a6: 0xcde10, s1: -91, memory: {0x75e: f740}}
    run: hl.lhui.u [a6, -0xcd6b2], ->s1
    expect: {s1: 0x40f7}
  - name: the fields of hl.lhui.u [sp, -0x154b6f], ->a5
    given: {sp: 0x1550ad, a5: -91, memory: {0x53e: e31d}}
    run: hl.lhui.u [sp, -0x154b6f], ->a5
    expect: {a5: 0x1de3}
  - name: the fields of hl.lhui.u [a0, 0x75f50], ->s6
    given: {a0: 0xfffffffffff8a7f8, s6: -91, memory: {0x748: 6b80}}
    run: hl.lhui.u [a0, 0x75f50], ->s6
    expect: {s6: 0x806b}
  - name: the fields of hl.lhui.u [s6, 0x1452e9], ->s1
    given: {s1: -91, s6: 0xffffffffffebb3ab, memory: {0x694: 5534}}
    run: hl.lhui.u [s6, 0x1452e9], ->s1
    expect: {s1: 0x3455}
  - name: the fields of hl.lhui.u [u#4, 0xd003c], ->a0
    given: {a0: -91, u: [28, 29, 30, 0xfffffffffff30906], memory: {0x942: 2f95}}
    run: hl.lhui.u [u#4, 0xd003c], ->a0
    expect: {a0: 0x952f}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x7d6, a1: -91, memory: {0x7c8: e749}}
  cases:
  - name: bit 16 inverted
    run: 0xff2151a8ffce
  - name: bit 17 inverted
    run: 0xff2151abffce
  - name: bit 18 inverted
    run: 0xff2151adffce
  - name: bit 19 inverted
    run: 0xff2151a1ffce
  - name: bit 21 inverted
    run: 0xff215189ffce
  - name: bit 22 inverted
    run: 0xff2151e9ffce
  - name: bit 28 inverted
    run: 0xff2141a9ffce
  - name: bit 29 inverted
    run: 0xff2171a9ffce
