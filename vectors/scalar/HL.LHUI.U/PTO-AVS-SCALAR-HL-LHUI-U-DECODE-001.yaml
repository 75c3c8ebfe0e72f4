id: PTO-AVS-SCALAR-HL-LHUI-U-DECODE-001
summary: The fixed bits and the fields of HL.LHUI.U
instruction: HL.LHUI.U
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {sp: 0xfffffffffffe4d9b, x0: -91, memory: {0x662: f58c}}
    run: hl.lhui.u [sp, 0x1b8c7], ->x0
    expect: {x0: 0x8cf5}
  - name: pattern 2
    given: {a0: -91, t: [24, 25, 26, 0x157260], memory: {0x8b2: 3dee}}
    run: hl.lhui.u [t#4, -0x1569ae], ->a0
    expect: {a0: 0xee3d}
  - name: pattern 3
    given: {a1: -91, a6: 0xffffffffffef9410, memory: {0x7c0: a767}}
    run: hl.lhui.u [a6, 0x1073b0], ->a1
    expect: {a1: 0x67a7}
  - name: pattern 4
    given: {s2: -91, s3: 0xfffffffffff102d5, memory: {0x4b6: 1907}}
    run: hl.lhui.u [s3, 0xf01e1], ->s2
    expect: {s2: 0x719}
  - name: pattern 5
    given: {a4: 0x1f448c, memory: {0x998: cd56}}
    run: hl.lhui.u [a4, -0x1f3af4], ->u
    expect: {u: [0x56cd]}
  - name: pattern 6
    given: {s6: -91, x0: 0xffffffffffe8d868, memory: {0x672: b7e7}}
    run: hl.lhui.u [x0, 0x172e0a], ->s6
    expect: {s6: 0xe7b7}
  - name: pattern 7
    given: {a6: -91, s6: 0x3c077, memory: {0x8b4: 1344}}
    run: hl.lhui.u [s6, -0x3b7c3], ->a6
    expect: {a6: 0x4413}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x641, a1: -91, memory: {0x644: 9115}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x003151a8000e
  - name: bit 17
    run: 0x003151ab000e
  - name: bit 18
    run: 0x003151ad000e
  - name: bit 19
    run: 0x003151a1000e
  - name: bit 21
    run: 0x00315189000e
  - name: bit 22
    run: 0x003151e9000e
  - name: bit 28
    run: 0x003141a9000e
  - name: bit 29
    run: 0x003171a9000e
