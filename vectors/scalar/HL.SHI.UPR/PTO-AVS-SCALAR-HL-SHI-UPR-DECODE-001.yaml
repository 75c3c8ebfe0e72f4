id: PTO-AVS-SCALAR-HL-SHI-UPR-DECODE-001
summary: The fixed bits and the fields of HL.SHI.UPR
instruction: HL.SHI.UPR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {ra: 0xa2ffea02eae5102a, s7: 0xffffffffffff8328, x1: -91, memory: {0x7e0: 9bd4}}
    run: hl.shi.upr ra, [s7, 0x84b8], ->x1
    expect: {x1: 0x7e0, memory: {0x7e0: 2a10}}
  - name: pattern 2
    given: {a0: -91, a5: 0xd4f7, s7: 0x354a48170f28405, memory: {0x5e4: 757c}}
    run: hl.shi.upr s7, [a5, -0xcf13], ->a0
    expect: {a0: 0x5e4, memory: {0x5e4: 0584}}
  - name: pattern 3
    given: {a2: 0xffffffffffff84ce, s1: -91, x3: 0x849ecbf25b1f6f0a, memory: {0xa14: a7ff}}
    run: hl.shi.upr x3, [a2, 0x8546], ->s1
    expect: {s1: 0xa14, memory: {0xa14: 0a6f}}
  - name: pattern 4
    given: {a6: -91, s1: 0x291bb08d23c698f, t: [24, 25, 26, 0xb3ac], memory: {0x9c2: a389}}
    run: hl.shi.upr s1, [t#4, -0xa9ea], ->a6
    expect: {a6: 0x9c2, memory: {0x9c2: 8f69}}
  - name: pattern 5
    given: {a6: 0xa0df, a7: 0xd0aef45c64e534e6, x0: -91, memory: {0xaa2: 21d3}}
    run: hl.shi.upr a7, [a6, -0x963d], ->x0
    expect: {x0: 0xaa2, memory: {0xaa2: e634}}
  - name: pattern 6
    given: {sp: 0x8f997c495cc8c65c, s0: -91, s1: 0xffffffffffffeb13, memory: {0x52c: 139e}}
    run: hl.shi.upr sp, [s1, 0x1a19], ->s0
    expect: {s0: 0x52c, memory: {0x52c: 5cc6}}
  - name: pattern 7
    given: {s6: 0xffffffffffff1e56, s8: -91, x0: 0xd77f72a202a403f1, memory: {0x976: 3d43}}
    run: hl.shi.upr x0, [s6, 0xeb20], ->s8
    expect: {s8: 0x976, memory: {0x976: f103}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x7c8cbbd4ac825181, a1: 0x991, a2: -91, memory: {0x982: 4f3c}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xe2315fd827ee
  - name: bit 17
    run: 0xe2315fdb27ee
  - name: bit 18
    run: 0xe2315fdd27ee
  - name: bit 19
    run: 0xe2315fd127ee
  - name: bit 20
    run: 0xe2315fc927ee
  - name: bit 21
    run: 0xe2315ff927ee
  - name: bit 28
    run: 0xe2314fd927ee
